import type { Assignment, Grade } from "./claim.js";
import type { Clause } from "./clauses.js";
import { mentions } from "./phrase-table.js";
import { isAgainst } from "./polarity.js";
import { haveOneSubject, overlapOf, qualifiersOf } from "./qualifiers.js";
import type { Placed } from "./roles.js";
import { areDisjoint, settingOf } from "./setting.js";
import { isPath } from "./tokens.js";
import { jobsOf } from "./topics.js";
import { ASSIGNING_WORDS, PLACING_VERBS } from "./vocabulary/verbs.js";
import { termsIn, tokensOf } from "./words.js";

/**
 * A job can have several commands or helpers, so those clash only if one is said to be the only way. A thing has one
 * place, colour, prefix or value.
 */
type Sort = "command" | "helper" | "place" | "colour" | "prefix" | "value";

const COMMAND =
  /^(?!(?:import|from|export|const|type|class|def|use|new|as|async) )[a-z.][\w./\\-]* [\w./<-]|^\.[/\\][\w/.\\-]*\w$|^bin\/\w+$|\.(?:sh|ps1|bat)$/;
const ONLY_WAY =
  /\b(?:only|always|exact(?:ly)?|sole|(?:any|no|nothing|anything) (?:other|else)|the one|one way|not a substitute|unsupported)\b/i;

export function assignmentsIn(clause: Clause): Assignment[] {
  if (
    isAgainst(clause) ||
    clause.soft ||
    clause.approval === "needed" ||
    clause.mood === "permission" ||
    clause.mood === "fragment"
  )
    return [];
  // A wide table or a pointer to a document is a catalogue.
  if (
    (clause.statement.block.cells?.length ?? 0) > 2 ||
    clause.words.some(({ text }) => text.endsWith(".md") && clause.mood === "entry")
  )
    return [];
  const given = clause.words.flatMap((word) => {
    const sort = sortOf(word, clause);
    return sort ? { word, sort } : [];
  });
  const first = given.find(({ sort }) => sort === "command" || sort === "value") ?? given[0];
  if (!first || given.some(({ sort, word }) => word !== first.word && sort === first.sort && word.role !== "from"))
    return [];

  const { word, sort } = first;
  const spent = new Set([word]);
  const qualifiers = qualifiersOf(clause, spent, termsIn(ASSIGNING_WORDS));
  const { text, block } = clause.statement;
  const wording = block.kind === "code" ? text : `${block.header?.join(" ") ?? ""} ${block.text.slice(0, 600)}`;
  const exclusive =
    clause.strong ||
    clause.exclusive ||
    ONLY_WAY.test(wording) ||
    (clause.universal && sort === "helper" && word.role === "with");
  const common = { clause, family: sort, side: word.text, qualifiers, setting: settingOf(clause, spent) };
  return qualifiers.length
    ? [{ ...common, kind: "assignment", literal: word.text, exclusive, jobs: jobsOf(word.tokens) }]
    : [];
}

function sortOf(word: Placed, clause: Clause): Sort | undefined {
  const { literal, role, tokens, term } = word;
  const { verb, words, circumstances, mood } = clause;
  // A product that no list knows: "send mail with Pigeon".
  if (!literal)
    return (/^(?:with|from)$/.test(role) ||
      (role === "object" && verb?.text === "use" && words.some((other) => other.role === "for"))) &&
      term &&
      !word.verb &&
      tokens[0]?.capital &&
      !jobsOf(tokens).size
      ? "helper"
      : undefined;
  if (/^["#]\D*[ /]|^"/.test(literal) || role === "relative") return undefined;
  if (/^#[\da-f]{3,8}$/i.test(literal)) return "colour";
  if (COMMAND.test(literal)) return "command";
  if (role === "subject") return clause.exclusive && !isPath(literal) ? "helper" : undefined;
  if (role === "for") return undefined;

  const isNaming = mentions(
    tokensOf([...words, ...circumstances]),
    "prefix, branch, suffix, named, name, extension, end in",
  );
  if (isNaming && !literal.startsWith("/")) return "prefix";
  const isComplement = (role === "object" || role === "given") && !verb;
  if (isPath(literal))
    return isComplement || (/^(?:in|to|at)$/.test(role) && mentions(verb?.tokens ?? [], PLACING_VERBS))
      ? "place"
      : undefined;
  const isSet = /^(?:set|default)/.test(verb?.text ?? "") || !!words[words.indexOf(word) - 2]?.literal;
  const isPlainValue = /^[a-z\d][a-z\d-]*$/.test(literal) && !jobsOf(tokens).size;
  if (
    (role === "to" && (isSet || isPlainValue)) ||
    (isComplement && isPlainValue && (mood !== "entry" || words.length < 6))
  )
    return "value";
  const isUsed = role === "object" && /^(?:use|go|prefer)/.test(verb?.text ?? "");
  return role === "with" || role === "from" || isUsed || isComplement ? "helper" : undefined;
}

export function assignmentsClash(a: Assignment, b: Assignment): Grade | undefined {
  if (areVariants(a, b) || areVariants(b, a) || !haveOneSubject(a, b)) return undefined;
  if (
    [a, b].some(({ clause }) => clause.mood === "entry") &&
    a.family !== "colour" &&
    a.family !== "command" &&
    overlapOf(a, b) === "loose"
  )
    return undefined;
  if (a.family === "command" || a.family === "helper") {
    if (a.family === "helper" && [a, b].every(({ qualifiers }) => qualifiers.every(({ role }) => role === "verb")))
      return undefined;
    const areOnlyWays = a.exclusive && b.exclusive;
    // A linter and a type checker both "check the code".
    if (a.family === "helper" && overlapOf(a, b) !== "direct" && Math.min(a.qualifiers.length, b.qualifiers.length) < 2)
      return undefined;
    const isOneJob =
      a.family === "helper" &&
      overlapOf(a, b) === "direct" &&
      [a, b].every(({ qualifiers }) => qualifiers.filter(({ role }) => role !== "verb").length > 1);
    if (
      !(a.exclusive || b.exclusive || isOneJob) ||
      (areDisjoint(a.jobs, b.jobs) &&
        !areOnlyWays &&
        ![...a.jobs, ...b.jobs].some((job) => /manager|runner|monorepo/.test(job)))
    )
      return undefined;
    return "loose";
  }
  return overlapOf(a, b) === "direct" ||
    a.exclusive ||
    b.exclusive ||
    Math.min(a.qualifiers.length, b.qualifiers.length) > 1
    ? "loose"
    : undefined;
}

/** Whether `b` is `a` with more arguments or deeper in it, or the text of `a` names `b` as well. */
function areVariants(a: Assignment, b: Assignment): boolean {
  const details = a.family === "command" ? /(?<=^\w+) run(?= )| [-<].*/g : /(?<=.)[<{(].*/;
  const core = (literal: string) =>
    ` ${
      literal
        .replace(details, "")
        .replace(/[^\w#]+/g, " ")
        .trim() || literal
    } `;
  const { block, words } = a.clause.statement;
  const isNamedToo =
    block.kind !== "code" && [...words, ...a.clause.statement.earlier].some(({ text }) => text === b.literal);
  return core(b.literal).includes(core(a.literal)) || isNamedToo;
}
