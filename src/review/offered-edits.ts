// The one gate for every check's edits. `fix` and the suggestions on a pull request apply whatever passes it.

import { generatorOf } from "../agents/generators.js";
import type { Change, Repository } from "../context/repository.js";
import { canApply, isUnmerged, pathsOf } from "../edits/can-apply.js";
import type { Edit } from "../edits/edit.js";
import { filesLosingText } from "../edits/losses.js";
import { withoutOverlaps } from "../edits/overlap.js";
import { withEdits } from "../edits/with-edits.js";
import type { Reader } from "../snapshot/reader.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { TooComplex } from "../snapshot/text-blob.js";
import { code } from "../text/quote.js";
import { agentsInUse } from "./agents-in-use.js";
import { readChange } from "./change.js";
import { findingOf } from "./findings.js";
import type { GradedFinding } from "./grading.js";
import type { Finding, Review } from "./result.js";
import { checkChange } from "./run-checks.js";

type Sides = Pick<Change, "base" | "head">;

// Each trial costs a review. Edits that are still untried after these are not offered.
const MOST_TRIALS = 6;

/** The review, with only those edits that can be applied, lose no text and bring no error or warning. */
export async function withOfferedEdits(review: Review, reader: Reader, sides: Sides): Promise<Review> {
  const { head } = sides;
  const findings = review.findings.map(withDistinctEdits);
  const possible = await reader.settle(() => findings.filter((finding) => isPossible(finding, head.snapshot)));
  const blocked = await reader.unwritable(head.snapshot, pathsOf(editsOf(possible)));
  let untried = possible.filter(({ edits = [] }) => !pathsOf(edits).some((path) => blocked.has(path)));

  const offered = new Set<Finding>();
  for (let count = 0; count < MOST_TRIALS && untried.length; count += 1) {
    // Together, since a fix to only one of two copies would set them apart.
    const batch = withoutOverlaps(untried);
    const harmful = await harmfulIn(batch, findings, reader, sides);
    if (!harmful.size) for (const finding of batch) offered.add(finding);
    // Of two edits that want one new path, only the first could be made.
    const taken = new Set([...offered].flatMap(newPathsOf));
    const isOpen = (finding: Finding) => !offered.has(finding) && !harmful.has(finding);
    untried = untried.filter((finding) => isOpen(finding) && !newPathsOf(finding).some((path) => taken.has(path)));
  }
  const gated = await reader.settle(() =>
    findings.map((finding) => {
      const { edits, ...advice } = finding;
      return offered.has(finding) ? finding : withAdviceOnSource(advice, head.snapshot);
    }),
  );
  return { ...review, findings: gated };
}

/** Two faults on one line give the same edit twice. */
function withDistinctEdits(finding: Finding): Finding {
  const distinct = new Map(finding.edits?.map((edit) => [JSON.stringify(edit), edit]));
  return finding.edits ? { ...finding, edits: [...distinct.values()] } : finding;
}

function isPossible({ edits, related }: Finding, snapshot: Snapshot): boolean {
  const restsOnUnmerged = () =>
    related.some(({ path }) => {
      const blob = snapshot.fetched(path);
      return blob && isUnmerged(blob);
    });
  return edits !== undefined && canApply(edits, snapshot) && !restsOnUnmerged();
}

function newPathsOf({ edits = [] }: Finding): string[] {
  return edits.flatMap((edit) => (edit.kind === "rename" ? edit.to : edit.kind === "create" ? edit.path : []));
}

function editsOf(findings: readonly Finding[]): Edit[] {
  return findings.flatMap(({ edits = [] }) => edits);
}

/** Applies the batch's edits in memory. Empty if they do no harm, and else the findings most likely to have done it. */
async function harmfulIn(batch: Finding[], known: Finding[], reader: Reader, sides: Sides) {
  const { head } = sides;
  const edits = editsOf(batch);
  const [before, after] = [head.snapshot, await reader.settle(() => withEdits(head.snapshot, edits))];
  try {
    const losing = await reader.settle(() => filesLosingText(head.surveys, { before, after, edits }));
    if (losing.length) return new Set(losing.flatMap((path) => blame([path], batch, head)));

    const outcome = await reviewEdited(after, reader, sides);
    const byFingerprint = new Map(known.map((finding) => [finding.fingerprint, finding]));
    return new Set(
      outcome.introduced.flatMap((found) => {
        const old = byFingerprint.get(found.fingerprint);
        if (old && batch.includes(old)) return old;
        const isNoWorse = old?.severity === found.severity && (found.amount ?? 0) <= (old.amount ?? 0);
        if (found.severity === "notice" || isNoWorse) return [];
        // A right path is worth its few tokens, even to a repository that is over its budget already.
        const isOverBudget = known.some(({ check, severity }) => check === "token-budget" && severity !== "notice");
        if (found.check === "token-budget" && found.severity === "warning" && isOverBudget)
          return batch.filter(changesLoading);
        const places = [found, ...found.related, ...(found.cause ? [found.cause] : [])];
        return blame(
          places.map(({ path }) => path),
          batch,
          outcome.head,
        );
      }),
    );
  } catch (error) {
    // A file that only the edits would load must not fail the review.
    if (error instanceof TooComplex) return new Set(batch);
    throw error;
  }
}

/** Reviews the edited head against the same base. */
async function reviewEdited(edited: Snapshot, reader: Reader, { base, head }: Sides) {
  const agents = agentsInUse([base.snapshot, head.snapshot, edited], head.policy);
  const change = await readChange(reader, [base.snapshot, edited], agents, head.policy);
  const { whole } = change;
  const { introduced } = await checkChange(reader, change);
  const asFinding = (found: GradedFinding) => findingOf(found, whole.head, whole.basePathOf(found.path));
  return { head: whole.head, introduced: await reader.settle(() => introduced.map(asFinding)) };
}

/** Harm in some files comes from an edit to them or their importers, and most often from one that changes what loads. */
function blame(paths: string[], batch: Finding[], { files }: Repository): Finding[] {
  const importers = paths.flatMap(
    (path) => files.get(path)?.loads.flatMap(({ file: { arrival } }) => ("from" in arrival ? arrival.from : [])) ?? [],
  );
  const near = batch.filter(({ edits = [] }) => pathsOf(edits).some((path) => [...paths, ...importers].includes(path)));
  return [near.filter(changesLoading), near, batch.filter(changesLoading)].find(({ length }) => length) ?? batch;
}

function changesLoading({ edits = [] }: Finding): boolean {
  return edits.some((edit) => edit.kind !== "replace" || edit.lines.some((text) => /(^|\s)@|^[\w-]+: /.test(text)));
}

/** Sends the reader to a generated file's source, since the generator's next run would undo an edit here. */
function withAdviceOnSource(finding: Finding, snapshot: Snapshot): Finding {
  const generator = finding.fix && generatorOf(snapshot, finding.path, finding.line);
  if (!generator || finding.fix?.includes(generator.command)) return finding;
  const advice = ` This text is generated: edit ${code(generator.source)} and run ${code(generator.command)}.`;
  return { ...finding, message: finding.message + advice, fix: finding.fix + advice };
}
