import { isClause } from "./pieces.js";
import { glossOf, read } from "./sentences.js";
import type { Word } from "./words.js";

const STATES_SCOPE =
  /\bappl(?:y|ies|ied) (?:only )?(?:to|in|for)\b|\bonly apply\b|^scope:|\b(?:this|these|following|below|list|section|part|rules?) (?:is|are) (?:only |just )?(?:about|for)\b|\b(?:part|section) covers\b/i;
const NO_TITLE = /[:：!。✅❌🚫✓✗]/u;

export function statesScope(text: string): boolean {
  return STATES_SCOPE.test(text);
}

/** The sentence in which a paragraph gives its own scope: "**Billing.** ...", "Editing a chart? ...", "This applies to `api/`." */
export function scopeOf(
  sentences: readonly string[],
  isLineByLine: boolean,
): { at: number; words: Word[] } | undefined {
  const [first = "", second] = sentences;
  if (!second) return undefined;
  const mayBeTitle = first.length <= 50 && !NO_TITLE.test(first) && !(isLineByLine && first.endsWith("."));
  const opening = mayBeTitle ? read(first.replace(/[.?]$/, "")) : [];
  if (opening.length && (first.endsWith("?") || isName(opening))) return { at: 0, words: opening };
  const at = sentences.slice(0, 4).findIndex((text) => statesScope(glossOf(text)));
  return at < 0 ? undefined : { at, words: read(sentences[at] ?? "") };
}

function isName(words: readonly Word[]): boolean {
  const isGrammar = ({ cue, verb }: Word, at: number) =>
    (!!cue && cue !== "determiner") || (at > 0 && verb === "light");
  return words.length <= 4 && !words.some(isGrammar) && !isClause(words);
}
