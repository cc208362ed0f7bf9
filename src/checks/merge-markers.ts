import { changesProse, reachableChange, reachableRepository } from "../context/reachable.js";
import type { ContextFile, Repository } from "../context/repository.js";
import { isUnmerged } from "../edits/can-apply.js";
import type { Block } from "../markdown/blocks.js";
import { documentOf } from "../markdown/document.js";
import { perBlob } from "../snapshot/text-blob.js";
import { listOf, plural } from "../text/wording.js";
import type { Check, DraftFinding } from "./check.js";

interface Marker {
  sign: string;
  line: number;
  /** It stands in code that may be an example: the file speaks of conflicts, or the words around it of merging. */
  isDoubtful: boolean;
}

// The line between the two sides also underlines headings, so it is no evidence on its own.
const MARKER = /^([<>])\1{6}(?: .*)?$|^(=)={6} *$/;
const ABOUT_MERGING = /\bmerg|\brebas|\bmarker/i;
const ABOUT_CONFLICTS = /conflict|search\W{1,3}(?:and\W)?replace|冲突|競合|コンフリクト|충돌/i;
// Aider and Cline write their edits in this form.
const EDIT_FORMAT = /^(?:<{7} SEARCH|>{7} REPLACE)\b/m;

export const mergeMarkers: Check = {
  id: "merge-markers",
  severity: "error",
  inCommit: (repository) => findingsIn(reachableRepository(repository)),
  inChange(change) {
    if (!changesProse(change)) return { before: [], after: [] };
    const { base, head } = reachableChange(change);
    const before = findingsIn(base);
    const amounts = new Map(before.map(({ path, amount }) => [path, amount ?? 0]));
    const after = findingsIn(head).map((found) => ({
      ...found,
      worsened: (found.amount ?? 0) > (amounts.get(change.basePathOf(found.path)) ?? 0),
    }));
    return { before, after };
  },
};

function findingsIn({ affected }: Repository): DraftFinding[] {
  return affected.flatMap((file) => findingIn(file) ?? []);
}

function findingIn({ path, blob, agents, via }: ContextFile): DraftFinding | undefined {
  const markers = markersOf(blob);
  const signs = markers.map(({ sign }) => sign).join("");
  const conflicts = markers.filter((_, index) => signs.startsWith("<=>", index));
  const [first, ...others] = conflicts.length ? conflicts : markers.filter(({ sign }) => sign !== "=");
  if (!first) return undefined;
  return {
    path,
    line: first.line,
    agents,
    related: others.map(({ line }) => ({ path, line })),
    subject: "markers",
    amount: others.length + 1,
    severity: conflicts.some(({ isDoubtful }) => !isDoubtful) && via?.by !== "pointer" ? "error" : "warning",
    explain: (names) =>
      conflicts.length
        ? {
            what: `The file holds ${plural(conflicts.length, "unresolved merge conflict")}.`,
            consequence: `Both sides reach ${listOf(names)} as instructions.`,
            fix: "Keep the right side and delete the markers.",
          }
        : {
            what: "A merge left a conflict marker here.",
            consequence: `The text around it may tell ${listOf(names)} both sides of the conflict.`,
            fix: "Check that text and delete the marker.",
          },
  };
}

const markersOf = perBlob((blob): Marker[] => {
  if (!isUnmerged(blob)) return [];
  const fences = documentOf(blob).blocks.filter(({ kind }) => kind === "code");
  const speaksOfConflicts = /conflict/i.test(blob.text);
  // Git puts markers into a block of code as well, so only the words around one make it an example.
  const nearMerging = new Set(fences.filter((fence) => ABOUT_MERGING.test(wordsAround(fence))));
  const isExample = (fence: Block) =>
    EDIT_FORMAT.test(fence.text) ||
    ABOUT_CONFLICTS.test(wordsAround(fence)) ||
    (speaksOfConflicts && nearMerging.has(fence));
  const examples = new Set(fences.filter(isExample));
  let next = 0;
  const real = blob.lines.flatMap((text, index): Marker[] => {
    const [match, line] = [MARKER.exec(text), index + 1];
    while ((fences[next]?.endLine ?? line) < line) next += 1;
    const fence = (fences[next]?.line ?? line) < line ? fences[next] : undefined;
    if (!match || (fence && examples.has(fence))) return [];
    return [{ sign: match[1] ?? "=", line, isDoubtful: !!fence && (speaksOfConflicts || nearMerging.has(fence)) }];
  });
  // A heading that is underlined within one side is not a second middle.
  return real.filter(({ sign }, index) => sign !== "=" || real[index - 1]?.sign !== "=");
});

function wordsAround({ text, leadIns, headings }: Block): string {
  const comments = text.split("\n").filter((line) => /^(?:#|\/\/)/.test(line));
  return [...[...leadIns, ...headings].map((block) => block.text), ...comments].join("\n");
}
