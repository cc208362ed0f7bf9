// Decides what the judge may read. Nothing reaches a model that does not pass through here.
import { isForeign } from "../agents/ownership.js";
import { changesProse, isRecord, reachableFiles } from "../context/reachable.js";
import type { Change, ContextFile, Repository } from "../context/repository.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import type { TextBlob } from "../snapshot/text-blob.js";
import { holdsCredentials, isDiary, isGuide, isProse, isTest, provesNothing } from "./file-kinds.js";
import type { CodeFile } from "./hunks.js";
import type { InstructionFile } from "./passages.js";
import type { Material } from "./plan.js";

interface Wanted {
  conflicts: boolean;
  code: boolean;
  isIgnored(path: string): boolean;
}

const MOST_CODE_FILES = 300;
const MOST_CODE_BYTES = 8_000_000;
const MOST_UNCHANGED_CHARACTERS = 3_000_000;

/** For a review. It fetches nothing if the change cannot give rise to a question. */
export function materialOfChange(change: Change, wanted: Wanted): Material {
  const { base, head, added, removed, edited, renames, basePathOf } = change;
  const isCode = (path: string) => !isProse(path);
  const changed = [...edited, ...removed, ...added].filter((path) => mayBeSent(path, wanted));
  const conflicts = wanted.conflicts && changesProse(change);
  const asksAboutCode = wanted.code && changed.some((path) => isCode(path) || removed.has(path));
  if (!conflicts && !asksAboutCode) return { instructions: [], conflicts, unread: [] };

  const [before, after] = [proseOf(base, wanted), proseOf(head, wanted)];
  const textAtBase = ({ path, loads }: ContextFile) => {
    const old = basePathOf(path);
    // A file that agents newly load is new to them, though it was in the tree.
    const isNew = loads.length > 0 && !reachableFiles(base).has(old);
    return isNew || !isProse(old) || !mayBeSent(old, wanted) ? "" : (ownBlob(base.snapshot, old)?.text ?? "");
  };
  const isGone = (path: string) =>
    !renames.has(path) && !reachableFiles(head).has(path) && !head.snapshot.read(path)?.text.trim();
  const instructions = withinBounds([
    ...after.map((file) => instructionFile(file, textAtBase(file), file.blob.text)),
    ...before.flatMap((file) => (isGone(file.path) ? instructionFile(file, file.blob.text, "") : [])),
  ]);
  if (!asksAboutCode || !instructions.length) return { instructions, conflicts, unread: [] };

  const moved = new Set([...renames].flat());
  const paths = changed.filter((path) => isCode(path) && !moved.has(path) && !provesNothing(path));
  const { files, unread } = readCode(paths, base.snapshot, head.snapshot);
  const pathChanges = {
    added: changed.filter((path) => added.has(path) && isCode(path) && !isTest(path)),
    removed: changed.filter((path) => removed.has(path)),
    moved: renames,
    base: base.snapshot,
    head: head.snapshot,
  };
  return { instructions, conflicts, code: { files, paths: pathChanges }, unread };
}

/** For an audit, to which all text is new. */
export function materialOfCommit(repository: Repository, wanted: Wanted): Material {
  const files = wanted.conflicts ? proseOf(repository, wanted) : [];
  return {
    instructions: files.map((file) => instructionFile(file, "", file.blob.text)),
    conflicts: true,
    asksAll: true,
    unread: [],
  };
}

function mayBeSent(path: string, { isIgnored }: Wanted): boolean {
  return !holdsCredentials(path) && !isIgnored(path);
}

function proseOf(repository: Repository, wanted: Wanted): ContextFile[] {
  const importance = (file: ContextFile) => ["standing", "task", "reference"].indexOf(useOf(file));
  return [...reachableFiles(repository).values(), ...unnamedGuides(repository)]
    .filter(({ path, blob }) => isProse(path) && !isDiary(path) && mayBeSent(path, wanted) && !blob.unread)
    .sort((a, b) => importance(a) - importance(b) || nearestRootFirst(a.path, b.path));
}

/** Guides in an agent's folder that nothing loads or names. */
function unnamedGuides(repository: Repository): ContextFile[] {
  const { snapshot, surveys } = repository;
  const [reachable, agents] = [reachableFiles(repository), surveys.map(({ agent }) => agent.id)];
  return snapshot.entries.flatMap(({ path, kind }): ContextFile[] => {
    const isWanted =
      kind === "file" && isGuide(path) && !reachable.has(path) && !isRecord(path) && !isForeign(path, snapshot);
    const blob = isWanted && snapshot.read(path);
    return blob ? [{ path, blob, kind: "instructions", agents, loads: [] }] : [];
  });
}

function useOf({ kind, loads, via }: ContextFile): InstructionFile["use"] {
  if (via && via.by !== "shipping") return "reference";
  if (kind !== "instructions" && kind !== "rule") return "task";
  return loads.some(({ file }) => file.load === "always" || file.load === "scoped") ? "standing" : "reference";
}

function instructionFile(file: ContextFile, before: string, after: string): InstructionFile {
  const scopes = file.loads.map((load) => load.file.scope);
  const { folder = "", globs = [] } = scopes.sort((a, b) => a.folder.length - b.folder.length)[0] ?? {};
  return { path: file.path, before, after, agents: file.agents, use: useOf(file), folder, globs };
}

/** Bounds the search, in a repository with thousands of skills. A changed file always stays. */
function withinBounds(files: InstructionFile[]): InstructionFile[] {
  let room = MOST_UNCHANGED_CHARACTERS;
  return files.filter(({ before, after }) => {
    if (before === after) room -= after.length;
    return before !== after || room >= 0;
  });
}

function readCode(paths: string[], base: Snapshot, head: Snapshot): { files: CodeFile[]; unread: string[] } {
  const isMinor = (path: string) => Number(isTest(path) || isForeign(path, head));
  const ordered = paths.toSorted((a, b) => isMinor(a) - isMinor(b) || nearestRootFirst(a, b));
  const files: CodeFile[] = [];
  const unread = ordered.slice(MOST_CODE_FILES);
  let room = MOST_CODE_BYTES;
  for (const path of ordered.slice(0, MOST_CODE_FILES)) {
    const blobs = [base, head].map((side) => ownBlob(side, path));
    const [before = "", after = ""] = blobs.map((blob) => blob?.text);
    if (before.includes("\0") || after.includes("\0")) continue;
    room -= before.length + after.length;
    if (room < 0 || blobs.some((blob) => blob?.unread)) unread.push(path);
    else files.push({ path, before, after });
  }
  return { files, unread };
}

/** Never through a link, which could lead to a file that must not be sent. */
function ownBlob(snapshot: Snapshot, path: string): TextBlob | undefined {
  return snapshot.entry(path)?.kind === "file" ? snapshot.read(path) : undefined;
}

function nearestRootFirst(a: string, b: string): number {
  return a.split("/").length - b.split("/").length || (a < b ? -1 : 1);
}
