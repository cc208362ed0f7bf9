// What stale-path and stale-name share: the commits that may have removed something, and one finding for each cause.
import { generatorOf } from "../agents/generators.js";
import { isForeign } from "../agents/ownership.js";
import { pathMatcher } from "../policy/policy.js";
import { isSource } from "../project/source-text.js";
import { perSnapshot, type Snapshot } from "../snapshot/snapshot.js";
import { groupBy } from "../text/group.js";
import { code } from "../text/quote.js";
import { listOf, plural } from "../text/wording.js";
import { changesBetween } from "../tree/file-changes.js";
import type { FileChange, TreeEntry } from "../tree/tree.js";
import type { DraftFinding, Edit } from "./check.js";
import { isLog } from "./homes.js";
import { isSilencedAt } from "./places.js";
import { reachableFiles } from "./reachable.js";
import type { Change, ContextFile, Repository } from "./repository.js";
import { editsFor, type Rewrite } from "./rewrite.js";

/** The change under review, a commit of the past, or what is not committed yet. */
export interface Step {
  changes: readonly FileChange[];
  commit?: { id: string; date: string };
  /** The number of later steps. */
  age: number;
  /** Where the files' texts are to be had. */
  before: Snapshot;
  after: Snapshot;
}

/** A place that names something which a step took away. */
export interface DeadReference {
  file: ContextFile;
  line: number;
  step: Step;
  /** References with the same cause become one finding. */
  cause: string;
  /** The file in which the step did it. */
  origin: NonNullable<DraftFinding["cause"]>;
  /** What the step did, to follow "This change". */
  fate: string;
  /** What to write instead. Without a `rewrite`, a person should look first. */
  replacement?: string;
  rewrite?: Rewrite;
}

export const MAX_CHANGED_FILES = 1_000;
const MAX_LISTED = 3;

export function stepBetween(before: Snapshot, after: Snapshot): Step {
  return after.memo(before, () => ({ changes: changesBetween(before.entries, after.entries), age: 0, before, after }));
}

/** The source files that a step edits or removes, with both their texts. One that only moves is not read. */
export function editedSources({ changes, before, after }: Step) {
  const kept = new Set(changes.map((change) => change.after?.id));
  const edited = changes.flatMap((change) =>
    change.before && isOwnSource(change.before) && !kept.has(change.before.id) ? { ...change.before, change } : [],
  );
  if (edited.length > MAX_CHANGED_FILES) after.codebase.unchecked.add("large-change");
  return edited.slice(0, MAX_CHANGED_FILES).flatMap((file) => {
    const [old, now] = [
      before.codebase.textOf(file),
      file.change.after ? after.codebase.textOf(file.change.after) : "",
    ];
    return old === undefined || now === undefined ? [] : { file, old, now };
  });
}

export function isOwnSource({ path, kind }: TreeEntry): boolean {
  return kind === "file" && isSource(path) && !isForeign(path);
}

/** Newest first. Empty for a tree without history. */
export const stepsTo = perSnapshot((snapshot): Step[] => {
  const history = snapshot.codebase.history();
  if (!history) return [];
  const sides = { before: snapshot, after: snapshot };
  return [
    { changes: changesBetween(history.entries, snapshot.entries), age: 0, ...sides },
    ...history.commits.map((commit, index) => ({ changes: commit.changes, commit, age: index + 1, ...sides })),
  ];
});

/** The prose whose references are checked. */
export function citingFiles(repository: Repository): ContextFile[] {
  return [...reachableFiles(repository).values()].filter((file) => !isLog(file));
}

/**
 * How a line that names something stands to its removal. older: the line was there before. reworded: the file named it
 * before, or the change under review writes the line. later: it came afterwards, and may match by chance.
 */
export type Vintage = "older" | "reworded" | "later";

export function vintageInChange(change: Change, { path }: ContextFile, line: number): Vintage {
  return change.addedLines(path).has(line) ? "reworded" : "older";
}

export function vintageInHistory(step: Step, { path, blob }: ContextFile, line: number, name: string): Vintage {
  const snapshot = step.after;
  const editsByPath = snapshot.memo(vintageInHistory, () => {
    const edits = stepsTo(snapshot).flatMap(({ changes, age }) => changes.map((change) => ({ change, age })));
    return groupBy(edits, ({ change }) => change.path);
  });
  const next = editsByPath.get(path)?.findLast(({ age }) => age <= step.age)?.change;
  const text = next ? next.before && snapshot.codebase.textOf(next.before) : blob.text;
  if (!text?.includes(name)) return "later";
  return text.includes(blob.lines[line - 1]?.trim() ?? "") ? "older" : "reworded";
}

/**
 * One finding for each cause, over all files, or one for the whole step when it has many. Places that can be corrected
 * are kept apart from those that cannot, so that a fix always removes its finding.
 */
export function findingsByCause(
  references: readonly DeadReference[],
  { snapshot, policy }: Repository,
  { id, noun }: { id: string; noun: string },
  change?: Change,
): DraftFinding[] {
  const isIgnored = pathMatcher(policy.ignore);
  const open = references
    .filter(({ file, line }) => !isIgnored(file.path) && !isSilencedAt(file, line, id, change))
    .sort((a, b) => rankOf(a.file) - rankOf(b.file) || comparePaths(a.file, b.file) || a.line - b.line);
  const isFixable = ({ file, line, rewrite }: DeadReference) =>
    !!editsFor(file, [rewrite]) && !generatorOf(snapshot, file.path, line);
  return [...groupBy(open, ({ step }) => step)].flatMap(([{ commit }, ofStep]) => {
    const byCause = groupBy(ofStep, ({ cause }) => cause);
    return [...(byCause.size > MAX_LISTED ? groupBy(ofStep, () => "") : byCause)].flatMap(([cause, ofCause]) => {
      const halves = groupBy(ofCause, isFixable);
      return [...halves].map(([hasFix, group]): DraftFinding => {
        const subject = `${hasFix && halves.size > 1 ? "moved" : "removed"} ${cause}${commit ? ` in ${commit.id}` : ""}`;
        return { ...findingOf(group, hasFix ? editsOf(group) : undefined, noun), subject };
      });
    });
  });
}

/** The finding sits on the file that most agents read first. */
function rankOf({ kind, via, path }: ContextFile): number {
  return (via ? 200 : kind === "instructions" ? 0 : 100) + path.split("/").length;
}

function comparePaths({ path: a }: ContextFile, { path: b }: ContextFile): number {
  return a < b ? -1 : Number(a > b);
}

function editsOf(group: DeadReference[]): Edit[] | undefined {
  const edits = [...groupBy(group, ({ file }) => file)].map(([file, places]) =>
    editsFor(
      file,
      places.map(({ rewrite }) => rewrite),
    ),
  );
  return edits.every((some) => some !== undefined) ? edits.flat() : undefined;
}

function findingOf(
  group: [DeadReference, ...DeadReference[]],
  edits: Edit[] | undefined,
  noun: string,
): Omit<DraftFinding, "subject"> {
  const [{ file, line, step, origin, replacement }] = group;
  const places = new Map(group.map((one) => [`${one.file.path}:${one.line}`, { path: one.file.path, line: one.line }]));
  const files = new Set(group.map((one) => one.file)).size;
  const fates = [...new Set(group.map(({ fate }) => fate))];
  const listed =
    fates.length > MAX_LISTED
      ? [...fates.slice(0, MAX_LISTED), `takes away ${plural(fates.length - MAX_LISTED, `more cited ${noun}`)}`]
      : fates;
  const isPast = step.before === step.after;
  const actor = step.commit
    ? `Commit ${code(step.commit.id.slice(0, 10))} (${step.commit.date})`
    : isPast
      ? "An uncommitted change"
      : "This change";
  const isOneThing = fates.length === 1 && group.every((one) => one.replacement === replacement);
  const where = `${plural(group.length, "reference")}${files > 1 ? ` in ${files} files` : ""}`;
  const advice = replacement
    ? `${group[0].rewrite ? "Change" : "If that is meant, change"} it to ${code(replacement)}.`
    : "Name what replaces it, or remove the reference.";
  return {
    path: file.path,
    line,
    agents: [...new Set(group.flatMap((one) => one.file.agents))],
    related: [...places.values()].slice(1),
    cause: isPast ? undefined : origin,
    edits,
    explain: (agents) => ({
      what: `${actor} ${listOf(listed)}.`,
      consequence: `The text still sends ${listOf(agents)} to the old ${noun}${isOneThing ? "" : "s"}.`,
      fix: isOneThing && files === 1 ? advice : `Update ${edits ? "" : "or remove "}the ${where}.`,
    }),
  };
}
