import { lazily } from "../../text/lazily.js";
import { matchesOf } from "../../text/matches.js";
import { CUES } from "../lists/english.js";
import { CJK_WORDS, KOREAN_ENDINGS, LATIN_LANGUAGES } from "../lists/languages.js";
import { PhraseTable, phrasesIn } from "./phrases.js";

/** A word, a code span, a quotation or a mark. */
export interface Token {
  /** In lower case, and in English where a list knows it. Code and quotations are without their marks. */
  text: string;
  written: string;
  start: number;
  kind: "word" | "code" | "quotation" | "mark";
  /** It comes from a sentence in another language, whose word order says nothing. */
  isForeign?: boolean;
}

const LETTER = String.raw`[\wÀ-ÖØ-öø-ɏͰ-ӿ]`;
const CJK = "[ぁ-ヺー一-鿿가-힣]";
const TOKEN = new RegExp(
  [
    "`([^`]+)`",
    '["“«「]([^"“”«»「」]{1,200})["”»」]',
    String.raw`https?://\S+|~~[^~]*~~`,
    String.raw`(\d{1,3}(?:,\d{3})+|(?:--|[@.])?${LETTER}+(?:(?:[-./'’]|::)[@*]?${LETTER}+)*(?:\+\+|#|/(?=\s|$))?)`,
    `(${CJK}+(?: [가-힣]+)*)`,
    "([<>]=|[-=]>|[,;:()/&+%=<>≤≥?—–→，；：（）、❌🚫⛔✗✘✅✓✔]|(?<= )--?(?= ))",
  ].join("|"),
  "gu",
);
const SAME_MARKS: Record<string, string> = {
  "，": ",",
  "、": ",",
  "；": ";",
  "：": ":",
  "（": "(",
  "）": ")",
  "–": "—",
  "-": "—",
  "--": "—",
  "->": "→",
  "=>": "→",
};
const IRREGULAR_NEGATIONS: Record<string, string> = { "can't": "must", cannot: "must", "won't": "will", dont: "do" };

export function tokensOf(text: string): Token[] {
  const tokens: Token[] = [];
  for (const { 1: code, 2: quotation, 3: word, 4: run, 5: mark, index: start } of matchesOf(TOKEN, text)) {
    const add = (kind: Token["kind"], written: string, text = written.toLowerCase()) =>
      tokens.push({ text, written, start, kind });
    if (code) add("code", code.trim());
    else if (quotation) add("quotation", quotation);
    else if (mark) add("mark", mark, SAME_MARKS[mark] ?? mark);
    else if (word) for (const part of partsOf(word)) add("word", part);
    else if (run) for (const token of cjkTokens(run, start)) tokens.push(token);
  }
  return inEnglish(tokens);
}

/** "Don't" is "do not", and "4-space" is "4 space". A path or a flag stays whole. */
function partsOf(word: string): string[] {
  if (/^[a-z]+$/i.test(word) && !/^(?:cannot|dont)$/i.test(word)) return [word];
  const plain = word.replace("’", "'");
  const lower = plain.toLowerCase();
  if (Object.hasOwn(IRREGULAR_NEGATIONS, lower)) return [IRREGULAR_NEGATIONS[lower] ?? "", "not"];
  if (lower.endsWith("n't")) return [plain.slice(0, -3), "not"];
  const withUnit = /^(\d[\d.]*)(ms|s|h|px|[kmg]b)$/.exec(lower);
  if (withUnit) return withUnit.slice(1);
  return /^--|[./:]/.test(plain) ? [plain] : plain.replace(/'(?:s|re|ll|ve|d)$/, "").split(/[-']/);
}

function entriesOf(list: string): [english: string, spellings: string][] {
  return list.split("|").map((entry) => {
    const [english = "", spellings = ""] = entry.split(":");
    return [english.trim(), spellings];
  });
}

function glossed(english: string, written: string, start: number): Token[] {
  if (english === "_") return [];
  return english
    .split(" ")
    .map((text) => ({ text, written, start, kind: text === ";" ? "mark" : "word", isForeign: true }));
}

const cjkWords = lazily(() => {
  const english = new Map(entriesOf(CJK_WORDS).flatMap(([word, list]) => phrasesIn(list).map((one) => [one, word])));
  const known = [...english.keys()].sort((a, b) => b.length - a.length).join("|");
  // Hiragana only inflect and connect. Chinese has no spaces, so each unlisted character counts as a word.
  return { english, pattern: new RegExp(`${known}|[ァ-ヺー]+|[一-鿿]|(?:(?!${known})[가-힣])+`, "g") };
});

function cjkTokens(run: string, start: number): Token[] {
  const { english, pattern } = cjkWords();
  return matchesOf(pattern, run).flatMap(({ 0: written, index }) =>
    glossed(english.get(written) ?? (written.replace(KOREAN_ENDINGS, "") || "_"), written, start + index),
  );
}

const latinLanguages = lazily(() =>
  Object.values(LATIN_LANGUAGES).map((list) => {
    const table = new PhraseTable<string>((word) => word);
    for (const [english, spellings] of entriesOf(list)) table.add(spellings, english);
    return table;
  }),
);
const englishWords = lazily(() => new Set(Object.values(CUES).flatMap(phrasesIn)).add("use"));
const MAY_BE_FOREIGN =
  /[à-ÿ]|^(?:de|la|el|los|las|les|des|le|en|con|com|para|pour|avec|mit|und|der|die|das|nie|niemals|stets|nicht|kein\w*|immer|nur|nunca|siempre|sempre|jamais|toujours|pas|usa|uses|usar|utili[sz](?:ez?|a)|verwende\w*|(?:be)?nutze\w*|maximal\w*)$/;

function inEnglish(tokens: Token[]): Token[] {
  const texts = tokens.map(({ kind, text }) => (kind === "word" ? text : ""));
  if (!texts.some((text) => MAY_BE_FOREIGN.test(text))) return tokens;
  const [matches = []] = latinLanguages()
    .map((table) => table.matchesIn(texts))
    .sort((a, b) => b.length - a.length);
  const isEnglish = (text: string) => englishWords().has(text);
  const foreignCount = matches.filter(({ start }) => texts[start] !== "uses").length;
  if (foreignCount <= texts.filter(isEnglish).length) return tokens;

  const result = tokens.map((token) => [{ ...token, isForeign: true } as Token]);
  for (const { start, length, values } of matches) {
    const { written = "", start: offset = 0 } = tokens[start] ?? {};
    result.fill([], start, start + length);
    result[start] = glossed(values[0] ?? "_", written, offset);
  }
  return result.flat();
}
