/**
 * Spellings, separated by commas. Words match in any inflection, and a hyphen equals a space.
 *
 * - `Black`, with a capital first and no other, matches only when it is capitalised or in a code span.
 * - A word that is itself inflected, such as `staging`, matches only that form.
 * - "`requests`", in backticks, matches only at the start of a code span or as one of its flags.
 * - `!read-only` means the opposite of its entry.
 * - `(in|inside) a container` has alternatives, and `(very)? end` a part that may be missing. Brackets do not nest.
 * - `commit ... separately` allows a few other words between. Only the words after the last gap are matched. Those
 *   before it are their context, and count as words that name the job.
 */
export type Phrases = string;

/** The most words that a gap can hold. */
export const LONGEST_GAP = 5;

/** Words that no gap holds, since what follows them belongs to something else. */
export const GAP_ENDS: Phrases = "and, or, but, then, than";

/** One decision with options that exclude each other. With a single option it is a practice, to follow or not. */
export interface Topic {
  /** The spellings of each option. The first is its name, or a name that is no spelling stands before a colon. */
  options: Phrases[];
  /** Words that name the job itself, so they do not narrow a rule. */
  about: Phrases;
  /** An option counts only when one of these stands in its sentence, lead-in or heading. */
  needs?: Phrases;
  /** An option does not count in a clause with one of these, which is about something else. */
  unless?: Phrases;
  /** Phrases that hold the spelling of an option and mean something else, such as "npm registry". */
  lookalikes?: Phrases;
  /** The things that are decided one by one, such as what is being named. Rules must share one to conflict. */
  facets?: Phrases[];
  /** Projects often use several options side by side, so only a rule that claims the whole job excludes the others. */
  mixes?: boolean;
  /** A rule for a special case can stand beside the general one, unless either claims every case. */
  yields?: boolean;
  /** The options can be said of anything, so two rules must name the same thing. */
  needsSubject?: boolean;
}
