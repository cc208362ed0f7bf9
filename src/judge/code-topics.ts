// What to ask about code: the hunks that share the most with the instructions, if any share enough.
import { groupBy } from "../text/group.js";
import { isWithin } from "../text/paths.js";
import { type Excerpt, type Row, textOf, tokensOf } from "./excerpt.js";
import { isTest } from "./file-kinds.js";
import { isPathRow, pathOf } from "./hunks.js";
import type { Instructions, Passage } from "./passages.js";
import { ROOM, type Topic } from "./question.js";
import { isName, type PassageIndex, termsOf } from "./search.js";

const MOST_QUESTIONS = 3;
const MOST_MATCHES = 60;
const HUNKS_PER_PASSAGE = 2;
/**
 * Of a hunk's terms. A statement turns false when something goes, far more often than when something comes. `gone` and
 * `new` terms leave or enter the code altogether; `removed` and `added` ones are elsewhere in the file or the change.
 */
const WEIGHT = {
  gone: 2.2,
  removed: 1.2,
  new: 1,
  added: 0.5,
  around: 0.4,
  path: 1,
  sibling: 0.7,
  name: 2,
  goneName: 8,
  test: 0.3,
};
const BOOST = { standing: 1.5, other: 1 };
/** The scores from which a hunk is worth a first question, and a further one. */
const WORTH = { first: 5.5, further: 11 };

/** The hunks to ask about, best first, and those that find no room. */
export function codeTopics(
  hunks: readonly Excerpt[],
  files: readonly Instructions[],
  index: PassageIndex,
): { topics: Topic[]; passedOver: Topic[] } {
  const queryFor = queries(hunks);
  const standing = files.filter(({ file }) => file.use === "standing" && !file.globs.length);
  const scored = hunks.map((excerpt): Topic => {
    const path = pathOf(excerpt);
    const boostOf = ({ source: { file } }: Passage) =>
      (file.use === "standing" && isWithin(path, file.folder) ? BOOST.standing : BOOST.other) *
      (isTest(path) ? WEIGHT.test : 1);
    const matches = index.search(queryFor(excerpt), boostOf).slice(0, MOST_MATCHES);
    return { kind: "code", excerpt, matches, nearby: standing.filter(({ file }) => isWithin(path, file.folder)) };
  });

  const topics: Topic[] = [];
  const passedOver: Topic[] = [];
  let tokens = 0;
  for (const { topic, score } of bestEvidenceFirst(scored)) {
    tokens += tokensOf(topic.excerpt.rows);
    const isMinor = score < (tokens <= ROOM.code.topics ? WORTH.first : WORTH.further);
    (tokens <= ROOM.code.topics * MOST_QUESTIONS ? topics : passedOver).push({ ...topic, isMinor });
  }
  return { topics, passedOver };
}

/** Weighs a hunk's terms by what the change does to them: a name that moves, or stays in its file, is not gone. */
function queries(hunks: readonly Excerpt[]): (hunk: Excerpt) => Map<string, number> {
  const termsIn = (rows: readonly Row[], marks: string) =>
    new Set(
      rows.flatMap((row) => (marks.includes(row.mark) ? termsOf(isPathRow(row) ? row.paths.join(" ") : row.text) : [])),
    );
  const rows = hunks.flatMap((hunk) => (isTest(pathOf(hunk)) ? [] : hunk.rows));
  const [removed, added] = [termsIn(rows, "-"), termsIn(rows, "+")];
  const sources = new Set(hunks.map(({ source }) => source));
  const unchanged = new Map([...sources].map((source) => [source, termsIn(source.rows, " ")]));
  return (hunk) => {
    const [before, after] = [termsIn(hunk.rows, "-"), termsIn(hunk.rows, "+")];
    const ofPath = new Set(termsOf(pathOf(hunk)));
    const weightOf = (term: string) => {
      const stays = unchanged.get(hunk.source)?.has(term);
      if (before.has(term) && !after.has(term)) return stays || added.has(term) ? WEIGHT.removed : WEIGHT.gone;
      if (after.has(term) && !before.has(term)) return stays || removed.has(term) ? WEIGHT.added : WEIGHT.new;
      // As when a setting keeps its name and gets another value.
      if (before.has(term)) return isName(term) ? WEIGHT.removed : WEIGHT.added;
      return siblings.includes(term) ? WEIGHT.sibling : WEIGHT.around;
    };
    const siblings = termsOf(hunk.rows.flatMap((row) => (isPathRow(row) ? row.siblings : [])).join(" "));
    const terms = [...ofPath, ...siblings, ...before, ...after, ...termsOf(textOf([...hunk.above, ...hunk.rows]))];
    return new Map(
      terms.map((term) => {
        const weight = Math.max(weightOf(term), ofPath.has(term) ? WEIGHT.path : 0);
        return [term, isName(term) ? (weight === WEIGHT.gone ? WEIGHT.goneName : weight * WEIGHT.name) : weight];
      }),
    );
  };
}

/** A hunk counts by the passages for which it is among the best evidence, so fifty hunks of one rename count as two. */
function bestEvidenceFirst(topics: readonly Topic[]): { topic: Topic; score: number }[] {
  const pairs = topics
    .flatMap((topic) => topic.matches.map(({ passage, score }) => ({ topic, passage, score })))
    .sort((a, b) => b.score - a.score);
  const scores = new Map(topics.map((topic) => [topic, 0]));
  for (const rivals of groupBy(pairs, ({ passage }) => passage).values()) {
    for (const [rank, { topic, score }] of rivals.entries()) {
      const faded = score / Math.max(1, rank + 2 - HUNKS_PER_PASSAGE);
      scores.set(topic, Math.max(scores.get(topic) ?? 0, faded));
    }
  }
  return [...scores].map(([topic, score]) => ({ topic, score })).sort((a, b) => b.score - a.score);
}
