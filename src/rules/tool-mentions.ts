import type { Clause } from "./clauses.js";
import { mentions } from "./phrase-table.js";
import type { Placed } from "./roles.js";
import { jobTermsOf } from "./topics.js";
import { CHOOSING_WORDS, CONFIGURATION_FILES, CONFINING_WORDS, RETIRING_WORDS } from "./vocabulary/tools.js";
import { INSPECTING_VERBS, SENDING_VERBS } from "./vocabulary/verbs.js";
import { hasCue, termsIn, tokensOf, type Word } from "./words.js";

interface ToolMention {
  topic: string;
  role: string;
  /** The word that the tool's name modifies. */
  noun?: Placed;
  negated: boolean;
  spent: ReadonlySet<Word>;
  qualifiers: readonly Placed[];
}

const CALL_WITH_TEXT = /^[\w.]+\(["']/;

/** Whether a clause speaks of a tool without choosing or banning it. */
export function onlyNamesTool(mention: ToolMention, clause: Clause): boolean {
  const { topic, role, noun, negated, qualifiers } = mention;
  const { verb, words, strong } = clause;
  // "For React, use Motion" and "Yarn lockfiles must be deleted".
  if (role === "for" && !isWholeJobFor(mention, clause)) return true;
  if (role === "subject" && noun && verb && !takesWholeJob(mention, clause)) return true;
  if (!negated && mentions(tokensOf(words), RETIRING_WORDS)) return true;
  if (isAboutItsFile(mention, clause) || opensOrder(mention, clause)) return true;
  if (negated && bansOneUse(mention, clause)) return true;
  // "New endpoints are Flask blueprints" says what the job is done with.
  const definesJob = words.some((word) => word.role === "subject" && jobTermsOf(topic).has(word.term));
  if (isModifier(mention)) return negated || !(strong || definesJob || usesForJob(mention, clause));
  if (role === "to") return !bringsToTool(topic, verb);
  return topic.endsWith("package manager") && /^(?:on|in|from)$/.test(role) && qualifiers.length > 0 && !definesJob;
}

/** "Define hooks in `lefthook.yml`" chooses the tool, while "never edit `lefthook.yml`" is about the file. */
function isAboutItsFile(mention: ToolMention, clause: Clause): boolean {
  const { role, negated } = mention;
  const name = nameOf(mention, clause);
  if (!name || !mentions(name.tokens, CONFIGURATION_FILES)) return false;
  if (role === "object" && clause.verb) return clause.verb.verb !== "light";
  return negated || role === "subject" || !namesJob(mention, clause);
}

/** The "Salt" of "Salt every hash" is a verb. */
function opensOrder({ spent }: ToolMention, { words: [first, second] }: Clause): boolean {
  return (
    !!first && !!second && spent.has(first) && !first.literal && hasCue([second], "determiner", "every", "pronoun")
  );
}

/** "Never call `fetch('/admin')`" and "don't define React components inside others" leave the tool itself alone. */
function bansOneUse(mention: ToolMention, clause: Clause): boolean {
  if (CALL_WITH_TEXT.test(nameOf(mention, clause)?.text ?? "")) return true;
  if (mention.role !== "object" || !mention.noun?.term) return false;
  const inspects = !!clause.verb && termsIn(INSPECTING_VERBS).has(clause.verb.term);
  return inspects || mentions(tokensOf(clause.words), CONFINING_WORDS);
}

/** "Contract tests are written for Hardhat" says nothing but the job and its tool. */
function isWholeJobFor(mention: ToolMention, clause: Clause): boolean {
  const { noun, negated, qualifiers } = mention;
  return !negated && !noun && !qualifiers.length && !!nameOf(mention, clause) && namesJob(mention, clause);
}

/** "Sidekiq workers process all background jobs". */
function takesWholeJob({ topic, negated }: ToolMention, { mood, universal, words }: Clause): boolean {
  const isJob = ({ role, term }: Placed) => role === "object" && jobTermsOf(topic).has(term);
  return !negated && mood === "statement" && universal && words.some(isJob);
}

function nameOf({ role, spent }: ToolMention, { words }: Clause): Placed | undefined {
  return words.find((word) => spent.has(word) && word.role === role);
}

function namesJob({ topic, spent }: ToolMention, { words, circumstances }: Clause): boolean {
  return [...circumstances, ...words].some((word) => !spent.has(word) && jobTermsOf(topic).has(word.term));
}

/** "For transitions, use GSAP timelines" takes a part of the tool for the tool's own job. */
function usesForJob({ topic }: ToolMention, { verb, words, circumstances }: Clause): boolean {
  const isPurpose = ({ role, term }: Placed) => /^(?:for|to|label)$/.test(role) && jobTermsOf(topic).has(term);
  return verb?.verb === "light" && [...circumstances, ...words].some(isPurpose);
}

/** "Fix the ESLint warnings" is about warnings. */
function isModifier({ topic, role, noun, negated, spent }: ToolMention): boolean {
  if (role !== "object" || !noun?.term || spent.has(noun) || /^\d/.test(noun.term)) return false;
  if (jobTermsOf(topic).has(noun.term) || termsIn(CHOOSING_WORDS).has(noun.term)) return false;
  return negated || !noun.tokens[0]?.capital;
}

/** "Publish events to Kafka" chooses, and "compare it to Kafka" does not. */
function bringsToTool(topic: string, verb: Placed | undefined): boolean {
  if (!verb) return false;
  if (termsIn(SENDING_VERBS).has(verb.term) || verb.text.startsWith("delegat")) return true;
  if (verb.term !== "edit" && jobTermsOf(topic).has(verb.term)) return true;
  return verb.verb === "light" && !/^(?:ship|deliver)/.test(verb.text);
}

/** Installing a program for the whole machine, or publishing to a registry, chooses nothing for the project. */
export function isPlainUse(command: string): boolean {
  return !/ (?:-g|--global|publish|tool|view|pack|version)\b|^pip3? install (?:uv|poetry|pre-commit)/.test(command);
}
