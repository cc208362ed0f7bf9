import { groupBy } from "../../text/group.js";
import { chainTo, folderOf, joinPath, nameOf, relativePath } from "../../text/paths.js";
import type { Change } from "../repository.js";

const COMMON_NAME =
  /^(?:index|main|mod|lib|__init__|readme|skill|agents|claude|package|types|utils|config|page|route)\./i;
const MIN_SHARED_LINES = 0.5;
const MAX_COMPARED = 12;
const MAX_COMPARED_BYTES = 200_000;

/** The files and folders that the base has and the head lacks. */
export function vanishedPaths({ removed, head }: Change): Set<string> {
  return head.snapshot.memo("vanished", () => {
    const vanished = new Set<string>();
    for (const file of removed) {
      for (let path = file; path && !head.snapshot.has(path) && !vanished.has(path); path = folderOf(path))
        vanished.add(path);
    }
    return vanished;
  });
}

/** The outermost folder that went with `path`, or else the path itself. */
export function vanishedRoot(path: string, change: Change): string {
  return chainTo(path).find((outer) => vanishedPaths(change).has(outer)) ?? path;
}

/** Where the change takes a file or folder of the base, if that can be told. */
export function successorOf(path: string, change: Change): string | undefined {
  return change.memo(`successor:${path}`, () =>
    change.base.snapshot.isFolder(path)
      ? (movedFolder(path, change) ?? rewrittenFolder(path, change))
      : (movedFile(path, change) ??
        movedWithFolder(path, change) ??
        splitUp(path, change) ??
        similarFile(path, change)),
  );
}

function movedFile(path: string, change: Change): string | undefined {
  const known = change.renames.get(path);
  if (known) return known;
  const { arrivals, departures } = unmatched(change);
  const only = (key: string) => {
    const [to, ...rivals] = arrivals.get(key) ?? [];
    return rivals.length === 0 && departures.get(key)?.length === 1 ? to : undefined;
  };
  return keysOf(path).map(only).find(Boolean);
}

// What a file keeps when it is moved and edited, the most telling first.
function keysOf(path: string): string[] {
  const name = nameOf(path);
  const stem = name.replace(/(?<=.)\.[^.]+$/, "").replace(/[-_]/g, "");
  return [
    `in ${folderOf(path)} as ${stem.toLowerCase()}`,
    `under ${nameOf(folderOf(path))} as ${name}`,
    ...(COMMON_NAME.test(name) ? [] : [`as ${name}`]),
  ];
}

function unmatched({ added, removed, renames, head }: Change) {
  return head.snapshot.memo("unmatched", () => {
    const taken = new Set([...renames].flat());
    const index = (paths: ReadonlySet<string>) => {
      const keyed = [...paths]
        .filter((path) => !taken.has(path))
        .flatMap((path) => [...keysOf(path), `beside ${folderOf(path)}`, "all"].map((key) => ({ key, path })));
      return new Map([...groupBy(keyed, ({ key }) => key)].map(([key, all]) => [key, all.map(({ path }) => path)]));
    };
    return { arrivals: index(added), departures: index(removed) };
  });
}

/** The folder that most of its files went to, with their paths below it unchanged. */
function movedFolder(folder: string, change: Change): string | undefined {
  return change.head.snapshot.memo(`moved-folder:${folder}`, () => {
    const files = change.base.snapshot.filesUnder(folder);
    const votes = files.flatMap((file) => {
      const [to, tail] = [movedFile(file, change), file.slice(folder.length)];
      return to?.endsWith(tail) ? to.slice(0, -tail.length) : [];
    });
    const [winner] = [...groupBy(votes, (to) => to).values()].sort((a, b) => b.length - a.length);
    return winner && winner.length * 2 > files.length ? winner[0] : undefined;
  });
}

/** For files that neither name nor content tells apart: the one new folder that holds the same names. */
function rewrittenFolder(folder: string, { base, head, added }: Change): string | undefined {
  const tails = base.snapshot.filesUnder(folder).map((file) => relativePath(folder, file));
  const [first = ""] = tails;
  const [match, ...rivals] = head.snapshot
    .named(nameOf(first))
    .filter((path) => added.has(path) && path.endsWith(`/${first}`))
    .map((path) => path.slice(0, -first.length - 1))
    .filter((to) => !base.snapshot.has(to) && tails.every((tail) => added.has(joinPath(to, tail))));
  return rivals.length === 0 && tails.length > 1 ? match : undefined;
}

function movedWithFolder(path: string, change: Change): string | undefined {
  const folder = folderOf(path);
  const to = vanishedPaths(change).has(folder) ? successorOf(folder, change) : undefined;
  return to && change.added.has(joinPath(to, nameOf(path))) ? joinPath(to, nameOf(path)) : undefined;
}

/** A module that becomes a folder of its name is entered through that folder's index. */
function splitUp(path: string, { added }: Change): string | undefined {
  const [, stem, extension] = /^(.*)(\.\w+)$/.exec(path) ?? [];
  return ["index", "mod", "__init__"].map((name) => `${stem}/${name}${extension}`).find((index) => added.has(index));
}

function similarFile(path: string, change: Change): string | undefined {
  const { arrivals } = unmatched(change);
  const extension = /\.[^./]+$/.exec(path)?.[0] ?? "";
  const candidates = ["all", `beside ${folderOf(path)}`]
    .map((key) => (arrivals.get(key) ?? []).filter((other) => other.endsWith(extension)))
    .find(({ length }) => length <= MAX_COMPARED);
  if (!candidates?.length) return undefined;
  const linesOf = (file: string, { snapshot }: Change["base"]) => {
    const blob = (snapshot.entry(file)?.size ?? 0) <= MAX_COMPARED_BYTES ? snapshot.read(file) : undefined;
    return new Set(blob?.lines.map((line) => line.trim()).filter((line) => /\w/.test(line)));
  };
  const before = linesOf(path, change.base);
  const [match, ...rivals] = candidates.filter((candidate) => {
    const after = linesOf(candidate, change.head);
    const shared = [...before].filter((line) => after.has(line)).length;
    return shared > 1 && shared >= MIN_SHARED_LINES * Math.max(before.size, after.size);
  });
  return rivals.length === 0 ? match : undefined;
}
