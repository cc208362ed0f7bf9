import { hasCue, termsAmong, type Word } from "../prose/words.js";
import { type Assignment, isPrescriptive, type Reading } from "./claim.js";

const LONGEST_PURPOSE = 6;

/** One claim for each term of the purpose, since a rival may share any of them. */
export function assignmentsIn(reading: Reading): Assignment[] {
  const { words, negated, label } = reading.clause;
  const [span, ...others] = words.filter((word, at) => word.kind === "code" && isMeans(word, words[at - 1], label));
  if (!span || others.length || negated || hasCue(words, "pronoun", "or") || !isPrescriptive(reading)) return [];
  const terms = termsAmong(words.filter((word) => word !== span));
  if (terms.length > LONGEST_PURPOSE) return [];
  const side = [span.text, ...terms.toSorted()].join(" ");
  const at = words.indexOf(span);
  // "Only with `x`", "with `x` and nothing else".
  const isExclusive = hasCue(words.slice(Math.max(at - 2, label.length), at + 4), "only");
  return terms.map((term) => ({
    ...reading,
    kind: "assignment",
    topic: "assignment",
    family: `assignment ${term}`,
    side,
    terms,
    means: span.text,
    isExclusive,
  }));
}

/** Whether it is a command or a call, given as the way to do something. */
function isMeans(span: Word, previous: Word | undefined, label: readonly Word[]): boolean {
  if (label.includes(span) || !/^(?:[a-z][\w-]* \S|\.?\/?(?:bin|scripts|tools)\/|\.\/)|\(\)$/.test(span.text))
    return false;
  return (
    !!span.isForeign ||
    previous === label.at(-1) ||
    /^(?:with|via|through|using|running|use|run|only)$/.test(previous?.text ?? "")
  );
}
