import type { Clause } from "./clauses.js";
import { mentions } from "./phrase-table.js";
import type { Placed } from "./roles.js";
import { jobTermsOf } from "./topics.js";
import { CHOOSING_WORDS, RETIRING_WORDS } from "./vocabulary/tools.js";
import { SENDING_VERBS } from "./vocabulary/verbs.js";
import { termsIn, tokensOf, type Word } from "./words.js";

interface ToolMention {
  topic: string;
  role: string;
  /** The word that the tool's name modifies. */
  noun?: Placed;
  negated: boolean;
  spent: ReadonlySet<Word>;
  qualifiers: readonly Placed[];
}

const CONFIGURATION_FILE = /^\.\w+\/|^\S+\.(?:json|ya?ml|toml|ini|xml|txt|py|build)$/;

/** Whether a clause speaks of a tool without choosing or banning it. */
export function onlyNamesTool(mention: ToolMention, clause: Clause): boolean {
  const { topic, role, noun, negated, qualifiers } = mention;
  const { verb, words, strong } = clause;
  // "React projects can use Motion" and "Yarn lockfiles must be deleted".
  if (role === "for" || (role === "subject" && noun && verb)) return true;
  if (!negated && mentions(tokensOf(words), RETIRING_WORDS)) return true;
  if (isAboutItsFile(mention, clause)) return true;
  // "New endpoints are Flask blueprints" says what the job is done with.
  const definesJob = words.some((word) => word.role === "subject" && jobTermsOf(topic).has(word.term));
  if (isModifier(mention)) return negated || !(strong || definesJob || usesForJob(mention, clause));
  if (role === "to") return !bringsToTool(topic, verb);
  return topic.endsWith("package manager") && /^(?:on|from)$/.test(role) && qualifiers.length > 0 && !definesJob;
}

/** "Define hooks in `lefthook.yml`" chooses the tool, while "never edit `lefthook.yml`" is about the file. */
function isAboutItsFile({ topic, role, negated, spent }: ToolMention, clause: Clause): boolean {
  const name = clause.words.find((word) => spent.has(word) && word.role === role);
  if (!name || !CONFIGURATION_FILE.test(name.text)) return false;
  if (role === "object") return clause.verb?.verb !== "light";
  const namesJob = clause.words.some((word) => word !== name && jobTermsOf(topic).has(word.term));
  return negated || role === "subject" || !namesJob;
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
