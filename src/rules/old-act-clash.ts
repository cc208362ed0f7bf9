import { isWithin } from "../text/paths.js";
import { isDistinct } from "./acts.js";
import type { Act, Grade } from "./claim.js";
import { exceedsLimit } from "./extent.js";
import { nounAfter, overlapOf, termsAround } from "./qualifiers.js";
import type { Placed } from "./roles.js";
import { isPath } from "./tokens.js";
import { INSPECTING_VERBS, WHOLE_ACTIONS, WIDER_ACTIONS } from "./vocabulary/verbs.js";
import { termsIn, termsOf } from "./words.js";

/** A ban and an order, with their words sorted by who has them. */
interface Opposition {
  ban: Act;
  order: Act;
  shared: Placed[];
  banOnly: Placed[];
  orderOnly: Placed[];
}

export function actsClash(a: Act, b: Act): Grade | undefined {
  if (a.negated === b.negated) return undefined;
  const [ban, written] = a.negated ? [a, b] : [b, a];
  if (ban.limit) return exceedsLimit(written, ban);
  // Most pairs share one word by chance, and end here.
  const around = termsAround(written.clause);
  if (ban.core.filter(({ term }) => !around.has(term)).length > 3) return undefined;

  const order = widened(written, ban);
  if (editsFrozenPath(order, ban)) return "nested";
  const opposition = oppositionOf(ban, order);
  if (!opposition || agreesOnRemedy(order, ban)) return undefined;
  if (ban.approval === "needed" && order.approval === "waived") return approvalClash(opposition);
  if (leavesRoom(opposition)) return undefined;
  if (!sharesEnough(opposition) || !doesTheSame(order, ban)) return usesBannedThing(opposition) ? "loose" : undefined;
  if (opposition.banOnly.length) return reachesNarrowBan(opposition) ? "loose" : undefined;
  return wideBanClash(opposition);
}

function oppositionOf(ban: Act, order: Act): Opposition | undefined {
  const banned = termsOf(ban.qualifiers);
  const ordered = termsOf([...order.qualifiers, ...order.clause.circumstances]);
  if (!ban.core.some(({ term }) => ordered.has(term))) return undefined;
  return {
    ban,
    order,
    shared: (ban.clause.isContrast ? ban.qualifiers : ban.core).filter(({ term }) => ordered.has(term)),
    banOnly: ban.qualifiers.filter(({ term }) => !ordered.has(term)),
    orderOnly: order.core.filter(({ term, role }) => !banned.has(term) && role !== "given"),
  };
}

function hasRole(words: readonly Placed[], ...roles: string[]): boolean {
  return words.some(({ role }) => roles.includes(role));
}

/** "Ask first" against "without asking". */
function approvalClash({ ban, order, shared, banOnly, orderOnly }: Opposition): Grade | undefined {
  if (!banOnly.length) return orderOnly.length ? "nested" : "direct";
  const isOneDeed = (shared.length > 1 || !orderOnly.length) && !hasRole(banOnly, "verb");
  return isOneDeed && overlapOf(ban, order) ? "loose" : undefined;
}

/** One everyday word in common proves nothing, unless it is a whole action or all that the two rules say. */
function sharesEnough({ ban, order, shared, banOnly, orderOnly }: Opposition): boolean {
  if (termsOf(shared).size > 1 || shared.some(isDistinct) || sameWording(ban, order)) return true;
  if (shared.every(isWholeAction) && !hasRole(banOnly, "object") && isBareAction(order, orderOnly)) return true;
  const isCompound = ({ tokens, inverted, term }: Placed) => tokens.length > 1 && !inverted && term !== "test";
  return shared.some(isCompound) && !orderOnly.length && !banOnly.length;
}

/** The order calls for all that the ban names, so its own verb does not matter: "no facades" and "reach for facades". */
function usesBannedThing({ ban, order, shared, banOnly }: Opposition): boolean {
  const { verb, mood, words } = order.clause;
  const banned = termsOf(shared);
  if (banOnly.length || ban.approval || !isBlanket(ban) || (mood !== "order" && mood !== "entry")) return false;
  if (verb && !banned.has(verb.term) && termsIn(INSPECTING_VERBS).has(verb.term)) return false;
  const named = order.core.filter(({ term, role }) => banned.has(term) && role !== "relative");
  // Only the place of the deed may be left to the order's condition: "assign a reviewer when you open a PR".
  const isNamed = ({ term, role }: Placed) =>
    termsOf(named).has(term) || (named.length > 1 && /^(?:to|in|on)$/.test(role));
  if (!ban.core.every(isNamed)) return false;
  if (banned.size > 1) return named.some(isDistinct) || ban.clause.negated;
  // An everyday word must be the very thing that is used, and not what the order is about.
  const isUsed = (word: Placed) =>
    /^(?:with|as)$/.test(word.role) ||
    (verb?.verb === "light" &&
      /^(?:object|for|on)$/.test(word.role) &&
      words.findLast((each, at) => at < words.indexOf(word) && each.term && each.role !== word.role) === undefined);
  return (
    !hasRole(ban.core, "verb") &&
    named.some((word) =>
      isDistinct(word) ? word.role === "object" || isUsed(word) : isUsed(word) && !nounAfter(word, order.clause),
    )
  );
}

/** Whether a ban says nothing beyond its terms, so that no unread word can narrow it. */
function isBlanket({ clause, core }: Act): boolean {
  const { words, verb, asides, isContrast, statement, mood } = clause;
  const isRead = (word: Placed, at: number) =>
    word === verb ||
    !!words[at - 1]?.literal ||
    !!word.cue ||
    !!word.verb ||
    !/\p{L}/u.test(word.text) ||
    core.some(({ term }) => term === word.term);
  return (
    !isContrast &&
    !asides.length &&
    !statement.glossed &&
    (mood === "order" || !!clause.words.some(({ cue }) => cue === "reader")) &&
    (!!verb || words[0]?.text !== "not") &&
    words.every(isRead)
  );
}

/** Whether one of the two holds only at times, so that both can be obeyed. */
function leavesRoom({ ban, order, shared, orderOnly }: Opposition): boolean {
  const { mood, conditional, universal, verb } = order.clause;
  // "Ask before you commit" leaves room for "commit with a clear message", but not for "commit after every step".
  const isRoutine = universal && shared.every(isWholeAction) && shared.some(({ term }) => term === verb?.term);
  if (ban.approval === "needed" && !isRoutine) return true;
  const defiesNever =
    ban.clause.strong && !ban.clause.isContrast && shared.some(isDistinct) && !hasRole(orderOnly, "in", "for");
  if (
    mood === "permission" &&
    !(defiesNever && !conditional) &&
    (conditional || orderOnly.some(({ role }) => role !== "verb"))
  )
    return true;
  return ban.clause.conditional && conditional && timingOf(ban) !== timingOf(order);
}

/** The ban covers all that the order asks for. */
function wideBanClash({ ban, order, shared, orderOnly }: Opposition): Grade | undefined {
  if (ban.clause.strong && order.clause.strong && sameWording(ban, order)) return "certain";
  if (orderOnly.length)
    return orderOnly.length <= shared.length + (shared.some(isDistinct) ? 3 : 1) ? "loose" : undefined;
  const banned = termsOf(ban.qualifiers);
  return order.qualifiers.every(({ term }) => banned.has(term)) ? "direct" : "nested";
}

/** The ban is the narrower rule. What narrows it must be little, and the order must reach that case too. */
function reachesNarrowBan({ ban, order, shared, banOnly, orderOnly }: Opposition): boolean {
  if (banOnly.length > 2 || hasRole(banOnly, "relative", "with") || !overlapOf(ban, order)) return false;
  const { isContrast } = ban.clause;
  const coversAll = order.clause.universal && !orderOnly.length;
  if (hasRole(banOnly, "condition"))
    return coversAll && !order.clause.conditional && !banOnly.some(({ term }) => term.startsWith("no "));
  if (hasRole(banOnly, "verb") && !isContrast) {
    // "Put it in the cache" has no verb of its own, so it takes that of "never store it in the cache".
    const sharesPlace = order.core.some(
      (word) => !hasRole([word], "object", "subject") && shared.some(({ term }) => term === word.term),
    );
    if (hasRole(order.core, "verb") || !sharesPlace || banOnly.length > 1 || shared.length < 2) return false;
  }
  const bansSameThing = !hasRole(banOnly, hasRole(ban.core, "object") ? "object" : "subject");
  const isClose = (shared.some(isDistinct) || termsOf(shared).size > banOnly.length) && orderOnly.length < 4;
  return (bansSameThing && isClose && (isContrast || orderOnly.length > 0)) || (coversAll && !isContrast);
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
  // "Lock the page" does nothing to "the lock page".
  const twin = ban.core.findIndex(({ term, role }) => term === verb?.term && role === "object");
  if (twin >= 0 && ban.core[twin + 1]?.role === "object" && !hasRole(ban.core, "verb")) return false;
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
      (!termsIn(INSPECTING_VERBS).has(verb.term) ||
        (!verb.text.startsWith("replac") && heads.every(({ role }) => role === "with"))) &&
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
