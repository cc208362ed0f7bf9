import type { Survey } from "../agents/agent.js";
import type { Change, Sides } from "./repository.js";

export function changedPaths({ added, edited, removed }: Change): string[] {
  return [...added, ...edited, ...removed];
}

/** The paths of the context files that are affected on either side. */
export function affectedPaths({ base, head }: Change): Set<string> {
  return new Set([...base.affected, ...head.affected].map(({ path }) => path));
}

/** What each agent in use loads at the base and at the head. */
export function surveysOf({ base, head }: Change): Sides<Survey>[] {
  return head.surveys.map((after, index) => ({ before: base.surveys[index] ?? after, after }));
}

export function joinSides<T>(parts: readonly Sides<T[]>[]): Sides<T[]> {
  return { before: parts.flatMap(({ before }) => before), after: parts.flatMap(({ after }) => after) };
}
