import { closest } from "fastest-levenshtein";

/** The candidate that a misspelt word most likely stands for. */
export function nearest(word: string, candidates: readonly string[]): string {
  const typed = word.slice(0, 100).toLowerCase();
  const completions = typed ? candidates.filter((candidate) => candidate.includes(typed)) : [];
  return closest(typed, completions.length ? completions : candidates);
}
