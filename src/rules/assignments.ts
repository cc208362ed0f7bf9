import type { Assignment } from "./claim.js";
import type { Clause } from "./clauses.js";
import { isCommand, taskIn } from "./commands.js";
import { isOnlyWay } from "./other-ways.js";
import { mentions } from "./phrase-table.js";
import { isAgainst } from "./polarity.js";
import { nounAfter, qualifiersOf } from "./qualifiers.js";
import { withKin } from "./restate.js";
import type { Placed } from "./roles.js";
import { settingOf } from "./setting.js";
import { slotIn } from "./slots.js";
import { isPath } from "./tokens.js";
import { jobsOf } from "./topics.js";
import { NAMING_WORDS, POINTERS } from "./vocabulary/slots.js";
import { ADDING_VERBS, ASSIGNING_WORDS, PLACING_VERBS } from "./vocabulary/verbs.js";
import { hasCue, termsIn, tokensOf } from "./words.js";

const LIST_LABEL = /^(?:prerequisites?|requirements|requires|dependencies|inputs|outputs|related|see also)\s?:/i;

export function assignmentsIn(written: Clause): Assignment[] {
  if (!canAssign(written)) return [];
  const clause = withKin(written);
  const slot = slotIn(clause);
  const isFragment = clause.mood === "fragment";
  if (isFragment && !/[.`]$/.test(clause.statement.text)) return [];
  const given = isFragment && !isDoneWithCommand(clause) ? [] : [taskIn(clause), ownPurposeIn(clause)];
  return [slot, ...given].flatMap((claim) => claim ?? []);
}

function isDoneWithCommand({ words }: Clause): boolean {
  return words.some(({ literal = "", role }) => isCommand(literal) && role === "with");
}

function canAssign(clause: Clause): boolean {
  const { mood, words, statement } = clause;
  // "Clear the cache with `x`" is for the command.
  if (
    (isDoneWithCommand(clause) ? clause.negated : isAgainst(clause)) ||
    clause.soft ||
    clause.approval === "needed" ||
    mood === "permission"
  )
    return false;
  // A wide table, a pointer to a document or a list of needs is a catalogue.
  const isPointer =
    words.some(({ text }) => text.endsWith(".md")) && (mood === "entry" || mentions(tokensOf(words), POINTERS));
  return !LIST_LABEL.test(statement.text) && (statement.block.cells?.length ?? 0) <= 2 && !isPointer;
}

/** An assignment of which only the clause's own words say what it is for. */
function ownPurposeIn(clause: Clause): Assignment | undefined {
  const given = clause.words.flatMap((word) => {
    const sort = sortOf(word, clause);
    return sort ? { word, sort } : [];
  });
  const first = given.find(({ sort }) => sort === "command" || sort === "value") ?? given[0];
  if (!first || given.some(({ sort, word }) => word !== first.word && sort === first.sort && word.role !== "from"))
    return undefined;

  const { word, sort } = first;
  // Where a helper is imported from is part of its name.
  const isPartOfName = (other: Placed) =>
    other.literal
      ? other.role === "from"
      : !word.literal && other === nounAfter(word, clause) && !!other.tokens[0]?.capital;
  const spent = new Set([word, ...clause.words.filter(isPartOfName)]);
  const qualifiers = qualifiersOf(clause, spent, termsIn(ASSIGNING_WORDS));
  const exclusive = isOnlyWay(clause) || (clause.universal && sort === "helper" && word.role === "with");
  if (!qualifiers.length) return undefined;
  return {
    kind: "assignment",
    clause,
    family: "assignment",
    sort,
    side: word.text,
    literal: word.text,
    isProduct: !word.literal,
    exclusive,
    jobs: jobsOf(word.tokens),
    qualifiers,
    setting: settingOf(clause, spent),
  };
}

function sortOf(word: Placed, clause: Clause): Assignment["sort"] | undefined {
  const { literal, role, tokens } = word;
  const { verb, words, circumstances, mood } = clause;
  if (!literal) return isProductFor(word, clause) ? "helper" : undefined;
  if (/^["#]\D*[ /]|^"/.test(literal) || role === "relative") return undefined;
  if (/^#[\da-f]{3,8}$/i.test(literal)) return "colour";
  if (isCommand(literal)) return "command";
  if (role === "subject") return clause.exclusive && !isPath(literal) ? "helper" : undefined;
  if (role === "for") return undefined;

  const isNaming = mentions(tokensOf([...words, ...circumstances]), NAMING_WORDS);
  if (isNaming && !literal.startsWith("/")) return "prefix";
  const isComplement = (role === "object" || role === "given") && !verb;
  if (isPath(literal))
    return isComplement || (/^(?:in|to|at)$/.test(role) && mentions(verb?.tokens ?? [], PLACING_VERBS))
      ? "place"
      : undefined;
  const isSet = /^(?:set|default)/.test(verb?.text ?? "") || !!words[words.indexOf(word) - 2]?.literal;
  const isPlainValue = /^[a-z\d][a-z\d-]*$/.test(literal) && !jobsOf(tokens).size;
  if (
    (role === "to" && (isSet || (isPlainValue && !mentions(verb?.tokens ?? [], ADDING_VERBS)))) ||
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
