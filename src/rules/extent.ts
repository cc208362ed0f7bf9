import type { Act, Grade } from "./claim.js";
import type { Clause } from "./clauses.js";
import type { Placed } from "./roles.js";
import { WHOLE_ACTIONS } from "./vocabulary/verbs.js";
import { termsIn, termsOf } from "./words.js";

/** What "only" and "every" can range over: the things that a deed is done to, or the times when it is done. */
export type Extent = "things" | "occasions";

const OCCASION = /^(?:at|on|in|for|condition)$/;

/** What the "only" of an order limits. */
export function limitOf({ words, negated, approval, verb, mood }: Clause): Extent | undefined {
  const at = words.findIndex(({ text }) => text === "only");
  if (at < 0 || negated || approval || !verb || mood === "permission") return undefined;
  // "Only on Fridays" and "on Fridays only" are one limit, and "only deploy on Fridays" is the same again.
  const next = words[at + 1] === verb ? words.findLast(({ term }) => term) : words[at + 1];
  return extentOf(next?.text && /\p{L}/u.test(next.text) ? next : words[at]);
}

function extentOf(word?: Placed): Extent | undefined {
  if (word?.role === "object") return "things";
  return OCCASION.test(word?.role ?? "") ? "occasions" : undefined;
}

/** "Update only the gem in question" against "update all the gems". */
export function exceedsLimit(order: Act, limited: Act): Grade | undefined {
  const words = [...order.clause.words, ...order.clause.circumstances];
  const all = words.find(({ text }) => /^(?:all|every|each|whole|entire)$/.test(text));
  if (!all || order.clause.exclusive || extentOf(all) !== limited.limit) return undefined;
  const deedOf = ({ core }: Act) => termsOf(core.filter(({ role }) => /^(?:subject|verb|object)$/.test(role)));
  const [deed, allowed] = [deedOf(order), deedOf(limited)];
  const isParticular =
    deed.size > 1 ||
    order.core.some(({ term, isPractice }) => deed.has(term) && (isPractice || termsIn(WHOLE_ACTIONS).has(term)));
  if (!isParticular || ![...deed].every((term) => allowed.has(term))) return undefined;

  const [named, within] = [termsOf(order.qualifiers), termsOf(limited.qualifiers)];
  const isNarrower = [...within].some((term) => !named.has(term));
  if (limited.limit === "things")
    return isNarrower && [...named].every((term) => within.has(term)) ? "loose" : undefined;
  const occasion = words.filter(({ role, term }) => term && role === all.role);
  return isNarrower && deed.size === allowed.size && !occasion.some(({ term }) => within.has(term))
    ? "loose"
    : undefined;
}
