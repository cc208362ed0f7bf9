import type { Clause } from "./clauses.js";
import { lazily, mentions, PhraseTable, spellingsOf } from "./phrase-table.js";
import type { Placed } from "./roles.js";
import { BOUNDS, MEASURES, NUMBER_WORDS, UNITS, VERSION_WORDS, VERSIONED } from "./vocabulary/measures.js";
import { find, termsIn, tokensOf, type Word } from "./words.js";

export const tables = lazily(() => {
  const units = new PhraseTable<{ dimension: string; size: number }>();
  for (const [dimension, sizes] of Object.entries(UNITS))
    for (const [phrases, size] of Object.entries(sizes)) units.add(phrases, { dimension, size });
  const bounds = new PhraseTable<keyof typeof BOUNDS>();
  for (const [bound, phrases] of Object.entries(BOUNDS)) bounds.add(phrases, bound as keyof typeof BOUNDS);
  const versioned = new PhraseTable<string>();
  for (const phrases of VERSIONED)
    versioned.add(
      phrases.replace(/^(?!Go|Swift|Unity|Expo)[A-Z][^,]*/, (name) => name.toLowerCase()),
      spellingsOf(phrases)[0] ?? "",
    );
  return { units, bounds, versioned };
});

export interface Reading {
  dimension: string;
  value: number[];
  words: Word[];
  versionOf?: string;
}

function numberOf({ text }: Word): number[] | undefined {
  if (Object.hasOwn(NUMBER_WORDS, text)) return [NUMBER_WORDS[text] ?? 0];
  const digits = /^(?:[>=^~]{0,2}|v)(\d[\d,]*(?:\.\d+)*)(?:\.x|\+)?$/.exec(text)?.[1];
  return digits?.replaceAll(",", "").split(".").map(Number);
}

export function readingAt(words: readonly Placed[], index: number, clause: Clause): Reading | undefined {
  const word = words[index] as Placed;
  const port = /(?:--port[ =]|localhost:|port=)(\d{2,5})\b/.exec(word.text)?.[1];
  if (port) return { dimension: "port", value: [Number(port)], words: [word] };
  const status = word.literal && /^([1-5]\d\d) [a-z ]+$/.exec(word.text)?.[1];
  if (status) return { dimension: "status", value: [Number(status)], words: [word] };
  const [, digits = word.text, suffix] = (word.literal && /^([\d.]+) ?([a-z%]+)$/.exec(word.text)) || [];
  const isArticle =
    /^an?$/.test(word.text) &&
    /^(?:second|minute|hour|day|week|month|year)$/.test(
      words[index + (words[index + 1]?.text === "full" ? 2 : 1)]?.text ?? "",
    );
  const parts = isArticle ? [words[index - 1]?.text === "half" ? 0.5 : 1] : numberOf({ ...word, text: digits });
  if (
    !parts ||
    (/^(?:step|phase|#|pep|rfc|iso|utf|rule|sha|http)$/.test(words[index - 1]?.text ?? "") &&
      words[index - 1]?.text !== "http")
  )
    return undefined;
  const amount = Number.parseFloat(digits.replace(/^\D+|,/g, "")) || (parts[0] ?? 0);

  const after = words.slice(index + 1, index + 4).filter(({ text }) => text !== "+" && text !== "full");
  const [unit] = tables().units.at(suffix ? [{ text: suffix, forms: [suffix], capital: false }] : tokensOf(after), 0);
  if (unit)
    return {
      dimension: unit.value.dimension,
      value: [amount * unit.value.size],
      words: [word, ...(suffix ? [] : after.slice(0, 1))],
    };

  const before = words.slice(Math.max(index - 5, 0), index);
  const product = find(tables().versioned, before).at(-1);
  const between = product ? before.slice(before.indexOf(product.words.at(-1) as Placed) + 1) : [];
  if (
    product &&
    /\d/.test(word.text) &&
    between.every(({ term }) => !term || termsIn(`${VERSION_WORDS}, minimum`).has(term))
  )
    return after[0]?.text === "edition"
      ? { dimension: "version", value: parts, words: [word, ...product.words, after[0]], versionOf: "edition" }
      : { dimension: "version", value: parts, words: [word, ...product.words], versionOf: product.value };
  if (parts.length > 2 || (word.tokens[0]?.capital && /^\d/.test(word.text) && !word.literal)) return undefined;

  const sentence = tokensOf(clause.statement.words);
  if (
    amount >= 80 &&
    amount < 65_536 &&
    (mentions(sentence, "port, `--port`") || mentions(tokensOf(before), "localhost"))
  )
    return { dimension: "port", value: [amount], words: [word] };
  if (
    /^(?:20[0-6]|30[1-8]|4[012]\d|50[0-4])$/.test(word.text) &&
    !after[0]?.text.match(/[^s]s$/) &&
    mentions(sentence, MEASURES["status code"]?.needs ?? "")
  )
    return { dimension: "status", value: [amount], words: [word] };
  const run = after.slice(
    0,
    after.findIndex(({ cue, text }) => (cue && cue !== "approval") || !/\p{L}/u.test(text)) >>> 0,
  );
  const counted = run.find(({ text }) => text.endsWith("s")) ?? run.at(-1);
  if (!counted && !/\d/.test(word.text) && word.text !== "twice") return undefined;
  return {
    dimension: counted ? counted.term || (counted.tokens[0]?.forms.at(-1) ?? "") : "",
    value: [amount],
    words: counted ? [word, counted] : [word],
  };
}
