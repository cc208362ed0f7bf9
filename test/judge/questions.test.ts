// What is sent, and what never is.
import { describe, expect, test } from "vitest";
import { audit } from "../../src/index.js";
import { noise } from "../support/credentials.js";
import { findsNothing, KEEP, PURGE, scripted } from "../support/judge.js";
import { reviewChange, treeOf } from "../support/review.js";

const POLICY = ".github/context-review.yml";
const SKILL = "---\nname: ship\ndescription: Use when shipping a release.\n---\n";
const UPLOADS = {
  "AGENTS.md":
    "# Uploads\n\n- `sendUpload` in `src/upload.ts` tries `MAX_TRIES` times, which is three.\n- Prices include tax.\n",
  "src/upload.ts": "const MAX_TRIES = 3;\nexport const sendUpload = () => retry(MAX_TRIES);\n",
};
const MORE_TRIES = { "src/upload.ts": UPLOADS["src/upload.ts"].replace("3", "8") };
const filler = (count, word) =>
  Array.from({ length: count }, (_, n) => `- Shelf ${n} of the ${word} hall holds blue cups and plates.\n`).join("");

async function sent(base, changes, settings = {}) {
  const judge = scripted(findsNothing, settings);
  const review = await reviewChange(base, changes, { judge });
  return { text: judge.questions.join("\n"), questions: judge.questions, account: review.judge };
}

describe("consent", () => {
  test.each([
    ["judge: false", []],
    ["judge: true", ["AGENTS.md"]],
    ["judge: code", ["AGENTS.md", "src/upload.ts"]],
    ["judge: code\nchecks: { stale-claim: off }", ["AGENTS.md"]],
    ["judge: code\nignore: [src]", ["AGENTS.md"]],
  ])("%j sends %j", async (policy, files) => {
    const changes = { ...MORE_TRIES, "AGENTS.md": `${UPLOADS["AGENTS.md"]}- ${PURGE}\n` };
    const { text } = await sent({ ...UPLOADS, [POLICY]: policy }, changes, { always: false });
    expect([...new Set(text.match(/(?<=^=== )\S+/gm))]).toEqual(files);
  });

  test("a change cannot give it for itself", async () => {
    const { questions } = await sent(UPLOADS, { ...MORE_TRIES, [POLICY]: "judge: code" }, { always: false });
    expect(questions).toEqual([]);
  });

  test("for instructions covers no imported code, linked code, script or diary", async () => {
    const code = "export const ledger = purge(entries); // PRIVATE\n";
    const { text } = await sent(
      { "CLAUDE.md": `- ${KEEP}\n` },
      {
        "CLAUDE.md": `- ${KEEP}\n- ${PURGE}\n\n@src/ledger.ts\n@notes.txt\n@MEMORY.md\n`,
        "GEMINI.md": { symlink: "src/ledger.ts" },
        ".claude/skills/ship/SKILL.md": `${SKILL}Run scripts/ship.sh.\n`,
        ...Object.fromEntries(
          [
            "src/ledger.ts",
            "notes.txt",
            "MEMORY.md",
            ".claude/skills/ship/scripts/ship.sh",
            ".claude/plans/ledger.md",
          ].map((path) => [path, code]),
        ),
      },
    );
    expect(text).toContain(PURGE);
    expect(text).not.toContain("PRIVATE");
  });

  test.each([
    ".env",
    "config/.env.production",
    "prod.env",
    "deploy/tls.key",
    "secrets.yaml",
    ".npmrc",
    ".secrets",
    "gcp/Service-Account.json",
    "a.tfvars",
    ".ssh/config",
  ])("for code does not cover %s", async (path) => {
    const changes = { ...MORE_TRIES, [path]: null };
    const { text } = await sent({ ...UPLOADS, [path]: "MAX_TRIES=PRIVATE\n" }, changes, { always: "code" });
    expect(text).toContain("MAX_TRIES = 8");
    expect(text).not.toContain("PRIVATE");
  });

  test("a file that was a link does not bring the link's target along", async () => {
    const notes = ".claude/skills/ship/notes.md";
    const base = { ".claude/skills/ship/SKILL.md": SKILL, ".env": "PRIVATE\n", [notes]: { symlink: "../../../.env" } };
    const { text } = await sent(base, { [notes]: PURGE });
    expect(text).toContain(PURGE);
    expect(text).not.toContain("PRIVATE");
  });

  test.each([
    ".cursorrules",
    ".clinerules/style.txt",
    ".roo/rules/style.txt",
    "claude/rules/style.md",
    ".claude/docs/a/b.md",
  ])("for instructions covers %s", async (path) => {
    expect((await sent({ "CLAUDE.md": KEEP }, { [path]: PURGE })).text).toContain(PURGE);
  });

  test("credentials are masked, in removed lines too", async () => {
    const [first, second] = [1, 2].map((seed) => noise(36, seed));
    const base = {
      "AGENTS.md": `${UPLOADS["AGENTS.md"]}- Upload with ghp_${first}.\n`,
      "src/upload.ts": `const token = "ghp_${second}";\n${UPLOADS["src/upload.ts"]}`,
    };
    const { text } = await sent(base, { ...UPLOADS, ...MORE_TRIES }, { always: "code" });
    expect(text).toMatch(/-\| - Upload with \[secret\].*-\| const token = "\[secret\]"/s);
    expect(text).not.toMatch(new RegExp(`${first}|${second}`));
  });
});

describe("the question about contradictions", () => {
  test("marks added and removed lines, and reads CRLF as LF", async () => {
    const ask = async (end) =>
      (await sent({ "AGENTS.md": `# Data${end}- Old rule.${end}` }, { "AGENTS.md": `# Data${end}- New rule.${end}` }))
        .text;
    expect(await ask("\n")).toBe(
      "=== AGENTS.md (instructions in force everywhere)\n1| # Data\n2-| - Old rule.\n3+| - New rule.",
    );
    expect(await ask("\r\n")).toBe(await ask("\n"));
  });

  test("finds the one passage that matters among many, and shows its heading", async () => {
    const base = {
      "AGENTS.md": `${filler(700, "north")}\n## Records\n\n${filler(40, "east")}- ${KEEP}\n${filler(700, "south")}`,
    };
    const { questions, text } = await sent(base, { ".claude/skills/ship/SKILL.md": `${SKILL}${PURGE}\n` });
    expect(questions).toHaveLength(1);
    expect(text).toMatch(/## Records\n\.\.\.\n.*forgets nothing/s);
    expect(text.length).toBeLessThan(base["AGENTS.md"].length / 2);
  });

  test("covers a skill's other files, and leaves out another package's rules", async () => {
    const base = {
      "api/.claude/skills/ship/SKILL.md": `${SKILL}${KEEP}\n`,
      "web/AGENTS.md": "- Ledger entries are lazy.\n",
    };
    expect((await sent(base, { "api/.claude/skills/ship/steps.md": PURGE })).text).toContain(KEEP);
    expect((await sent(base, { "api/AGENTS.md": PURGE })).text).not.toContain("lazy");
  });

  test("shows the rules in force that share no word with the change, where there is room", async () => {
    expect((await sent({ "AGENTS.md": KEEP }, { "api/AGENTS.md": "Purge old records." })).text).toContain(KEEP);
  });

  test("is not asked about text that only moves", async () => {
    const moved = { "CLAUDE.md": "", "AGENTS.md": `- ${KEEP}\n` };
    expect((await sent({ "CLAUDE.md": `- ${KEEP}\n` }, moved)).account).toMatchObject({ status: "idle", questions: 0 });
  });

  test("is split for a large change, with no line lost", async () => {
    const { questions, text, account } = await sent({}, { "AGENTS.md": filler(900, "north") });
    expect(questions.length).toBeGreaterThan(2);
    expect(new Set(text.match(/Shelf \d+/g)).size).toBe(900);
    expect(account).toMatchObject({ status: "complete", excerpts: { leftOut: 0 } });
  });

  test("says what a cap leaves out", async () => {
    const { account } = await sent({}, { "AGENTS.md": filler(900, "north") }, { maxTokens: 20_000 });
    expect(account).toMatchObject({ status: "partial", questions: 1, filesLeftOut: ["AGENTS.md"] });
    expect(account.problems).toEqual(["it would pass its cap of 20,000 tokens"]);
  });

  test("takes all text as new in an audit", async () => {
    const judge = scripted();
    await audit(treeOf({ "AGENTS.md": `- ${KEEP}\n` }), { judge });
    expect(judge.questions).toEqual([expect.stringContaining(`1+| - ${KEEP}`)]);
  });
});

describe("the question about code", () => {
  const code = { always: "code" };

  test("is not asked when the code shares little with the instructions", async () => {
    const { account } = await sent(UPLOADS, { "web/theme.css": "body { color: teal; }\n" }, code);
    expect(account).toMatchObject({ status: "idle", reads: "code", tokens: 0 });
  });

  test("holds the hunk that matters in a large change", async () => {
    const others = Array.from({ length: 200 }, (_, n) => [
      `lib/part${n}.ts`,
      `export const part${n} = [\n${"  1,\n".repeat(30)}];\n`,
    ]);
    const { questions } = await sent(UPLOADS, { ...Object.fromEntries(others), ...MORE_TRIES }, code);
    expect(questions).toEqual([expect.stringMatching(/which is three.*MAX_TRIES = 8/s)]);
  });

  test("tells of a new module when the instructions list its siblings", async () => {
    const modules = ["shop-core", "shop-web", "shop-mail"];
    const base = Object.fromEntries(modules.map((name) => [`${name}/build.xml`, name]));
    const list = `# Modules\n\n${modules.map((name) => `- \`${name}\`\n`).join("")}`;
    const { text } = await sent({ ...base, "AGENTS.md": list }, { "billing/build.xml": "<project/>" }, code);
    expect(text).toContain("+| added folder billing/ with build.xml");
  });

  test("says where removed lines have moved", async () => {
    const body = [1, 2, 3].map((n) => `export const sendUpload${n} = () => retry(MAX_TRIES);\n`).join("");
    const base = { ...UPLOADS, "src/upload.ts": UPLOADS["src/upload.ts"] + body };
    const { text } = await sent(base, { ...MORE_TRIES, "src/send.ts": body }, code);
    expect(text).toContain("=== src/upload.ts (changed code; some removed lines move to src/send.ts)");
  });
});
