import type { Loadout } from "../agents/agent.js";
import { documentOf } from "../markdown/document.js";
import { groupBy } from "../text/group.js";
import { nameOf } from "../text/paths.js";
import { code } from "../text/quote.js";
import { listOf, plural } from "../text/wording.js";
import type { Check, DraftFinding, Edit } from "./check.js";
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
    const byFiles = groupBy(repeatsOnlyHere(repository, change), filesOf);
    const head = repository.side === "head" ? change : undefined;
    return [
      ...[...byFiles.values()]
        .filter(([{ repeat, original }]) => !areCopies(repeat.file, original.file))
        .map((repeats) => repeatHit(repeats, repository, head)),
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
  const there = repeatsIn(other, paths);
  const surplus = (keyOf: (repeat: Repeat) => string) => {
    const known = groupBy(there, keyOf);
    return [...groupBy(here, keyOf)].flatMap(([key, repeats]) =>
      count(repeats) > count(known.get(key)) ? repeats : [],
    );
  };
  // By rule, a repeat that moves is not new. By files, one that is reworded in both places is not.
  const byFiles = new Set(surplus(filesOf));
  return surplus(({ key }) => key).filter((repeat) => byFiles.has(repeat));
}

function filesOf({ repeat, original }: Repeat): string {
  return `${repeat.file.path}\0${original.file.path}`;
}

/** Whether every agent that gets `dropped` also gets `kept`, wherever it is started. */
function isCoveredBy(dropped: ContextFile, kept: ContextFile, { surveys }: Repository): boolean {
  const holds = (loadout: Loadout, file: ContextFile): boolean =>
    loadout.files.some(({ path }) => path === file.path) ||
    (loadout.inherited ?? []).some((above) => holds(above, file));
  return surveys.every(({ root, folders }) =>
    [root, folders.get(dropped.loads[0]?.file.scope.folder ?? "") ?? root].every(
      (loadout) => !holds(loadout, dropped) || holds(loadout, kept),
    ),
  );
}

function repeatHit(repeats: [Repeat, ...Repeat[]], repository: Repository, change?: Change): DraftFinding {
  const agents = [...new Set(repeats.map(({ agent }) => agent))];
  const isNew = ({ file, block }: Statement) => change?.addedLines(file.path).has(block.line) ?? false;
  const pairs = [...groupBy(repeats, ({ repeat }) => repeat.block).values()].map(([pair]) => pair);
  const [first = repeats[0]] = pairs.filter(({ repeat, original }) => isNew(repeat) || isNew(original));
  const isTurned = isNew(first.original) && !isNew(first.repeat);
  const [here, there] = isTurned ? [first.original, first.repeat] : [first.repeat, first.original];

  const { repeat, original } = first;
  const canDropRepeat = isCoveredBy(repeat.file, original.file, repository);
  const canDropOriginal =
    repeat.file.loads.every((way) => !way.startedIn && way.file.load === "always") &&
    isCoveredBy(original.file, repeat.file, repository);
  const spare = canDropOriginal && (isTurned || !canDropRepeat) ? "original" : canDropRepeat ? "repeat" : undefined;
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
        spare && repeat.file !== original.file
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

function importedTwice({ path, blob, loads }: ContextFile): DraftFinding[] {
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
