import { changedPartOf } from "../context/changed-parts.js";
import { hasLine, lineKeysOf } from "../context/known-lines.js";
import type { Change, ContextFile, Repository } from "../context/repository.js";
import { type LineRange, textOfLines } from "../text/lines.js";
import type { Check, DraftFinding, Wording } from "./check.js";

/** One unit of text that a check counts: an entry of a tree, a step, a rule. */
export interface Piece extends LineRange {
  /** What it is about, such as a file. A piece is not new if the change drops a line that has this name. */
  name?: string;
}

export interface Advice<P extends Piece> {
  /** In the order of the file. */
  pieces: [P, ...P[]];
  tokens: number;
  /** Display names. */
  agents: readonly string[];
  file: ContextFile;
  repository: Repository;
}

/** One kind of text that is better left out or kept elsewhere. A file gets at most one finding for it. */
export interface Topic<P extends Piece = Piece> {
  subject: string;
  /** The fewest new pieces that are worth a notice. */
  least: number;
  /** A further test of the new pieces together. */
  isEnough?(pieces: P[], file: ContextFile): boolean;
  /** The agents that the advice concerns. With none, the file is left alone. */
  agentsOf(file: ContextFile, repository: Repository): readonly string[];
  /** For pieces that depend on other sections: whether changed text can hold one, so that the whole file is read. */
  mayBeIn?(text: string): boolean;
  piecesOf(file: ContextFile, repository: Repository): P[];
  explain(advice: Advice<P>): Wording;
}

/** A check that advises on the text that a change adds, and on all text in an audit. */
export function adviseOn(...topics: Topic[]): Pick<Check, "inCommit" | "inChange"> {
  return {
    inCommit: (repository) =>
      topics.flatMap((topic) =>
        repository.affected.flatMap((file) => draftOf(topic, file, repository, piecesIn(topic, file, repository))),
      ),
    inChange: (change) => ({
      before: topics.flatMap((topic) => onDroppedText(topic, change)),
      after: topics.flatMap((topic) => onAddedText(topic, change)),
    }),
  };
}

// Imported data and documents that are written for people are not the place for advice on instructions.
const NOT_INSTRUCTIONS = /(?:^|\/)(?:readme|contributing|changelog)[^/]*$|[^/]\.(?!md|mdc|mdx|markdown|txt)\w+$/i;

function covers(topic: Topic, file: ContextFile, repository: Repository): boolean {
  return !NOT_INSTRUCTIONS.test(file.path) && topic.agentsOf(file, repository).length > 0;
}

function piecesIn(topic: Topic, file: ContextFile, repository: Repository): Piece[] {
  return covers(topic, file, repository) ? topic.piecesOf(file, repository) : [];
}

/** At least those in the sections that the `other` side lacks. */
function changedPieces(topic: Topic, file: ContextFile, side: Repository, other: Repository): Piece[] {
  const part = changedPartOf(file, other);
  if (!topic.mayBeIn) return topic.piecesOf(part, side);
  return topic.mayBeIn(part.blob.text) ? topic.piecesOf(file, side) : [];
}

function onAddedText(topic: Topic, change: Change): DraftFinding[] {
  const { base, head } = change;
  let dropped: number | undefined;
  let droppedNames: Set<string> | undefined;
  return head.affected.flatMap((file) => {
    if (!covers(topic, file, head) || !change.addedLines(file.path).size) return [];
    const added = change.addedLines(file.path);
    const pieces = changedPieces(topic, file, head, base).filter(({ line, name }) => {
      if (!added.has(line) || hasLine(base, file.blob, line)) return false;
      if (name === undefined) return true;
      droppedNames ??= namesDroppedBy(change);
      return !droppedNames.has(name.match(NAME)?.at(-1) ?? "");
    });
    if (pieces.length < topic.least) return [];
    // A piece that is reworded comes as one dropped and one added.
    dropped ??= new Set(
      base.affected.flatMap((old) => droppedFrom(old, topic, change).map(({ line }) => lineKeysOf(old.blob)[line - 1])),
    ).size;
    return pieces.length - dropped < topic.least ? [] : draftOf(topic, file, head, pieces);
  });
}

const NAME = /[\w.-]+/g;

function namesDroppedBy({ base, head }: Change): Set<string> {
  const lines = base.affected.flatMap(({ blob }) => blob.lines.filter((_, index) => !hasLine(head, blob, index + 1)));
  return new Set(lines.join("\n").match(NAME));
}

function onDroppedText(topic: Topic, change: Change): DraftFinding[] {
  return change.base.affected.flatMap((file) => {
    const pieces = droppedFrom(file, topic, change);
    const after = change.head.files.get(change.renames.get(file.path) ?? file.path);
    const remains = pieces.length < topic.least || (after && piecesIn(topic, after, change.head).length > 0);
    return remains ? [] : draftOf(topic, file, change.base, pieces);
  });
}

function droppedFrom(file: ContextFile, topic: Topic, { base, head }: Change): Piece[] {
  if (!covers(topic, file, base)) return [];
  const isDropped = (line: number) => !hasLine(head, file.blob, line);
  // Most changes drop nothing, which spares the parse of the old file.
  if (!file.blob.lines.some((_, index) => isDropped(index + 1))) return [];
  return changedPieces(topic, file, base, head).filter(({ line }) => isDropped(line));
}

function draftOf(topic: Topic, file: ContextFile, repository: Repository, pieces: Piece[]): DraftFinding[] {
  const [first, ...rest] = pieces;
  if (!first || pieces.length < topic.least || topic.isEnough?.(pieces, file) === false) return [];
  const { path, blob } = file;
  const explain = (agents: readonly string[]) => {
    const tokens = blob.tokens(textOfLines(pieces, blob.lines));
    return topic.explain({ pieces: [first, ...rest], tokens, agents, file, repository });
  };
  return [{ path, line: first.line, subject: topic.subject, agents: topic.agentsOf(file, repository), explain }];
}
