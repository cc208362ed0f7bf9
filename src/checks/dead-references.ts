// One finding for each removal, however many places still name what went.

import { generatorOf } from "../agents/generators.js";
import type { Change, ContextFile, Repository } from "../context/repository.js";
import type { Step } from "../context/steps.js";
import type { Edit } from "../edits/edit.js";
import { editsFor, type Rewrite } from "../edits/rewrite.js";
import { pathMatcher } from "../policy/policy.js";
import { groupBy } from "../text/group.js";
import { inTextOrder } from "../text/paths.js";
import { code } from "../text/quote.js";
import { listOf, plural } from "../text/wording.js";
import type { DraftFinding } from "./check.js";
import { isSilencedAt } from "./grouping.js";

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

const MAX_LISTED = 3;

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
    .sort((a, b) => rankOf(a.file) - rankOf(b.file) || inTextOrder(a.file.path, b.file.path) || a.line - b.line);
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

function editsOf(group: DeadReference[]): Edit[] | undefined {
  const edits = [...groupBy(group, ({ file }) => file)].map(([file, places]) => {
    const rewrites = places.map(({ rewrite }) => rewrite);
    return editsFor(file, rewrites);
  });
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
