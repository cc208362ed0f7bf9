import fc from "fast-check";
import { expect, test } from "vitest";
import { formatSettingsFor } from "../../src/project/formatting.js";
import { pathMentionsOf } from "../../src/project/path-mentions.js";
import { RUNTIMES, versionSettingsFor } from "../../src/project/runtimes.js";
import { invocationsOf } from "../../src/project/tasks/invocations.js";
import { FORMATS } from "../../src/project/tasks/manifests.js";
import { Snapshot } from "../../src/snapshot/snapshot.js";
import { TextBlob } from "../../src/snapshot/text-blob.js";

const blobOf = (text) => new TextBlob("id", new TextEncoder().encode(text));
const textOf = (pieces) =>
  fc.array(fc.constantFrom(...pieces.split("·")), { maxLength: 40, size: "max" }).map((parts) => parts.join(""));

test("mentions and commands of any text point into that text", () => {
  const pieces =
    "`·```sh\n·\n· ·npm run ·make ·pnpm -F ·cd ·&&·a·src/·.ts·../·[·](·)·<·>·$(·'·\"·\\\n·<<EOF·├── ·%E2·#·*·@·constructor·uv run ·|·税";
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
  const pieces = 'a·:· ·\n·\t·%·$(·)·=·"·{·}·[·]·tasks·scripts·&x ·*x·\\·include ·null·22·__proto__·semi';
  const paths = [".prettierrc", ".editorconfig", "prettier.config.js", "pyproject.toml", "package.json", ".nvmrc"];
  const entries = paths.map((path) => ({ path, kind: "file", id: "id" }));
  fc.assert(
    fc.property(textOf(pieces), (text) => {
      const blob = blobOf(text);
      const snapshot = new Snapshot(entries, new Map([["id", blob]]));
      const tasks = Object.values(FORMATS).flatMap(({ read }) => [...(read(blob)?.tasks.values() ?? [])]);
      const settings = [
        ...formatSettingsFor(snapshot, ""),
        ...RUNTIMES.flatMap((name) => versionSettingsFor(snapshot, "", name)),
      ];
      for (const line of [...tasks.map((task) => task.line()), ...settings.map((setting) => setting.line)])
        expect(line).toBeLessThanOrEqual(blob.lines.length);
    }),
    { seed: 5, numRuns: 300 },
  );
});
