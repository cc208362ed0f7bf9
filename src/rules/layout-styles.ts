import type { Block } from "../markdown/blocks.js";
import { documentOf } from "../markdown/document.js";
import { perBlob } from "../snapshot/text-blob.js";

export type StyleKey = "indent-style" | "indent-width" | "line-width" | "quotes" | "semicolons" | "trailing-commas";

/** What a sentence says about layout, in a formatter's terms. The offsets mark the words that say it. */
interface StyleRule {
  key: StyleKey;
  value: string;
  start: number;
  end: number;
}

const NO = "(?:no|not|without|omit|avoid|over|instead of|rather than|(?:never|do not|don['’]t)(?: use)?) ";
const NUMBERS: Record<string, string> = { two: "2", four: "4", eight: "8" };
const width = (written: string) => NUMBERS[written] ?? written;

// The first group is a negation, and the others hold the value.
const PHRASES: [StyleKey, string, (value: string, isNegated: boolean) => string | undefined][] = [
  ["indent-width", String.raw`(\d|two|four|eight)[- ]spaces?`, (value, no) => (no ? undefined : width(value))],
  ["indent-style", "(tabs|tab(?= indent)|spaces)", (value, no) => (value.startsWith("tab") === no ? "spaces" : "tabs")],
  ["quotes", "(single|double)[- ]quote[sd]?", (value, no) => ((value === "single") === no ? "double" : "single")],
  ["semicolons", "(semi-?colons?)", (_, no) => (no ? "never" : "always")],
  ["trailing-commas", "(trailing commas?)", (_, no) => (no ? "never" : "always")],
  [
    "line-width",
    String.raw`(?:line[- ]?(?:length|width|limit)|lines|print ?width|wrap)\D{1,30}(\d{2,3})(?! lines)`,
    (value) => value,
  ],
  ["line-width", String.raw`(\d{2,3})[- ](?:char(?:acter)?|col(?:umn)?)s? (?:\w+ )?(?:lines?|width)`, (value) => value],
];

export function styleRulesIn(sentence: string): StyleRule[] {
  const rules: StyleRule[] = [];
  for (const [key, phrase, valueFor] of PHRASES) {
    for (const { 0: words, 1: no, 2: written = "", index } of sentence.matchAll(
      new RegExp(`\\b(${NO})?${phrase}\\b`, "gi"),
    )) {
      const [value, end] = [valueFor(written.toLowerCase(), !!no), index + words.length];
      if (value && !rules.some((rule) => rule.start < end && index < rule.end))
        rules.push({ key, value, start: index, end });
    }
  }
  return rules.sort((a, b) => a.start - b.start);
}

const FILLER =
  /\b(?:always|use[sd]?|using|prefer|with|and|for|of|the|an?|to|is|are|be|must|should|we|in|all|everywhere|files?|cod(?:e|ing)|style|format(?:ting)?|indent(?:s|ation)?|per|level|strings?|quotes|statements?|end|multi-?line|required?|es5|prettier|biome|ruff|black|max(?:imum)?|char(?:acter)?s?|conventions?|standards?|guide(?:lines)?|rules|general|development|lines?|length|width|limit|print|wrap|keep|at|under|columns?)\b/gi;
const LANGUAGES = { javascript: /\b(?:(?:java|type)script|[jt]s)\b/gi, python: /\bpython\b/gi, rust: /\brust\b/gi };

/** Whether the words around style rules add nothing to them but a language. */
export function isOnlyAboutStyle(words: string): boolean {
  return !/\p{L}/u.test([FILLER, ...Object.values(LANGUAGES)].reduce((text, known) => text.replace(known, ""), words));
}

function languagesNamedIn(words: string): string[] {
  return Object.entries(LANGUAGES).flatMap(([name, pattern]) => (words.search(pattern) < 0 ? [] : name));
}

/** What a text asks of the code's layout. */
export interface Style extends Pick<StyleRule, "key" | "value"> {
  block: Block;
  line: number;
  languages?: ReadonlySet<string>;
  /** Nothing narrows it to some of the code. */
  isPlain: boolean;
}

/** The styles of lines that hold nothing else, such as "Tabs, single quotes, no semicolons", which have no verb to parse. */
export const listedStylesOf = perBlob((blob): Style[] =>
  documentOf(blob).blocks.flatMap((block) => {
    const rules = block.kind === "paragraph" && block.text.length < 200 ? styleRulesIn(block.text) : [];
    if (rules.length === 0) return [];
    // The words that give a width can hold what it is for: "wrap docstrings at 72".
    const rest = rules
      .filter(({ key }) => key !== "line-width")
      .reduceRight((text, { start, end }) => text.slice(0, start) + text.slice(end), block.text);
    const titles = [...block.headings.filter(({ level }) => level !== 1).slice(-1), ...block.leadIns];
    const words = [rest, ...titles.map(({ text }) => text.slice(0, 200))].join(" ");
    if (!isOnlyAboutStyle(words)) return [];

    const named = languagesNamedIn(words);
    const common = { block, line: block.line, isPlain: true, languages: named.length ? new Set(named) : undefined };
    const inSpaces =
      rules.some(({ key }) => key === "indent-width") && !rules.some(({ key }) => key === "indent-style");
    const styles = inSpaces ? [...rules, { key: "indent-style", value: "spaces" } as const] : rules;
    return styles.map(({ key, value }) => ({ ...common, key, value }));
  }),
);
