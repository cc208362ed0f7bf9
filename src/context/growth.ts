import { type Arrival, type Load, type LoadedFile, loadsAtStartup, tokensOf } from "../agents/agent.js";
import { sumBy } from "../text/sum.js";
import type { Change, Repository, Way } from "./repository.js";

/** Tokens at the merge base and at the head. An audit gives the same figure for both. */
export interface Totals {
  base: number;
  head: number;
}

/** One file whose text or way of loading differ between base and head, for one agent. */
export interface FileGrowth {
  path: string;
  renamedFrom?: string;
  /** How it loads on each side; absent where it does not. */
  load: { base?: Load; head?: Load };
  arrival: Arrival;
  /** The folder or globs that bring a scoped file in. */
  scope: string[];
  alwaysLoaded: Totals;
  scoped: Totals;
  onDemand: Totals;
}

export function difference({ base, head }: Totals): number {
  return head - base;
}

export function sumOf(files: readonly FileGrowth[], part: "alwaysLoaded" | "scoped" | "onDemand"): Totals {
  const total = (side: keyof Totals) => sumBy(files, (file) => file[part][side]);
  return { base: total("base"), head: total("head") };
}

export function heaviestOf(files: readonly LoadedFile[]): LoadedFile | undefined {
  return files.toSorted((a, b) => tokensOf(b) - tokensOf(a))[0];
}

/** The files behind one agent's change in tokens, largest first. Without a change, all its files. */
export function growthByFile(
  agent: string,
  head: Repository,
  change?: Change,
  countsAsAlways: (file: LoadedFile) => boolean = () => false,
): FileGrowth[] {
  const isAlways = ({ startedIn, file }: Way) => startedIn === "" && (loadsAtStartup(file) || countsAsAlways(file));
  const base = change?.base ?? head;
  const waysOf = ({ files }: Repository, path: string) =>
    files.get(path)?.loads.filter((way) => way.agent === agent) ?? [];
  const paths = new Set([
    ...head.affected.map(({ path }) => path),
    ...base.affected.map(({ path }) => change?.renames.get(path) ?? path),
  ]);
  return [...paths]
    .flatMap((path) => {
      const basePath = change?.basePathOf(path) ?? path;
      const [before, after] = [waysOf(base, basePath), waysOf(head, path)];
      const wasUnread = base.snapshot.unread.has(basePath) && !head.snapshot.unread.has(path);
      if (change && !wasUnread && sendsTheSame(before, after)) return [];
      const growth = compareWays(path, basePath, before, after, isAlways);
      return growth && wasUnread ? withUnreadBase(growth, before, isAlways) : (growth ?? []);
    })
    .sort(largestFirst(change ? (totals) => Math.abs(difference(totals)) : (totals) => totals.head));
}

function largestFirst(sizeOf: (totals: Totals) => number): (a: FileGrowth, b: FileGrowth) => number {
  return (a, b) =>
    sizeOf(b.alwaysLoaded) - sizeOf(a.alwaysLoaded) ||
    sizeOf(b.scoped) - sizeOf(a.scoped) ||
    sizeOf(b.onDemand) - sizeOf(a.onDemand);
}

function sendsTheSame(before: Way[], after: Way[]): boolean {
  const sent = (way: Way) => [loadOf(way), way.file.copies, way.file.text, way.file.body, ...scopeOf(way)].join("\0");
  return before.map(sent).join("\0") === after.map(sent).join("\0");
}

function compareWays(
  path: string,
  basePath: string,
  before: Way[],
  after: Way[],
  isAlways: (way: Way) => boolean,
): FileGrowth | undefined {
  const [was, is] = [mainWay(before), mainWay(after)];
  const shown = is ?? was;
  if (!shown) return undefined;
  const totals = (count: (way: Way) => number) => ({ base: sumBy(before, count), head: sumBy(after, count) });
  return {
    path,
    ...(basePath !== path && { renamedFrom: basePath }),
    load: { ...(was && { base: loadOf(was) }), ...(is && { head: loadOf(is) }) },
    arrival: shown.file.arrival,
    scope: loadOf(shown) === "scoped" ? scopeOf(shown) : [],
    alwaysLoaded: totals((way) => (isAlways(way) ? tokensOf(way.file) : 0)),
    scoped: totals((way) => (loadOf(way) === "scoped" && !isAlways(way) ? tokensOf(way.file) : 0)),
    onDemand: totals(({ file }) => onDemandTokens(file)),
  };
}

const BYTES_PER_TOKEN = 4;

/** A file that was too large to read has no count, so it is estimated from its size, and never below the head's. */
function withUnreadBase(growth: FileGrowth, before: Way[], isAlways: (way: Way) => boolean): FileGrowth {
  const estimate = ({ file: { blob, cut, load } }: Way) =>
    cut || load === "listed" ? 0 : Math.round(blob.size / BYTES_PER_TOKEN);
  const raised = ({ head }: Totals, ways: Way[]) => ({ base: Math.max(head, sumBy(ways, estimate)), head });
  const scoped = before.filter((way) => loadOf(way) === "scoped" && !isAlways(way));
  // One that only now comes to load always is growth, whatever it was.
  const isNewlyAlways = before.length > 0 && !before.some(isAlways);
  return {
    ...growth,
    alwaysLoaded: isNewlyAlways ? growth.alwaysLoaded : raised(growth.alwaysLoaded, before.filter(isAlways)),
    scoped: raised(growth.scoped, scoped),
  };
}

const MAIN_LOAD_FIRST: Load[] = ["always", "scoped", "listed", "manual"];

function mainWay(ways: Way[]): Way | undefined {
  return ways.toSorted((a, b) => MAIN_LOAD_FIRST.indexOf(loadOf(a)) - MAIN_LOAD_FIRST.indexOf(loadOf(b)))[0];
}

// Seen from the root, what loads only when the agent is started in a folder is scoped to that folder.
export function loadOf({ startedIn, file }: Way): Load {
  return startedIn && loadsAtStartup(file) ? "scoped" : file.load;
}

export function scopeOf({ startedIn, file: { scope } }: Way): string[] {
  const folder = scope.folder || startedIn;
  const prefix = folder && `${folder}/`;
  return scope.globs.length ? scope.globs.map((glob) => prefix + glob) : [prefix].filter(Boolean);
}

function onDemandTokens(file: LoadedFile): number {
  return file.load === "manual" ? tokensOf(file) : file.blob.tokens(file.body ?? "");
}
