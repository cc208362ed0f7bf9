import { type Block, blockOfText, lineCounterIn } from "../markdown/blocks.js";
import { documentOf } from "../markdown/document.js";
import { excerptOf } from "../markdown/excerpt.js";
import { frontMatterOf } from "../markdown/front-matter.js";
import { perBlob, type TextBlob } from "../snapshot/text-blob.js";
import { groupBy } from "../text/group.js";
import { matchesOf } from "../text/matches.js";

/** A place where a document writes a name. */
export interface NameMention {
  name: string;
  /** span: inside a code span. fence: in a block of code. */
  form: "span" | "fence" | "prose";
  block: Block;
  start: number;
  end: number;
  line: number;
}

// Humps or an underscore set a name apart from a word. So do the dashes of a flag.
const COMPOUND = /^--[a-z][a-z\d-]+$|^(?=\w*(?:[a-z\d][A-Z]|[A-Z]{2}[a-z]{2}|[^\W_]_+[^\W_]))[A-Za-z_]\w*$/;
const TOKEN = /[\w-]+/g;
const MAX_LENGTH = 100;
const FEW_NAMES = 200;

/** Such as a job, a label or a sub-command. Only a code span sets it apart from English. */
export function isHyphenated(name: string): boolean {
  return /^[a-z][a-z\d]*(?:-[a-z\d]+)+$/.test(name);
}

export function isCompound(name: string): boolean {
  return name.length <= MAX_LENGTH && COMPOUND.test(name);
}

/** What may be a name from the code. It is taken from the raw text, so that a review need not parse the file. */
export const possibleNamesIn = perBlob(({ text }): string[] => {
  const names = new Set<string>();
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token.length < 4 || token.length > MAX_LENGTH || names.has(token)) continue;
    const [before = "", after = ""] = [text[index - 1], text[index + token.length]];
    const isWrittenAsCode = before === "`" && (/^[A-Z]/.test(token) || isHyphenated(token) || after === "(");
    if (isWrittenAsCode || isCompound(token)) names.add(token);
  }
  return [...names];
});

/** The places where a document writes one of these names whole. They may hold dots, colons and slashes. */
export function nameMentionsOf(blob: TextBlob, names: NameIndex): NameMention[] {
  const hasName = (text: string) => !names.in(text).next().done;
  if (!hasName(blob.text)) return [];
  return [...helpersNamedIn(blob), ...documentOf(excerptOf(blob, hasName)).blocks].flatMap((block) => {
    if (block.kind === "html") return [];
    const lineOf = lineCounterIn(block);
    const spans = block.spans.filter(({ kind }) => kind === "code");
    let next = 0;
    return [...names.in(block.text)].map(({ name, start, end }): NameMention => {
      while ((spans[next]?.end ?? end) < end) next += 1;
      const form = block.kind === "code" ? "fence" : (spans[next]?.start ?? end) < start ? "span" : "prose";
      return { name, form, block, start, end, line: lineOf(start) };
    });
  });
}

/** The skills that front matter preloads and the sub-agent that it hands over to, each as a line of code. */
function helpersNamedIn(blob: TextBlob): Block[] {
  return ["skills", "agent"].flatMap((key) => {
    const { value, line = 1 } = frontMatterOf(blob).fields.get(key) ?? {};
    const names = [value].flat().flatMap((item) => (typeof item === "string" ? item.split(",") : []));
    return names.map((name) => blockOfText("code", `${key}: ${name.trim()}`, line));
  });
}

/** Names by their last word, so that one pass over a text finds any number of them. */
export class NameIndex {
  readonly #byLastWord: Map<string, string[]>;
  readonly #words: RegExp;

  constructor(names: Iterable<string>) {
    this.#byLastWord = groupBy(new Set(names), (name) => name.match(TOKEN)?.at(-1) ?? "");
    // A name wholly in another script has no word to look for.
    this.#byLastWord.delete("");
    const words = [...this.#byLastWord.keys()];
    // Stopping at every word of a text is slower than looking for a few, and faster than looking for many.
    this.#words = words.length > FEW_NAMES ? TOKEN : new RegExp(`(?:${words.join("|")})(?![\\w-])`, "g");
  }

  *in(text: string): Generator<{ name: string; start: number; end: number }> {
    if (!this.#byLastWord.size) return;
    for (const { 0: token, index } of matchesOf(this.#words, text)) {
      const end = index + token.length;
      for (const name of this.#byLastWord.get(token) ?? []) {
        const start = end - name.length;
        if (text.startsWith(name, start) && !/[\w-]/.test(text[start - 1] ?? "")) yield { name, start, end };
      }
    }
  }
}
