import type { Change, Sides } from "../context/repository.js";
import type { DraftFinding } from "./check.js";

/** A place where the text and the repository differ. It is a finding only with proof that the text means it. */
export interface Candidate extends DraftFinding {
  isProven: boolean;
}

/** Proof on either side counts, since evidence that comes or goes must not make an old fault look new or resolved. */
export function provenOnEitherSide<T extends Candidate>({ before, after }: Sides<T[]>, change: Change): Sides<T[]> {
  const keyOf = ({ path, subject }: T) => `${change.basePathOf(path)}\0${subject}`;
  const proven = new Set([...before, ...after].filter(({ isProven }) => isProven).map(keyOf));
  const holds = (candidate: T) => proven.has(keyOf(candidate));
  return { before: before.filter(holds), after: after.filter(holds) };
}
