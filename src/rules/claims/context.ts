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

const STATES_SCOPE = /^(?:this |these )?(?:\w+ )?(?:appl(?:ies|y)|scope|covered)\b|\bcovered by\b|^\(.* only\.?\)$/i;
const LONGEST_LEAD = 5;

/** Gives the context that a statement's titles make. It reads each once, since the statements of a section share theirs. */
export function titleReader(): (statement: Statement) => Context {
  const known = new Map<string, Context>();
  const read = (titles: readonly string[], headings: Block["headings"]): Context => {
    const [nearest, ...rest] = titles;
    if (nearest === undefined) return { title: [], isConditional: false };
    const key = contextKey(titles, headings);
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

/** All that decides the context which these titles make. */
export function contextKey(titles: readonly string[], headings: Block["headings"]): string {
  return [headings.length, headings[0]?.level, ...titles].join("\n");
}

function under(title: readonly Word[], outer: Context, isHeading = false): Context {
  const isConditional = outer.isConditional || hasCue(title, "condition", "exception");
  return { scope: scopeOfTitle(title, isHeading, outer.scope), title, isConditional };
}

/**
 * Adds what works as a title within a paragraph: "Web layer – use ...", "Working on the blog? Use ...", "(CLI only)",
 * "This applies to `server/`". `earlier` is the paragraph's first sentence, unless this one is.
 */
export function narrowedBy(
  sentence: ReadSentence,
  earlier: ReadSentence | undefined,
  later: readonly ReadSentence[],
  outer: Context,
): Context {
  const [opening, ...others] = sentence.clauses;
  const titles: (readonly Word[])[] = [];
  if (earlier?.statement.text.endsWith("?")) titles.push(earlier.words);
  else if (earlier?.clauses[0] && isLead(earlier.clauses[0])) titles.push(earlier.clauses[0].words);
  if (opening && isLead(opening) && others.some(({ isOrder, isContrast }) => isOrder && !isContrast))
    titles.push(opening.words);
  for (const { words, isOrder } of others) if (!isOrder && words.at(-1)?.cue === "only") titles.push(words);
  for (const near of [earlier, ...later]) if (near && STATES_SCOPE.test(near.statement.text)) titles.push(near.words);
  // The language or folder that opens a paragraph holds for the rest of it.
  const opened = earlier ? { ...outer, scope: scopeOf(earlier.words, outer.scope) } : outer;
  return titles.reduce((context, words) => under(words, context), opened);
}

/** Whether it is a few words with no verb, which name what follows. */
function isLead({ isOrder, label, words }: Clause): boolean {
  return !isOrder && !label.length && !hasCue(words, "is") && termsAmong(words).length <= LONGEST_LEAD;
}
