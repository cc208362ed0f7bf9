/**
 * One decision whose options exclude each other. The names of topics, options and facets are part of a finding's
 * fingerprint, so they must not change.
 */
export interface Topic {
  /**
   * Separated by "|", each with its spellings, of which the first is its name. An everyday word is kept from matching by
   * a capital (`Black` must be capitalised or in a code span) or by backticks (it must open a code span).
   */
  options: string;
  /** Words that name the job itself, so they do not narrow a rule. */
  about: string;
  /** The options are everyday words, which count only with one of these in the sentence or its title. */
  needs?: string;
  /** The things that are decided one by one, written like options. Two rules must share one to conflict. */
  facets?: string;
}
