import { IRREGULAR_FORMS } from "./vocabulary/verbs.js";

/** A word, a number, a mark or a code span. */
export interface Token {
  /** In lower case. A code span has lost its backticks. */
  text: string;
  /** A code span, a quotation or a bare path: text that is not read as English. */
  literal?: string;
  capital: boolean;
  /** The key of a setting such as `cache=false`. */
  isOff?: boolean;
  /** The spellings under which the vocabulary may know it, the closest first. */
  forms: readonly string[];
}

const LETTERS = String.raw`\p{L}\p{N}_`;
const TOKEN = new RegExp(
  [
    "`[^`]{1,300}`",
    '["“](?:[^"“”`]|`[^`"]{1,80}`){1,200}["”]',
    String.raw`(?<![^\s(])[\w.*@~<>{}-]{0,80}/[\w./*<>{}-]{0,200}(?<!\.)`,
    String.raw`#[\da-fA-F]{6}\b`,
    String.raw`\d{1,3}(?:,\d{3}){1,4}\b|\d+(?:\.\d+){0,3}(?:\.x)?`,
    String.raw`(?:--(?=\p{L})[\w-]*|(?<![^\s(])[.@*]{1,2}(?=\p{L})|)[${LETTERS}]+(?:(?:[.'’&]|::?)[${LETTERS}]+){0,8}(?:\+\+|#|\(\))?`,
    String.raw`(?<=\s)--?(?=\s)|[<>]=|->|=>|[^\s\p{M}*'’"“”-]`,
  ].join("|"),
  "gu",
);
const PATH = /^[.~@]*\/.|.\/$|\/.*\/|\*|\/.*\.\w{1,5}$|^(?:src|lib|apps?|packages|services|docs|tests?)\/./;
const CONTRACTIONS: [RegExp, string][] = [
  [/^(?:can't|cannot)$/, "can not"],
  [/^won't$/, "will not"],
  [/^dont$/, "do not"],
  [/n't(s?)$/, " not$1"],
  [/^(it|that|there)'s$/, "$1 is"],
  [/'re$/, " are"],
  [/'ll$/, " will"],
  [/'(?:s|ve|d|m)$/, ""],
  [/^v(?=\d+(?:\.\d+)*$)/, ""],
];

// Most of a text is the same few hundred short words.
const MOST_KNOWN_WORDS = 10_000;
const knownForms = new Map<string, readonly string[]>();

export function tokenise(text: string): Token[] {
  return (text.match(TOKEN) ?? []).flatMap((raw): Token | Token[] => {
    const forms = knownForms.get(raw);
    if (forms) return { text: raw, capital: false, forms };
    if (raw.length > 2 && raw.startsWith("`")) return codeTokens(raw.slice(1, -1).trim());
    if (/^["“]/.test(raw)) return raw.includes(" ") ? literalToken(raw) : tokenise(raw.slice(1, -1));
    if (raw.length > 1 && raw.includes("/"))
      return PATH.test(raw) ? literalToken(raw) : tokenise(raw.replaceAll("/", " / "));
    if (/^#.|.\(\)$|^--./.test(raw)) return literalToken(raw);
    const capital = /^\p{Lu}/u.test(raw);
    const words = expand(raw.toLowerCase()).map((word) => ({ text: word, capital, forms: formsOf(word) }));
    if (words[0]?.text === raw && raw.length < 13 && knownForms.size < MOST_KNOWN_WORDS)
      knownForms.set(raw, words[0].forms);
    return words;
  });
}

export function isPath(literal: string): boolean {
  return (
    !/\s|^@\w/.test(literal) &&
    (literal.includes("/") || /\.(?:[cm]?[jt]sx?|json|ya?ml|toml|md|py|rs|go|rb|sh|txt|lock)$/.test(literal))
  );
}

function expand(word: string): string[] {
  if (!/['’]|^(?:cannot|dont|v\d)/.test(word)) return [word];
  return CONTRACTIONS.reduce((text, [from, to]) => text.replace(from, to), word.replaceAll("’", "'")).split(" ");
}

/** `seed=42` reads as "`seed` 42", and `mode=fast` as "`mode` to `fast`". */
function codeTokens(code: string): Token[] {
  const [, key, sign, value = ""] = /^"?([a-z_][\w.-]*)"? ?([=:]) ?["']?([\w.-]+)["']?$/i.exec(code) ?? [];
  if (key && /^(?:true|false)$/i.test(value)) return [{ ...literalToken(key), isOff: /^f/i.test(value) }];
  if (key && /^\d[\d.]*[a-z]{0,2}$/i.test(value) && key !== "localhost" && (sign === "=" || code.includes(" ")))
    return [literalToken(key), ...tokenise(value)];
  return key && sign === "=" ? [literalToken(key), ...tokenise("to"), literalToken(value)] : [literalToken(code)];
}

function literalToken(literal: string): Token {
  const text = literal.toLowerCase();
  const bare = text.replace(/^<(\w+) ?\/?>$/, "$1").replace(/^([\w.:!]+)\(.*\)$/, "$1");
  return { text, literal, capital: true, forms: [...new Set([bare, text])] };
}

/** Without a dictionary "staged" may come from "stag" or "stage", so both are offered. */
function formsOf(word: string): string[] {
  const forms = [word];
  if (Object.hasOwn(IRREGULAR_FORMS, word)) forms.push(IRREGULAR_FORMS[word] ?? word);
  if (word.length < 4) return forms;
  if (/ie[sd]$/.test(word)) forms.push(`${word.slice(0, -3)}y`);
  if (/[^s]s$/.test(word)) forms.push(word.slice(0, -1));
  if (/(?:[sxz]|[cs]h)es$/.test(word)) forms.push(word.slice(0, -2));
  const root = /^(.{2,}?)(?:ed|ing)$/.exec(word)?.[1];
  if (root) forms.push(`${root}e`, root, root.replace(/(.)\1$/, "$1"));
  return [...forms, ...forms.flatMap((form) => (/.{4}ise$/.test(form) ? form.replace(/ise$/, "ize") : []))];
}
