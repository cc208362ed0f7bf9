import type { Phrases } from "./vocabulary/topic.js";

/** One entry of a list of phrases, taken apart. `vocabulary/topic.ts` describes the notation. */
export interface Pattern {
  /** What must stand a little earlier, from left to right, with its alternatives still folded. */
  context: readonly string[];
  /** The ways to write what follows the last gap. */
  wordings: string[];
}

const GAP = " ... ";
const NO_CONTEXT = [] as const;
// A code span comes first, so that its brackets and bars are never taken for notation.
const CODE_OR_GROUP = /`[^`]*`|\(((?:`[^`]*`|[^`()])+)\)(\?)?/g;
const ALTERNATIVE = /(?:`[^`]*`|[^`|])+/g;

export function spellingsOf(phrases: Phrases): string[] {
  return phrases.split(/,\s+/);
}

export function patternOf(spelling: string): Pattern {
  if (!spelling.includes(GAP)) return { context: NO_CONTEXT, wordings: unfold(spelling) };
  const context = spelling.split(GAP);
  return { wordings: unfold(context.pop() ?? ""), context };
}

/** One wording of a pattern, written out again. */
export function spellingOf(context: readonly string[], wording: string): string {
  return [...context, wording].join(GAP);
}

function unfold(text: string): string[] {
  if (!text.includes("(")) return [text];
  for (const { 0: whole, 1: group, 2: optional, index } of text.matchAll(CODE_OR_GROUP)) {
    const alternatives: string[] = group?.match(ALTERNATIVE) ?? [];
    if (optional) alternatives.push("");
    if (alternatives.length < 2) continue;
    const [head, tails] = [text.slice(0, index), unfold(text.slice(index + whole.length))];
    return alternatives.flatMap((middle) =>
      tails.map((tail) => (middle || !/(?:^| )$/.test(head) ? head + middle + tail : head + tail.trimStart()).trim()),
    );
  }
  return [text];
}
