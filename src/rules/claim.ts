import type { Clause } from "./clauses.js";
import type { Limit } from "./extent.js";
import type { Placed } from "./roles.js";
import type { Setting } from "./setting.js";
import { OPPOSITES } from "./vocabulary/opposites.js";
import type { Word } from "./words.js";

/** What every claim has. */
export interface Grounds {
  clause: Clause;
  /** Claims can clash only within one family, such as one topic. */
  family: string;
  /** Claims on one side of a family agree. */
  side: string;
  /** The words that say what it covers, beyond those that make the claim. */
  qualifiers: readonly Placed[];
  setting: Setting;
  /** The words that name its option or its value. */
  chosen?: readonly Word[];
}

/** For or against one option of a topic: "use pnpm". */
export interface Choice extends Grounds {
  kind: "choice";
  topic: string;
  option: string;
  negated: boolean;
  /** "stated": the rule is about the option. "shown": the option only opens a command that the rule gives. */
  stance: "stated" | "shown";
  facets: ReadonlySet<string>;
}

/** A number with its bound: "at most 100 characters", "Node 18". */
export interface Quantity extends Grounds {
  kind: "quantity";
  /** The name of a known measure or of a versioned thing. Undefined where only the qualifiers say what is measured. */
  measure?: string;
  /** A version has several parts. Any other value has one, in its dimension's common unit. */
  value: readonly number[];
  bound: "exact" | "min" | "max";
  isVersion: boolean;
}

/** A command, a place or a name that is given for a purpose: "run the tests with `make test`". */
export interface Assignment extends Grounds {
  kind: "assignment";
  /** A job can have several commands or helpers. A thing has one place, colour, prefix or value. */
  sort: "command" | "helper" | "place" | "colour" | "prefix" | "value";
  literal: string;
  /** It is a proper name, not a code span. */
  isProduct: boolean;
  /** It says that there is no other way. */
  exclusive: boolean;
  /** What the tool that it names is for, if the vocabulary knows. */
  jobs: ReadonlySet<string>;
}

/** For or against doing something that no list knows: "never edit merged migrations". */
export interface Act extends Grounds {
  kind: "act";
  negated: boolean;
  /** It follows from the clause, as a ban on deleting does from "keep". */
  isImplied: boolean;
  /** Set where it bans nothing but going beyond an "only". */
  limit?: Limit;
  /** What is done and to what. Its qualifiers are these and its circumstances. */
  core: readonly Placed[];
}

export type Claim = Choice | Quantity | Assignment | Act;

export function isBan(claim: Claim): boolean {
  return "negated" in claim && claim.negated;
}

/** Whether only its own words, and no entry of the vocabulary, say what a claim is about. */
export function isOpen(claim: Claim): boolean {
  return claim.kind === "quantity" ? !claim.measure : claim.kind !== "choice" || claim.topic in OPPOSITES;
}

/**
 * How sure a clash is, the surest first. certain: the two are plain orders that say opposite things in so many words.
 * direct: they cover the same ground. nested: one covers all that the other does. loose: each has words of its own, and
 * nothing shows that these set them apart.
 */
export const GRADES = ["certain", "direct", "nested", "loose"] as const;

export type Grade = (typeof GRADES)[number];
