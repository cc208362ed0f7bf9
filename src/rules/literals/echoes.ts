// A fact is often stated twice. A change that corrects it in one place leaves the other, its echo, wrong.
import { diffArrays } from "diff";
import { perBlob } from "../../snapshot/text-blob.js";
import { groupBy } from "../../text/group.js";
import { termsOf, wordsOf } from "../prose/words.js";
import { countsIn, NUMBERED } from "./counts.js";

/** A count, a value or a piece of code that a change rewrites. */
export interface Replacement {
  kind: "count" | "value" | "code";
  /** The same wherever the old literal stands. */
  key: string;
  from: string;
  to: string;
  /** Of the new text. */
  line: number;
}

interface Literal {
  kind: Replacement["kind"];
  key: string;
  written: string;
  /** What a number counts or belongs to. */
  of?: string;
}

// Beyond these a file or a passage is rewritten, not corrected.
const MOST_EDITS = 600;
const LONGEST_HUNK = 30;
const LONGEST_LINE = 1_000;
// Any two passages can have three of these.
const VAGUE_NOUNS = /^(?:thing|way|case|reason|option|part|point|question|item|example|kind|time|place)$/;
const NAMED_VALUE =
  /\b([a-z][\w.]{1,30})[*:= ≥>v]{1,5}(?<=\Wv?)(\d+(?:\.\d+){1,2}|\d+ ?%|\d{2,5}(?:ms|s)?)(?![\w-]|[.,:]\d)/gi;

export function replacementsBetween(before: readonly string[], after: readonly string[]): Replacement[] {
  const parts = diffArrays([...before], [...after], { maxEditLength: MOST_EDITS }) ?? [];
  const replacements: Replacement[] = [];
  let line = 1;
  for (const [index, { added, removed, value }] of parts.entries()) {
    const previous = parts[index - 1];
    if (added && previous?.removed)
      for (const old of previous.value.slice(0, LONGEST_HUNK)) {
        const at = successorOf(old, value.slice(0, LONGEST_HUNK));
        if (at >= 0) replacements.push(...replacementsIn(old, value[at] ?? "", line + at));
      }
    if (!removed) line += value.length;
  }
  return replacements;
}

/** The index of the new line that keeps most of the old one's words, if any keeps half. */
function successorOf(old: string, lines: readonly string[]): number {
  const words = wordsOf(old.slice(0, LONGEST_LINE));
  const shares = lines.map((line) => {
    const own = new Set(wordsOf(line.slice(0, LONGEST_LINE)));
    return words.filter((word) => own.has(word)).length / words.length;
  });
  const best = Math.max(...shares);
  return best >= 0.5 ? shares.indexOf(best) : -1;
}

function replacementsIn(old: string, now: string, line: number): Replacement[] {
  const [before, after] = [literalsIn(old), literalsIn(now)];
  const gone = before.filter(({ key }) => !after.some((literal) => literal.key === key));
  const fresh = after.filter(({ key }) => !before.some((literal) => literal.key === key));
  return gone.flatMap((literal) => {
    const successor = fresh.find((other) => takesPlaceOf(literal, old, other, now));
    return successor
      ? { kind: literal.kind, key: literal.key, from: literal.written, to: successor.written, line }
      : [];
  });
}

/** A count keeps its noun, and a piece of code the words around it. */
function takesPlaceOf(literal: Literal, old: string, other: Literal, now: string): boolean {
  if (literal.kind !== other.kind) return false;
  if (literal.kind !== "code") return literal.of === other.of;
  // A name that only gains or loses a qualifier is the same name.
  const [from, to] = [literal.key.toLowerCase(), other.key.toLowerCase()];
  if (to.includes(from) || from.includes(to) || /[<{]/.test(from)) return false;
  const lead = (text: string, { written }: Literal) => text.slice(0, text.indexOf(`\`${written}`)).slice(-20);
  return (
    lead(old, literal) === lead(now, other) &&
    wordsOf(literal.written).some((word) => wordsOf(other.written).includes(word))
  );
}

/** By the key of each literal, the numbers of the lines that hold it. */
export const linesByLiteral = perBlob(({ lines }) => {
  const placed = lines.flatMap((text, index) =>
    [...new Set(literalsIn(text).map(({ key }) => key))].map((key) => ({ key, line: index + 1 })),
  );
  return groupBy(placed, ({ key }) => key);
});

/** The counts, values and code spans of a line. A command is known by its program and sub-command. */
function literalsIn(line: string): Literal[] {
  if (line.length > LONGEST_LINE) return [];
  const counts = countsIn(line)
    .filter(({ number, noun }) => number > 2 && !VAGUE_NOUNS.test(noun))
    .map(({ number, noun, written }): Literal => ({ kind: "count", key: `${number} ${noun}`, written, of: noun }));
  const values = [...line.matchAll(NAMED_VALUE)].flatMap(({ 0: written, 1: name = "", 2: value }): Literal[] => {
    const [of] = termsOf(name);
    return of && !NUMBERED.test(`${name} `) ? [{ kind: "value", key: `${of} ${value}`, written, of }] : [];
  });
  const spans = [...line.matchAll(/`([^`]+)`/g)].map(({ 1: span = "" }): Literal => {
    const written = /^[a-z][\w-]* (?:run )?[a-z][\w:-]*(?= |$)/.exec(span)?.[0] ?? span;
    return { kind: "code", key: written, written };
  });
  return [...counts, ...values, ...spans];
}
