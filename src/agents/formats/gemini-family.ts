// What Gemini CLI shares with the agents built on it.
import type { ImportSyntax } from "../source.js";
import { mentions, miswritten, type View } from "./mentions.js";

/** They differ only in what they take for code. */
export function importsIn(view: View): ImportSyntax {
  return {
    mark: "@",
    find: mentions(view, /(?<!\S)@([./A-Za-z]\S*)/g),
    overlooks: miswritten,
    hops: 5,
    repeats: "each-time",
    base: "link",
    evidence: "observed",
    endsAtSpace: true,
  };
}
