import fc from "fast-check";
import { expect, test } from "vitest";
import { allDependencies } from "../../src/project/dependencies.js";
import { formatSettingsFor } from "../../src/project/formatting.js";
import { invocationsOf } from "../../src/project/invocations.js";
import { allManifests, TASK_KINDS } from "../../src/project/manifests.js";
import { pathMentionsOf } from "../../src/project/path-mentions.js";
import { RUNTIMES, versionSettingsFor } from "../../src/project/runtimes.js";
import { Snapshot } from "../../src/snapshot/snapshot.js";
import { TextBlob } from "../../src/snapshot/text-blob.js";
import { audited } from "../support/review.js";

const blobOf = (text) => new TextBlob("id", new TextEncoder().encode(text));
const textOf = (pieces) =>
  fc.array(fc.constantFrom(...pieces.split("·")), { maxLength: 40, size: "max" }).map((parts) => parts.join(""));

test("mentions and commands of any text point into that text", () => {
  const pieces =
    "`·```sh\n·\n· ·npm run ·make ·pnpm -F ·cd ·&&·a·src/·.ts·../·[·](·)·<·>·$(·'·\"·\\\n·<<EOF·├── ·%E2·#·*·@·constructor·uv run ·cargo test --features=·mvn -P·./gradlew :·|·税";
  fc.assert(
    fc.property(textOf(pieces), (text) => {
      const blob = blobOf(text);
      for (const { line, start, end, block } of [...pathMentionsOf(blob), ...invocationsOf(blob)]) {
        expect(line).toBeLessThanOrEqual(blob.lines.length);
        expect(start).toBeLessThanOrEqual(end);
        expect(start).toBeLessThanOrEqual(block.text.length);
      }
    }),
    { seed: 5, numRuns: 600 },
  );
});

test("any manifest or settings file gives an answer", () => {
  const pieces =
    'a·:· ·\n·\t·%·$(·)·=·"·{·}·[·]·tasks·scripts·&x ·*x·\\·include ·null·22·__proto__·semi·<a>·</a>·\0·task ·module ·[testenv:·tool ';
  const others =
    ".prettierrc .editorconfig prettier.config.js .nvmrc a.csproj build.gradle a.versions.toml Gemfile mise.toml";
  const paths = [...new Set(TASK_KINDS.flatMap(({ files }) => files)), ...others.split(" ")];
  const entries = paths.map((path) => ({ path, kind: "file", id: "id" }));
  fc.assert(
    fc.property(textOf(pieces), (text) => {
      const blob = blobOf(text);
      const snapshot = new Snapshot(entries, new Map([["id", blob]]));
      const tasks = TASK_KINDS.flatMap((kind) => allManifests(snapshot, kind)).flatMap(({ tasks }) => [
        ...tasks.values(),
      ]);
      const settings = [
        ...allDependencies(snapshot),
        ...formatSettingsFor(snapshot, ""),
        ...RUNTIMES.flatMap((name) => versionSettingsFor(snapshot, "", name)),
      ];
      for (const line of [...tasks.map((task) => task.line()), ...settings.map((setting) => setting.line)])
        expect(line).toBeLessThanOrEqual(Math.max(blob.lines.length, 1));
    }),
    { seed: 5, numRuns: 150 },
  );
});

test("a paragraph of very many paths does not overflow the stack", () => {
  expect(pathMentionsOf(blobOf(`${"a/b ".repeat(140_000)}\`c\``)).length).toBe(140_001);
});

const cycle = `&a [${Array(300).fill("*a").join(", ")}]`;

test.each([
  ["a table in place of a number", "pyproject.toml", "[tool.black.line-length]\na = 1\n"],
  ["YAML that holds itself", ".prettierrc", `semi: true\noverrides: ${cycle}\n`],
  ["front matter that holds itself", ".claude/skills/a/SKILL.md", `---\ndescription: ${cycle}\nhooks: *a\n---\nA.\n`],
])("%s gives no setting, and the audit ends", async (_, path, text) => {
  const rules = "Use tabs. Keep lines under 100 characters. No semicolons.\n";
  expect(await audited("repo-mismatch", { "CLAUDE.md": rules, "a.py": "", "a.ts": "", [path]: text })).toEqual([]);
});
