import type { LoadedFile, Loadout, Survey } from "../agents/agent.js";
import { surveyOf } from "../agents/index.js";
import { allFilesOf, sessionsOf } from "../agents/sessions.js";
import { frontMatterOf } from "../markdown/front-matter.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import type { TextBlob } from "../snapshot/text-blob.js";
import { groupBy } from "../text/group.js";
import { isWithin } from "../text/paths.js";
import type { Edit } from "./edit.js";
import { placedLinesOf } from "./placed-lines.js";
import { replacementsByPath } from "./replace-lines.js";

/** What an agent gets from one file, and when. */
type Delivery = Pick<LoadedFile, "path" | "blob" | "load" | "cut" | "listing"> & {
  scope: Pick<LoadedFile["scope"], "folder" | "globs">;
};

interface Trial {
  before: Snapshot;
  after: Snapshot;
  edits: readonly Edit[];
}

/**
 * The files of which some agent, started in some folder, would no longer get a line as widely and under the same
 * headings. A line that an edit rewrites in place is the fault itself, so its new form is what must arrive.
 */
export function filesLosingText(surveys: readonly Survey[], { before, after, edits }: Trial): string[] {
  const rewritten = rewrittenFiles(before, edits);
  const renames = new Map(edits.flatMap((edit) => (edit.kind === "rename" ? [[edit.path, edit.to] as const] : [])));
  const losing = surveys.flatMap(sessionsOf).flatMap(({ agent, startedIn, loadout }) => {
    const { root, folders } = surveyOf(agent, after);
    const delivered = deliveredBy(startedIn ? (folders.get(startedIn) ?? agent.load(after, startedIn)) : root, after);
    const byPath = groupBy(delivered, ({ path }) => path);

    return deliveredBy(loadout, before).filter((file) => {
      const expected = { ...file, blob: rewritten.get(file.path) ?? file.blob };
      const successors: Delivery[] = byPath.get(renames.get(file.path) ?? file.path) ?? [];
      // Corrected front matter is meant to change when its file loads.
      const isRescoped = (other: Delivery) =>
        successors.includes(other) && frontMatterText(other.blob) !== frontMatterText(file.blob);
      const holds = (other: Delivery) => arrivesWhenever(other, file) || isRescoped(other);
      const isSame = (other: Delivery) =>
        other.blob.text === expected.blob.text && lastLine(other) >= lastLine(expected);
      if (successors.some((other) => isSame(other) && holds(other))) return false;
      const arriving = new Set(delivered.filter(holds).flatMap(linesOf));
      return !linesOf(expected).every((line) => arriving.has(line));
    });
  });
  return [...new Set(losing.map(({ path }) => path))];
}

function rewrittenFiles(snapshot: Snapshot, edits: readonly Edit[]): Map<string, TextBlob> {
  const files = new Map<string, TextBlob>();
  for (const [path, replacements] of replacementsByPath(edits)) {
    const blob = snapshot.read(path);
    const text = [...(blob?.lines ?? [])];
    for (const { line, endLine, lines } of replacements) {
      if (lines.length === endLine - line + 1) text.splice(line - 1, lines.length, ...lines);
    }
    if (blob) files.set(path, blob.withText(text.join("\n") + (blob.text.endsWith("\n") ? "\n" : "")));
  }
  return files;
}

function deliveredBy(loadout: Loadout, snapshot: Snapshot): Delivery[] {
  // Claude Code asks once before it follows an import from above the folder that it starts in.
  const onApproval = loadout.imports.flatMap(({ status, target: path }): Delivery[] => {
    const blob = status === "unapproved" ? snapshot.read(path) : undefined;
    return blob ? [{ path, blob, load: "always", scope: { folder: "", globs: [] } }] : [];
  });
  return [...allFilesOf(loadout), ...onApproval];
}

/** Whether `file` arrives whenever `other` does. */
function arrivesWhenever(file: Delivery, other: Delivery): boolean {
  if (file.load === "always") return true;
  const { folder, globs } = file.scope;
  const isAsWide = globs.length
    ? folder === other.scope.folder && globs.join() === other.scope.globs.join()
    : isWithin(other.scope.folder, folder);
  return file.load === other.load && isAsWide;
}

function frontMatterText(blob: TextBlob): string {
  const { text } = blob;
  return text.slice(0, text.trimEnd().length - frontMatterOf(blob).body.trimEnd().length);
}

function lastLine({ cut, listing }: Delivery): number {
  return cut && !listing ? cut.line - 1 : Number.POSITIVE_INFINITY;
}

function linesOf(file: Delivery): string[] {
  return placedLinesOf(file.blob).slice(0, lastLine(file)).filter(Boolean);
}
