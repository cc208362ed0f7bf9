import type { Assignment, Grade } from "./claim.js";
import type { Clause } from "./clauses.js";
import { namedAssignment } from "./named-assignments.js";
import { mentions } from "./phrase-table.js";
import { inOrder } from "./restate.js";
import type { Placed } from "./roles.js";
import { SLOTS, type Slot } from "./vocabulary/slots.js";
import { hasCue, tokensOf, type Word, wordsOf } from "./words.js";

const slots = Object.entries(SLOTS);

/** The value that a clause gives to a known slot: "deploy to `eu-west-1`". */
export function slotIn(clause: Clause): Assignment | undefined {
  if (clause.statement.block.kind === "code") return undefined;
  for (const [name, slot] of slots) {
    if (clause.statement.text.search(slot.shape) < 0 || !isNamedIn(clause, slot)) continue;
    const [given, ...others] = valuesIn(clause, slot);
    if (!given || others.some(({ value }) => value !== given.value) || isListed(given.words, clause)) continue;
    const about = `${slot.about}, ${slot.needs ?? ""}, ${slot.beside ?? ""}`;
    const claim = namedAssignment(clause, { name, sort: "value", literal: given.value, about, words: given.words });
    if (!slot.isPerThing || claim.qualifiers.length > 1) return claim;
  }
  return undefined;
}

function isNamedIn(clause: Clause, { needs, beside, never }: Slot): boolean {
  const tokens = tokensOf([...inOrder(clause), ...clause.asides]);
  return (
    [needs, beside].every((phrases) => !phrases || mentions(tokens, phrases)) && !(never && mentions(tokens, never))
  );
}

function valuesIn(clause: Clause, { shape, isFormat }: Slot): { value: string; words: Word[] }[] {
  const candidates = [...clause.words, ...clause.asides];
  return [...clause.statement.text.matchAll(shape)].flatMap(([whole, group]) => {
    const value = (group ?? whole).toLowerCase().replace(/^\.\/|\/$/g, "");
    const spellings = wordsOf(whole).map(({ text }) => text);
    const isPart = ({ text, literal }: Word) => spellings.includes(text) || (!!literal && text.includes(value));
    const parts = candidates.filter(isPart);
    const own = parts.some(({ literal }) => literal) ? parts.filter(({ literal }) => literal) : parts;
    const isGiven = own.some((word) => (word as Placed).role !== "subject") || hasCue(clause.words, "auxiliary");
    if (!own.length || !isGiven) return [];
    return {
      value: isFormat ? value.replace(/\d{4}/, "year").replace(/\d+|(?<![a-u])[xyz](?![a-z])/g, "0") : value,
      words: [...own, ...clause.circumstances.filter(isPart)],
    };
  });
}

/** "On Tuesdays or when asked", "Monday to Thursday". */
function isListed(own: readonly Word[], { words }: Clause): boolean {
  return words.some(
    (word, at) => word.cue === "or" && [words[at - 1], words[at + 1]].some((next) => next && own.includes(next)),
  );
}

export function slotsClash(a: Assignment, b: Assignment): Grade | undefined {
  const isWithin = a.literal.startsWith(`${b.literal}.`) || b.literal.startsWith(`${a.literal}.`);
  return !isWithin ? "loose" : undefined;
}
