import type { Snapshot } from "../snapshot/snapshot.js";
import { blobOfText, type TextBlob } from "../snapshot/text-blob.js";
import type { Edit } from "./edit.js";
import { exactText, replaceLines, replacementsByPath } from "./replace-lines.js";

/** The commit as it would be after edits that can be applied together. */
export function withEdits(snapshot: Snapshot, edits: readonly Edit[]): Snapshot {
  const files = new Map<string, TextBlob | null>();
  for (const [path, replacements] of replacementsByPath(edits)) {
    const blob = snapshot.read(path);
    const text = blob && replaceLines(exactText(blob.bytes), replacements);
    if (blob && text !== undefined) files.set(path, blob.withText(text));
  }
  for (const edit of edits) {
    if (edit.kind === "create") files.set(edit.path, blobOfText(edit.lines.map((line) => `${line}\n`).join("")));
    if (edit.kind === "rename") files.set(edit.to, files.get(edit.path) ?? snapshot.read(edit.path) ?? null);
    if (edit.kind === "rename") files.set(edit.path, null);
  }
  return snapshot.with(files);
}
