import type { Phrases } from "./vocabulary/topic.js";

/** One entry of a list of phrases, taken apart. `vocabulary/topic.ts` describes the notation. */
export interface Pattern {
  /** What must stand a little earlier, from left to right, with its alternatives still folded. */
  context: readonly string[];
  /** The ways to write what follows the last gap. */
  wordings: string[];
}

const GAP = " ... ";
const LABEL = /^([\w' &-]+):\s/;
const NO_CONTEXT = [] as const;
// A code span comes first, so that its brackets and bars are never taken for notation.
const CODE_OR_GROUP = /`[^`]*`|\(((?:`[^`]*`|[^`()])+)\)(\?)?/g;
const ALTERNATIVE = /(?:`[^`]*`|[^`|])+/g;

export function spellingsOf(phrases: Phrases): string[] {
  return phrases.split(/,\s+/);
}

/** The name of an option or a facet, and its spellings. A name is one of them, unless a colon follows it. */
export function entryOf(phrases: Phrases): { name: string; spellings: string[] } {
  const [label, name] = LABEL.exec(phrases) ?? [];
  if (label && name) return { name, spellings: spellingsOf(phrases.slice(label.length)) };
  const spellings = spellingsOf(phrases);
  const [first = ""] = spellings;
  // A name in the plural matches the singular too.
  if (first.endsWith("s") && /[a-z]{2}[^s]s$/.test(first) && !/^[A-Z][a-z]+$/.test(first))
    spellings.push(first.replace(/(?<=ss|ch|as)es$|s$/, "").replace(/ie$/, "y"));
  return { name: first.replaceAll("`", ""), spellings };
}

export function patternOf(spelling: string): Pattern {
  if (!spelling.includes(GAP)) return { context: NO_CONTEXT, wordings: wordingsOf(spelling) };
  const context = spelling.split(GAP);
  return { wordings: wordingsOf(context.pop() ?? ""), context };
}

/** One wording of a pattern, written out again. */
export function spellingOf(context: readonly string[], wording: string): string {
  return [...context, wording].join(GAP);
}

function wordingsOf(text: string): string[] {
  return text.includes("(") ? unfold(text).map((wording) => wording.replace(/ {2,}/g, " ").trim()) : [text];
}

function unfold(text: string): string[] {
  for (const { 0: whole, 1: group, 2: optional, index } of text.matchAll(CODE_OR_GROUP)) {
    const alternatives: string[] = group?.match(ALTERNATIVE) ?? [];
    if (optional) alternatives.push("");
    if (alternatives.length < 2) continue;
    const [head, tails] = [text.slice(0, index), unfold(text.slice(index + whole.length))];
    return alternatives.flatMap((middle) => tails.map((tail) => head + middle + tail));
  }
  return [text];
}
