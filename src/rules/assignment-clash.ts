import type { Assignment, Grade } from "./claim.js";
import { taskIn } from "./commands.js";
import { nameOf } from "./named-assignments.js";
import { areVariants, rulesOut } from "./other-ways.js";
import { ownNouns } from "./own-words.js";
import { mentions, spellingsOf } from "./phrase-table.js";
import { haveOneSubject, overlapOf } from "./qualifiers.js";
import { areForRivalCases } from "./rivals.js";
import { areDisjoint } from "./setting.js";
import { slotIn, slotsClash } from "./slots.js";
import { tokenise } from "./tokens.js";
import { SLOTS } from "./vocabulary/slots.js";
import { CHECKING_JOBS, LOOKING_VERBS, RUNNERS, TASKS } from "./vocabulary/tasks.js";
import { hasCue, termsOf } from "./words.js";

export function assignmentsClash(a: Assignment, b: Assignment): Grade | undefined {
  if (!overlapOf(a, b)) return undefined;
  const slot = SLOTS[nameOf(a)];
  const grade = slot ? slotsClash(a, b) : nameOf(a) ? tasksClash(a, b) : purposesClash(a, b);
  return grade && (slot || !areVariants(a, b)) && !areForRivalCases(a, b) ? grade : undefined;
}

/** A task can have several commands, so it is left to the evidence whether one rule says that it has not. */
function tasksClash(a: Assignment, b: Assignment): Grade | undefined {
  const [, more] = ownNouns(a, b);
  if (more > 2) return undefined;
  const standSideBySide = TASKS[nameOf(a)]?.isPerTool && doTwoJobs(a, b) && !rulesOut(a, b) && !rulesOut(b, a);
  return standSideBySide ? undefined : "loose";
}

/** A linter and a type checker both "check the code". */
function doTwoJobs(a: Assignment, b: Assignment): boolean {
  const areRivalsForAll = [...a.jobs, ...b.jobs].some((job) => /manager|runner|monorepo/.test(job));
  return areDisjoint(a.jobs, b.jobs) && !(a.exclusive && b.exclusive) && !areRivalsForAll;
}

function areForTwoTasks(a: Assignment, b: Assignment): boolean {
  const [first, second] = [a, b].map(({ clause }) => taskIn(clause)?.family);
  return !!first && !!second && first !== second;
}

/** "Check the deployment" does not deploy, and one level of tests can have a command of its own. */
function isSetApart(claim: Assignment, other: Assignment): boolean {
  const levels = claim.setting.axes.get("testLevel");
  if (levels && !levels.has("unit") && !other.setting.axes.has("testLevel") && !other.clause.exclusive) return true;
  const looks = ({ clause }: Assignment) => mentions(clause.verb?.tokens ?? [], LOOKING_VERBS);
  return looks(claim) && !looks(other) && !!other.clause.verb?.term;
}

function areChecks(a: Assignment, b: Assignment): boolean {
  return [...a.jobs, ...b.jobs].some((job) => mentions(tokenise(job), CHECKING_JOBS));
}

/** Whether two sentences each order a program of its own, of which neither can be a wrapper of the other. */
export function orderTwoPrograms(a: Assignment, b: Assignment): boolean {
  return [a, b].every(
    ({ sort, literal, clause }) =>
      sort === "command" &&
      clause.mood !== "entry" &&
      clause.words.some(
        ({ text, role }) => text === literal && (role === "with" || clause.circumstances[0]?.role === "to"),
      ) &&
      /^[a-z]+ /.test(literal) &&
      !spellingsOf(RUNNERS).includes(literal.split(" ")[0] ?? ""),
  );
}

/** Two assignments of which only their own words say what they are for. */
function purposesClash(a: Assignment, b: Assignment): Grade | undefined {
  if (!haveOneSubject(a, b) || areForTwoTasks(a, b) || [a, b].every(({ clause }) => slotIn(clause))) return undefined;
  const both = (test: (claim: Assignment) => boolean) => test(a) && test(b);
  const overlap = overlapOf(a, b);
  const isDirect = overlap === "direct";
  const isExclusive = a.exclusive || b.exclusive;
  const isSpecific = both(({ qualifiers }) => qualifiers.length > 1);
  const hasEntry = !both(({ clause }) => clause.mood !== "entry");
  if (hasEntry && a.sort !== "colour" && a.sort !== "command" && overlap === "loose") return undefined;
  // Files of two types hold two things, whatever they are called.
  const [first, second] = [a, b].map(({ sort, literal }) => sort === "place" && /\.\w+$/.exec(literal)?.[0]);
  if (first && second && first !== second && !isExclusive) return undefined;
  if (a.sort !== b.sort && [isDirect, isSpecific, isExclusive].filter(Boolean).length < 2) return undefined;
  if (both(({ sort }) => sort !== "command" && sort !== "helper")) return "loose";

  if (a.sort === "command" && (isSetApart(a, b) || isSetApart(b, a))) return undefined;
  if (both(({ sort }) => sort === "command") && (rulesOut(a, b) || rulesOut(b, a))) return "loose";
  if (doTwoJobs(a, b) && !(isDirect && isExclusive && both(({ sort }) => sort === "command") && !areChecks(a, b)))
    return undefined;
  if (a.sort === "command" || b.sort === "command")
    return isExclusive || (isDirect && isSpecific && haveOneVerb(a, b)) ? "loose" : undefined;
  if (isDirect && both(({ isProduct }) => isProduct)) return haveOneVerb(a, b) ? "loose" : undefined;
  const nouns = ({ qualifiers }: Assignment) => qualifiers.filter(({ role }) => role !== "verb").length;
  if (both((claim) => !nouns(claim))) return undefined;
  const isOneDeed = haveOneVerb(a, b) && both(({ clause }) => !clause.statement.glossed);
  const isOneJob = isDirect && isSpecific && (isOneDeed || both((claim) => nouns(claim) > 1));
  return isOneJob || isExclusive ? "loose" : undefined;
}

/** "Build wheels with A" and "upload wheels with B" are two jobs, and what is tested with A, or must compile with it, can be with B too. */
function haveOneVerb(a: Assignment, b: Assignment): boolean {
  const verbs = termsOf([a, b].flatMap(({ qualifiers }) => qualifiers.filter(({ role }) => role === "verb")));
  const isDemand = ({ clause }: Assignment) => hasCue(clause.words, "modal") && !hasCue(clause.words, "auxiliary");
  return verbs.size < 2 && !verbs.has("test") && !(isDemand(a) && isDemand(b));
}
