import type { Clause } from "./clauses.js";
import { hasCue } from "./words.js";

/** Whether the verb says that its object is absent: "omit", "turn it off", "keep it out of the logs". */
export function takesAway({ words, verb }: Clause): boolean {
  if (
    verb?.verb === "removing" ||
    words.some((word) => word.verb === "removing" && (!verb || word.text === "out of") && word.role !== "relative")
  )
    return true;
  // "Built with telemetry disabled".
  if (words.at(-1)?.verb === "removing" && /(?:ed|unset|out|off)$/.test(words.at(-1)?.text ?? "")) return true;
  const particle = /^(?:turn|switch|leave|keep|left|kept|take)/.test(verb?.text ?? "") ? /^(?:off|out)$/ : /^off$/;
  return (
    (verb?.verb === "light" || !verb) &&
    words.some(({ text, role }, index) => particle.test(text) && role === "object" && !words[index + 1]?.term)
  );
}

/** Whether the clause is against what it names, so "never skip" is not. */
export function isAgainst(clause: Clause): boolean {
  return clause.negated !== takesAway(clause);
}

/** "Semicolons: never". */
export function hasOnlyVerdict({ words, circumstances }: Clause): boolean {
  const verdict = words.filter(({ role }) => role !== "for" && role !== "in");
  if (circumstances[0]?.role !== "label" || verdict.some(({ term, literal }) => term || literal)) return false;
  return (
    hasCue(verdict, "not", "banned", "always", "required", "allowed") ||
    verdict.some(({ verb, text }) => verb === "removing" || /^(?:on|off|yes|enabled)$/.test(text))
  );
}
