import { AGENTS } from "../agents/index.js";
import { foreignFolderOf } from "../agents/ownership.js";
import { CHECKS } from "../checks/index.js";
import type { Change, Repository } from "../context/repository.js";
import { ignoresOf } from "../markdown/ignores.js";
import { POLICY_PATH, POLICY_PATHS } from "../policy/policy.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { nearest } from "../text/nearest.js";
import { code, quotePlace } from "../text/quote.js";
import { listOf, listOfFirst } from "../text/wording.js";

const MOST_FOLDERS = 8;

const UNCHECKED = {
  search:
    "This change removes a name that instructions cite, but the repository is too large to search for other uses, or GitHub gave no archive of it.",
  "large-change": "Too many source files changed to check them all for names that instructions cite.",
  history: "This tree has no history, so names and paths that earlier commits removed could not be checked.",
  "early-history":
    "Only recent commits could be checked for removed names and paths. If this clone is shallow, run `git fetch --unshallow`, or set `fetch-depth: 0` on actions/checkout.",
  "old-content":
    "This partial clone lacks the content of old commits, so names that they removed could not be checked.",
};

/** What a change does to the gate itself: its policy and its inline ignores. */
export function notesOn(change: Change): string[] {
  return [...policyNotes(change), ...ignoreNotes(change)];
}

/** The folders whose context files are left out as not the repository's own. In a change, those that it touches. */
export function foreignNotes(whole: Repository, own: Repository, change?: Change): string[] {
  const paths = change ? [...change.added, ...change.edited] : whole.snapshot.entries.map(({ path }) => path);
  const folders = new Set(
    paths.flatMap((path) => {
      const folder = foreignFolderOf(path, whole.snapshot);
      const isLeftOut =
        folder && !own.files.has(path) && (whole.files.has(path) || AGENTS.some(({ owns }) => owns(path)));
      return isLeftOut ? code(`${folder}/`) : [];
    }),
  );
  if (!folders.size) return [];
  const names = listOfFirst(MOST_FOLDERS, [...folders], "more folder");
  return [`Left out as fixtures, templates or vendored files: ${names}. The policy's \`own\` takes a folder back in.`];
}

function policyNotes({ added, edited, removed, head }: Change): string[] {
  return POLICY_PATHS.flatMap((path) => {
    const verb = added.has(path) ? "adds" : edited.has(path) ? "edits" : removed.has(path) && "removes";
    if (!verb) return [];
    const isShadowed = path !== POLICY_PATH && verb !== "removes" && head.snapshot.entry(POLICY_PATH);
    if (isShadowed) return `${code(path)} is not read, since ${code(POLICY_PATH)} exists.`;
    return `This change ${verb} the policy ${code(path)}. That takes effect once it is merged.`;
  });
}

function ignoreNotes(change: Change): string[] {
  const ids = CHECKS.map(({ id }) => id);
  return change.head.affected.flatMap(({ path, blob }) =>
    ignoresOf(blob)
      .filter(({ line }) => change.addedLines(path).has(line))
      .map(({ checks, reason, line }) => {
        const place = quotePlace({ path, line });
        const unknown = checks.find((id) => !ids.includes(id));
        if (unknown !== undefined) {
          return `${place} ignores the unknown check ${code(unknown)}. The nearest is ${code(nearest(unknown, ids))}.`;
        }
        const names = listOf(checks.map((id) => code(id)));
        return `${place} adds an ignore for ${names}${reason ? `: ${code(reason)}` : " and gives no reason"}.`;
      }),
  );
}

/** What the checks had reason to look at in the code or its history, and could not. */
export function uncheckedNotes({ codebase }: Snapshot): string[] {
  return [...codebase.unchecked].sort().map((gap) => UNCHECKED[gap]);
}
