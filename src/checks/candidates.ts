import type { Change, Sides } from "../context/repository.js";
import type { DraftFinding } from "./check.js";

/** A place where the text and the repository differ. Without proof that the text means it, it is no finding. */
export interface Candidate extends DraftFinding {
  isProven: boolean;
}

const MAX_RELATED = 20;

/** Proof on either side counts, since evidence that comes or goes must not make an old fault look new or resolved. */
export function provenOnEitherSide<T extends Candidate>({ before, after }: Sides<T[]>, change: Change): Sides<T[]> {
  const keyOf = ({ path, subject }: T) => `${change.basePathOf(path)}\0${subject}`;
  const proven = new Set([...before, ...after].filter(({ isProven }) => isProven).map(keyOf));
  const holds = (candidate: T) => proven.has(keyOf(candidate));
  return { before: before.filter(holds), after: after.filter(holds) };
}

/** The findings of one cause as one: the first, with the agents, places and edits of all. */
export function asOneFinding([first, ...others]: [DraftFinding, ...DraftFinding[]]): DraftFinding {
  const all = [first, ...others];
  const places = [...all, ...all.flatMap(({ related = [] }) => related)];
  const distinct = new Map(places.map(({ path, line }) => [`${path}:${line}`, { path, line }]));
  const edits = all.flatMap(({ edits = [] }) => edits);
  const edited = new Set(edits.map((edit) => `${edit.path}:${edit.kind === "replace" && edit.line}`));
  return {
    ...first,
    agents: [...new Set(all.flatMap(({ agents }) => agents))],
    related: [...distinct.values()].slice(1, MAX_RELATED + 1),
    edits: all.every((finding) => finding.edits) && edited.size === edits.length ? edits : undefined,
  };
}
