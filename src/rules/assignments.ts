import type { Assignment, Grade } from "./claim.js";
import type { Clause } from "./clauses.js";
import { isListedTool } from "./choices.js";
import { mentions } from "./phrase-table.js";
import { overlapOf, ownWords, qualifiersOf, termsAround } from "./qualifiers.js";
import type { Placed } from "./roles.js";
import { settingOf } from "./setting.js";
import { isPath } from "./tokens.js";
import { ASSIGNING_WORDS, PLACING_VERBS } from "./vocabulary/verbs.js";
import { hasCue, termsIn, termsOf, tokensOf } from "./words.js";

type Sort = "command" | "place" | "colour" | "prefix" | "value" | "name";

export function assignmentsIn(clause: Clause): Assignment[] {
  if (clause.negated || clause.soft || clause.mood === "permission" || clause.mood === "fragment" || clause.approval === "needed") return [];
  const given = clause.words.flatMap((word) => {
    const sort = sortOf(word, clause);
    return sort ? { word, sort } : [];
  });
  const first = given.find(({ sort }) => sort === "command" || sort === "value") ?? given[0];
  if (!first || given.filter(({ sort }) => sort === first.sort).length > 1) return [];
  const { word, sort } = first;
    const spent = new Set([word]);
  const qualifiers = qualifiersOf(clause, spent, termsIn(ASSIGNING_WORDS));
  const { words, titles, block } = clause.statement;
  const exclusive = hasCue([...words, ...(block.kind === "row" ? (titles[0] ?? []) : [])], "only", "always") || clause.strong || (clause.universal && word.role === "with" && sort === "name") || /\b(?:any|no) other\b|\bnot a substitute/i.test(block.text.slice(0, 600));
  if (!qualifiers.length) return [];
  return [{ kind: "assignment", clause, family: sort, side: word.text, literal: word.text, exclusive, qualifiers, setting: settingOf(clause, spent) }];
}

function sortOf({ literal, role, tokens, term }: Placed, clause: Clause): Sort | undefined {
  // A product that no list knows: "send mail with Pigeon".
  if (!literal && role === "with" && term && tokens[0]?.capital && !isListedTool(tokens)) return "name";
  if (!literal || literal.startsWith('"') || role === "relative") return undefined;
  if (/^#[\da-f]{3,8}$/i.test(literal)) return "colour";
  if (/^(?:[a-z][\w-]*|\.?[\w./\\-]+\/[\w.-]+) [\w./<-]|^\.[/\\][\w/.-]*\w$|^bin\/\w+$/.test(literal) && !/^(?:import|from|export|const|type|class|def|use|new|as|async) /.test(literal)) return "command";
  if (role === "subject") return undefined;
  const isSet = /^(?:set|default)/.test(clause.verb?.text ?? "") || !!clause.words[clause.words.findIndex((word) => word.tokens === tokens) - 2]?.literal;
  if (!isPath(literal) && ((role === "to" && isSet) || (role === "object" && !clause.verb && !/[(@]/.test(literal) && clause.mood !== "entry"))) return "value";
  const all = tokensOf([...clause.words, ...clause.circumstances]);
  if (mentions(all, "prefix, branch, suffix, named, name") && /[/_<*.-]/.test(literal) && !literal.startsWith("/")) return "prefix";
  if (isPath(literal)) return (role === "in" || role === "to" || role === "at") && mentions(clause.verb?.tokens ?? [], PLACING_VERBS) ? "place" : undefined;
  return role === "with" || (role === "object" && clause.verb?.verb !== "full" && !/^(?:enable|disable|turn|add|include|set)/.test(clause.verb?.text ?? "")) || role === "given" || role === "to" ? "name" : undefined;
}

export function assignmentsClash(a: Assignment, b: Assignment): Grade | undefined {
  if (areVariants(a, b) || areVariants(b, a)) return undefined;
  const overlap = overlapOf(a, b);
  const shared = termsOf(a.qualifiers.filter(({ term }) => termsAround(b.clause).has(term))).size;
  const own = [ownWords(a, b), ownWords(b, a)].map((words) => words.filter(({ role }) => role !== "verb").length);
  if (!overlap || !shared || Math.min(...own) > 1 || Math.max(...own) > shared) return undefined;
  // "Before committing, run A" and "before committing, run B" share a moment, not a job.
  const namesJob = (claim: Assignment, other: Assignment) => claim.qualifiers.some(({ role, term }) => role !== "condition" && termsAround(other.clause).has(term));
  if (!namesJob(a, b) || !namesJob(b, a)) return undefined;
  const isOnlyWay = a.exclusive || b.exclusive;
  if (a.family === "command") return isOnlyWay && (shared > 1 || overlap === "direct") ? "loose" : undefined;
  if (a.family === "name") return isOnlyWay && (shared > 1 || overlap === "direct") ? "loose" : undefined;
  return overlap === "direct" || (shared > 1 && overlap === "nested") ? "loose" : undefined;
}

/** Whether `b` is `a` with more arguments or deeper in it, or the text of `a` names `b` as well. */
function areVariants(a: Assignment, b: Assignment): boolean {
  const core = (literal: string) =>
    ` ${literal.replace(/(?<=^\w+) run(?= )/, "").replace(a.family === "command" ? / [-<].*/ : /[<{(].*/, "").replace(/[^\w#]+/g, " ").trim()} `;
  return core(b.literal).includes(core(a.literal)) || a.clause.statement.block.text.slice(0, 2000).toLowerCase().includes(b.literal) && a.clause.statement.block.kind !== "code";
}
