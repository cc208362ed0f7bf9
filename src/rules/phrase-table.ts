import { patternOf, spellingsOf } from "./notation.js";
import { isPath, type Token, tokenise } from "./tokens.js";
import { GAP_ENDS, LONGEST_GAP, type Phrases } from "./vocabulary/topic.js";

export { spellingsOf };

export interface Match<T> {
  value: T;
  start: number;
  length: number;
  /** The spelling means the opposite of its entry. */
  inverted: boolean;
}

interface Part {
  text: string;
  needsCapital: boolean;
  needsCode: boolean;
}

interface Entry<T> {
  parts: Part[];
  context: readonly string[];
  value: T;
  inverted: boolean;
  inflects: boolean;
}

const NONE = [] as const;
const LONGEST_CONTEXT = 4;

/** Looks phrases up by their first word, so the size of the vocabulary does not slow the reading down. */
export class PhraseTable<T> {
  readonly #entries = new Map<string, Entry<T>[]>();

  /** With `readsCode`, "pnpm" also matches a code span that only starts with it, such as `pnpm install`. */
  constructor(private readonly readsCode = false) {}

  add(phrases: Phrases, value: T, inflects = true): this {
    for (const spelling of spellingsOf(phrases)) {
      const inverted = spelling.startsWith("!");
      const { context, wordings } = patternOf(inverted ? spelling.slice(1) : spelling);
      for (const wording of wordings) {
        const parts = partsOf(wording, inflects);
        this.#file({ parts, context, value, inverted, inflects });
        if (!this.readsCode || parts.length === 1) continue;
        const joined = { text: parts.map(({ text }) => text).join("-"), needsCapital: false, needsCode: true };
        this.#file({ parts: [joined], context, value, inverted, inflects });
      }
    }
    return this;
  }

  /** The longest phrases that start at `start`, the closest spelling first. */
  at(tokens: readonly Token[], start: number): readonly Match<T>[] {
    // This runs for every word against every table, so it allocates nothing until a phrase fits.
    let matches: Match<T>[] | undefined;
    const first = tokens[start];
    const forms = first ? this.#formsOf(first) : NONE;
    for (let index = 0; index < forms.length; index += 1) {
      const entries = this.#entries.get(forms[index] ?? "");
      if (!entries) continue;
      for (const entry of entries) {
        const { length } = entry.parts;
        const longest = matches?.[0]?.length ?? 0;
        if (length < longest || !this.#fitsAll(entry, tokens, start)) continue;
        if (!matches || length > longest) matches = [];
        matches.push({ value: entry.value, start, length, inverted: entry.inverted });
      }
    }
    return matches ?? NONE;
  }

  /** Every phrase, from left to right and without overlap. */
  in(tokens: readonly Token[]): Match<T>[] {
    const found: Match<T>[] = [];
    for (let start = 0; start < tokens.length; ) {
      const matches = this.at(tokens, start);
      if (matches.length) found.push(...matches);
      start += matches[0]?.length ?? 1;
    }
    return found;
  }

  #file(entry: Entry<T>): void {
    const key = entry.parts[0]?.text ?? "";
    const entries = this.#entries.get(key);
    if (entries) entries.push(entry);
    else this.#entries.set(key, [entry]);
  }

  #fitsAll({ parts, context, inflects }: Entry<T>, tokens: readonly Token[], start: number): boolean {
    // From the end, since the first word is known to be about right.
    for (let index = parts.length - 1; index >= 0; index -= 1)
      if (!this.#fits(parts[index] as Part, tokens[start + index], inflects)) return false;
    return !context.length || standsBefore(context, tokens, start);
  }

  #fits(part: Part, token: Token | undefined, inflects: boolean): boolean {
    if (!token || (part.needsCapital && !token.capital) || (part.needsCode && !token.literal)) return false;
    if (!inflects) return !token.literal && token.text === part.text;
    if (token.literal && !part.needsCode && isPath(token.text))
      return token.text === part.text || (part.text.includes(".") && token.text.endsWith(part.text));
    return this.#formsOf(token).includes(part.text);
  }

  #formsOf(token: Token): readonly string[] {
    return token.literal && this.readsCode ? openingsOf(token) : token.forms;
  }
}

const tables = new Map<Phrases, PhraseTable<true>>();

function tableOf(phrases: Phrases): PhraseTable<true> {
  const table = tables.get(phrases) ?? new PhraseTable<true>(true).add(phrases, true);
  tables.set(phrases, table);
  return table;
}

/** Whether one of the phrases stands in the tokens. */
export function mentions(tokens: readonly Token[], phrases: Phrases): boolean {
  const table = tableOf(phrases);
  return tokens.some((_, start) => table.at(tokens, start).length > 0);
}

/** Whether the phrases stand in this order before `end`, each at most a gap away from what follows it. */
function standsBefore(context: readonly string[], tokens: readonly Token[], end: number): boolean {
  const last = context.at(-1);
  if (last === undefined) return true;
  const first = Math.max(end - LONGEST_GAP - LONGEST_CONTEXT, 0);
  const near = tokens.slice(first, end);
  return near.some((_, start) => {
    const [match] = tableOf(last).at(near, start);
    return (
      !!match && isGap(near.slice(start + match.length)) && standsBefore(context.slice(0, -1), tokens, first + start)
    );
  });
}

function isGap(tokens: readonly Token[]): boolean {
  return tokens.length <= LONGEST_GAP && !mentions(tokens, GAP_ENDS) && !tokens.some(({ text }) => /^[,;]$/.test(text));
}

/** Builds a table on first use, which keeps it out of start-up. */
export function lazily<T>(build: () => T): () => T {
  let value: T | undefined;
  return () => {
    value ??= build();
    return value;
  };
}

function partsOf(spelling: string, inflects: boolean): Part[] {
  const words = /^[a-z]+(?:[ -][a-z]+)*$/i.test(spelling) ? spelling.split(/[ -]/) : undefined;
  const parts =
    words?.map((word) => ({ text: word.toLowerCase(), needsCapital: /^[A-Z][a-z]*$/.test(word), needsCode: false })) ??
    tokenise(spelling).map(({ text, literal, capital }) => ({
      text: text.replace(/\(\)$/, ""),
      needsCapital: capital && !literal && spelling.includes(text.charAt(0).toUpperCase() + text.slice(1)),
      needsCode: !!literal,
    }));
  return inflects ? parts : parts.map((part) => ({ ...part, needsCode: false }));
}

const RUNNER =
  /^(?:[$#] |\/\/ ?|sudo |\.\/|npx |bunx |uvx |(?:uv|poetry|pnpm|bundle) (?:run|exec|dlx) (?=\w)|python3? -m |import |from )/;
const openings = new WeakMap<Token, string[]>();

/** Each start of a code span that ends at a word's end, the longest first, and then its flags. */
function openingsOf(token: Token): string[] {
  let known = openings.get(token);
  if (!known) {
    const startsOf = (code: string) =>
      [...code.slice(0, 60).matchAll(/(?<=.)(?=[\s.(:/<@=[{]|$)|(?<=[/:^])/g)]
        .map(({ index }) => code.slice(0, index))
        .reverse();
    const unwrapped = token.text.replace(RUNNER, "").replace(/^[*@]/, "");
    const flags = token.text.match(/(?<= )--[\w-]+/g) ?? [];
    known = [
      ...new Set([
        ...token.forms,
        ...startsOf(token.text),
        ...startsOf(unwrapped),
        ...flags,
        ...(/(?<=\w\.)\w+\.\w+$/.exec(token.text) ?? []),
      ]),
    ];
    openings.set(token, known);
  }
  return known;
}
