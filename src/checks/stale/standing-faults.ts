import type { Hit } from "../check.js";
import type { Change, Repository } from "../repository.js";
import { once } from "./once.js";

/** A name that leads nowhere. Only a proven one is a fault. */
export interface Suspect {
  hit: Hit;
  isProven: boolean;
}

/**
 * The proven suspects of one side. Proof on the other side counts too: evidence that comes or goes with a change must
 * not make an old fault look new or resolved.
 */
export function standingFaults(
  id: string,
  suspectsIn: (repository: Repository) => Suspect[],
  repository: Repository,
  change?: Change,
): Hit[] {
  const on = (side: Repository) =>
    change ? once(change, `suspects:${id}:${side.side}`, () => suspectsIn(side)) : suspectsIn(side);
  const keyOf = ({ path, subject }: Hit) => `${change?.basePathOf(path) ?? path}\0${subject}`;
  const other = change ? on(repository.side === "base" ? change.head : change.base) : [];
  const provenThere = new Set(other.filter(({ isProven }) => isProven).map(({ hit }) => keyOf(hit)));
  return on(repository).flatMap(({ hit, isProven }) => (isProven || provenThere.has(keyOf(hit)) ? hit : []));
}
