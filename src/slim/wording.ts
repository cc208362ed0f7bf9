import { code } from "../text/quote.js";
import type { Move } from "./moves.js";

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
