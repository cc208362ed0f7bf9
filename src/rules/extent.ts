import type { Clause } from "./clauses.js";
import type { Placed } from "./roles.js";

/** What an "only" leaves open. Everything else is banned. */
export interface Limit {
  /** What it ranges over: the things that a deed is done to, or where, when and by what it is done. */
  extent: "things" | "occasions";
  allowed: readonly Placed[];
}

const OCCASION = /^(?:subject|at|on|in|for|from|with|condition)$/;
const ONLY = /^(?:only|solely|exclusively|alone|nowhere else)$/;

export function limitOf({ words, circumstances, negated, approval, verb }: Clause): Limit | undefined {
  const at = words.findIndex(({ text }) => ONLY.test(text));
  if (at < 0 || negated || approval) return undefined;
  const later = [...words.slice(at + 1), ...circumstances.filter(({ role }) => role === "condition")];
  const next = later.find(({ text }) => /[\p{L}\p{N}]/u.test(text));
  // "Only on Fridays" and "on Fridays only" are one limit, and "only deploy on Fridays" is the same again.
  const focus = next && next === verb ? later.findLast(({ term }) => term) : (next ?? words[at]);
  const extent = focus?.role === "object" && verb ? "things" : OCCASION.test(focus?.role ?? "") && "occasions";
  const allowed = [...words, ...circumstances].filter(({ role, term }) => term && role === focus?.role);
  return extent ? { extent, allowed } : undefined;
}

/** Whether a clause asks for all the things: "update all the gems", against "only the gem in question". */
export function takesAll({ words, exclusive }: Clause): boolean {
  return !exclusive && words.some(({ text }) => /^(?:all|every|each|whole|entire|full)\b/.test(text));
}

/** Whether all that a clause adds to its deed is how often it is done: "on every merge". */
export function saysOnlyWhen({ words, circumstances }: Clause): boolean {
  const added = [...words, ...circumstances].filter(({ role }) => role !== "verb" && role !== "object");
  return (
    added.some(({ text }) => /^(?:every|each)\b/.test(text)) &&
    added.every(({ role, term }) => !term || role === "on" || role === "condition")
  );
}
