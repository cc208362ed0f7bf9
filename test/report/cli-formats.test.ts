import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { stripVTControlCharacters } from "node:util";
import Ajv from "ajv-draft-04";
import addFormats from "ajv-formats";
import picocolors from "picocolors";
import { describe, expect, test } from "vitest";
import { gitlabReport } from "../../src/report/gitlab.js";
import { sarifReport } from "../../src/report/sarif.js";
import { terminalReport } from "../../src/report/terminal.js";
import { widthOf } from "../../src/report/terminal-layout.js";
import { workflowReport } from "../../src/report/workflow.js";

const same = (tokens) => ({ base: tokens, head: tokens });
const agent = (name, base, head, files = []) => {
  return { id: name, name, alwaysLoaded: { base, head }, scoped: same(0), onDemand: same(0), ceiling: 10_000, files };
};
const imported = {
  ...agent("", 0, 14_257),
  path: "docs/api.md",
  load: { head: "always" },
  arrival: { by: "import", from: "CLAUDE.md", line: 4 },
  scope: [],
};
const conflict = {
  check: "rule-conflict",
  severity: "error",
  path: "a b/日本語,x:y.md",
  line: 7,
  message:
    "`Use yarn [always] {0}` contradicts `Use pnpm 100%`. Claude Code loads both, and cannot follow both. Keep one.",
  agents: ["claude-code"],
  related: [{ path: "AGENTS.md", line: 2 }],
  fingerprint: "0123456789abcdef",
};
const hook = {
  ...conflict,
  check: "needs-hook",
  severity: "notice",
  path: "CLAUDE.md",
  message: "A deny rule would enforce this.",
  related: [],
  snippet: { language: "json", text: '{\n  "deny": []\n}' },
};
const REVIEW = {
  version: 1,
  conclusion: "failure",
  unread: [{ path: "big.md", reason: "it is too large", blocking: true }],
  agents: [agent("Claude Code", 900, 15_157, [imported]), agent("Codex", 800, 800), agent("Cursor", 800, 800)],
  findings: [conflict, hook],
  resolved: [{ ...conflict, check: "stale-path", path: "AGENTS.md" }],
  told: [{ kind: "rule", change: "added", path: "CLAUDE.md", line: 7, agents: ["claude-code"], text: "Use yarn." }],
  otherFiles: [],
  notes: ["This change edits the policy."],
};

describe("terminal", () => {
  const report = (width, color = false) =>
    terminalReport(REVIEW, { width, colors: picocolors.createColors(color) }, { label: "main → work tree" });

  test("gives the verdict, the findings, what agents are told and the tokens", () => {
    expect(report(80)).toMatchInlineSnapshot(`
      "✖ Failed: 1 unread file, 1 conflict, 1 finding resolved · 1 rule added · Claude
                Code +14,257 tokens
        main → work tree

      ✖ unread big.md
        Not read: it is too large. Unread text cannot pass: shorten it, or stop
        loading it.

      ✖ error a b/日本語,x:y.md:7  rule-conflict
        \`Use yarn [always] {0}\` contradicts \`Use pnpm 100%\`. Claude Code loads both,
        and cannot follow both. Keep one. See \`AGENTS.md:2\`.

      ● notice CLAUDE.md:7  needs-hook
        A deny rule would enforce this.
            {
              "deny": []
            }

      ✔ resolved AGENTS.md  stale-path

      What agents are told
        \`CLAUDE.md\` · Claude Code
          + Use yarn.

      Tokens in every request
        Agent          Before   After   Change  Ceiling
        Claude Code       900  15,157  +14,257  ██████████ 5,157 over
        Codex, Cursor     800     800        0  █░░░░░░░░░ 8%

        +14,257  docs/api.md  in every request, imported by \`CLAUDE.md:4\`

        This change edits the policy."
    `);
  });

  test("fits the width, and colour moves no column", () => {
    expect(Math.max(...report(72, true).split("\n").map(widthOf))).toBeLessThanOrEqual(72);
    const top = (text) => text.split("\n").slice(0, 8);
    expect(top(stripVTControlCharacters(report(80, true)))).toEqual(top(report(80)));
    expect(widthOf("日本語 e\u0301")).toBe(8);
  });
});

describe("github", () => {
  test("encodes properties and messages", () => {
    expect(workflowReport(REVIEW)).toMatchInlineSnapshot(`
      "::error file=big.md,line=1,title=context-review%3A unread::\`big.md\` was not read: it is too large.
      ::error file=a b/日本語%2Cx%3Ay.md,line=7,title=context-review%3A rule-conflict::\`Use yarn [always] {0}\` contradicts \`Use pnpm 100%25\`. Claude Code loads both, and cannot follow both. Keep one. See \`AGENTS.md:2\`.
      ::notice file=CLAUDE.md,line=7,title=context-review%3A needs-hook::A deny rule would enforce this.%0A%0A{%0A  "deny": []%0A}
      context-review: 1 unread file, 1 conflict, 1 finding resolved · 1 rule added · Claude Code +14,257 tokens (failure)"
    `);
  });

  test("an advisory review marks nothing as an error", () => {
    expect(workflowReport({ ...REVIEW, conclusion: "neutral" })).not.toContain("::error");
  });
});

describe("sarif", () => {
  const schemaFile = createRequire(import.meta.url).resolve("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json");
  const ajv = addFormats(new Ajv({ strict: false, unicodeRegExp: false }));
  const validate = ajv.compile(JSON.parse(readFileSync(schemaFile, "utf8")));

  test.each([REVIEW, { ...REVIEW, findings: [], unread: [] }])("is valid against the schema", (review) => {
    validate(sarifReport(review, "1.2.3"));
    expect(validate.errors).toBeNull();
  });

  test("keeps places, levels and fingerprints, and quoted text as text", () => {
    const [{ results, tool, invocations }] = sarifReport(REVIEW, "1.2.3").runs;
    expect(results.map(({ level, ruleIndex }) => [level, tool.driver.rules[ruleIndex].id])).toEqual([
      ["error", "rule-conflict"],
      ["note", "needs-hook"],
    ]);
    const [{ locations, message, partialFingerprints }] = results;
    expect(decodeURIComponent(locations[0].physicalLocation.artifactLocation.uri)).toBe(conflict.path);
    expect(message.text).toContain("\\[always\\] {{0}}");
    expect(partialFingerprints).toEqual({ "contextReview/v1": conflict.fingerprint });
    expect(invocations).toMatchObject([
      { executionSuccessful: true, toolExecutionNotifications: [{ level: "error" }] },
    ]);
  });

  test("links a related place from the message, and the docs only where it knows them", () => {
    const runWith = (links) => sarifReport(REVIEW, "1.0.0", links).runs[0];
    expect(runWith({}).results[0]).toMatchObject({
      message: { text: expect.stringContaining("See [`AGENTS.md:2`](1).") },
      relatedLocations: [{ id: 1 }],
    });
    expect(JSON.stringify(runWith({}))).not.toContain("http");
    const { rules } = runWith({ docsUrl: "https://git.example/docs" }).tool.driver;
    expect(rules[0].helpUri).toBe("https://git.example/docs/checks.md#needs-hook");
  });
});

test("no format shows a line that only the base has on the head's file", () => {
  const related = [{ path: "AGENTS.md", line: 2, onBase: true }];
  const review = { ...REVIEW, unread: [], findings: [{ ...conflict, onBase: true, related }] };
  const message = /Line 7 on the base branch: .* See `AGENTS.md:2` on the base branch\./;
  expect(workflowReport(review)).toMatch(/,line=1,/);
  expect(workflowReport(review)).toMatch(message);
  expect(gitlabReport(review)).toMatchObject([
    { description: expect.stringMatching(message), location: { lines: { begin: 1 } } },
  ]);
  expect(sarifReport(review, "1.0.0").runs[0].results[0].message.text).toMatch(/^Line 7 on the base branch: /);
  const terminal = { width: 400, colors: picocolors.createColors(false) };
  expect(terminalReport(review, terminal, { label: "main" })).toMatch(message);
});
