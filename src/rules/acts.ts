import { isWithin } from "../text/paths.js";
import type { Act, Grade } from "./claim.js";
import type { Clause } from "./clauses.js";
import { mentions } from "./phrase-table.js";
import { hasOnlyVerdict, takesAway } from "./polarity.js";
import { nounAfter, overlapOf, termsAround } from "./qualifiers.js";
import type { Placed } from "./roles.js";
import { settingOf } from "./setting.js";
import { isPath } from "./tokens.js";
import { OTHER_ACTORS } from "./vocabulary/grammar.js";
import { ASKING_WORDS, INSPECTING_VERBS, WHOLE_ACTIONS, WIDER_ACTIONS } from "./vocabulary/verbs.js";
import { hasCue, isBareVerb, termsIn, termsOf, type Word } from "./words.js";

// A longer sentence has more structure than the reader follows.
const MAX_WORDS = 40;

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
  return [...deeds, ...asDeletion(clause, core)].map(({ words, negated }) => ({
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
function asDeletion(
  { verb, words, negated, approval }: Clause,
  core: readonly Placed[],
): { words: Placed[]; negated: boolean }[] {
  const strips = /^(?:strip|drop|clear)/.test(verb?.text ?? "");
  const isPlainKeep =
    /^(?:keep|kept|leave|left)/.test(verb?.text ?? "") &&
    words.some(({ text }) => /^(?:intact|around|forever|indefinitely|permanently)$/.test(text));
  if (!verb || approval || !(strips || isPlainKeep || /^(?:preserve|retain)/.test(verb.text))) return [];
  const things = core.filter(({ text }) => !/^(?:intact|forever|indefinitely|permanently)$/.test(text));
  return [{ words: [{ ...verb, term: "delete" }, ...things], negated: strips === negated }];
}

function meaningful(words: readonly Placed[], { approval }: Clause): Placed[] {
  const isActor = (word: Placed) =>
    /^(?:subject|to|with)$/.test(word.role) && /^(?:i|ci|qa|humans?|maintainers?|user)$/.test(word.text);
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
      word.inverted && !(/^(?:edit|commit)$/.test(word.term) && word.role !== "as" && nounAfter(word, clause)?.term),
  );
  // "Check it into git" has one verb in two places.
  if (verb?.text === "check" && core.some(({ term }) => term === "commit")) core = core.filter((word) => word !== verb);
  // To touch a class is to use it.
  if (
    verb?.text === "touch" &&
    core.some(({ literal }) => literal && /^[A-Z]|\(/.test(literal) && !isPath(literal.toLowerCase()))
  )
    core = core.filter((word) => word !== verb);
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
  if (negated && words.some(({ text }) => /^(?:alone|merely|solely|just|blindly)$/.test(text))) return false;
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
  if (mood !== "statement") return true;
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
  const named = before.find(({ literal }) => literal);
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

function isDistinct({ isPractice, literal, text }: Word): boolean {
  return !!isPractice || !!literal || /\w[._]\w/.test(text);
}

export function actsClash(a: Act, b: Act): Grade | undefined {
  if (a.negated === b.negated) return undefined;
  const ban = a.negated ? a : b;
  // Most pairs share one word by chance, and end here.
  const around = termsAround((a.negated ? b : a).clause);
  if (ban.core.filter(({ term }) => !around.has(term)).length > 3) return undefined;
  const order = widened(a.negated ? b : a, ban);
  if (editsFrozenPath(order, ban)) return "nested";
  if (agreesOnRemedy(order, ban)) return undefined;
  const banned = termsOf(ban.qualifiers);
  const ordered = termsOf([...order.qualifiers, ...order.clause.circumstances]);
  const shared = (ban.clause.isContrast ? ban.qualifiers : ban.core).filter(({ term }) => ordered.has(term));
  if (!ban.core.some(({ term }) => ordered.has(term))) return undefined;
  const banOnly = ban.qualifiers.filter(({ term }) => !ordered.has(term));
  const orderOnly = order.core.filter(({ term, role }) => !banned.has(term) && role !== "given");
  if (ban.approval === "needed" && order.approval === "waived") {
    if (!banOnly.length) return orderOnly.length ? "nested" : "direct";
    return overlapOf(ban, order) &&
      (shared.length > 1 || !orderOnly.length) &&
      banOnly.every(({ role }) => role !== "verb")
      ? "loose"
      : undefined;
  }
  // "Ask before you commit" leaves room for "commit with a clear message", but not for "commit after every step".
  if (
    ban.approval === "needed" &&
    !(
      order.clause.universal &&
      shared.every(isWholeAction) &&
      shared.some(({ term }) => term === order.clause.verb?.term)
    )
  )
    return undefined;

  const isAnchored = shared.some(isDistinct);
  const isWhole =
    shared.every(isWholeAction) &&
    ban.core.every(({ term, role }) => role !== "object" || ordered.has(term)) &&
    isBareAction(order, orderOnly);
  const isOneCompound =
    shared.some(({ tokens, inverted, term }) => tokens.length > 1 && !inverted && term !== "test") &&
    !orderOnly.length &&
    !banOnly.length;
  if (!doesTheSame(order, ban)) return undefined;
  if (termsOf(shared).size < 2 && !isAnchored && !isWhole && !isOneCompound && !sameWording(ban, order))
    return undefined;
  if (order.clause.mood === "permission" && (orderOnly.some(({ role }) => role !== "verb") || order.clause.conditional))
    return undefined;
  if (ban.clause.conditional && order.clause.conditional && timingOf(ban) !== timingOf(order)) return undefined;

  if (!banOnly.length) {
    if (ban.clause.strong && order.clause.strong && sameWording(ban, order)) return "certain";
    if (!orderOnly.length) return order.qualifiers.every(({ term }) => banned.has(term)) ? "direct" : "nested";
    return orderOnly.length <= shared.length + (isAnchored ? 3 : 1) ? "loose" : undefined;
  }
  // The ban is the narrower rule. What narrows it must be little, and the order must leave no room for it.
  if (!overlapOf(ban, order) || banOnly.length > 2 || banOnly.some(({ role }) => /^(?:relative|with)$/.test(role)))
    return undefined;
  if (banOnly.some(({ role }) => role === "condition"))
    return order.clause.universal &&
      !order.clause.conditional &&
      !orderOnly.length &&
      !ban.qualifiers.some(({ term }) => term.startsWith("no "))
      ? "loose"
      : undefined;
  const hasOwnVerb = banOnly.some(({ role }) => role === "verb") && !ban.clause.isContrast;
  // Where the order only says that the thing is there, it has whatever verb the ban has.
  if (
    hasOwnVerb &&
    (order.core.some(({ role }) => role === "verb") ||
      !order.core.some(({ role, term }) => role !== "object" && role !== "subject" && banned.has(term)) ||
      banOnly.length > 1 ||
      shared.length < 2)
  )
    return undefined;
  const bansAnchor = ban.core.every(
    (word) =>
      (word.role !== "object" && (word.role !== "subject" || ban.core.some(({ role }) => role === "object"))) ||
      ordered.has(word.term),
  );
  if (
    bansAnchor &&
    (isAnchored || termsOf(shared).size > banOnly.length) &&
    (ban.clause.isContrast || orderOnly.length > 0) &&
    orderOnly.length < 4
  )
    return "loose";
  return order.clause.universal && !orderOnly.length && !ban.clause.isContrast ? "loose" : undefined;
}

/** The order with its verb replaced by the ban's, where the ban's verb covers it. */
function widened(order: Act, ban: Act): Act {
  const wider = ban.core.find(
    ({ term, role, inverted }) => (role === "verb" || inverted) && Object.hasOwn(WIDER_ACTIONS, term),
  )?.term;
  const verb = order.core.find(({ role }) => role === "verb");
  if (!wider || !verb || !termsIn(WIDER_ACTIONS[wider] ?? "").has(verb.term)) return order;
  const swap = (word: Placed) => (word === verb ? { ...word, term: wider } : word);
  return { ...order, core: order.core.map(swap), qualifiers: order.qualifiers.map(swap) };
}

/** "Never edit `legacy/`" against "add new routes to `legacy/routes.ts`". */
function editsFrozenPath(order: Act, ban: Act): boolean {
  const [path, ...others] = ban.qualifiers.filter(
    ({ term }) => term !== "edit" && term !== "manual" && term !== "folder",
  );
  if (!path?.literal || others.length || ban.approval || !ban.core.some(({ term }) => term === "edit")) return false;
  const { verb, mood } = order.clause;
  const writes =
    order.core.some(({ term, role }) => term === "edit" && role === "verb") ||
    /^(?:add|put|place|go|write|create)/.test(verb?.text ?? "");
  const folder = path.text.replace(/\/?\**$/, "");
  const isTarget = ({ literal, text, role }: Placed) =>
    !!literal &&
    isPath(text) &&
    isWithin(text, folder) &&
    (role === "in" || role === "to" || (role === "object" && verb?.term === "edit"));
  return writes && mood !== "permission" && order.core.some(isTarget);
}

/** The order names what the ban offers in its place, or a way round what it bans doing directly. */
function agreesOnRemedy(order: Act, ban: Act): boolean {
  const banned = termsOf(ban.qualifiers);
  const favoured = [...termsOf(ban.clause.favoured ?? [])].filter((term) => !banned.has(term));
  if (favoured.length && favoured.some((term) => order.core.some((word) => word.term === term))) return true;
  const isDirect = ({ clause }: Act) =>
    clause.words.some(({ text }) => text.startsWith("direct") && !text.startsWith("director"));
  return (
    isDirect(ban) &&
    !isDirect(order) &&
    !order.core.some(({ role, term }) => role === "with" && banned.has(term)) &&
    order.clause.statement.words.some(
      ({ text, literal }) => /^(?:via|through|using)$/.test(text) || (literal && !banned.has(text)),
    )
  );
}

function isWholeAction({ term }: Placed): boolean {
  return termsIn(WHOLE_ACTIONS).has(term);
}

/** "Commit after each step" orders commits. "Commit with a clear message" only says how. */
function isBareAction({ clause, approval }: Act, extras: readonly Placed[]): boolean {
  if (!extras.length) return true;
  return (
    (clause.universal || approval === "waived") &&
    extras.length < 3 &&
    extras.every(({ role }) => !/^(?:with|to|in)$/.test(role))
  );
}

/** Whether the order does to the shared words what the ban forbids, and does not merely name them. */
function doesTheSame({ clause, core }: Act, ban: Act): boolean {
  const banned = termsOf(ban.qualifiers);
  const targets = core.filter(({ term }) => banned.has(term));
  if (
    ban.core.some(({ role, term }) => role === "to" && core.some((word) => word.term === term && word.role !== "to")) &&
    core.some(({ role, term }) => role === "to" && !banned.has(term))
  )
    return false;
  // "Don't edit `gen/`" is not broken by "to edit `gen/`, edit the schema".
  if (
    !ban.core.every(
      ({ term, role }) =>
        role === "subject" ||
        !termsOf(clause.circumstances).has(term) ||
        core.some((word) => word.term === term) ||
        ban.clause.isContrast,
    ) &&
    ban.core.length > 1 &&
    !targets.some(isDistinct)
  )
    return false;
  const heads = targets.filter((word) => {
    const noun = nounAfter(word, clause);
    return (
      (word.role !== "relative" || word.isPractice) &&
      (word.role === "verb" || !noun?.term || banned.has(noun.term) || isDistinct(word))
    );
  });
  if (!heads.length || (heads.length < targets.length && !heads.some(isDistinct))) return false;
  const verb = core.find(({ role }) => role === "verb");
  const isUsed = (word: Placed) =>
    isDistinct(word) &&
    (/^(?:with|in|as|behind|relative)$/.test(word.role) || (!!word.isPractice && word.role === "object"));
  const bansUse =
    ban.clause.negated &&
    !ban.core.some(({ role }) => role === "verb") &&
    ban.core.length > 1 &&
    heads.some(({ role }) => role === "object");
  if (verb && !banned.has(verb.term))
    return (
      !termsIn(INSPECTING_VERBS).has(verb.term) &&
      (heads.some(isUsed) || bansUse || (verb.term === "commit" && heads.some(isDistinct)))
    );
  const object = core.filter(({ role }) => role === "object");
  if (object.length && !object.some(({ term }) => banned.has(term)))
    return heads.some((word) => word.role === "verb" || isUsed(word)) && ban.core.every(({ role }) => role !== "to");
  return (
    clause.universal || heads.some(isDistinct) || !core.some((word) => word.role === "with" && !banned.has(word.term))
  );
}

function timingOf({ clause }: Act): string | undefined {
  return clause.circumstances.find(({ cue }) => cue === "condition")?.text.replace("whenever", "when");
}

/** Whether the two are orders that differ in nothing but their polarity. Light verbs and empty words count here. */
function sameWording(a: Act, b: Act): boolean {
  const counts = ({ cue, text }: Placed) =>
    cue ? cue === "preposition" || cue === "only" : /[\p{L}\p{N}]/u.test(text);
  const wording = ({ clause }: Act) =>
    [...clause.words, ...clause.circumstances]
      .filter(counts)
      .map(({ term, text }) => term || text)
      .join(" ");
  return a.core.length > 0 && !!a.clause.verb && !a.clause.isContrast && wording(a) === wording(b);
}
