import { groupBy } from "../text/group.js";
import { nameOf } from "../text/paths.js";
import { code } from "../text/quote.js";
import { listOf, plural } from "../text/wording.js";
import type { Check, DraftFinding } from "./check.js";
import { areCopies, counterpartsIn, isGenerated, overlapOf } from "./copies/copy-pairs.js";
import { driftBetween } from "./copies/drift.js";
import { oneSourceFor, SOURCE_NAME } from "./copies/one-source.js";
import type { Change, ContextFile, Repository } from "./repository.js";

// Well under the share that makes a copy, so that files near that line do not cross it with every edit.
const UNRELATED_SHARE = 0.3;
const MOST_FIXES = 20;

export const copyDrift: Check = {
  id: "copy-drift",
  severity: "warning",
  find(repository, change) {
    if (!repository.affected.length) return [];
    const drifts = change && repository.side === "head" ? driftHits(change) : [];
    return [...copyHits(repository, change), ...drifts];
  },
};

/** Copies that only this side of the change has. In an audit, all of them. */
function copyHits(repository: Repository, change?: Change): DraftFinding[] {
  const counterparts = counterpartsIn(repository);
  const isOnlyHere = (a: ContextFile, b: ContextFile) =>
    !change ||
    overlapOf(acrossChange(a, repository, change), acrossChange(b, repository, change)).ofShorter < UNRELATED_SHARE;
  const isAdded = ({ path }: ContextFile) => change?.added.has(path) ?? false;
  const seen = new Set<ContextFile>();
  const sets = repository.affected
    .toSorted((a, b) => Number(isSource(a)) - Number(isSource(b)) || Number(isAdded(b)) - Number(isAdded(a)))
    .flatMap((file) => {
      if (seen.has(file) || isGenerated(file, repository)) return [];
      const originals = counterparts(file).filter(
        (other) => areCopies(file, other) && isOnlyHere(file, other) && !isGenerated(other, repository),
      );
      for (const other of originals) seen.add(other);
      return originals.length ? [{ file, originals }] : [];
    });
  // Mirrored folders of skills or rules are one decision, not one for each file.
  const keyOf = ({ file }: (typeof sets)[number]) => (file.kind === "instructions" ? file.path : file.kind);
  return [...groupBy(sets, keyOf).values()]
    .filter(([{ file }]) => !change || file.kind === "instructions" || !mirrorsKind(file.kind, repository, change))
    .map(([{ file, originals }, ...more], index): DraftFinding => {
      const { advice, edits } =
        index < MOST_FIXES && repository.side === "head"
          ? oneSourceFor([file, ...originals], repository)
          : { advice: "", edits: undefined };
      const paths = listOf(originals.map(({ path }) => code(`${path}:1`)));
      const likewise = more.length ? `, and ${plural(more.length, `other ${file.kind}`)} likewise` : "";
      return {
        path: file.path,
        line: 1,
        subject: "copy",
        agents: [file, ...originals].flatMap(({ agents }) => agents),
        related: originals.map(({ path }) => ({ path, line: 1 })),
        edits,
        explain: (agents) => ({
          what: `This file repeats ${plural(overlapOf(file, originals[0]).shared, "line")} of ${paths}${likewise}.`,
          consequence: `An edit to one copy will leave ${listOf(agents)} with different rules.`,
          fix: advice,
        }),
      };
    });
}

/** Whether the other side of the change already keeps such files as copies. */
function mirrorsKind(kind: ContextFile["kind"], repository: Repository, change: Change): boolean {
  const other = repository.side === "head" ? change.base : change.head;
  const counterparts = counterpartsIn(other);
  return [...other.files.values()].some(
    (file) => file.kind === kind && counterparts(file).some((copy) => areCopies(file, copy)),
  );
}

function driftHits(change: Change): DraftFinding[] {
  const { head } = change;
  const counterparts = counterpartsIn(head);
  const versionsOf = (after: ContextFile) => {
    const before = acrossChange(after, head, change);
    return before && { before, after };
  };
  const reported = new Set<string>();
  return head.affected.flatMap((file): DraftFinding[] => {
    const edited = versionsOf(file);
    if (!edited || edited.before.blob === file.blob) return [];
    const stale = counterparts(file).flatMap((copy) => {
      const other = versionsOf(copy);
      const drifts = other && !reported.has(`${copy.path}\0${file.path}`) ? driftBetween(edited, other, head) : [];
      const [drift] = drifts;
      return drift ? { copy, drift, count: drifts.length } : [];
    });
    const [first] = stale;
    if (!first) return [];
    for (const { copy } of stale) reported.add(`${file.path}\0${copy.path}`);

    const { drift, count } = first;
    const readers = stale.flatMap(({ copy }) => copy.agents);
    const leftBehind = readers.filter((agent) => !file.agents.includes(agent));
    const related = stale.map(({ copy, drift }) => ({ path: copy.path, line: drift.otherLine ?? 1 }));
    const quoted = (drift.how === "removes" ? edited.before : file).blob.lines[drift.line - 1] ?? "";
    const line = Math.max(1, Math.min(drift.line, file.blob.lines.length));
    return [
      {
        path: file.path,
        line,
        subject: drift.key,
        agents: leftBehind.length ? leftBehind : readers,
        related,
        explain: (agents) => ({
          what: `This change ${drift.how} ${code(quoted.replace(/^\s*[-*+]\s+/, ""), 100)}${count > 1 ? ` and alters ${plural(count - 1, "more line")}` : ""} here, but not in the ${stale.length > 1 ? "copies" : "copy"} at ${listOf(related.map((place) => code(`${place.path}:${place.line}`)))}.`,
          consequence: `${listOf(agents)} still ${agents.length > 1 ? "get" : "gets"} the old text from there.`,
          fix: stale.some(({ copy }) => isGenerated(copy, head))
            ? "Edit the source and generate the copies again."
            : `Make the same edit there, or keep one source${file.kind === "instructions" ? ` in ${code(SOURCE_NAME)}` : " and symlink the rest"}.`,
        }),
      },
    ];
  });
}

/** The same file on the other side of the change. */
function acrossChange({ path }: ContextFile, { side }: Repository, change: Change): ContextFile | undefined {
  return side === "head"
    ? change.base.files.get(change.basePathOf(path))
    : change.head.files.get(change.renames.get(path) ?? path);
}

function isSource({ path }: ContextFile): boolean {
  return nameOf(path) === SOURCE_NAME;
}
