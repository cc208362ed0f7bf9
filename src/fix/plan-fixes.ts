import type { Edit } from "../checks/check.js";
import type { Finding } from "../review/result.js";
import { decode } from "../snapshot/decode.js";
import { PathIndex } from "../snapshot/path-index.js";
import { groupBy } from "../text/group.js";
import { chainTo, folderOf, resolvePath } from "../text/paths.js";
import { code } from "../text/quote.js";
import type { Tree } from "../tree/tree.js";
import { Draft } from "./draft.js";
import { withoutOverlaps } from "./overlap.js";
import { lineEndingOf, replaceLines } from "./replace-lines.js";

/** The files as they are on disk, where line endings may differ from git's and ignored files exist too. */
export interface Workspace {
  read(path: string): Uint8Array | undefined;
  /** Whether a new file at `path` would replace something, or lie behind a link. `from` is a file that moves there. */
  isTaken(path: string, from?: string): boolean;
}

export interface FixPlan {
  draft: Draft;
  fixed: Finding[];
  refused: { finding: Finding; reason: string }[];
  /** The findings once the plan is carried out. */
  remaining: Finding[];
}

const MOST_ROUNDS = 25;

/** Applies the edits of what `findingsOf` reports, in memory, and asks again until nothing more can be fixed. */
export async function planFixes(
  tree: Tree,
  workspace: Workspace,
  findingsOf: (tree: Tree) => Promise<Finding[]>,
): Promise<FixPlan> {
  const plan: FixPlan = { draft: new Draft(tree), fixed: [], refused: [], remaining: await findingsOf(tree) };
  const { draft } = plan;
  const index = new PathIndex(await tree.list());
  // Edits that leave their finding in place must not be applied over and over.
  const tried = new Set<string>();
  const keyOf = ({ fingerprint, edits }: Finding) => fingerprint + JSON.stringify(edits);
  for (let round = 0; round < MOST_ROUNDS; round += 1) {
    const chosen = withoutOverlaps(plan.remaining.filter((finding) => finding.edits && !tried.has(keyOf(finding))));
    if (!chosen.length) break;
    await loadFiles(chosen, draft, { tree, index, workspace });
    const accepted = chosen.filter((finding) => {
      tried.add(keyOf(finding));
      const reason = refusal(finding.edits ?? [], draft, index, workspace);
      if (reason) plan.refused.push({ finding, reason });
      return !reason;
    });
    if (!accepted.length) continue;
    apply(accepted, draft);
    plan.fixed.push(...accepted);
    plan.remaining = await findingsOf(await draft.tree());
  }
  const lastRefusals = new Map(plan.refused.map((refused) => [refused.finding.fingerprint, refused]));
  return { ...plan, refused: plan.remaining.flatMap(({ fingerprint }) => lastRefusals.get(fingerprint) ?? []) };
}

/** Takes a file from disk only if it says there what was reviewed. A filter or a sparse checkout can make it differ. */
async function loadFiles(
  findings: readonly Finding[],
  draft: Draft,
  { tree, index, workspace }: { tree: Tree; index: PathIndex; workspace: Workspace },
): Promise<void> {
  const paths = new Set(findings.flatMap(({ path, edits = [] }) => [path, ...edits.map((edit) => edit.path)]));
  const entries = [...paths].flatMap((path) => (draft.files.has(path) ? [] : (index.entry(path) ?? [])));
  const contents = await tree.blobs.read(entries.filter(({ kind }) => kind !== "submodule"));
  for (const { path, kind, id } of entries) {
    const [reviewed, bytes] = [contents.get(id), workspace.read(path)];
    if (bytes && reviewed instanceof Uint8Array && decode(bytes).text === decode(reviewed).text) {
      draft.load(path, kind, bytes);
    }
  }
}

/** Why one finding's edits cannot all be applied. */
function refusal(edits: readonly Edit[], draft: Draft, index: PathIndex, workspace: Workspace): string | undefined {
  for (const [path, replacements] of replacementsOf(edits)) {
    const file = draft.files.get(path);
    if (file?.kind !== "file") return `${code(path)} is not on disk as the file that was reviewed`;
    if (!replaceLines(file.bytes, replacements)) return `${code(path)} cannot take the new text in its encoding`;
  }
  const exists = new Map<string, boolean>();
  const isTaken = (path: string, from?: string) =>
    exists.get(path) ??
    (draft.files.has(path) ? !!draft.files.get(path) : index.has(path) || workspace.isTaken(path, from));
  for (const edit of edits.filter(({ kind }) => kind !== "replace")) {
    const source = edit.kind === "create" ? undefined : edit.path;
    const target = edit.kind === "rename" ? edit.to : edit.kind === "create" ? edit.path : undefined;
    if (source !== undefined && !(exists.get(source) ?? draft.files.get(source))) {
      return `${code(source)} is not on disk as the file that was reviewed`;
    }
    if (target !== undefined) {
      if (!isInside(target, index)) return `${code(target)} is not a place in this repository's own files`;
      if (isTaken(target, source)) return `${code(target)} already exists`;
      const movesLink = source && draft.files.get(source)?.kind === "symlink" && folderOf(source) !== folderOf(target);
      if (movesLink) return `the link ${code(source)} would break in another folder`;
      exists.set(target, true);
    }
    if (source !== undefined) exists.set(source, false);
  }
  return undefined;
}

function isInside(path: string, index: PathIndex): boolean {
  // Windows reads a backslash as a folder, and "git~1" or ".git." as ".git".
  const isOdd = /[\\:\0]|(^|\/)(\.git[. ]*|git~\d)(\/|$)/i.test(path);
  const isBehindEntry = chainTo(folderOf(path)).some((folder) => index.entry(folder));
  return path !== "" && resolvePath("", path) === path && !isOdd && !isBehindEntry;
}

function replacementsOf(edits: readonly Edit[]) {
  return groupBy(
    edits.filter((edit) => edit.kind === "replace"),
    ({ path }) => path,
  );
}

/** Lines are replaced first and at once, since they all count in the files as reviewed. */
function apply(findings: readonly Finding[], draft: Draft): void {
  const bytesAt = (path: string) => draft.files.get(path)?.bytes ?? new Uint8Array();
  for (const [path, replacements] of replacementsOf(findings.flatMap(({ edits = [] }) => edits))) {
    const bytes = replaceLines(bytesAt(path), replacements);
    if (!bytes) throw new Error(`Edits that were each accepted do not fit together in ${JSON.stringify(path)}.`);
    draft.take({ kind: "write", path, bytes });
  }
  for (const { path, edits = [] } of findings) {
    const ending = lineEndingOf(bytesAt(path));
    for (const edit of edits) {
      if (edit.kind === "create") {
        const bytes = Buffer.from(edit.lines.map((line) => line + ending).join(""));
        draft.take({ kind: "create", path: edit.path, bytes });
      } else if (edit.kind !== "replace") draft.take(edit);
    }
  }
}
