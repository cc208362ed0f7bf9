// Repository text reaches a message only through this module, so it stays text wherever the message is shown.
import { redact } from "./secrets.js";
import { listOf } from "./wording.js";

const MOST_NAMED = 4;
/** Its groups are the ticks, and the text between them. */
export const CODE_SPAN = /(?<!`)(`+)(?!`)(.*?)(?<!`)\1(?!`)/g;
const UNSEEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;
const EMOJI_JOINER = /(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}]\uFE0F?)\u200D(?=\p{Extended_Pictographic})/uy;

/** Shows control and invisible characters as escapes. Line breaks and tabs stay. */
export function visible(text: string): string {
  return text.replace(UNSEEN, (character, offset: number) => {
    EMOJI_JOINER.lastIndex = offset;
    if (character === "\n" || character === "\t" || EMOJI_JOINER.test(text)) return character;
    return `\\u{${character.codePointAt(0)?.toString(16).toUpperCase()}}`;
  });
}

/** A Markdown code span that holds `text` on one line, without secrets, cut to `limit` characters. */
export function code(text: string, limit = 200): string {
  const characters = [...visible(redact(text).replace(/\r?\n|\t/g, " ")).replace(/ {2,}/g, " ")];
  const shown = (characters.length > limit ? [...characters.slice(0, limit - 1), "…"] : characters).join("").trim();
  const ticks = "`".repeat(longestTickRun(shown) + 1);
  const pad = shown === "" || shown.startsWith("`") || shown.endsWith("`") ? " " : "";
  return `${ticks}${pad}${shown}${shown && pad}${ticks}`;
}

export function quotePlace({ path, line }: { path: string; line: number }): string {
  return code(`${path}:${line}`);
}

/** The first few of these texts, quoted. */
export function someOf(texts: readonly string[]): string {
  const distinct = [...new Set(texts)];
  const more = distinct.length > MOST_NAMED ? [`${distinct.length - MOST_NAMED} more`] : [];
  return listOf([...distinct.slice(0, MOST_NAMED).map((text) => code(text, 100)), ...more]);
}

/** A fenced Markdown block that `text` cannot close. */
export function fenced(text: string, language = ""): string {
  const shown = visible(redact(text));
  const ticks = "`".repeat(Math.max(3, longestTickRun(shown) + 1));
  return `${ticks}${language}\n${shown}${shown && "\n"}${ticks}`;
}

function longestTickRun(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}
