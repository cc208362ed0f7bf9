import type { Block } from "../../markdown/blocks.js";
import { areDisjoint, haveRivalNames } from "../setting.js";
import { termsOf } from "../words.js";
import { type Side, sharedBy } from "./side.js";
import { doublings, type Sign, type Surroundings } from "./sign.js";

const blockOf = ({ claim }: Side): Block => claim.clause.statement.block;

/** Where a rule stands, and what its file is about. */
export const PLACEMENT = {
  "doublings of its paragraph's length past 100 characters": (side) => doublings(blockOf(side).text.length / 100),
  "table row": (side) => blockOf(side).kind === "row",
  "code block": (side) => blockOf(side).kind === "code",
  "numbered step": (side) => !!blockOf(side).item?.ordered,
  "nested item": (side) => blockOf(side).leadIns.some(({ item }) => item),
  "under a lead-in": (side) => blockOf(side).leadIns.some(({ text }) => /[:：]$/.test(text)),
  "under a title with a subject": ({ claim }) => claim.setting.isUnderSubject,
  "under a name": ({ claim }) => claim.setting.isNamed,
  "its title names a shared word": (side) => {
    const title = termsOf(side.claim.clause.statement.titles[0] ?? []);
    return sharedBy(side).some(({ term }) => title.has(term));
  },
  "a setting that the other lacks": ({ claim }, other) =>
    [...claim.setting.axes.keys()].some((axis) => !other.claim.setting.axes.has(axis)),
  "a path that the other lacks": ({ claim }, other) =>
    claim.setting.paths.length > 0 && !other.claim.setting.paths.length,
  "a part that the other lacks": ({ claim }, other) => claim.setting.parts.size > 0 && !other.claim.setting.parts.size,
  "titles of one kind": (side, other) => {
    const [first, second] = [side, other].map(({ claim }) =>
      claim.clause.statement.titles[0]?.findLast(({ text }) => /\p{L}/u.test(text)),
    );
    return (
      !!first &&
      first.text === second?.text &&
      blockOf(side).headings.at(-1)?.text !== blockOf(other).headings.at(-1)?.text
    );
  },
  "both under titles that are names": ({ claim }, other) =>
    [claim, other.claim].every(
      ({ clause, setting }) => setting.title.size > 0 && (clause.statement.titles[0]?.length ?? 0) <= 3,
    ) && areDisjoint(claim.setting.title, other.claim.setting.title),
  "both are entries, under rival titles": (side, other) =>
    [side, other].every(({ claim }) => claim.clause.mood === "entry") &&
    areDisjoint(side.claim.setting.title, other.claim.setting.title),
  "rival names as titles": ({ claim }, other) => haveRivalNames(claim.setting, other.claim.setting),
  "the same title": (side, other) =>
    !!blockOf(side).headings.length && blockOf(side).headings.at(-1)?.text === blockOf(other).headings.at(-1)?.text,
  "doublings of the rarest shared word's uses": (side, _, around) => doublings(fewestUses(side, around) / 2),
} satisfies Record<string, Sign>;

function fewestUses(side: Side, around: Surroundings): number {
  const uses = sharedBy(side).map(({ term }) => around.uses(term));
  return uses.length ? Math.min(...uses) : 0;
}
