import type { Clause } from "../prose/clauses.js";
import type { Statement } from "../prose/statements.js";
import { hasCue, termsAmong, type Word } from "../prose/words.js";
import type { Scope } from "./scope.js";

/** A clause that can hold a rule, with its surroundings. */
export interface Reading {
  statement: Statement;
  clause: Clause;
  /** For the "not B" of "use A for C, not B": the words of the clause that it turns against. */
  inherited: readonly Word[];
  /** The words of the whole sentence. */
  sentence: readonly Word[];
  /** The words of its nearest title. */
  title: readonly Word[];
  scope: Scope;
  isConditional: boolean;
}

interface Common extends Reading {
  /** What it is about, such as "indentation". With `side`, it makes a finding's fingerprint. */
  topic: string;
  /** Claims can clash only if they share one of these: a listed topic, or a term. */
  families: readonly string[];
  /** Claims with one side agree. */
  side: string;
  /** The terms that narrow it, beyond those that make the claim. */
  terms: readonly string[];
}

/** For or against one option of a topic: "use pnpm". */
export interface Choice extends Common {
  kind: "choice";
  option: string;
  negated: boolean;
  facets: readonly string[];
  /** The option only opens a command that the rule gives: "run `npm ci`". */
  isCommand: boolean;
  /** Those of its terms that pick out a case: a subject, a label, or what follows "for" or "in". */
  cases: readonly string[];
  /** It says what the option is for. */
  namesJob: boolean;
}

/** A number with its bound: "at most 100 characters", "Node 18". */
export interface Value extends Common {
  kind: "value";
  /** A listed measure or a versioned thing. Undefined where only the terms say what is measured. */
  measure?: string;
  /** A version has several parts. Any other value has one, in its dimension's common unit. */
  value: readonly number[];
  bound: "exact" | "min" | "max";
  isVersion: boolean;
}

/** For or against anything else: "never edit merged migrations". */
export interface Order extends Common {
  kind: "order";
  negated: boolean;
  /** The terms of what is done and to what, in the sentence's order. */
  action: readonly string[];
  /** The action is to use one code span or one listed practice. */
  isParticular: boolean;
  /** Set when the action is to use one code span, which it holds as written. */
  span?: string;
}

/** A literal that is given for a purpose, which its terms name: "deploy only with `make ship`", "ADRs go in `adr/`". */
export interface Assignment extends Common {
  kind: "assignment";
  means: string;
  shape: Shape;
  /** It says that there is no other way. */
  isExclusive: boolean;
}

/** Only literals of one shape can be rivals. */
export type Shape = "command" | "folder" | "route" | "template" | "prefix" | "colour" | "region";

export type Claim = Choice | Value | Order | Assignment;

/** Whether it holds for the whole project, at all times. */
export function isGeneral({ terms, scope, isConditional }: Claim): boolean {
  return !terms.length && !scope.paths.length && !scope.axes.has("environment") && !isConditional;
}

/** Whether a clause with words of its own lays down a rule, where "the bank sends snake_case fields" only reports. */
export function isPrescriptive({ clause: { words, label, isOrder } }: Reading): boolean {
  if (isOrder || label.length || hasCue(words, "always", "only", "every", "must")) return true;
  const verb = words.findIndex(({ cue, text }) => cue === "is" || (cue === "light" && !/^ha(?:s|ve)$/.test(text)));
  // "Dates are parsed with Luxon", "we use Luxon".
  const subject = words.slice(0, verb);
  return verb >= 0 && !hasCue(subject, "pronoun") && termsAmong(subject).length <= 3;
}

/** The scope without the titles' words that only name the claim's own topic, as "State" does above "use Redux". */
export function scopeBeyond({ scope }: Reading, topicTerms: ReadonlySet<string> | undefined): Scope {
  const subject = new Set([...scope.subject].filter((term) => !topicTerms?.has(term)));
  return { ...scope, subject, namesPart: scope.namesPart && subject.size > 0 };
}

/** Whether it says "always", "never", "must" or "only". */
export function isFirm({ clause: { words } }: Reading): boolean {
  return hasCue(words, "always", "must", "only", "banned") || words.some(({ text }) => text === "never");
}

/** Whether it says so of one piece of code, and of nothing else. */
export function isFirmOnCode(claim: Claim): boolean {
  return claim.kind === "order" && !!claim.span && !claim.terms.length && isFirm(claim);
}

export function isForeign({ sentence }: Reading): boolean {
  return sentence.some((word) => word.isForeign);
}
