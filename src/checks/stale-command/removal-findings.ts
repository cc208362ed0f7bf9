import type { Change } from "../../context/repository.js";
import { editsFor, type Rewrite } from "../../edits/rewrite.js";
import { spelledFor } from "../../project/invocations.js";
import { groupBy } from "../../text/group.js";
import { escapeRegExp } from "../../text/matches.js";
import { folderOf } from "../../text/paths.js";
import { code } from "../../text/quote.js";
import { listOf } from "../../text/wording.js";
import type { DraftFinding, Wording } from "../check.js";
import { isSilencedAt, placesOf } from "../grouping.js";
import { commandOf } from "./missing-tasks.js";
import type { RemovedTask } from "./removed-tasks.js";

const MAX_NAMED = 4;

/** In each file, one finding for each task that went, and one for all the tasks of a manifest that went. */
export function findingsOfRemovals(removed: RemovedTask[], change: Change): DraftFinding[] {
  const open = removed.filter(({ file, invocation }) => !isSilencedAt(file, invocation.line, "stale-command", change));
  const causeOf = ({ definition: { path }, name }: RemovedTask) =>
    change.removed.has(path) ? path : `${path} ${name}`;
  return [...groupBy(open, causeOf)].flatMap(([cause, all]) => {
    const { path, line } = all[0].definition;
    const isFileGone = change.removed.has(path);
    return [...groupBy(all, ({ file }) => file)].map(
      ([file, own]): DraftFinding => ({
        ...placesOf(
          file,
          own.map(({ invocation }) => invocation),
        ),
        subject: `removed ${cause}`,
        cause: { path, side: "base", ...(!isFileGone && { line }) },
        edits: editsFor(file, own.map(rewriteOf)),
        explain: (agents) => wordRemoval(all, isFileGone, agents),
      }),
    );
  });
}

function wordRemoval(group: [RemovedTask, ...RemovedTask[]], isFileGone: boolean, agents: readonly string[]): Wording {
  const [{ invocation, lost, name, definition, newName, movedTo }] = group;
  const names = [...new Set(group.map((task) => code(task.name)))];
  const noun = lost === "package" ? lost : invocation.kind.noun;
  const listed = listOf(names.length > MAX_NAMED ? [...names.slice(0, MAX_NAMED), "others"] : names);
  const things = `the ${names.length > 1 ? pluralOf(noun) : noun} ${listed}`;
  const consequence = `The text still tells ${listOf(agents)} to run ${code(commandOf(invocation))}.`;
  const manifest = code(definition.path);
  if (newName && names.length === 1)
    return {
      what: `This change renames ${things} to ${code(newName)}${isFileGone ? "" : ` in ${manifest}`}.`,
      consequence,
      fix: `Change ${code(name)} to ${code(lost === "package" ? newName : spelledFor(invocation, newName))}.`,
    };
  if (movedTo)
    return {
      what: `This change moves ${things} from ${manifest} to ${code(movedTo)}.`,
      consequence,
      fix: `Say that it runs in ${folderOf(movedTo) ? code(folderOf(movedTo)) : "the repository root"}.`,
    };
  const what = `This change removes ${isFileGone ? `${manifest}, and with it ${things}` : `${things} from ${manifest}`}.`;
  return { what, consequence, fix: "Name what replaces it, or remove the command." };
}

function pluralOf(noun: string): string {
  return `${noun.replace(/s$/, "se").replace(/y$/, "ie")}s`;
}

function rewriteOf({ invocation, lost, name, newName }: RemovedTask): Rewrite | undefined {
  if (!newName || newName.includes(" ")) return undefined;
  const { lead, line } = invocation;
  const before = lost === "package" ? "[ =\"']" : `(?<!\\w)${escapeRegExp(lead.split("\n").at(-1) ?? "")}`;
  const find = new RegExp(`(?<=${before})${escapeRegExp(name)}(?![\\w-]|[:./]\\w)`, "g");
  return { line, find, to: lost === "package" ? newName : spelledFor(invocation, newName) };
}
