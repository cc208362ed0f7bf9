// Tells new text from text that has only moved.
import { perBlob, type TextBlob } from "../../snapshot/text-blob.js";
import { alwaysLoadedBy } from "../loading/sessions.js";
import type { Repository } from "../repository.js";

/** Each line without its list marker, markup and punctuation, which change when text moves. */
export const wordsOf = perBlob(({ lines }) =>
  lines.map((line) =>
    line
      .toLowerCase()
      .replace(/^\s*\d+[.)] /, "")
      .replace(/[^\p{L}\p{N}]+/gu, ""),
  ),
);

const known = new WeakMap<Repository, Set<string>>();

/** Whether `repository` has this line of `blob` in a file that text can have moved or been copied from. */
export function hasLine(repository: Repository, blob: TextBlob, line: number): boolean {
  let lines = known.get(repository);
  if (!lines) {
    const sources = [
      ...repository.affected,
      ...[...repository.files.values()].filter((file) => alwaysLoadedBy(file).length),
    ];
    lines = new Set(sources.flatMap((file) => wordsOf(file.blob)));
    known.set(repository, lines);
  }
  const words = wordsOf(blob)[line - 1];
  return !words || lines.has(words);
}
