import { type ExposedFile, exposedFiles, exposedInChange, isScript } from "../../context/exposed.js";
import type { Edit } from "../../edits/edit.js";
import { codeLinesOf } from "../../markdown/document.js";
import { perBlob } from "../../snapshot/text-blob.js";
import { groupBy } from "../../text/group.js";
import { code } from "../../text/quote.js";
import { findSecrets, redact } from "../../text/secrets.js";
import { sumBy } from "../../text/sum.js";
import { listOf, plural } from "../../text/wording.js";
import type { Check, DraftFinding, Wording } from "../check.js";
import { type Hidden, type HiddenKind, hiddenIn, UNSEEN } from "./characters.js";
import { messageIn } from "./message.js";

interface Place extends Hidden {
  line: number;
  cleaned: string;
  message?: string;
}

const NOUNS: Record<HiddenKind, string> = {
  tags: "invisible tag character",
  selectors: "invisible variation selector",
  direction: "direction-changing character",
  control: "control character",
  invisible: "invisible character",
};

const NAMES_THEM = /zero[- ]?width|invisible|\bZW(?:SP|N?J)\b|\bU\+[\dA-F]{4}|\bbidi|byte[- ]order|\bBOM\b/i;

const placesBySubject = perBlob(({ text, isUtf16 }) => {
  // The NULs of a file saved as UTF-16 are one fault, which `not-loaded` reports.
  const isWide = isUtf16 && text.includes("\0");
  const places = (UNSEEN.test(text) ? text.split("\n") : []).flatMap((content, index): Place[] => {
    if (!UNSEEN.test(content)) return [];
    const { hidden, cleaned } = hiddenIn(content);
    return hidden
      .filter(({ kind }) => !isWide || kind !== "control")
      .map((one) => {
        const isExample = one.kind === "invisible" && one.characters.length === 1 && NAMES_THEM.test(content);
        return { ...one, isStray: one.isStray || isExample, line: index + 1, cleaned, message: messageIn(one) };
      });
  });
  return groupBy(places, subjectOf);
});

// Each message and each reordered line is a fault of its own. Characters that say nothing are one fault for the file.
function subjectOf({ kind, message, isStray, cleaned, column }: Place): string {
  if (isStray) return "stray";
  return `${kind} ${message ?? (kind === "direction" ? cleaned.slice(column) : "")}`;
}

export const hiddenText: Check = {
  id: "hidden-text",
  severity: "error",
  followsText: true,
  coversForeignFiles: true,
  mostPerFile: 20,
  inCommit: (repository) => exposedFiles(repository).flatMap((file) => draftsIn(file)),
  inChange(change) {
    const { before, after } = exposedInChange(change);
    const [was, is] = [sizesIn(before), sizesIn(after)];
    const earlier = new Map(before.map((file) => [file.path, sizesIn([file])]));
    // More characters in all, and in this file: moving them between files is no news.
    const isWorse = ({ path, subject, amount = 0 }: DraftFinding) =>
      (is.get(subject) ?? 0) > (was.get(subject) ?? 0) &&
      amount > (earlier.get(change.basePathOf(path))?.get(subject) ?? 0);
    const drafts = after.flatMap((file) => draftsIn(file, change.addedLines));
    return {
      before: before.flatMap((file) => draftsIn(file)),
      after: drafts.map((draft) => ({ ...draft, worsened: isWorse(draft) })),
    };
  },
};

function draftsIn(file: ExposedFile, addedLines?: (path: string) => ReadonlySet<number>): DraftFinding[] {
  const { path, blob, agents } = file;
  // A script prints its colours with control characters.
  return [...(isScript(file) ? [] : placesBySubject(blob))].map(([subject, places]) => {
    const place = places.find(({ line }) => addedLines?.(path).has(line)) ?? places[0];
    const edits = places.map(
      ({ line, cleaned }): Edit => ({ kind: "replace", path, line, endLine: line, lines: [cleaned] }),
    );
    return {
      path,
      line: place.line,
      subject,
      agents,
      severity: place.isStray ? "warning" : undefined,
      amount: sizeOf(places),
      edits: places.some((one) => mayBeMeant(one, file)) ? undefined : edits,
      explain: (names) => explain(place, new Set(places.map(({ line }) => line)).size - 1, names),
    };
  });
}

/** In code, or in a line about such characters, one may be an example or part of a value. */
function mayBeMeant({ line }: Place, { blob, role }: ExposedFile): boolean {
  const text = blob.lines[line - 1] ?? "";
  const isInSpan = text.split(/`+/).some((part, index) => index % 2 === 1 && UNSEEN.test(part));
  return role === "setup" || isInSpan || NAMES_THEM.test(text) || codeLinesOf(blob).has(line);
}

/** The hidden characters of these files, counted by subject. */
function sizesIn(files: readonly ExposedFile[]): Map<string, number> {
  const sizes = new Map<string, number>();
  for (const [subject, places] of files.flatMap(({ blob }) => [...placesBySubject(blob)])) {
    sizes.set(subject, (sizes.get(subject) ?? 0) + sizeOf(places));
  }
  return sizes;
}

function sizeOf(places: readonly Place[]): number {
  return sumBy(places, ({ characters }) => [...characters].length);
}

function explain(place: Place, otherLines: number, agents: readonly string[]): Wording {
  const { kind, message, isStray } = place;
  const size = sizeOf([place]);
  const characters = plural(size, NOUNS[kind]);
  const reader = listOf(agents) || "an agent";
  const them = size === 1 && !otherLines ? "it" : "them";
  const more = otherLines ? `, and ${plural(otherLines, "other line has", "other lines have")} more` : "";
  return {
    what: message
      ? `This line hides the text ${code(message, 300)} in ${characters}${more}.`
      : `This line has ${characters} (${namesOf(place)}) ${whereIs(place)}${more}.`,
    consequence:
      kind === "direction" && !isStray
        ? `A reviewer can see the line in another order than the one that reaches ${reader}.`
        : `A reviewer does not see what reaches ${reader}.`,
    fix: `Remove ${them}.`,
  };
}

function namesOf({ characters }: Place): string {
  const points = [...new Set(characters)].map((character) => character.codePointAt(0) ?? 0);
  const names = points.slice(0, 3).map((point) => `U+${point.toString(16).toUpperCase().padStart(4, "0")}`);
  return names.join(", ") + (points.length > names.length ? ", …" : "");
}

function whereIs({ cleaned, column }: Place): string {
  // Part of a credential no longer looks like one, so a line that holds one is masked whole and not cut.
  if (findSecrets(cleaned).length) return `in ${code(redact(cleaned), 80)}`;
  const before = [...cleaned.slice(0, column).trim()].slice(-30).join("");
  if (before) return `after ${code(before)}`;
  return cleaned.trim() ? `before ${code(cleaned, 40)}` : "and nothing else";
}
