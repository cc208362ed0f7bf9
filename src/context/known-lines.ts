// Tells new text from text that has only moved.

import { alwaysLoadedBy } from "../agents/sessions.js";
import { perBlob, type TextBlob } from "../snapshot/text-blob.js";
import type { Repository } from "./repository.js";

/** Each line without its list marker, markup and punctuation, which change when text moves. */
export const lineKeysOf = perBlob(({ lines }) =>
  lines.map((line) =>
    line
      .toLowerCase()
      .replace(/^\s*\d+[.)] /, "")
      .replace(/[^\p{L}\p{N}]+/gu, ""),
  ),
);

/** Whether `repository` has this line of `blob` in a file that text can have moved or been copied from. */
export function hasLine(repository: Repository, blob: TextBlob, line: number): boolean {
  const lines = repository.snapshot.memo(repository.affected, () => {
    const alwaysLoaded = [...repository.files.values()].filter((file) => alwaysLoadedBy(file).length);
    return new Set([...repository.affected, ...alwaysLoaded].flatMap((file) => lineKeysOf(file.blob)));
  });
  const words = lineKeysOf(blob)[line - 1];
  return !words || lines.has(words);
}
