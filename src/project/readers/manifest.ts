// The ways of reading a manifest that several ecosystems share.
import { lineOfKey, stringsIn, type Table, tableAt, valueAt } from "../../snapshot/settings-file.js";
import type { Snapshot } from "../../snapshot/snapshot.js";
import { perBlob, type TextBlob } from "../../snapshot/text-blob.js";
import { groupBy } from "../../text/group.js";
import type { Declaration, Task, TaskKind, TaskTable } from "../ecosystem.js";

export type Parser = (blob: TextBlob) => Table | undefined;

/** No declaration is longer, and the cut keeps every pattern's time bounded. */
const MAX_LINE = 400;
const MAX_BODY_LINES = 60;
/** Past this many manifests, reading them all costs more than a finding is worth. */
const MAX_MANIFESTS = 500;

/** The paths of all of the project's own manifests of one kind. Undefined when there are too many to read. */
export function manifestsMatching(snapshot: Snapshot, isManifest: (path: string) => boolean): string[] | undefined {
  const paths = snapshot.entries
    .map(({ path }) => path)
    .filter((path) => isManifest(path) && !path.includes("node_modules/"));
  return paths.length > MAX_MANIFESTS ? undefined : paths;
}

/** A file's content, unless it is past a limit or is no text. */
export function textAt(snapshot: Snapshot, path: string): TextBlob | undefined {
  const blob = snapshot.read(path);
  return blob && !blob.unread && !blob.text.includes("\0") ? blob : undefined;
}

export function fromText(read: (blob: TextBlob) => TaskTable | undefined): TaskKind["read"] {
  const tableOf = perBlob(read);
  return (snapshot, path) => {
    const blob = textAt(snapshot, path);
    return blob && tableOf(blob);
  };
}

export function fromParsed(parse: Parser, read: (content: Table, blob: TextBlob) => TaskTable): TaskKind["read"] {
  return fromText(parsedWith(parse, read));
}

/** Reads a file that parses, and gives undefined for one that does not. */
export function parsedWith<T>(
  parse: Parser,
  read: (content: Table, blob: TextBlob) => T,
): (blob: TextBlob) => T | undefined {
  return (blob) => {
    const content = parse(blob);
    return content && read(content, blob);
  };
}

export function taskOn(line: number, name: string, body = ""): Task {
  return { name, body, line: () => line };
}

/** For programs and tools, which go by the name under which they are declared. */
export function asTask({ name, line }: Declaration): Task {
  return taskOn(line, name);
}

/** A task that is a file. Its id stands for its body, so it need not be fetched. */
export function fileTask(snapshot: Snapshot, path: string, name: string): TaskTable {
  return { tasks: [taskOn(1, name, snapshot.entry(path)?.id)] };
}

/** Each key of the table at `keys` as a task, and each other name that its field `aliases` gives it. */
export function tasksAt(blob: TextBlob, content: Table, keys: string[], aliases?: string): Task[] {
  return Object.entries(tableAt(content, ...keys) ?? {}).flatMap(([name, value]) => {
    const line = () => lineOfKey(blob, ...keys, name);
    const others = aliases ? stringsIn(valueAt(value, aliases)) : [];
    return [...others.map((alias) => ({ name: alias, body: name, line })), { name, body: bodyOf(value), line }];
  });
}

/** Reads a file whose tasks are the keys of one table. */
export function fromKeysOf(parse: Parser, key: string): TaskKind["read"] {
  return fromParsed(parse, (content, blob) => ({ tasks: tasksAt(blob, content, [key]) }));
}

// The outer levels are enough to know a task by.
function bodyOf(value: unknown, depth = 0): string {
  if (typeof value !== "object" || value === null) return String(value ?? "");
  const parts = depth > 3 ? [] : Object.values(value);
  return parts.map((part) => bodyOf(part, depth + 1)).join("\n");
}

/** Each key of the table at `keys` as a dependency, whose version is its value or that value's `version`. */
export function declarationsAt(blob: TextBlob, content: Table, keys: string[]): Declaration[] {
  return Object.entries(tableAt(content, ...keys) ?? {}).map(([name, value]) => {
    const [version] = stringsIn(valueAt(value, "version") ?? value);
    return { name, version, line: lineSetting(blob, name, version) };
  });
}

const linesByKey = perBlob((blob) =>
  groupBy(
    matchesIn(blob, /["']([^"']+)["'] *[:=]|(?<![\w@/-])([\w@/-]+)(?: *[=:]|\.\w+ *=|\])/g),
    ({ groups }) => groups[0] ?? groups[1],
  ),
);

/** The line that gives a key this value, or else the first with the key. Unlike `lineOfKey` it is cheap for each of many keys. */
export function lineSetting(blob: TextBlob, key: string, value = ""): number {
  const found = linesByKey(blob).get(key)?.slice(0, 10) ?? [];
  return (found.find(({ line }) => blob.lines[line - 1]?.includes(value)) ?? found[0])?.line ?? 1;
}

/** The groups of every match of a global pattern on the lines that are no comments. */
export function matchesIn(blob: TextBlob, pattern: RegExp): { groups: (string | undefined)[]; line: number }[] {
  return blob.lines.flatMap((text, index) =>
    /^\s*(?:#|\/\/|\/?\*)/.test(text)
      ? []
      : [...text.slice(0, MAX_LINE).matchAll(pattern)].map(([, ...groups]) => ({ groups, line: index + 1 })),
  );
}

/** The first group that matched, of every match. */
export function namesMatching(blob: TextBlob, pattern: RegExp): string[] {
  return matchesIn(blob, pattern).flatMap(({ groups }) => groups.find(Boolean) ?? []);
}

/** For a pattern whose groups are a name and a version. */
export function declarationsMatching(blob: TextBlob, pattern: RegExp): Declaration[] {
  return matchesIn(blob, pattern).map(({ groups: [name = "", version], line }) => ({ name, version, line }));
}

export function indentOf(text: string): number {
  return text.length - text.trimStart().length;
}

/** The lines below `line` that are indented further than it. */
export function bodyBelow({ lines }: TextBlob, line: number): string {
  const indent = indentOf(lines[line - 1] ?? "");
  const below = lines.slice(line, line + MAX_BODY_LINES).filter((text) => text.trim());
  const end = below.findIndex((text) => indentOf(text) <= indent);
  return (end < 0 ? below : below.slice(0, end)).map((text) => text.trim()).join("\n");
}
