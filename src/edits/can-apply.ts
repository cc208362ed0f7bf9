import { isGenerated } from "../agents/generators.js";
import { isGitIgnored } from "../snapshot/git-ignore.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { perBlob } from "../snapshot/text-blob.js";
import { chainTo, folderOf, nameOf, resolvePath } from "../text/paths.js";
import type { Edit } from "./edit.js";
import { replaceLines, replacementsByPath } from "./replace-lines.js";

// Windows reads a backslash as a folder, and "git~1" or ".git." as ".git".
const UNSAFE_PATH = /[\\:\0]|(^|\/)(\.git[. ]*|git~\d)(\/|$)/i;

/** Until a merge is resolved, nobody knows which lines the file will keep. */
export const isUnmerged = perBlob(({ text }) => /^(<{7}|>{7})( |$)/m.test(text));

/** The files that edits change, move or create. */
export function pathsOf(edits: readonly Edit[]): string[] {
  return edits.flatMap((edit) => (edit.kind === "rename" ? [edit.path, edit.to] : edit.path));
}

/** Whether these files can take the edits, and a commit would then hold the result. */
export function canApply(edits: readonly Edit[], snapshot: Snapshot): boolean {
  const fit = [...replacementsByPath(edits)].every(
    ([path, replacements]) => replaceLines(snapshot.read(path)?.text ?? "", replacements) !== undefined,
  );
  return (
    fit &&
    edits.every((edit) => {
      if (edit.kind === "create") return isFree(edit.path, snapshot);
      if (!isEditable(edit, snapshot)) return false;
      return edit.kind !== "rename" || isFree(edit.to, snapshot, edit.path);
    })
  );
}

function isEditable(edit: Edit, snapshot: Snapshot): boolean {
  const { path } = edit;
  const { line, endLine } = edit.kind === "replace" ? edit : { line: 1, endLine: 1 };
  const blob = snapshot.entry(path)?.kind === "file" ? snapshot.read(path) : undefined;
  return !!blob?.isUtf8 && !blob.unread && !isUnmerged(blob) && !isGenerated(snapshot, path, line, endLine);
}

/** `from` is the file that moves there. */
function isFree(path: string, snapshot: Snapshot, from?: string): boolean {
  // Where names ignore case, `CLAUDE.md` would replace `claude.md`.
  const isTaken = snapshot
    .named(nameOf(path))
    .some((other) => other !== from && other.toLowerCase() === path.toLowerCase());
  const isBehindEntry = chainTo(folderOf(path)).some((folder) => snapshot.entry(folder));
  const isInside = path !== "" && resolvePath("", path) === path && !UNSAFE_PATH.test(path) && !isBehindEntry;
  return isInside && !isTaken && !isGitIgnored(snapshot, path);
}
