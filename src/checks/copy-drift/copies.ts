// Copies that are alike today, and that nothing keeps so.
import { generatorSources, isGenerated } from "../../agents/generators.js";
import { areCopies, counterpartsIn, overlapOf } from "../../context/copies.js";
import type { Change, ContextFile, Repository, Sides } from "../../context/repository.js";
import { isKeptInStepWith } from "../../rules/copy-notes.js";
import { groupBy } from "../../text/group.js";
import { nameOf } from "../../text/paths.js";
import { code } from "../../text/quote.js";
import { listOf, plural } from "../../text/wording.js";
import type { DraftFinding } from "../check.js";
import { oneSourceFor, SOURCE_NAME } from "./one-source.js";

/** The other side of a change, and the path that a file has there. */
interface OtherSide {
  repository: Repository;
  pathOf(path: string): string;
}

// Well under the share that makes a copy, so that files near that line do not cross it with every edit.
const UNRELATED_SHARE = 0.3;

export function copiesByChange({ base, head, renames, basePathOf }: Change): Sides<DraftFinding[]> {
  return {
    before: copyFindings(base, { repository: head, pathOf: (path) => renames.get(path) ?? path }),
    after: copyFindings(head, { repository: base, pathOf: basePathOf }),
  };
}

/** With `other`, only the copies that the other side lacks. */
export function copyFindings(repository: Repository, other?: OtherSide): DraftFinding[] {
  if (!repository.affected.length || generatorSources(repository.snapshot).length) return [];
  const counterparts = counterpartsIn(repository);
  const there = ({ path }: ContextFile) => other?.repository.files.get(other.pathOf(path));
  const isUnguardedCopy = (a: ContextFile, b: ContextFile) =>
    areCopies(a, b) &&
    overlapOf(there(a), there(b)).ofShorter < UNRELATED_SHARE &&
    ![a, b].some(({ path, blob }) => isGenerated(repository.snapshot, path, 1, blob.lines.length)) &&
    !isKeptInStepWith(a.blob, nameOf(b.path)) &&
    !isKeptInStepWith(b.blob, nameOf(a.path));

  const isSource = ({ path }: ContextFile) => Number(nameOf(path) === SOURCE_NAME);
  const isOld = (file: ContextFile) => Number(there(file) !== undefined);
  const seen = new Set<ContextFile>();
  const sets = repository.affected
    .toSorted((a, b) => isSource(a) - isSource(b) || isOld(a) - isOld(b))
    .flatMap((file) => {
      const originals = seen.has(file) ? [] : counterparts(file).filter((original) => isUnguardedCopy(file, original));
      for (const original of originals) seen.add(original);
      return originals.length ? [{ file, originals }] : [];
    });
  // Mirrored folders of skills or rules are one decision, not one for each file.
  return [...groupBy(sets, ({ file }) => (file.kind === "instructions" ? file.path : file.kind)).values()]
    .filter(([{ file }]) => !other || file.kind === "instructions" || !hasCopiesOf(file.kind, other.repository))
    .map(([{ file, originals }, ...more]) => findingOf(file, originals, more.length, repository));
}

function hasCopiesOf(kind: ContextFile["kind"], repository: Repository): boolean {
  const counterparts = counterpartsIn(repository);
  return [...repository.files.values()].some(
    (file) => file.kind === kind && counterparts(file).some((copy) => areCopies(file, copy)),
  );
}

function findingOf(file: ContextFile, originals: ContextFile[], more: number, repository: Repository): DraftFinding {
  const { advice, edits } = oneSourceFor([file, ...originals], repository);
  const paths = listOf(originals.map(({ path }) => code(`${path}:1`)));
  const likewise = more ? `, and ${plural(more, `other ${file.kind}`)} likewise` : "";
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
}
