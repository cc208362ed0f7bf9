import type { Assignment, Grade } from "./claim.js";
import type { Clause } from "./clauses.js";
import { mentions } from "./phrase-table.js";
import { isAgainst } from "./polarity.js";
import { haveOneSubject, nounAfter, overlapOf, qualifiersOf } from "./qualifiers.js";
import type { Placed } from "./roles.js";
import { areDisjoint, settingOf } from "./setting.js";
import { isPath } from "./tokens.js";
import { jobsOf } from "./topics.js";
import { ADDING_VERBS, ASSIGNING_WORDS, PLACING_VERBS } from "./vocabulary/verbs.js";
import { hasCue, termsIn, termsOf, tokensOf } from "./words.js";

const LIST_LABEL = /^(?:prerequisites?|requirements|requires|dependencies|inputs|outputs|related|see also)\s?:/i;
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
  // A wide table, a pointer to a document or a list of needs is a catalogue.
  if (
    LIST_LABEL.test(clause.statement.text) ||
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
  // Where a helper is imported from is part of its name.
  const isPartOfName = (other: Placed) =>
    other.literal
      ? other.role === "from"
      : !word.literal && other === nounAfter(word, clause) && !!other.tokens[0]?.capital;
  const spent = new Set([word, ...clause.words.filter(isPartOfName)]);
  const qualifiers = qualifiersOf(clause, spent, termsIn(ASSIGNING_WORDS));
  const { text, block } = clause.statement;
  const wording = block.kind === "code" ? text : `${block.header?.join(" ") ?? ""} ${block.text.slice(0, 600)}`;
  const exclusive =
    clause.strong ||
    clause.exclusive ||
    ONLY_WAY.test(wording) ||
    (clause.universal && sort === "helper" && word.role === "with");
  const common = { clause, family: "assignment", sort, side: word.text, qualifiers, setting: settingOf(clause, spent) };
  return qualifiers.length
    ? [
        {
          ...common,
          kind: "assignment",
          literal: word.text,
          isProduct: !word.literal,
          exclusive,
          jobs: jobsOf(word.tokens),
        },
      ]
    : [];
}

function sortOf(word: Placed, clause: Clause): Assignment["sort"] | undefined {
  const { literal, role, tokens } = word;
  const { verb, words, circumstances, mood } = clause;
  if (!literal) return isProductFor(word, clause) ? "helper" : undefined;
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
  // "The `low` queue".
  if (
    isPlainValue &&
    role !== "with" &&
    words[words.indexOf(word) - 1]?.text === "the" &&
    nounAfter(word, clause)?.term &&
    !mentions(verb?.tokens ?? [], ADDING_VERBS)
  )
    return "value";
  const isPassive = !!verb && hasCue(words.slice(0, words.indexOf(verb)), "auxiliary");
  const isUsed = role === "object" && (isPassive || /^(?:use|go|prefer|target)/.test(verb?.text ?? ""));
  return /^(?:with|from|as)$/.test(role) || isUsed || isComplement ? "helper" : undefined;
}

/** A product that no list knows, given for a job: "send mail with Pigeon", "Mail: Pigeon". */
function isProductFor(word: Placed, clause: Clause): boolean {
  const { verb, words, mood } = clause;
  const at = words.indexOf(word);
  const isName = (each?: Placed) => !!each?.term && !!each.tokens[0]?.capital;
  const isBareName =
    /^(?:with|using|via)$/.test(words[at - 1]?.text ?? "") &&
    !words.slice(at + 1).some(({ term }) => term) &&
    !/(?:s|ing|ion|ity|ness|ence|ment|^care|^context)$/.test(word.text) &&
    !!word.term &&
    !word.isPractice;
  if (!(isName(word) || isBareName) || word.verb || (at > 1 && isName(words[at - 1])) || jobsOf(word.tokens).size)
    return false;
  const noun = nounAfter(word, clause);
  if (word.role === "with" || word.role === "from") return true;
  if (word.role !== "object" || (noun && !isName(noun))) return false;
  if (verb) return /^uses?$/.test(verb.text) && words.some(({ role }) => /^(?:for|subject|to)$/.test(role));
  return mood === "entry" ? words.length < 4 : words.some(({ text }) => text === "is");
}

export function assignmentsClash(a: Assignment, b: Assignment): Grade | undefined {
  if (areVariants(a, b) || areVariants(b, a) || !haveOneSubject(a, b)) return undefined;
  const both = (test: (claim: Assignment) => boolean) => test(a) && test(b);
  const overlap = overlapOf(a, b);
  const isDirect = overlap === "direct";
  const isExclusive = a.exclusive || b.exclusive;
  const isSpecific = both(({ qualifiers }) => qualifiers.length > 1);
  const hasEntry = !both(({ clause }) => clause.mood !== "entry");
  if (hasEntry && a.sort !== "colour" && a.sort !== "command" && overlap === "loose") return undefined;
  if (a.sort !== b.sort && [isDirect, isSpecific, isExclusive].filter(Boolean).length < 2) return undefined;
  if (both(({ sort }) => sort !== "command" && sort !== "helper"))
    return isDirect || isExclusive || isSpecific ? "loose" : undefined;

  // A linter and a type checker both "check the code".
  const areRivalsForAll = [...a.jobs, ...b.jobs].some((job) => /manager|runner|monorepo/.test(job));
  if (areDisjoint(a.jobs, b.jobs) && !both(({ exclusive }) => exclusive) && !areRivalsForAll) return undefined;
  if (a.sort === "command" || b.sort === "command") return isExclusive ? "loose" : undefined;
  if (isDirect && both(({ isProduct }) => isProduct)) return haveOneVerb(a, b) ? "loose" : undefined;
  const nouns = ({ qualifiers }: Assignment) => qualifiers.filter(({ role }) => role !== "verb").length;
  if (both((claim) => !nouns(claim))) return undefined;
  const isOneDeed = haveOneVerb(a, b) && both(({ clause }) => !clause.statement.glossed);
  const isOneJob = isDirect && isSpecific && (isOneDeed || both((claim) => nouns(claim) > 1));
  return isOneJob || (isExclusive && (isDirect || isSpecific)) ? "loose" : undefined;
}

/** "Build wheels with A" and "upload wheels with B" are two jobs, and what is tested with A, or must compile with it, can be with B too. */
function haveOneVerb(a: Assignment, b: Assignment): boolean {
  const verbs = termsOf([a, b].flatMap(({ qualifiers }) => qualifiers.filter(({ role }) => role === "verb")));
  const isDemand = ({ clause }: Assignment) => hasCue(clause.words, "modal") && !hasCue(clause.words, "auxiliary");
  return verbs.size < 2 && !verbs.has("test") && !(isDemand(a) && isDemand(b));
}

/** Whether `b` is `a` with more arguments or deeper in it, or the text of `a` names `b` as well. */
function areVariants(a: Assignment, b: Assignment): boolean {
  const details = a.sort === "command" ? /(?<=^\w+) run(?= )| [-<].*/g : /(?<=.)[<{(].*/;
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
