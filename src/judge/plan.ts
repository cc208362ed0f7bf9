// From the files of a change to the topics that are worth a model's time. No model is needed up to here.

import { codeTopics } from "./code-topics.js";
import { changedPassages, conflictTopics } from "./conflict-topics.js";
import { type Excerpt, type Source, tokensOf } from "./excerpt.js";
import { type CodeFile, hunksOf, type PathChanges, pathExcerpts } from "./hunks.js";
import { type InstructionFile, readInstructions } from "./passages.js";
import { type Kind, ROOM, type Topic } from "./question.js";
import { PassageIndex } from "./search.js";

/** All that the judge may read. */
export interface Material {
  /** The most important first. */
  instructions: readonly InstructionFile[];
  /** Whether to ask about contradictions. */
  conflicts: boolean;
  /** Ask about every changed passage, however many, and about code however little it shares with them. */
  asksAll?: boolean;
  code?: { files: readonly CodeFile[]; paths: PathChanges };
  /** Changed files that were too many or too large to read. */
  unread: readonly string[];
}

export interface Plan {
  topics: Record<Kind, Topic[]>;
  /** Worth asking about, and past the limit on questions. */
  leftOut: Excerpt[];
  /** Hunks that find no room. An earlier push may have had room for them, and its findings stand. */
  passedOver: Topic[];
  sources: Source[];
}

const MOST_CONFLICT_QUESTIONS = 12;

export function planFor({ instructions, conflicts, code, asksAll }: Material): Plan {
  const files = readInstructions(instructions);
  const changed = conflicts ? changedPassages(files) : [];
  const hunks = code && files.length ? [...pathExcerpts(code.paths), ...hunksOf(code.files)] : [];
  const index = new PassageIndex(changed.length || hunks.length ? files.flatMap(({ passages }) => passages) : []);

  let room = asksAll ? Number.POSITIVE_INFINITY : ROOM.conflicts.topics * MOST_CONFLICT_QUESTIONS;
  const fitting = changed.filter(({ rows }) => {
    if (room >= 0) room -= tokensOf(rows);
    return room >= 0;
  });
  const ofCode = codeTopics(hunks, files, index);
  return {
    topics: {
      conflicts: conflictTopics(fitting, files, index),
      code: asksAll ? ofCode.topics.map((topic) => ({ ...topic, isMinor: false })) : ofCode.topics,
    },
    leftOut: [
      ...changed.slice(fitting.length),
      ...ofCode.passedOver.flatMap(({ isMinor, excerpt }) => (isMinor ? [] : excerpt)),
    ],
    passedOver: ofCode.passedOver,
    sources: [...files, ...new Set(hunks.map(({ source }) => source))],
  };
}
