import type { Edit } from "../checks/check.js";
import type { Finding } from "../review/result.js";
import type { PathIndex } from "../snapshot/path-index.js";
import { decode } from "../text/decode.js";
import { groupBy } from "../text/group.js";
import { chainTo, folderOf, resolvePath } from "../text/paths.js";
import { code } from "../text/quote.js";
import type { Tree } from "../tree/tree.js";
import type { Draft } from "./draft.js";
import { lineEndingOf, replaceLines } from "./replace-lines.js";

/** The files as they are on disk, where line endings may differ from git's and ignored files exist too. */
export interface Workspace {
  read(path: string): Uint8Array | undefined;
  /** Whether a new file at `path` would replace something, or lie behind a link. `from` is a file that moves there. */
  isTaken(path: string, from?: string): boolean;
}

/** What a draft is laid over. */
export interface Ground {
  tree: Tree;
  index: PathIndex;
  workspace: Workspace;
}

/** Takes a file from disk only if it says there what was reviewed. A filter or a sparse checkout can make it differ. */
export async function loadFiles(
  findings: readonly Finding[],
  draft: Draft,
  { tree, index, workspace }: Ground,
): Promise<void> {
  const paths = new Set(findings.flatMap(({ path, edits = [] }) => [path, ...edits.map((edit) => edit.path)]));
  const entries = [...paths].flatMap((path) => (draft.files.has(path) ? [] : (index.entry(path) ?? [])));
  const contents = await tree.blobs.read(entries.filter(({ kind }) => kind !== "submodule"));
  for (const { path, kind, id } of entries) {
    const [reviewed, bytes] = [contents.get(id), workspace.read(path)];
    if (bytes && reviewed instanceof Uint8Array && decode(bytes) === decode(reviewed)) {
      draft.load(path, kind, bytes);
    }
  }
}

/** Why one finding's edits cannot all be applied. */
export function refusal(edits: readonly Edit[], draft: Draft, { index, workspace }: Ground): string | undefined {
  for (const [path, replacements] of replacementsOf(edits)) {
    const file = draft.files.get(path);
    if (file?.kind !== "file") return `${code(path)} is not on disk as the file that was reviewed`;
    if (!replaceLines(file.bytes, replacements)) return `${code(path)} cannot take the new text in its encoding`;
  }
  const exists = new Map<string, boolean>();
  const isTaken = (path: string, from?: string) =>
    exists.get(path) ??
    (draft.files.has(path) ? !!draft.files.get(path) : index.has(path) || workspace.isTaken(path, from));
  for (const edit of edits.filter(({ kind }) => kind !== "replace")) {
    const source = edit.kind === "create" ? undefined : edit.path;
    const target = edit.kind === "rename" ? edit.to : edit.kind === "create" ? edit.path : undefined;
    if (source !== undefined && !(exists.get(source) ?? draft.files.get(source))) {
      return `${code(source)} is not on disk as the file that was reviewed`;
    }
    if (target !== undefined) {
      if (!isInside(target, index)) return `${code(target)} is not a place in this repository's own files`;
      if (isTaken(target, source)) return `${code(target)} already exists`;
      const movesLink = source && draft.files.get(source)?.kind === "symlink" && folderOf(source) !== folderOf(target);
      if (movesLink) return `the link ${code(source)} would break in another folder`;
      exists.set(target, true);
    }
    if (source !== undefined) exists.set(source, false);
  }
  return undefined;
}

function isInside(path: string, index: PathIndex): boolean {
  // Windows reads a backslash as a folder, and "git~1" or ".git." as ".git".
  const isOdd = /[\\:\0]|(^|\/)(\.git[. ]*|git~\d)(\/|$)/i.test(path);
  const isBehindEntry = chainTo(folderOf(path)).some((folder) => index.entry(folder));
  return path !== "" && resolvePath("", path) === path && !isOdd && !isBehindEntry;
}

function replacementsOf(edits: readonly Edit[]) {
  return groupBy(
    edits.filter((edit) => edit.kind === "replace"),
    ({ path }) => path,
  );
}

/** Lines are replaced first and at once, since they all count in the files as reviewed. */
export function applyEdits(findings: readonly Finding[], draft: Draft): void {
  const bytesAt = (path: string) => draft.files.get(path)?.bytes ?? new Uint8Array();
  for (const [path, replacements] of replacementsOf(findings.flatMap(({ edits = [] }) => edits))) {
    const bytes = replaceLines(bytesAt(path), replacements);
    if (!bytes) throw new Error(`Edits that were each accepted do not fit together in ${JSON.stringify(path)}.`);
    draft.take({ kind: "write", path, bytes });
  }
  for (const { path, edits = [] } of findings) {
    const ending = lineEndingOf(bytesAt(path));
    for (const edit of edits) {
      if (edit.kind === "create") {
        const bytes = Buffer.from(edit.lines.map((line) => line + ending).join(""));
        draft.take({ kind: "create", path: edit.path, bytes });
      } else if (edit.kind !== "replace") draft.take(edit);
    }
  }
}
