import { isDoneByProgram } from "./actors.js";
import { alternativesOf } from "./alternatives.js";
import type { Act } from "./claim.js";
import type { Clause } from "./clauses.js";
import { type Deed, deedsOf, meaningful } from "./deeds.js";
import { type Limit, limitOf } from "./extent.js";
import { hasOnlyVerdict, takesAway } from "./polarity.js";
import { type Placed, place } from "./roles.js";
import { settingOf } from "./setting.js";
import { hasCue, isDistinct } from "./words.js";

// A longer sentence has more structure than the reader follows.
const MAX_WORDS = 40;

export function actsIn(written: Clause): Act[] {
  const { approval, statement } = written;
  if (isDoneByProgram(written)) return [];
  if (approval === "given" || statement.block.kind === "code" || statement.words.length > MAX_WORDS) return [];
  const clause = askedAbout(written) ?? written;
  const circumstances = meaningful(
    clause.circumstances.filter(({ role }) => role !== "label"),
    clause,
  );
  const isAboutAsking = hasCue(clause.words, "approval");
  const deeds: Deed[] =
    isAboutAsking && circumstances.length && !clause.verb?.term
      ? [{ words: circumstances, isReversed: false }]
      : deedsOf(clause);
  const isAgainst = ({ isReversed }: Deed) =>
    approval === "needed" ? !isReversed : (clause.negated && !isAboutAsking) !== isReversed;
  const [plain] = deeds;
  if (!plain?.words.length || !isRule(clause, plain.words, isAgainst(plain))) return [];

  const setting = settingOf(clause, new Set(plain.words.filter(({ role }) => role === "object")));
  const actOf = (core: Placed[], negated: boolean, isImplied = false, limit?: Limit): Act => ({
    kind: "act",
    clause: clause.mood === "fragment" ? { ...clause, mood: "statement" } : clause,
    family: "act",
    side: negated ? "against" : "for",
    negated,
    isImplied,
    limit,
    core,
    qualifiers: [...new Set([...core, ...circumstances])].filter(
      (word) => limit?.extent !== "occasions" || !limit.allowed.includes(word),
    ),
    setting,
  });
  const acts = deeds.flatMap((deed) =>
    isAgainst(deed)
      ? alternativesOf(deed.words, clause).map((words) => actOf(words, true, deed.isImplied))
      : actOf(deed.words, false, deed.isImplied),
  );
  const limit = isAgainst(plain) ? undefined : limitOf(clause);
  return limit ? [...acts, actOf(plain.words, true, false, limit)] : acts;
}

/** "Ask before deleting a branch" is a rule on deleting a branch. */
function askedAbout(clause: Clause): Clause | undefined {
  const conditions = clause.circumstances.filter(({ role }) => role === "condition");
  const at = conditions.findIndex(({ text }) => text === "before" || text === "prior to");
  if (at < 0 || !clause.approval || !hasCue(clause.words, "approval")) return undefined;
  const deed = conditions.slice(at + 1);
  const { words, verb } = place(deed, false, true);
  const circumstances = clause.circumstances.filter((word) => !deed.includes(word) && word !== conditions[at]);
  return { ...clause, words, verb, circumstances, mood: "order", negated: false, conditional: at > 0 };
}

/** Whether the clause can be a rule, and does not merely name something or lead in to a list. */
function isRule(clause: Clause, core: readonly Placed[], negated: boolean): boolean {
  const { mood, statement, words, universal, approval } = clause;
  if (
    words.some(
      ({ role, cue, verb }) => role === "relative" && (cue === "not" || cue === "without" || verb === "removing"),
    )
  )
    return false;
  if (clause.negated && !isOutrightBan(clause)) return false;
  // What is left of "tests should be free of sleeps".
  if (!clause.isContrast && words.at(-1)?.text === "be") return false;
  if (core.length === 1 && core[0]?.inverted && !core[0].isPractice) return false;
  if (/[:：]$/.test(statement.text) && !core.some(isDistinct)) return false;
  if (mood === "fragment")
    return (
      (!!core[0]?.isPractice && (universal || core.length === 1)) ||
      (clause.conditional && core.length < 3) ||
      (core.length > 1 && !!core.at(-1)?.inverted) ||
      takesAway(clause)
    );
  if (mood === "entry")
    return hasOnlyVerdict(clause) || core.every(({ isPractice }) => isPractice) || takesAway(clause);
  // A ticked name is a report of something done.
  if (words[0]?.cue === "required" && !clause.verb) return core.some(({ isPractice }) => isPractice);
  if (mood !== "statement" || negated || universal || approval) return true;
  // "The parser reports errors" describes one thing, while "each parser reports" and "parsers report" say how it is done.
  const isActive = !!clause.verb && !hasCue(words, "auxiliary");
  const isOneThing =
    clause.verb?.text.endsWith("s") || words.some(({ role, literal }) => role === "subject" && literal);
  return (!(isActive && isOneThing) || clause.exclusive) && (core.some(isDistinct) || core.length > 1);
}

/** "Never rely on it alone" asks for more of it, and "tests never verified" reports. */
function isOutrightBan({ words, verb, isLeftToOthers }: Clause): boolean {
  if (isLeftToOthers || hasCue(words, "banned")) return true;
  if (
    words.some(
      ({ text, role }) => role !== "relative" && /^(?:alone|merely|solely|just|only|blindly|exact)$/.test(text),
    )
  )
    return false;
  return !!verb || words.findIndex(({ cue }) => cue === "not") <= 0 || hasCue(words, "auxiliary", "modal");
}
