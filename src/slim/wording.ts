import { code } from "../text/quote.js";
import { plural } from "../text/wording.js";
import { type Move, movesIn } from "./moves.js";
import type { Commit } from "./origins.js";

/** A move as an order, without a full stop. */
export function describeMove({ kind, subject, to }: Move): string {
  const [what, where] = [code(subject, 60), code(to)];
  switch (kind) {
    case "scope":
      return `Scope ${what} to ${where}`;
    case "pointer":
      return `Name ${what} instead of importing it`;
    case "one source":
      return `Merge ${what} and its copy into one ${where}`;
    case "folder's file":
      return `Move ${what} into its folder's ${where}`;
    default:
      return `Move ${what} into the ${kind} ${where}`;
  }
}

/** Advice that names the largest move for an agent, or `otherwise` if there is none. */
export function bestMoveAdvice(commit: Commit, agent: string, otherwise: string): string {
  const moves = movesIn(commit, agent).filter(({ agents }) => agents.includes(agent));
  const best = moves.find(({ cut }) => cut) ?? moves[0];
  return best
    ? `${describeMove(best)} to save about ${plural(best.saves, "token")}; \`context-review slim\` has the whole plan.`
    : otherwise;
}
