import type { Block } from "../markdown/blocks.js";
import { perBlob } from "../snapshot/text-blob.js";
import { hasCaveat, hasCaveatAbove, isHistory } from "./caveats.js";
import { isNegatedAt, polarityOf } from "./prose/clauses.js";
import { type Statement, statementsOf } from "./prose/statements.js";

/** A literal that a sentence may have taken from a file: `strict: true`, `es2022`, 5.37.0 or 98%. */
export interface Quotation {
  /** The last part of the setting's name, if the literal holds one. */
  key?: string;
  value: string;
  written: string;
  block: Block;
  line: number;
  /** The offsets of its sentence or table row in the block, and its words in lower case. */
  from: number;
  to: number;
  words: string;
  /** The sentence gives it as a fact, not as an example, a condition or a thing to do. */
  isStated: boolean;
}

const LITERAL =
  /`["']?(?:[\w-]+\.){0,5}(?<key>[A-Za-z_][\w-]*)["']?(?: ?= ?|: |(?<=["']):)["']?(?<set>[\w.^~>=@/-]+)["']?[,;]?`|`["']?(?<span>[\w.-]+)["']?`|`[^`]*`|(?<![\w.#:/-])(?<number>v?\d+(?:\.\d+)+|\d{2,})(?![\w/-]|\.\w)/g;
/** The work grows with the square of a block's length. */
const LONGEST_BLOCK = 10_000;
const DOUBTS = ["example", "pattern", "created", "optional", "elsewhere"] as const;

export const quotationsOf = perBlob((blob): Quotation[] =>
  statementsOf(blob).flatMap((statement) =>
    statement.frame || statement.block.text.length > LONGEST_BLOCK || isHistory(statement)
      ? []
      : quotationsIn(statement),
  ),
);

function quotationsIn(statement: Statement): Quotation[] {
  const { block, start, end } = statement;
  const [from, to] = block.kind === "row" ? [0, block.text.length] : [start, end];
  const text = block.text.slice(start, Math.min(end, start + 1000));
  const words = block.text.slice(from, Math.min(to, from + 1000)).toLowerCase();
  return [...text.matchAll(LITERAL)].flatMap(({ 0: all, groups = {}, index }) => {
    const written = groups.set ?? groups.span ?? groups.number;
    if (!written) return [];
    const place = { block, start: start + index, end: start + index + all.length };
    return {
      key: groups.key,
      value: written.replace(/^v(?=\d)/, ""),
      written,
      block,
      line: statement.line + text.slice(0, index).split("\n").length - 1,
      from,
      to,
      words,
      isStated:
        !!groups.key &&
        isFact(statement, index) &&
        !hasCaveat(place, [...DOUBTS, "absent"]) &&
        !hasCaveatAbove(place, DOUBTS),
    };
  });
}

function isFact({ text }: Statement, offset: number): boolean {
  return (
    !polarityOf(text) &&
    !isNegatedAt(text, offset) &&
    !/\b(?:if|when|unless|or|with|defaults?|can|may|set(?:ting)? `)/i.test(text)
  );
}
