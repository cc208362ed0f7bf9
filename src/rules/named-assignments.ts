import type { Assignment } from "./claim.js";
import type { Clause } from "./clauses.js";
import { qualifiersOf } from "./qualifiers.js";
import { kinTermsIn } from "./restate.js";
import { settingOf } from "./setting.js";
import type { Phrases } from "./vocabulary/topic.js";
import type { Word } from "./words.js";

interface Given extends Pick<Assignment, "sort" | "literal"> {
  /** The slot or task that the vocabulary knows. */
  name: string;
  /** The words for it. */
  about: Phrases;
  /** The words of the value. */
  words: readonly Word[];
}

const FAMILY = "assignment ";

/** An assignment to a slot or a task, which meets others to the same one however they word it. */
export function namedAssignment(clause: Clause, { name, sort, literal, about, words }: Given): Assignment {
  const spent = new Set(words);
  // Claims are looked up by their qualifiers, so the name stands in for the words that it replaces.
  const standIn = { tokens: [], text: name, term: `${FAMILY}${name}`, inverted: false, role: "given" };
  return {
    kind: "assignment",
    clause,
    family: `${FAMILY}${name}`,
    side: literal,
    sort,
    literal,
    isProduct: false,
    exclusive: clause.strong || clause.exclusive,
    jobs: new Set(),
    qualifiers: [standIn, ...qualifiersOf(clause, spent, kinTermsIn(about))],
    setting: settingOf(clause, spent),
  };
}

/** The slot or task of an assignment, "" if it has none. */
export function nameOf({ family }: Assignment): string {
  return family.slice(FAMILY.length);
}
