/** What a title makes of the text under it: a list of what is banned, or text that is only shown and asks for nothing. */
export type Frame = "ban" | "shown";

const BAN_WORDS = `do not|don['’]?ts?|never|must not|should not|not to do|under no circumstances|out of bounds|not allowed|avoid|forbidden|prohibited|banned|disallowed|anti-?patterns?|pitfalls?|mistakes?|prohibido|proibido|interdit|verboten|nunca|no debes`;
const PADDING = `things?|what|to|do|use|run|these|this|the|following|common|you|we|any|of|ever|strictly|are|is|patterns?|practices?|actions?|commands?|libraries|tools|list|lo|que|hacer`;
const BAN = new RegExp(
  String.raw`\b(?:${BAN_WORDS})\b|禁止(?:事項|事项)?|やってはいけないこと|금지(?: ?사항)?|[❌🚫⛔]`,
  "giu",
);
const ONLY_PADDING = new RegExp(String.raw`^(?:\P{L}|\b(?:${PADDING})\b)*$`, "iu");
const SHOWN =
  /\b(?:examples?|samples?|bad|wrong|incorrect|rejected|alternatives?|(?<!git |commit )history|historical|migration notes?|release notes|recent changes|superseded|obsolete|deprecated|archived?|retired|timeline|used to|options|previously|formerly|removed|troubleshooting|faq|known issues?|glossary|comparison|versus|vs|roadmap|future|proposals?|open questions?|non-goals?|out of scope|supported|exceptions?(?! handling)|overrides?|fallbacks?|considered|excuses?|rationalizations?|myths?|symptoms?|red flags?|when not to|ask first|ejemplos?|exemplos?|exemples?|beispiele?)\b|^before\W*$|例|예시|나쁜 예/i;

/** The frame that the nearest title with one gives. `titles` has the nearest first. */
export function frameOf(titles: readonly string[]): Frame | undefined {
  const plain = titles.map((title) => title.replace(/`[^`]*`/g, "x"));
  if (plain.some((title) => SHOWN.test(title))) return "shown";
  const [nearest = ""] = plain;
  const rest = nearest.replace(BAN, "");
  if (rest === nearest) return undefined;
  // Under "Never edit generated files", an item can be a banned thing, a reason or a remedy.
  return ONLY_PADDING.test(rest) ? "ban" : /[:：]$/.test(nearest) ? "shown" : undefined;
}
