import type { Act, Grade } from "./claim.js";
import { hasOnlyVerdict } from "./choices.js";
import type { Clause } from "./clauses.js";
import { mentions } from "./phrase-table.js";
import { nounAfter, overlapOf } from "./qualifiers.js";
import type { Placed } from "./roles.js";
import { settingOf } from "./setting.js";
import { OTHER_ACTORS } from "./vocabulary/grammar.js";
import { ASKING_WORDS, INSPECTING_VERBS, WHOLE_ACTIONS } from "./vocabulary/verbs.js";
import { hasCue, termsIn, termsOf } from "./words.js";

export function actsIn(clause: Clause): Act[] {
  const { approval, mood, verb } = clause;
  // A lead-in is completed by its list.
  if (/[:：]$/.test(clause.statement.text) && clause.words.at(-1)?.text !== "." && !clause.words.some(isDistinct)) return [];
  if (approval === "given" || mood === "fragment" || isSomeoneElses(clause)) return [];
  const isAboutAsking = hasCue(clause.words, "approval");
  const useful = (words: readonly Placed[]) => words.filter(({ term }) => term && !(approval && termsIn(ASKING_WORDS).has(term)));
  const label = clause.circumstances.filter(({ role }) => role === "label");
  const circumstances = useful(clause.circumstances.filter(({ role }) => role !== "label"));
  let core = useful(hasOnlyVerdict(clause) ? label : clause.words);
  if (isAboutAsking && circumstances.length) core = circumstances;
  if (hasCue(clause.words.filter(({ role }) => role === "object" || role === "subject"), "pronoun") && !isAboutAsking) core = [...core, ...antecedentOf(clause)];
  if (!core.length) return [];

  const isRemoval = verb?.verb === "removing" || (verb?.term === "delete" && core.some(({ isPractice, role }) => isPractice && role === "object"));
  const flips = [clause.negated, isRemoval, clause.words.some((word) => word !== verb && word.text === "out of"), core.some(({ inverted }) => inverted)];
  const negated = approval === "needed" || (!(isAboutAsking && approval === "waived") && flips.filter(Boolean).length % 2 === 1);
  if (isRemoval) core = core.filter((word) => word !== verb);
  if (mood === "statement" && !negated && !clause.universal && !approval && !core.some(isDistinct)) return [];
  if (mood === "entry" && !hasOnlyVerdict(clause) && !core.some(({ isPractice }) => isPractice)) return [];

  return alternativesOf(core, clause, negated).map((words) => ({
    kind: "act",
    clause,
    family: "act",
    side: negated ? "against" : "for",
    negated,
    approval,
    core: words,
    qualifiers: [...new Set([...words, ...circumstances])],
    setting: settingOf(clause, new Set(words.filter(({ role }) => role === "object"))),
  }));
}

function isSomeoneElses({ words, verb, mood }: Clause): boolean {
  const subject = words.filter(({ role, cue }) => role === "subject" && !cue).at(-1);
  if (!subject || !verb || words.some(({ text }) => /^(?:is|are|be)$/.test(text))) return false;
  return mentions(subject.tokens, OTHER_ACTORS) || (mood === "statement" && !!subject.literal);
}

/** "It" and "them" stand for the nearest code span or known practice before them, or else for the label. */
function antecedentOf({ statement, circumstances, words }: Clause): Placed[] {
  const start = statement.words.findIndex(({ tokens }) => tokens === words[0]?.tokens);
  const before = [...statement.earlier, ...statement.words.slice(0, start)];
  const named = before.find((word) => word.literal || word.isPractice);
  const found = named ? [named] : [...before, ...circumstances].filter(({ term, verb }) => term && !verb).slice(0, 2);
  return found.length ? found.map((word) => ({ ...word, role: "object", inverted: false })) : [{ ...(words[0] as Placed), term: "it", role: "object" }];
}

/** "Never commit secrets or build output" makes two bans. */
function alternativesOf(core: Placed[], { words }: Clause, negated: boolean): Placed[][] {
  const joint = words.find((word, index) => (word.cue === "or" || word.cue === "and" || word.text === ",") && words[index + 1]?.term !== undefined && words[index - 1]?.role !== "relative");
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
    return [[...rest, ...object], ...others.map(([verb]) => [{ ...(verb as Placed), role: "verb" }, ...object, ...nouns])];
  }
  // "Summary or report files": an item of one word may share the last item's noun.
  const filled = items.filter((item) => item.length);
  const complete = (item: Placed[]) => (item.length === 1 && last.length > 1 && !item.some(isDistinct) ? [...item, ...last.slice(-1)] : item);
  return filled.length > 1 && filled.length < 12 ? filled.map((item) => [...rest, ...complete(item)]) : [core];
}

function isDistinct({ isPractice, literal, text }: Placed): boolean {
  return !!isPractice || !!literal || /\w[._]\w/.test(text);
}

export function actsClash(a: Act, b: Act): Grade | undefined {
  if (a.negated === b.negated) return undefined;
  const [ban, order] = a.negated ? [a, b] : [b, a];
  const [banned, ordered] = [termsOf(ban.qualifiers), termsOf(order.qualifiers)];
  const shared = ban.core.filter(({ term }) => ordered.has(term));
  const banOnly = ban.qualifiers.filter(({ term }) => !ordered.has(term));
  const orderOnly = order.core.filter(({ term, role }) => !banned.has(term) && role !== "given");
  if (!shared.length) return undefined;
  if (ban.approval === "needed" && order.approval === "waived") {
    if (!banOnly.length) return orderOnly.length ? "nested" : "direct";
    return overlapOf(ban, order) && (shared.length > 1 || !orderOnly.length) && banOnly.every(({ role }) => role !== "verb") ? "loose" : undefined;
  }
  // "Ask before you commit" leaves room for "commit with a clear message", but not for "commit after every step".
  if (ban.approval === "needed" && !(order.clause.universal && shared.every(isWholeAction) && shared.some(({ term }) => term === order.clause.verb?.term))) return undefined;

  const isAnchored = shared.some(isDistinct);
  const isWhole = shared.every(isWholeAction) && isBareAction(order, orderOnly) && ban.core.some(({ role }) => role === "verb");
  if (!doesTheSame(order, ban)) return undefined;
  if (termsOf(shared).size < 2 && !isAnchored && !isWhole && !sameWording(ban, order)) return undefined;
  if (order.clause.mood === "permission" && (orderOnly.length || order.clause.conditional)) return undefined;
  if (ban.clause.conditional && order.clause.conditional && timingOf(ban) !== timingOf(order)) return undefined;

  if (!banOnly.length) {
    if (ban.clause.strong && order.clause.strong && sameWording(ban, order)) return "certain";
    if (!orderOnly.length) return order.qualifiers.every(({ term }) => banned.has(term)) ? "direct" : "nested";
    return orderOnly.length <= shared.length + (isAnchored ? 4 : 1) ? "loose" : undefined;
  }
  // The ban is the narrower rule. What narrows it must be little, and the order must leave no room for it.
  if (!overlapOf(ban, order) || banOnly.length > 2 || banOnly.some(({ role }) => /^(?:condition|relative|with)$/.test(role))) return undefined;
  if (banOnly.some(({ role }) => role === "verb") && !ban.clause.isContrast) return undefined;
  const bansAnchor = ban.core.every((word) => word.role !== "object" || ordered.has(word.term));
  if (isAnchored && bansAnchor && (ban.clause.isContrast || orderOnly.length > 0)) return "loose";
  return order.clause.universal && !orderOnly.length && !ban.clause.isContrast ? "loose" : undefined;
}

function isWholeAction({ term }: Placed): boolean {
  return termsIn(WHOLE_ACTIONS).has(term);
}

/** "Commit after each step" orders commits. "Commit with a clear message" only says how. */
function isBareAction({ clause, approval }: Act, extras: readonly Placed[]): boolean {
  if (!extras.length) return true;
  return (clause.universal || approval === "waived") && extras.length < 3 && extras.every(({ role }) => !/^(?:with|to|in)$/.test(role));
}

/** Whether the order does to the shared words what the ban forbids, and does not merely name them. */
function doesTheSame({ clause, core }: Act, ban: Act): boolean {
  const banned = termsOf(ban.qualifiers);
  const targets = core.filter(({ term }) => banned.has(term));
  // "Don't edit `gen/`" is not broken by "to edit `gen/`, edit the schema".
  if (!ban.core.every(({ term, role }) => role === "subject" || !termsOf(clause.circumstances).has(term) || core.some((word) => word.term === term) || ban.clause.isContrast) && ban.core.length > 1 && !targets.some(isDistinct)) return false;
  const heads = targets.filter((word) => {
    const noun = nounAfter(word, clause);
    return (word.role !== "relative" || word.isPractice) && (word.role === "verb" || !noun?.term || banned.has(noun.term) || word.isPractice);
  });
  if (!heads.length || (heads.length < targets.length && !heads.some(isDistinct))) return false;
  const verb = core.find(({ role }) => role === "verb");
  const isUsed = (word: Placed) => isDistinct(word) && (/^(?:with|in|as|behind|relative)$/.test(word.role) || (!!word.isPractice && word.role === "object"));
  if (verb && !banned.has(verb.term)) return !termsIn(INSPECTING_VERBS).has(verb.term) && heads.some(isUsed);
  const object = core.filter(({ role }) => role === "object");
  if (object.length && !object.some(({ term }) => banned.has(term))) return heads.some((word) => word.role === "verb" || isUsed(word)) && ban.core.every(({ role }) => role !== "to");
  return clause.universal || heads.some(isDistinct) || !core.some((word) => word.role === "with" && !banned.has(word.term));
}

function timingOf({ clause }: Act): string | undefined {
  return clause.circumstances.find(({ cue }) => cue === "condition")?.text.replace("whenever", "when");
}

/** Whether the two are orders that differ in nothing but their polarity. Light verbs and empty words count here. */
function sameWording(a: Act, b: Act): boolean {
  const counts = ({ cue, text }: Placed) => (cue ? cue === "preposition" || cue === "only" : /[\p{L}\p{N}]/u.test(text));
  const wording = ({ clause }: Act) => [...clause.words, ...clause.circumstances].filter(counts).map(({ term, text }) => term || text).join(" ");
  return !!a.clause.verb && !a.clause.isContrast && wording(a) === wording(b);
}
