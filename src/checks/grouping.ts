// One cause gives one finding, however many lines or files it shows in.
import type { Change, ContextFile } from "../context/repository.js";
import { ignoresOf } from "../markdown/ignores.js";
import { groupBy } from "../text/group.js";
import { code } from "../text/quote.js";
import { listOfFirst } from "../text/wording.js";
import type { DraftFinding, Wording } from "./check.js";

const MOST_RELATED_LINES = 10;
const MOST_RELATED_PLACES = 20;
const MOST_APART = 3;

/** One fault on several lines sits on the first and points to the others. */
export function placesOf(
  { path, agents }: Pick<ContextFile, "path" | "agents">,
  places: readonly { line: number }[],
): Pick<DraftFinding, "path" | "line" | "agents" | "related"> {
  const [line = 1, ...others] = new Set(places.map((place) => place.line));
  return { path, line, agents, related: others.slice(0, MOST_RELATED_LINES).map((other) => ({ path, line: other })) };
}

/**
 * An ignore at any place of a finding silences all of it, so ignored lines are taken out before lines are grouped. With
 * `change`, only an ignore that the change adds counts, so that an old one does not hide what the change breaks.
 */
export function isSilencedAt({ path, blob }: ContextFile, line: number, check: string, change?: Change): boolean {
  return ignoresOf(blob).some(
    ({ checks, from, to, line: at }) =>
      checks.includes(check) && from <= line && line <= to && (change?.addedLines(path).has(at) ?? true),
  );
}

/** Groups lines by subject. Ignored ones stay apart, so that the review can tell an old fault among them from a new one. */
export function bySubject<T extends { line: number }>(
  file: ContextFile,
  check: string,
  places: readonly T[],
  subjectOf: (place: T) => string,
) {
  return groupBy(places, (place) => (isSilencedAt(file, place.line, check) ? "ignored " : "") + subjectOf(place));
}

/** The findings of one cause as one: the first, with the agents, places and edits of all. */
export function asOneFinding([first, ...others]: [DraftFinding, ...DraftFinding[]]): DraftFinding {
  const all = [first, ...others];
  const places = [...all, ...all.flatMap(({ related = [] }) => related)];
  const distinct = new Map(places.map(({ path, line }) => [`${path}:${line}`, { path, line }]));
  const edits = all.flatMap(({ edits = [] }) => edits);
  const edited = new Set(edits.map((edit) => `${edit.path}:${edit.kind === "replace" && edit.line}`));
  return {
    ...first,
    agents: [...new Set(all.flatMap(({ agents }) => agents))],
    related: [...distinct.values()].slice(1, MOST_RELATED_PLACES + 1),
    edits: all.every((finding) => finding.edits) && edited.size === edits.length ? edits : undefined,
  };
}

/** A finding about one thing that a file names, such as a path or a command. */
export interface Named extends DraftFinding {
  file: ContextFile;
  name: string;
}

/** More than three drafts of one file become one finding, which `explain` words from a list of their names. */
export function withManyMerged<T extends Named>(
  drafts: readonly T[],
  staysApart: (draft: T) => boolean,
  explain: (names: string, agents: readonly string[]) => Wording,
): DraftFinding[] {
  const groups = groupBy(drafts, (draft) => (staysApart(draft) ? draft : draft.file));
  return [...groups.values()].flatMap<DraftFinding>((group) => {
    if (group.length <= MOST_APART) return group;
    const names = group.map(({ name }) => code(name));
    return {
      ...placesOf(group[0].file, group),
      subject: "several",
      amount: group.length,
      explain: (agents) => explain(listOfFirst(MOST_APART, names, "other"), agents),
    };
  });
}
