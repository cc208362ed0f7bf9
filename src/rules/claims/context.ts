import type { Block } from "../../markdown/blocks.js";
import type { Clause } from "../prose/clauses.js";
import type { Statement } from "../prose/statements.js";
import { hasCue, readWords, termsAmong, type Word } from "../prose/words.js";
import { type Scope, scopeOf, scopeOfFileTitle, scopeOfTitle } from "./scope.js";

/** What the text around a sentence says about where it holds. */
export interface Context {
  scope?: Scope;
  /** The words of the nearest title. */
  title: readonly Word[];
  isConditional: boolean;
}

export interface ReadSentence {
  statement: Statement;
  words: Word[];
  clauses: Clause[];
}

const STATES_SCOPE = /^(?:this |these )?(?:\w+ )?(?:appl(?:ies|y)|scope|covered)\b|\bcovered by\b/i;
const LONGEST_LEAD = 5;

/** Gives the context that a statement's titles make. It reads each once, since the statements of a section share theirs. */
export function titleReader(): (statement: Statement) => Context {
  const known = new Map<string, Context>();
  const read = (titles: readonly string[], headings: Block["headings"]): Context => {
    const [nearest, ...rest] = titles;
    if (nearest === undefined) return { title: [], isConditional: false };
    const key = [headings.length, headings[0]?.level, ...titles].join("\n");
    let context = known.get(key);
    if (!context) {
      const words = readWords(nearest);

      const isFileTitle = headings[0]?.level === 1 && !rest.length;
      context = isFileTitle
        ? { scope: scopeOfFileTitle(words), title: [], isConditional: false }
        : under(words, read(rest, headings), rest.length < headings.length);
      known.set(key, context);
    }
    return context;
  };
  return ({ titles, block }) => read(titles, block.headings);
}

function under(title: readonly Word[], outer: Context, isHeading = false): Context {
  const isConditional = outer.isConditional || hasCue(title, "condition", "exception");
  return { scope: scopeOfTitle(title, isHeading, outer.scope), title, isConditional };
}

/**
 * Adds what works as a title within the paragraph: "Web layer – use ...", "Working on the blog? Use ...", "(CLI only)",
 * "This applies to `server/`". `neighbours` starts with the paragraph's first sentence.
 */
export function narrowedBy(sentence: ReadSentence, neighbours: (ReadSentence | undefined)[], outer: Context): Context {
  const [first] = neighbours;
  const isLead = (clause?: Clause) =>
    !!clause &&
    !clause.isOrder &&
    !clause.label.length &&
    !hasCue(clause.words, "is") &&
    termsAmong(clause.words).length <= LONGEST_LEAD;
  const [opening, ...others] = sentence.clauses;
  // The language or folder that opens a paragraph holds for the rest of it.
  const opened = first && first !== sentence ? { ...outer, scope: scopeOf(first.words, outer.scope) } : outer;
  const titles = [
    first?.statement.text.endsWith("?") && first !== sentence ? first.words : undefined,
    first !== sentence && isLead(first?.clauses[0]) ? first?.clauses[0]?.words : undefined,
    others.some(({ isOrder, isContrast }) => isOrder && !isContrast) && isLead(opening) ? opening?.words : undefined,
    ...others.map(({ words, isOrder }) => (!isOrder && words.at(-1)?.cue === "only" ? words : undefined)),
    ...neighbours.map((near) =>
      near !== sentence && STATES_SCOPE.test(near?.statement.text ?? "") ? near?.words : undefined,
    ),
  ];
  return titles.reduce((context: Context, words) => (words ? under(words, context) : context), opened);
}
