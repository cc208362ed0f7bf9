// Cuts instructions into passages. It goes by lines, as both versions of a changed file are in one list of rows.
import { type Excerpt, isChanged, type Row, rowsBetween, type Source } from "./excerpt.js";

/** A prose file of instructions, at both ends of a change. A side that lacks it has "". */
export interface InstructionFile {
  path: string;
  before: string;
  after: string;
  agents: readonly string[];
  /** standing: in force with no one asking for it. task: a skill, command or sub-agent. reference: read on demand. */
  use: "standing" | "task" | "reference";
  /** The folder in which it is in force, "" for all. */
  folder: string;
  globs: readonly string[];
}

export interface Instructions extends Source {
  file: InstructionFile;
  passages: Passage[];
}

export interface Passage extends Excerpt {
  source: Instructions;
  /** Its code spans and the lines of its code blocks, where even a plain word is a name. */
  code: string;
}

const PASSAGE_CHARACTERS = { least: 120, usual: 250, most: 600 };
const LINE_PART = /.{1,3000}/gs;
const DELETED_FILE_ROWS = 8;
const HEADING = /^(#{1,6})\s/;
const FENCE = /^\s*(```|~~~)/;
const CODE_SPAN = /`[^`]+`/g;
const ITEM = /^\s{0,3}([-*+|]|\d+[.)])\s/;
const TABLE_RULE = /^\s*\|[\s:|-]+$/;

/** The files in passages. Text that only moves, within a file or between two, counts as unchanged. */
export function readInstructions(files: readonly InstructionFile[]): Instructions[] {
  const diffs = files.map((file) => ({ file, rows: rowsBetween(file.before, file.after) }));
  const changed = diffs.flatMap(({ rows }) => rows.filter(isChanged));
  const textsMarked = (mark: Row["mark"]) =>
    new Set(changed.flatMap((row) => (row.mark === mark ? row.text.trim() : [])));
  const [added, removed] = [textsMarked("+"), textsMarked("-")];

  return diffs.map(({ file, rows }) => {
    const kept = rows
      .filter(({ mark, text }) => mark !== "-" || !added.has(text.trim()))
      .map((row): Row => (row.mark === "+" && removed.has(row.text.trim()) ? { ...row, mark: " " } : row))
      .flatMap((row) => row.text.match(LINE_PART)?.map((text) => ({ ...row, text })) ?? row)
      // Of a deleted file, the opening says what is gone.
      .slice(0, file.after ? undefined : DELETED_FILE_ROWS);
    const source: Instructions = {
      path: file.path,
      label: labelOf(file),
      rows: kept.filter(hasText),
      file,
      passages: [],
    };
    source.passages = cut(kept).map((passage) => ({ ...passage, source }));
    return source;
  });
}

function hasText({ text }: Row): boolean {
  return text.trim() !== "";
}

function labelOf({ after, use, folder, globs }: InstructionFile): string {
  if (!after) return "deleted instructions";
  if (use === "task") return "instructions for one task";
  if (use === "reference") return "instructions that are read on demand";
  const limits = [folder && `in ${folder}/`, globs.length && `for ${globs.join(", ")}`].filter(Boolean);
  return `instructions in force ${limits.join(" ") || "everywhere"}`;
}

/** Breaks at headings, and then as the size asks: between paragraphs, between items, or anywhere. */
function cut(rows: readonly Row[]): Omit<Passage, "source">[] {
  const passages: { rows: Row[]; above: Row[]; code: string }[] = [];
  let headings: Row[] = [];
  let tableHeader: Row[] = [];
  let isInFence = false;
  let size = 0;
  for (const [index, row] of rows.entries()) {
    if (!hasText(row)) continue;
    const previous = rows[index - 1];
    const level = isInFence || row.mark === "-" ? 0 : levelOf(row);
    if (level) headings = headings.filter((heading) => levelOf(heading) < level);
    if (!row.text.trimStart().startsWith("|")) tableHeader = [];
    const opensParagraph = !isInFence && previous !== undefined && !hasText(previous);
    const limit = opensParagraph ? "least" : ITEM.test(row.text) ? "usual" : "most";
    let passage = passages.at(-1);
    if (!passage || level || size > PASSAGE_CHARACTERS[limit]) {
      passage = { rows: [], above: [...headings, ...tableHeader], code: "" };
      passages.push(passage);
      size = 0;
    }
    passage.rows.push(row);
    if (row.mark !== "-") passage.code += ` ${isInFence ? row.text : (row.text.match(CODE_SPAN) ?? []).join(" ")}`;
    size += row.text.length;
    if (level) headings.push(row);
    if (previous && hasText(previous) && TABLE_RULE.test(row.text)) tableHeader = [previous];
    if (row.mark !== "-" && FENCE.test(row.text)) isInFence = !isInFence;
  }
  return passages;
}

function levelOf({ text }: Row): number {
  return HEADING.exec(text)?.[1]?.length ?? 0;
}

export function isInstructions(source: Source): source is Instructions {
  return "passages" in source;
}
