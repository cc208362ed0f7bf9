import { documentOf } from "../markdown/document.js";
import { groupBy } from "../text/group.js";
import { nameOf } from "../text/paths.js";
import { code } from "../text/quote.js";
import { listOf, plural } from "../text/wording.js";
import type { Check, Edit, Hit } from "./check.js";
import { areCopies } from "./copies/copy-pairs.js";
import { SOURCE_NAME } from "./copies/one-source.js";
import { type Repeat, repeatsIn, type Statement } from "./copies/repeats.js";
import type { Change, ContextFile, Repository } from "./repository.js";

export const duplicateRule: Check = {
  id: "duplicate-rule",
  severity: "warning",
  followsText: true,
  find(repository, change) {
    if (!repository.affected.length) return [];
    const byFiles = groupBy(
      repeatsOnlyHere(repository, change),
      ({ repeat, original }) => `${repeat.file.path}\0${original.file.path}`,
    );
    const head = repository.side === "head" ? change : undefined;
    return [
      ...[...byFiles.values()]
        .filter(([{ repeat, original }]) => !areCopies(repeat.file, original.file))
        .map((repeats) => repeatHit(repeats, head)),
      ...repository.affected.flatMap(importedTwice),
    ];
  },
};

/** One finding covers many rules, so the two sides are compared rule by rule before they are grouped. */
function repeatsOnlyHere(repository: Repository, change?: Change): Repeat[] {
  const sides = change ? [change.base, change.head] : [repository];
  const paths = new Set(sides.flatMap(({ affected }) => affected.map(({ path }) => path)));
  const here = repeatsIn(repository, paths);
  const other = sides.find(({ side }) => side !== repository.side);
  if (!other || !here.length) return here;
  const count = (repeats: Repeat[] = []) => new Set(repeats.map(({ repeat }) => repeat.block)).size;
  const there = groupBy(repeatsIn(other, paths), ({ key }) => key);
  return [...groupBy(here, ({ key }) => key)].flatMap(([key, repeats]) =>
    count(repeats) > count(there.get(key)) ? repeats : [],
  );
}

function repeatHit(repeats: [Repeat, ...Repeat[]], change?: Change): Hit {
  const agents = [...new Set(repeats.map(({ agent }) => agent))];
  const isNew = ({ file, block }: Statement) => change?.addedLines(file.path).has(block.line) ?? false;
  const pairs = [...groupBy(repeats, ({ repeat }) => repeat.block).values()].map(([pair]) => pair);
  const [first = repeats[0]] = pairs.filter(({ repeat, original }) => isNew(repeat) || isNew(original));
  const isTurned = isNew(first.original) && !isNew(first.repeat);
  const [here, there] = isTurned ? [first.original, first.repeat] : [first.repeat, first.original];

  // The copy to drop is one whose every reader also gets the other, wherever it applies.
  const isSpare = ({ file }: Statement) => file.agents.every((agent) => agents.includes(agent));
  const alwaysLoads = ({ file }: Statement) => file.loads.every((way) => !way.startedIn && way.file.load === "always");
  const canDropOriginal = isSpare(first.original) && alwaysLoads(first.repeat);
  const spare =
    canDropOriginal && (isTurned || !isSpare(first.repeat)) ? "original" : isSpare(first.repeat) ? "repeat" : undefined;
  const tokens = pairs.reduce((sum, { repeat }) => sum + repeat.file.blob.tokens(repeat.block.text), 0);
  const place = { path: there.file.path, line: there.block.line };
  const more =
    pairs.length > 1
      ? ` So ${pairs.length > 2 ? "are" : "is"} ${plural(pairs.length - 1, "more rule")} of this file.`
      : "";
  return {
    path: here.file.path,
    line: here.block.line,
    subject: first.key,
    agents,
    related: [place],
    edits: spare && removals(pairs.map((pair) => pair[spare])),
    explain: (names) => ({
      what: `${code(here.block.text, 100)} is also at ${code(`${place.path}:${place.line}`)}.${more}`,
      consequence: `${listOf(names)} ${names.length > 1 ? "load" : "loads"} both, which wastes ${plural(tokens, "token")}.`,
      fix:
        spare && first[spare].file !== first[spare === "repeat" ? "original" : "repeat"].file
          ? `Remove the repeat from ${code(first[spare].file.path)}.`
          : "Keep one.",
    }),
  };
}

/** Undefined when another block hangs on one of them, or shares its lines. */
function removals(statements: Statement[]): Edit[] | undefined {
  const standsAlone = ({ file, block }: Statement) =>
    !documentOf(file.blob).blocks.some(({ leadIns }) => leadIns.includes(block));
  if (!statements.every(standsAlone)) return undefined;
  const edits: (Edit & { kind: "replace" })[] = [];
  for (const { file, block } of statements.toSorted((a, b) => a.block.line - b.block.line)) {
    const previous = edits.at(-1);
    if (previous?.endLine === block.line - 1) previous.endLine = block.endLine;
    else edits.push({ kind: "replace", path: file.path, line: block.line, endLine: block.endLine, lines: [] });
  }
  return edits;
}

function importedTwice({ path, blob, loads }: ContextFile): Hit[] {
  if (nameOf(path) === SOURCE_NAME) return [];
  return loads
    .filter(({ file }) => file.copies > 1 && file.load !== "listed")
    .map(({ agent, file }) => ({
      path,
      line: 1,
      subject: `imported twice: ${nameOf(path)}`,
      agents: [agent],
      explain: (names) => ({
        what: `This file is imported ${file.copies} times.`,
        consequence: `${listOf(names)} ${names.length > 1 ? "load" : "loads"} each copy, which wastes ${plural(blob.tokens(file.text) * (file.copies - 1), "token")}.`,
        fix: "Keep one import.",
      }),
    }));
}
