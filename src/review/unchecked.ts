import type { Snapshot } from "../snapshot/snapshot.js";

const NOTES = {
  search:
    "This change removes a name that instructions cite, but the repository is too large to search for other uses, or GitHub gave no archive of it.",
  "large-change": "Too many source files changed to check them all for names that instructions cite.",
  history: "This tree has no history, so names and paths that earlier commits removed could not be checked.",
  "early-history":
    "Only recent commits could be checked for removed names and paths. If this clone is shallow, run `git fetch --unshallow`, or set `fetch-depth: 0` on actions/checkout.",
  "old-content":
    "This partial clone lacks the content of old commits, so names that they removed could not be checked.",
};

/** What the checks had reason to look at in the code or its history, and could not. */
export function uncheckedNotes({ codebase }: Snapshot): string[] {
  return [...codebase.unchecked].sort().map((gap) => NOTES[gap]);
}
