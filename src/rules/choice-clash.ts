import type { Choice, Grade } from "./claim.js";
import { haveOneSubject, overlapOf, ownWords } from "./qualifiers.js";
import { areDisjoint } from "./setting.js";
import { jobTermsOf, TOPICS } from "./topics.js";
import { TOOLS } from "./vocabulary/tools.js";
import type { Word } from "./words.js";

export function choicesClash(a: Choice, b: Choice): Grade | undefined {
  if (areDisjoint(a.facets, b.facets) || (a.negated && b.negated)) return undefined;
  if (TOPICS[a.topic]?.needsSubject)
    return (a.option === b.option) === (a.negated || b.negated) && haveOneSubject(a, b) ? "loose" : undefined;
  if (a.negated || b.negated) return a.option === b.option ? (a.negated ? banClash(a, b) : banClash(b, a)) : undefined;
  if (a.option === b.option) return undefined;
  if (a.clause.mood === "permission") return permissionClash(a, b);
  if (b.clause.mood === "permission") return permissionClash(b, a);
  if (a.clause.mood === "fragment" && b.clause.mood !== "order" && b.qualifiers.some(({ role }) => role !== "verb"))
    return undefined;
  if (b.clause.mood === "fragment" && a.clause.mood !== "order" && a.qualifiers.some(({ role }) => role !== "verb"))
    return undefined;
  const overlap = overlapOf(a, b);
  const claimsAll = ({ clause }: Choice) => clause.exclusive || clause.universal;
  if (TOPICS[a.topic]?.mixes) {
    if ([a, b].some(({ stance, clause }) => stance === "shown" || clause.mood === "fragment")) return undefined;
    const isOneJob = overlap === "direct" && a.qualifiers.length > 0;
    return isOneJob || (overlap !== "loose" && (claimsAll(a) || claimsAll(b))) ? overlap : undefined;
  }
  if (
    TOPICS[a.topic]?.yields &&
    overlap !== "direct" &&
    !(overlap === "nested" && claimsAll(ownWords(a, b).length ? b : a))
  )
    return undefined;
  if (a.stance === "shown" || b.stance === "shown") return shownClash(a, b, overlap);
  if (!overlap || hasOwnPurpose(a, b) || hasOwnPurpose(b, a)) return "loose";
  // A project can hold two databases or two loggers. It has one lockfile, so that choice needs no "always".
  const insists = a.clause.strong || b.clause.strong || a.topic.endsWith("package manager");
  return overlap === "direct" && isBare(a) && isBare(b) && insists ? surest(a) : overlap;
}

/** "You may use Yarn" contradicts only a rule that leaves no room for it. */
function permissionClash(allowed: Choice, other: Choice): Grade | undefined {
  const { mood, exclusive, universal } = other.clause;
  const leavesNoRoom = mood !== "permission" && (exclusive || universal) && !ownWords(other, allowed).length;
  return leavesNoRoom && allowed.stance === "stated" && !TOPICS[other.topic]?.mixes ? "loose" : undefined;
}

/** "Use SQLite for tests" gives a second tool a purpose of its own, for which a rule that does not insist leaves room. */
export function hasOwnPurpose(choice: Choice, other: Choice): boolean {
  const { strong, universal, exclusive } = other.clause;
  if (!(choice.topic in TOOLS) || choice.topic.endsWith("package manager") || strong || universal || exclusive)
    return false;
  if (choice.clause.universal) return false;
  const job = jobTermsOf(choice.topic);
  return ownWords(choice, other).some(
    ({ role }) =>
      (role === "for" || role === "subject" || (role === "label" && other.clause.mood === "entry")) &&
      !choice.clause.words.some((word) => word.role === role && job.has(word.term)),
  );
}

/** A command that opens with a tool is weak evidence, so its purpose must be the tool's own job. */
function shownClash(a: Choice, b: Choice, overlap: Grade | undefined): Grade | undefined {
  if (a.stance === b.stance)
    return overlap === "direct" && [a, b].every(({ clause }) => clause.mood === "order") ? "nested" : undefined;
  const stated = a.stance === "stated" ? a : b;
  if (
    !overlap ||
    stated.clause.mood === "fragment" ||
    (stated.clause.mood === "statement" && stated.qualifiers.length > 1)
  )
    return undefined;
  if (stated.qualifiers.length > 1 && !stated.clause.strong && !stated.clause.universal) return undefined;
  return overlap === "direct" ? "nested" : "loose";
}

function banClash(ban: Choice, choice: Choice): Grade | undefined {
  // A good and a bad sample of one construct differ in something else.
  const [bad, good] = [ban, choice].map(sampleOf);
  if (bad && good && bad !== good) return undefined;
  const overlap = overlapOf(ban, choice);
  if (ownWords(ban, choice).length)
    return overlap && choice.clause.universal && choice.stance === "stated" && !ban.clause.conditional
      ? "loose"
      : undefined;
  if (choice.clause.mood === "permission" && overlap !== "direct") return undefined;
  return overlap === "direct" && isBare(ban) && isBare(choice) ? surest(ban) : overlap;
}

/** Options that can stand side by side never clash for certain. */
function surest({ topic }: Choice): Grade {
  return TOPICS[topic]?.yields ? "direct" : "certain";
}

function isBare(choice: Choice): boolean {
  return choice.stance === "stated" && !choice.qualifiers.length && !sampleOf(choice);
}

/** The piece of code that shows its option, if it has no plain name for it. */
function sampleOf({ chosen = [] }: Choice): string | undefined {
  const isSample = ({ literal }: Word) => /\S[\s(<[=]+[^\s)]/.test(literal ?? "");
  return chosen.every(isSample) ? chosen[0]?.text : undefined;
}
