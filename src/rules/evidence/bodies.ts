import { orderTwoPrograms } from "../assignment-clash.js";
import { hasOwnPurpose } from "../choice-clash.js";
import type { Claim } from "../claim.js";
import { rulesOut } from "../other-ways.js";
import { spellingsOf } from "../phrase-table.js";
import type { Placed } from "../roles.js";
import { jobTermsOf } from "../topics.js";
import { RUNNERS } from "../vocabulary/tasks.js";
import { TOOLS } from "../vocabulary/tools.js";
import { isChosen } from "./side.js";
import { doublings, type Sign, type Surroundings } from "./sign.js";

/** What a claim chooses, measures or assigns, and how plainly. */
export const BODIES = {
  "a version": ({ claim }) => claim.kind === "quantity" && claim.isVersion,
  "a tool": ({ claim }) => claim.family in TOOLS,
  "a helper": ({ claim }) => claim.kind === "assignment" && claim.sort === "helper",
  "a place": ({ claim }) => claim.kind === "assignment" && claim.sort === "place",
  "orders another program": ({ claim }, { claim: other }) =>
    claim.kind === "assignment" && other.kind === "assignment" && orderTwoPrograms(claim, other),
  "rules the other way out": ({ claim }, { claim: other }) =>
    claim.kind === "assignment" && other.kind === "assignment" && rulesOut(claim, other),
  "the only way": ({ claim }) => claim.kind === "assignment" && claim.exclusive,
  "a second tool with a purpose of its own": ({ claim }, { claim: other }) =>
    claim.kind === "choice" && other.kind === "choice" && hasOwnPurpose(claim, other),
  "a stricter bound for a case of its own": (side, other) => isStricter(side.claim, other.claim) && side.own.length > 0,
  "only shown in a command": ({ claim }) => claim.kind === "choice" && claim.stance === "shown",
  "bans an option": ({ claim }) => claim.kind === "choice" && claim.negated,
  "bans an option for a case of its own": ({ claim, own }) =>
    claim.kind === "choice" && claim.negated && own.length > 0,
  "a quantity": ({ claim }) => claim.kind === "quantity",
  "a command": ({ claim }) => claim.kind === "assignment" && claim.sort === "command",
  "a limit": ({ claim }) => claim.kind === "act" && !!claim.limit,
  "names the job of its option": ({ claim }) =>
    claim.kind === "choice" &&
    [...claim.clause.words, ...claim.clause.circumstances].some(
      (word) => !isChosen(word, claim) && jobTermsOf(claim.topic).has(word.term),
    ),
  "its option follows use, with or a label": ({ claim }) => {
    const before = claim.clause.words[claim.clause.words.indexOf(optionOf(claim) as Placed) - 1];
    return (
      !!optionOf(claim) &&
      (before
        ? /^(?:us(?:e|es|ing)|with|via|through|prefer|only|in)$/.test(before.text)
        : claim.clause.mood === "entry")
    );
  },
  "its option is the subject": ({ claim }) => optionOf(claim)?.role === "subject",
  "doublings of the rarer tool's uses": (side, other, around) =>
    side.claim.family in TOOLS && doublings(Math.min(usesOf(side.claim, around), usesOf(other.claim, around)) / 2),
  "a task runner that may wrap the other": ({ claim }, other) =>
    startsRunner(claim) && !startsRunner(other.claim) && !claim.clause.exclusive,
  "values of two sorts": ({ claim }, { claim: other }) =>
    claim.kind === "assignment" && other.kind === "assignment" && claim.sort !== other.sort,
} satisfies Record<string, Sign>;

function optionOf(claim: Claim): Placed | undefined {
  return claim.kind === "choice" ? claim.clause.words.find((word) => isChosen(word, claim)) : undefined;
}

/** Two options that the files both speak of again and again stand side by side. */
function usesOf(claim: Claim, around: Surroundings): number {
  const terms = claim.clause.statement.words
    .filter((word) => word.term && isChosen(word, claim))
    .map(({ term }) => around.uses(term));
  return terms.length ? Math.min(...terms) : 0;
}

function isStricter(a: Claim, b: Claim): boolean {
  if (a.kind !== "quantity" || b.kind !== "quantity" || b.bound === "exact") return false;
  return (a.value[0] ?? 0) > (b.value[0] ?? 0) === (b.bound === "min");
}

function startsRunner(claim: Claim): boolean {
  return claim.kind === "assignment" && spellingsOf(RUNNERS).includes(claim.literal.split(" ")[0] ?? "");
}
