import type { Act } from "./claim.js";
import type { Clause } from "./clauses.js";
import { type Extent, limitOf } from "./extent.js";
import { mentions } from "./phrase-table.js";
import { hasOnlyVerdict, takesAway } from "./polarity.js";
import { nounAfter } from "./qualifiers.js";
import type { Placed } from "./roles.js";
import { settingOf } from "./setting.js";
import { isPath } from "./tokens.js";
import { DELEGATES, OTHER_ACTORS } from "./vocabulary/grammar.js";
import { ASKING_WORDS } from "./vocabulary/verbs.js";
import { hasCue, isBareVerb, termsIn, type Word } from "./words.js";

// A longer sentence has more structure than the reader follows.
const MAX_WORDS = 40;

interface Deed {
  words: Placed[];
  negated: boolean;
  limit?: Extent;
}

export function actsIn(clause: Clause): Act[] {
  const { approval, mood, statement } = clause;
  if (approval === "given" || statement.block.kind === "code" || statement.words.length > MAX_WORDS) return [];
  const circumstances = meaningful(
    clause.circumstances.filter(({ role }) => role !== "label"),
    clause,
  );
  const isAboutAsking = hasCue(clause.words, "approval");
  const { core, reversals } =
    isAboutAsking && circumstances.length ? { core: circumstances, reversals: 0 } : deedOf(clause);
  const negated = approval === "needed" || (!isAboutAsking && (Number(clause.negated) + reversals) % 2 === 1);
  if (!core.length || !isRule(clause, core, negated)) return [];

  const deeds = alternativesOf(core, clause, negated).map((words) => ({ words, negated }));
  const limit = negated ? undefined : limitOf(clause);
  const limits = limit ? [{ words: core, negated: true, limit }] : [];
  return [...deeds, ...asDeletion(clause, core), ...limits].map(({ words, negated, limit }: Deed) => ({
    limit,
    kind: "act",
    clause: mood === "fragment" ? { ...clause, mood: "statement" } : clause,
    family: "act",
    side: negated ? "against" : "for",
    negated,
    approval,
    core: words,
    qualifiers: [...new Set([...words, ...circumstances])],
    setting: settingOf(clause, new Set(words.filter(({ role }) => role === "object"))),
  }));
}

/** "Strip the outputs" orders a deletion, and "keep the outputs" bans one. */
function asDeletion({ verb, words, negated, approval }: Clause, core: readonly Placed[]): Deed[] {
  const strips = /^(?:strip|drop|clear)/.test(verb?.text ?? "");
  const isPlainKeep =
    /^(?:keep|kept|leave|left)/.test(verb?.text ?? "") &&
    (words.some(({ text }) => /^(?:intact|around|forever|indefinitely|permanently|in place)$/.test(text)) ||
      (/s$/.test(core.at(-1)?.text ?? "") && core.every(({ role }) => role === "object")));
  if (!verb || approval || !(strips || isPlainKeep || /^(?:preserve|retain)/.test(verb.text))) return [];
  const things = core.filter(({ text }) => !/^(?:intact|forever|indefinitely|permanently)$/.test(text));
  return [{ words: [{ ...verb, term: "delete" }, ...things], negated: strips === negated }];
}

function meaningful(words: readonly Placed[], { approval }: Clause): Placed[] {
  const isActor = (word: Placed) =>
    (words[0]?.cue === "only" && mentions(word.tokens, DELEGATES)) ||
    (/^(?:subject|to|with)$/.test(word.role) && /^(?:i|ci|qa|humans?|maintainers?|user)$/.test(word.text));
  return words.filter((word) => word.term && !isActor(word) && !(approval && termsIn(ASKING_WORDS).has(word.term)));
}

/** What is done and to what, and how many of its words turn it into its opposite. */
function deedOf(clause: Clause): { core: Placed[]; reversals: number } {
  const { words, verb } = clause;
  let core = meaningful(
    hasOnlyVerdict(clause) ? clause.circumstances.filter(({ role }) => role === "label") : words,
    clause,
  );
  if (words.some(({ role, text }) => role === "object" && (text === "it" || text === "them")))
    core = [...core, ...antecedentOf(clause)];
  else if (
    words.some(({ text }, index) => /^(?:this|these|those)$/.test(text) && !/\p{L}/u.test(words[index + 1]?.text ?? ""))
  )
    core = [];

  // The noun of "the `total` column" only says what the name names.
  core = core.filter((word) => {
    const before = words[words.indexOf(word) - 1];
    return (
      !before?.literal ||
      before.role !== word.role ||
      isDistinct(word) ||
      word.inverted ||
      word.tokens.length > 1 ||
      !!nounAfter(word, clause)
    );
  });
  const opposite = core.find(
    (word) =>
      word.inverted &&
      !(
        /^(?:edit|commit)$/.test(word.term) &&
        word.role !== "as" &&
        !/ off?$/.test(word.text) &&
        nounAfter(word, clause)?.term
      ),
  );
  if (verb?.text === "leave" && words.some(({ text }) => text === "alone"))
    return { core: [{ ...verb, term: "edit" }, ...core], reversals: 1 };
  // "Check it into git" has one verb in two places.
  if (verb?.text === "check" && core.some(({ term }) => term === "commit")) core = core.filter((word) => word !== verb);
  // To touch a class is to use it.
  if (
    verb?.text === "touch" &&
    core.some(({ literal }) => literal && /^[A-Z]|\(/.test(literal) && !isPath(literal.toLowerCase()))
  )
    core = core.filter((word) => word !== verb);
  // "Stay out of `ui/`" bans an edit, while "tokens stay out of the logs" says where they must not be.
  if (opposite?.text === "stay out of" && words.indexOf(opposite) > 0 && words[words.indexOf(opposite) - 1]?.term)
    return { core: core.filter((word) => word !== opposite), reversals: 1 };
  // "Treat `ui/` as read-only vendor code" bans editing `ui/`, whatever else it says.
  if (opposite)
    core = core.filter((word) => word === opposite || (word !== verb && /^(?:subject|object|in)$/.test(word.role)));
  const removesPractice =
    verb?.term === "delete" && core.some(({ isPractice, role }) => isPractice && role === "object");
  if (removesPractice) core = core.filter((word) => word !== verb);
  return { core, reversals: Number(!!opposite) + Number(removesPractice || takesAway(clause)) };
}

/** Whether the clause tells, and does not merely describe or lead in to a list. */
function isRule(clause: Clause, core: readonly Placed[], negated: boolean): boolean {
  const { mood, statement, words, universal, approval } = clause;
  if (words.some(({ role, cue }) => role === "relative" && (cue === "not" || cue === "without"))) return false;
  // "Never rely on it alone" asks for more of it, and "tests never verified" reports.
  if (clause.negated && words.some(({ text }) => /^(?:alone|merely|solely|just|blindly|exact)$/.test(text)))
    return false;
  if (
    clause.negated &&
    !clause.verb &&
    words.findIndex(({ cue }) => cue === "not") > 0 &&
    !hasCue(words, "auxiliary", "modal")
  )
    return false;
  if (core.length === 1 && core[0]?.inverted && !core[0].isPractice) return false;
  if (/[:：]$/.test(statement.text) && !core.some(isDistinct)) return false;
  if (mood === "fragment") return !!core[0]?.isPractice && (universal || core.length === 1);
  if (mood === "entry") return hasOnlyVerdict(clause) || core.every(({ isPractice }) => isPractice);
  // A ticked name is a report of something done.
  if (words[0]?.cue === "required" && !clause.verb) return core.some(({ isPractice }) => isPractice);
  if (mood !== "statement" || (negated && words[0]?.cue === "only")) return true;
  // "The parser reports errors" describes one thing, while "each parser reports" and "parsers report" say how it is done.
  const isActive = !!clause.verb && !hasCue(words, "auxiliary");
  const isOneThing = clause.verb?.text.endsWith("s")
    ? !universal
    : words.some(({ role, literal }) => role === "subject" && literal);
  return (
    !(isActive && isOneThing) &&
    (negated || universal || !!approval || core.some(isDistinct) || (core.length > 1 && !!clause.verb))
  );
}

/** "It" and "them" stand for the first code span before them, or else for the first thing named, or for the title. */
function antecedentOf({ statement, words }: Clause): Placed[] {
  const start = statement.words.findIndex(({ tokens }) => tokens === words[0]?.tokens);
  const before = [...statement.earlier, ...statement.words.slice(0, Math.max(start, 0))];
  // In "CI owns the version, so never change it" the first thing named is the one who acts.
  const skipped = mentions(before[0]?.tokens ?? [], OTHER_ACTORS) ? 2 : 0;
  const from = before.findIndex(
    ({ term }, index) => index >= skipped && term && !(isBareVerb(before[index]) && before[index + 1]?.cue),
  );
  const length = before
    .slice(from)
    .findIndex(
      ({ term, text }, index) => !term || (index > 0 && !!before[from + index - 1]?.text.endsWith("s") && !!text),
    );
  const named = before.find(({ literal }) => literal) ?? before.findLast(({ isPractice }) => isPractice);
  const found = named
    ? [named]
    : from < 0
      ? (statement.titles[0] ?? [])
      : before.slice(from, from + Math.min(length >>> 0, 3));
  return found.filter(({ term }) => term).map((word) => ({ ...word, role: "object", inverted: false }));
}

/** "Never commit secrets or build output" makes two bans. */
function alternativesOf(core: Placed[], { words, asides }: Clause, negated: boolean): Placed[][] {
  // "Never commit build output (`dist/`)" bans each example too.
  const examples =
    negated && asides.length < 10 && !hasCue(asides, "not", "contrast") && !asides.some(({ verb }) => verb)
      ? asides.filter(isDistinct)
      : [];
  const deed = core.filter(
    ({ verb, role }) => verb && role !== "subject" && (role !== "object" || !core.some((word) => word.role === "verb")),
  );
  return [...itemsOf(core, words, negated), ...examples.map((example) => [...deed, { ...example, role: "object" }])];
}

function itemsOf(core: Placed[], words: readonly Placed[], negated: boolean): Placed[][] {
  const joint = words.find(
    (word, index) =>
      (word.cue === "or" || word.cue === "and" || word.text === ",") &&
      words[index + 1]?.term !== undefined &&
      words[index - 1]?.role !== "relative",
  );
  if (!negated || !joint || !core.every((word) => words.includes(word))) return [core];
  const listed = words.filter(({ role }) => role === joint.role);
  const items: Placed[][] = [[]];
  for (const word of listed) {
    if (word.cue === "or" || word.cue === "and" || word.text === ",") items.push([]);
    else if (core.includes(word)) items.at(-1)?.push(word);
  }
  const rest = core.filter((word) => !listed.includes(word));
  const [first = [], ...others] = items;
  const last = items.at(-1) ?? [];
  // "Never commit or push": the list is one of verbs.
  if (!first.length && joint.role === "object" && others.every(([word]) => word?.verb)) {
    const object = last.slice(1);
    const nouns = rest.filter(({ role }) => role !== "verb");
    return [
      [...rest, ...object],
      ...others.map(([verb]) => [{ ...(verb as Placed), role: "verb" }, ...object, ...nouns]),
    ];
  }
  // "Summary or report files": an item of one word may share the last item's noun.
  const filled = items.filter((item) => item.length);
  const complete = (item: Placed[]) =>
    item.length === 1 && last.length > 1 && !item.some(isDistinct) ? [...item, ...last.slice(-1)] : item;
  return filled.length > 1 && filled.length < 12 ? filled.map((item) => [...rest, ...complete(item)]) : [core];
}

export function isDistinct({ isPractice, literal, text }: Word): boolean {
  return !!isPractice || !!literal || /\w[._]\w/.test(text);
}
