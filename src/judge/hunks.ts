// The code side of a change as excerpts: hunks, and one row for each path that comes, goes or moves.
import type { PathIndex } from "../snapshot/path-index.js";
import { groupBy } from "../text/group.js";
import { chainTo, folderOf } from "../text/paths.js";
import { redact } from "../text/secrets.js";
import { type Excerpt, isChanged, type Row, rowsBetween, type Source } from "./excerpt.js";

/** A changed file that holds no instructions. A side that lacks it has "". */
export interface CodeFile {
  path: string;
  before: string;
  after: string;
}

type Folders = Pick<PathIndex, "isFolder" | "children">;

export interface PathChanges {
  added: readonly string[];
  removed: readonly string[];
  /** Old path to new. */
  moved: ReadonlyMap<string, string>;
  base: Folders;
  head: Folders;
}

/** A row that tells of a path, where other rows quote a line. */
interface PathRow extends Row {
  /** The file, or all files of the folder. */
  paths: [string, ...string[]];
  /** The names beside a new path. A passage that lists them may now lack one. */
  siblings: readonly string[];
}

const CONTEXT_ROWS = 2;
const MOST_HUNK_ROWS = 24;
const MOST_ROW_CHARACTERS = 500;
const MOST_NAMES_IN_FOLDER = 30;
const LEAST_MOVED_LINES = 3;
const MOST_SIBLINGS = 100;
const MOST_MOVE_TARGETS = 4;

export function hunksOf(files: readonly CodeFile[]): Excerpt[] {
  const diffs = files.map((file) => {
    const rows = rowsBetween(file.before, file.after).filter(({ text }) => text.trim());
    return { ...file, rows: rows.map((row) => ({ ...row, text: shortened(row.text) })) };
  });
  const arrivals = new Map(diffs.flatMap(({ path, rows }) => linesMarked(rows, "+").map((line) => [line, path])));
  return diffs.flatMap(({ path, before, after, rows }) => {
    // The label says where lines move to, since the question may have no room for that hunk and they would look gone.
    const targets = groupBy(linesMarked(rows, "-"), (line) => arrivals.get(line) ?? path);
    const movedTo = [...targets].flatMap(([to, lines]) => (to !== path && lines.length >= LEAST_MOVED_LINES ? to : []));
    const state = after ? (before ? "changed code" : "new code") : "deleted code";
    const moves = movedTo.length
      ? `; some removed lines move to ${movedTo.slice(0, MOST_MOVE_TARGETS).join(", ")}`
      : "";
    return cut({ path, label: state + moves, rows });
  });
}

/** Only lines that are long enough not to recur by chance. */
function linesMarked(rows: readonly Row[], mark: Row["mark"]): string[] {
  return rows.flatMap((row) => (row.mark === mark && row.text.trim().length >= 20 ? row.text.trim() : []));
}

function cut(source: Source): Excerpt[] {
  const { rows } = source;
  const hunks: { source: Source; rows: Row[]; above: Row[] }[] = [];
  let enclosing: Row[] = [];
  let isOpen = false;
  for (const [index, row] of rows.entries()) {
    const isShown = rows.slice(Math.max(0, index - CONTEXT_ROWS), index + CONTEXT_ROWS + 1).some(isChanged);
    enclosing = enclosing.filter((outer) => indentOf(outer) < indentOf(row));
    if (isShown && (!isOpen || hunks.at(-1)?.rows.length === MOST_HUNK_ROWS)) {
      hunks.push({ source, rows: [], above: enclosing.slice(0, 2) });
    }
    if (isShown) hunks.at(-1)?.rows.push(row);
    isOpen = isShown;
    enclosing.push(row);
  }
  return hunks.filter((hunk) => hunk.rows.some(isChanged));
}

function shortened(text: string): string {
  return text.length > MOST_ROW_CHARACTERS ? `${text.slice(0, MOST_ROW_CHARACTERS)}…` : text;
}

function indentOf({ text }: Row): number {
  return text.search(/\S/);
}

/** A folder that comes or goes as a whole takes one row. */
export function pathExcerpts({ added, removed, moved, base, head }: PathChanges): Excerpt[] {
  const rowsFor = (mark: Row["mark"], verb: string, paths: readonly string[], other: Folders) =>
    [
      ...groupBy(paths, (path) => chainTo(folderOf(path)).find((folder) => folder && !other.isFolder(folder)) ?? path),
    ].map(([top, inside]): PathRow => {
      const [path] = inside;
      const target = moved.has(path) ? `; ${path === top ? "it" : path} moved to ${moved.get(path)}` : "";
      const what = path === top ? `file ${path}` : `folder ${top}/ with ${namesIn(top, inside)}`;
      const siblings = mark === "+" ? base.children(folderOf(top)).slice(0, MOST_SIBLINGS) : [];
      return { mark, line: 0, paths: inside, siblings, text: redact(`${verb} ${what}${target}`).replace(/\s+/g, " ") };
    });
  const rows = [...rowsFor("-", "removed", removed, head), ...rowsFor("+", "added", added, base)];
  const source = { path: "paths", label: "files and folders that the change removes or adds", rows };
  return rows.map((row) => ({ source, rows: [row], above: [] }));
}

function namesIn(folder: string, paths: readonly string[]): string {
  const names = [...new Set(paths.map((path) => path.slice(folder.length + 1).replace(/\/.*/s, "/")))];
  return `${names.slice(0, MOST_NAMES_IN_FOLDER).join(", ")}${names.length > MOST_NAMES_IN_FOLDER ? " and more" : ""}`;
}

export function isPathRow(row: Row): row is PathRow {
  return "paths" in row;
}

/** The file that an excerpt is from, or tells of. */
export function pathOf({ source, rows: [first] }: Pick<Excerpt, "source" | "rows">): string {
  return first && isPathRow(first) ? first.paths[0] : source.path;
}
