import { distance } from "fastest-levenshtein";
import { type Invocation, invocationsOf, spelledFor } from "../project/tasks/invocations.js";
import { reachOf } from "../project/tasks/look-up.js";
import { FORMATS, type Manifest } from "../project/tasks/manifests.js";
import { groupBy } from "../text/group.js";
import { nearest } from "../text/nearest.js";
import { folderOf } from "../text/paths.js";
import { code } from "../text/quote.js";
import { listOf } from "../text/wording.js";
import type { Check, DraftFinding, Wording } from "./check.js";
import { commandHomesOf, isLog, isPortable } from "./homes.js";
import { towardsSource } from "./loading/generated.js";
import { isSilencedAt, placesOf } from "./places.js";
import type { Change, ContextFile, Repository } from "./repository.js";
import { editsFor, escapeRegExp, type Rewrite } from "./rewrite.js";
import { isClaimed, isTaskForSure } from "./stale/missing-tasks.js";
import { type RemovedTask, removedTasksIn } from "./stale/removed-tasks.js";
import { type Suspect, standingFaults } from "./stale/standing-faults.js";

const ID = "stale-command";

export const staleCommand: Check = {
  id: ID,
  severity: "warning",
  followsText: true,
  find(repository, change) {
    const standing = standingFaults({ id: ID, suspectsIn, wordMany }, repository, change);
    const files = change && repository.side === "head" ? [...repository.files.values()] : [];
    const broken = files.flatMap((file) => (change ? brokenBy(change, file) : []));
    return [...standing, ...broken].map((hit) => towardsSource(hit, repository));
  },
};

function removedIn(file: ContextFile, change: Change): RemovedTask[] {
  if (isLog(file)) return [];
  return change.memo(`removed-tasks:${file.path}`, () => removedTasksIn(file, change));
}

/** One hit for each task that went, and one for all the tasks of a manifest that went. */
function brokenBy(change: Change, file: ContextFile): DraftFinding[] {
  const removed = removedIn(file, change).filter(({ invocation }) => !isSilencedAt(file, invocation.line, ID));
  const causeOf = ({ definition: { path }, name }: RemovedTask) =>
    change.removed.has(path) ? path : `${path} ${name}`;
  return [...groupBy(removed, causeOf)].map(([cause, group]) => {
    const { path, line } = group[0].definition;
    return {
      ...placesOf(
        file,
        group.map(({ invocation }) => invocation.line),
      ),
      subject: `removed ${cause}`,
      cause: { path, side: "base", ...(!change.removed.has(path) && { line }) },
      edits: editsFor(file, group.map(rewriteOf)),
      explain: (agents) => wordRemoval(group, agents),
    };
  });
}

function wordRemoval(group: [RemovedTask, ...RemovedTask[]], agents: readonly string[]): Wording {
  const [{ invocation, subject, name, definition, newName, movedTo }] = group;
  const names = [...new Set(group.map((task) => task.name))];
  const noun = `${subject === "package" ? subject : FORMATS[invocation.family].noun}${names.length > 1 ? "s" : ""}`;
  const listed = names.slice(0, 4).map((one) => code(one));
  const things = `the ${noun} ${listOf(names.length > 4 ? [...listed, "others"] : listed)}`;
  const consequence = `The text still tells ${listOf(agents)} to run ${code(textOf(invocation))}.`;
  const manifest = code(definition.path);
  if (newName && names.length === 1)
    return {
      what: `This change renames ${things} to ${code(newName)} in ${manifest}.`,
      consequence,
      fix: `Change ${code(name)} to ${code(subject === "package" ? newName : spelledFor(invocation, newName))}.`,
    };
  if (movedTo)
    return {
      what: `This change moves ${things} from ${manifest} to ${code(movedTo)}.`,
      consequence,
      fix: `Say that it runs in ${folderOf(movedTo) ? code(folderOf(movedTo)) : "the repository root"}.`,
    };
  const what = `This change removes ${things} ${subject === "package" ? "of" : "from"} ${manifest}.`;
  return { what, consequence, fix: "Name what replaces it, or remove the command." };
}

function textOf({ lead, name }: Invocation): string {
  return lead === "`" ? name : lead.replaceAll("\\\n", "") + name;
}

function rewriteOf({ invocation, subject, name, newName }: RemovedTask): Rewrite | undefined {
  if (!newName || newName.includes(" ")) return undefined;
  const { lead, line } = invocation;
  const before = subject === "package" ? "[ =\"']" : `(?<!\\w)${escapeRegExp(lead.split("\n").at(-1) ?? "")}`;
  const find = new RegExp(`(?<=${before})${escapeRegExp(name)}(?![\\w-]|[:./]\\w)`, "g");
  return { line, find, to: subject === "package" ? newName : spelledFor(invocation, newName) };
}

function suspectsIn({ affected, snapshot, side }: Repository, change?: Change): Suspect[] {
  return affected
    .filter((file) => !isLog(file))
    .flatMap((file) => {
      const removed = new Set(
        (change && side === "head" ? removedIn(file, change) : []).map((task) => task.invocation),
      );
      const looked = invocationsOf(file.blob)
        .filter((invocation) => isTaskForSure(invocation) && !removed.has(invocation))
        .flatMap((invocation) => {
          const reach = reachOf(invocation, commandHomesOf(file, invocation.block, snapshot), snapshot);
          return reach ? { invocation, reach } : [];
        });
      const missing = looked.filter(
        ({ invocation, reach }) => !reach.manifests.some(({ tasks }) => tasks.has(invocation.name)),
      );
      // A skill whose commands this repository mostly lacks is written for any repository.
      const isAboutThis = !isPortable(file) || looked.length - missing.length >= Math.max(2, missing.length * 2);
      return [...groupBy(missing, ({ invocation: { family, name } }) => `${family} ${name}`)].map(
        ([subject, group]) => {
          const proven = isAboutThis
            ? group.filter(({ invocation, reach }) => isClaimed(invocation, reach, snapshot))
            : [];
          const [{ invocation, reach } = group[0]] = proven;
          const hit: DraftFinding = {
            ...placesOf(
              file,
              proven.concat(proven.length ? [] : group).map((one) => one.invocation.line),
            ),
            subject,
            explain: (agents) => wordMissing(invocation, reach.manifests[0], agents),
          };
          return { file, name: textOf(invocation), hit, isProven: proven.length > 0 };
        },
      );
    });
}

function wordMany(commands: string, agents: readonly string[]): Wording {
  const consequence = `The text tells ${listOf(agents)} to run them, which fails.`;
  return {
    what: `The repository does not define ${commands}.`,
    consequence,
    fix: "Correct the commands or remove them.",
  };
}

function wordMissing(invocation: Invocation, manifest: Manifest | undefined, agents: readonly string[]): Wording {
  const { name, family } = invocation;
  const names = [...(manifest?.tasks.keys() ?? [])];
  const close = names.length ? nearest(name, names) : "";
  const isClose = close && (close.includes(name) || name.includes(close) || distance(name, close) <= 2);
  return {
    what: `${manifest ? code(manifest.path) : "The repository"} has no ${FORMATS[family].noun} ${code(name)}.`,
    consequence: `The text tells ${listOf(agents)} to run ${code(textOf(invocation))}, which fails.`,
    fix: `Correct the command or remove it${isClose ? `; the nearest name is ${code(close)}` : ""}.`,
  };
}
