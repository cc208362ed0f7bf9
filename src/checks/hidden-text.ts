import { perBlob } from "../snapshot/text-blob.js";
import { groupBy } from "../text/group.js";
import { code } from "../text/quote.js";
import { findSecrets, redact } from "../text/secrets.js";
import { listOf, plural } from "../text/wording.js";
import type { Check, DraftFinding, Edit, Wording } from "./check.js";
import type { Change, ContextFile, Repository } from "./repository.js";
import { boundedFaults, counterpartOf } from "./safety/file-faults.js";
import { type Hidden, type HiddenKind, hiddenIn, UNSEEN } from "./safety/hidden-characters.js";
import { messageIn } from "./safety/hidden-message.js";
import { withSkillFiles } from "./safety/skill-files.js";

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

const placesOf = perBlob((blob) => {
  const { text } = blob;
  const places = (UNSEEN.test(text) ? text.split("\n") : []).flatMap((content, index): Place[] => {
    if (!UNSEEN.test(content)) return [];
    const { hidden, cleaned } = hiddenIn(content, false);
    return hidden.map((one) => ({ ...one, line: index + 1, cleaned, message: messageIn(one) }));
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
  find: withSkillFiles((repository, change) => {
    const grown = repository.side === "head" && change ? grownSubjects(change) : undefined;
    return repository.affected.flatMap((file) => hitsIn(file, repository, change, grown));
  }),
};

function hitsIn(
  file: ContextFile,
  repository: Repository,
  change?: Change,
  grown?: ReadonlySet<string>,
): DraftFinding[] {
  const { path, blob, agents } = file;
  const counterpart = counterpartOf(path, repository, change);
  const before = counterpart && placesOf(counterpart.blob);
  const isWorse = (subject: string, places: Place[]) =>
    !!grown?.has(subject) && sizeOf(places) > sizeOf(before?.get(subject));
  const faults = new Map([
    ...boundedFaults(placesOf, file, counterpart),
    ...[...placesOf(blob)].filter(([subject, places]) => before?.has(subject) && isWorse(subject, places)),
  ]);
  return [...faults].map(([subject, places]) => {
    const added = repository.side === "head" ? change?.addedLines(path) : undefined;
    const place = places.find(({ line }) => added?.has(line)) ?? places[0];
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
      worsened: isWorse(subject, places),
      edits,
      explain: (names) => explain(place, new Set(places.map(({ line }) => line)).size - 1, names),
    };
  });
}

/** The subjects of which the change leaves more characters than it found, wherever it moves them. */
function grownSubjects({ base, head }: Change): Set<string> {
  const growth = new Map<string, number>();
  const count = ({ affected }: Repository, sign: number) => {
    for (const [subject, places] of affected.flatMap(({ blob }) => [...placesOf(blob)]))
      growth.set(subject, (growth.get(subject) ?? 0) + sign * sizeOf(places));
  };
  count(head, 1);
  count(base, -1);
  return new Set([...growth].filter(([, size]) => size > 0).map(([subject]) => subject));
}

function sizeOf(places: readonly Place[] = []): number {
  return places.reduce((sum, { characters }) => sum + [...characters].length, 0);
}

function explain(place: Place, otherLines: number, agents: readonly string[]): Wording {
  const { kind, message, isStray } = place;
  const size = sizeOf([place]);
  const characters = plural(size, NOUNS[kind]);
  const them = size === 1 && !otherLines ? "it" : "them";
  const more = otherLines ? `, and ${plural(otherLines, "other line has", "other lines have")} more` : "";
  return {
    what: message
      ? `This line hides the text ${code(message, 300)} in ${characters}${more}.`
      : `This line has ${characters} (${namesOf(place)}) ${whereIs(place)}${more}.`,
    consequence:
      kind === "direction" && !isStray
        ? `A reviewer can see the line in another order than the one that reaches ${listOf(agents)}.`
        : `A reviewer does not see what reaches ${listOf(agents)}.`,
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
