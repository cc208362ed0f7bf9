import type { Clause } from "./clauses.js";
import type { Placed } from "./roles.js";
import { hasCue } from "./words.js";

/** Whether the clause says that its object is absent: "omit", "turn it off", "keep it out of the logs". */
export function takesAway(clause: Clause): boolean {
  return !!removalIn(clause);
}

/** The word that says so. */
export function removalIn({ words, verb }: Clause): Placed | undefined {
  if (verb?.verb === "removing") return verb;
  const isWeak = !verb || verb.verb === "light" || verb.text.startsWith("switch");
  const particle = /^(?:turn|switch|leave|keep|left|kept|take)/.test(verb?.text ?? "") ? /^(?:off|out)$/ : /^off$/;
  return words.find((word, at) => {
    const endsPhrase = !words[at + 1]?.term;
    if (word.role === "relative") return false;
    // "Built with telemetry disabled".
    if (word.verb === "removing")
      return !verb || word.text === "out of" || (/(?:ed|unset|out|off)$/.test(word.text) && (endsPhrase || isWeak));
    // "Lombok-free".
    if (word.text === "free")
      return (
        !!words[at - 1]?.isPractice || (!verb && endsPhrase && !!words[at - 1]?.term && hasCue(words, "auxiliary"))
      );
    return (
      isWeak &&
      particle.test(word.text) &&
      (endsPhrase ? word.role === "object" : /^(?:leave|keep)$/.test(verb?.text ?? ""))
    );
  });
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
