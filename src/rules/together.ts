import { holdsRules, type LoadedFile, type Scope } from "../agents/agent.js";
import { candidatesFor } from "../agents/loader/glob-search.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { isWithin } from "../text/paths.js";

/** A context file, with each way in which an agent loads it. */
export interface Source {
  path: string;
  loads: readonly { agent: string; file: LoadedFile }[];
}

/** Where the rules of two files are in force at once. */
export interface Meeting {
  /** The agents that load both files there. Empty when each file goes to other agents. */
  agents: string[];
  /** The deeper of their folders, "" for the whole repository. */
  folder: string;
  /** The globs that limit it further, relative to `folder`. */
  globs: readonly string[];
  /** The path of the file that covers less than the other, if one does. */
  narrower?: string;
}

/** A skill, a command, a subagent or a manual rule: text that is fetched for one task. */
export function isForOneTask({ loads }: Source): boolean {
  return loads.every(({ file: { kind, load } }) => load === "listed" || load === "manual" || !holdsRules({ kind }));
}

/** Undefined when the two never apply together: sibling folders, globs with no file in common, or two skills. */
export function meetingOf(a: Source, b: Source, snapshot: Snapshot): Meeting | undefined {
  if (a.path !== b.path && isForOneTask(a) && isForOneTask(b)) return undefined;
  const pairs = loadsInForce(a).flatMap((first) =>
    loadsInForce(b)
      .filter((second) => overlap(first.file.scope, second.file.scope, snapshot))
      .map((second) => ({ first, second })),
  );
  const shared = pairs.filter(({ first, second }) => first.agent === second.agent);
  const pair = shared[0] ?? pairs[0];
  if (!pair) return undefined;

  const [first, second] = [pair.first.file.scope, pair.second.file.scope];
  const order =
    first.folder.length - second.folder.length ||
    Number(isForOneTask(a)) - Number(isForOneTask(b)) ||
    Math.sign(first.globs.length) - Math.sign(second.globs.length);
  const { folder, globs } = order < 0 ? second : first;
  const agents = [...new Set(shared.map(({ first: { agent } }) => agent))];
  return { agents, folder, globs, narrower: order === 0 ? undefined : (order < 0 ? b : a).path };
}

/** The loads that say where a file applies. A rule that is both listed and scoped applies where it is scoped. */
export function loadsInForce(source: Source): Source["loads"] {
  const automatic = source.loads.filter(({ file }) => file.load === "always" || file.load === "scoped");
  return automatic.length ? automatic : source.loads;
}

export function foldersOf(file: Source): string[] {
  return [...new Set(loadsInForce(file).map((load) => load.file.scope.folder))];
}

function overlap(a: Scope, b: Scope, snapshot: Snapshot): boolean {
  const [outer, inner] = a.folder.length <= b.folder.length ? [a, b] : [b, a];
  if (!isWithin(inner.folder, outer.folder)) return false;
  if (!outer.globs.length || keyOf(a) === keyOf(b)) return true;
  if (!inner.globs.length && inner.folder === outer.folder) return true;
  return snapshot.memo(`overlap:${keyOf(outer)}\n${keyOf(inner)}`, () => {
    const [few, many] = [filesIn(a, snapshot), filesIn(b, snapshot)].sort((x, y) => x.size - y.size);
    return [...(few ?? [])].some((path) => many?.has(path));
  });
}

function filesIn(scope: Scope, snapshot: Snapshot): ReadonlySet<string> {
  return snapshot.memo(`files-in:${keyOf(scope)}`, () => {
    const { folder, globs } = scope;
    const candidates = globs.length
      ? globs.flatMap((glob) => (glob.startsWith("!") ? [] : [...candidatesFor(snapshot, glob, folder)]))
      : snapshot.filesUnder(folder);
    return new Set(candidates.filter((path) => scope.matches(path)));
  });
}

function keyOf({ folder, globs }: Scope): string {
  return [folder, ...globs].join("\0");
}
