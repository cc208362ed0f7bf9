// Packs topics into questions, and fills each with the instructions that its topics are most likely to clash with.
import { groupBy } from "../text/group.js";
import { redact } from "../text/secrets.js";
import { countTokens } from "../text/tokens.js";
import { type Excerpt, type Row, type Source, textOf, tokensOf } from "./excerpt.js";
import type { Instructions, Passage } from "./passages.js";
import { PROMPTS } from "./prompts.js";
import type { Match } from "./search.js";

export type Kind = keyof typeof PROMPTS;

/** One changed passage or hunk that the model is asked about. */
export interface Topic {
  kind: Kind;
  excerpt: Excerpt;
  /** Best first. */
  matches: readonly Match[];
  /** The files that bear on it whatever their words. They are shown whole where there is room. */
  nearby: readonly Instructions[];
  /** Other files that are in force with it. They get the room that its matches leave. */
  inForce?: readonly Instructions[];
  /** It fills out a question, and is not worth one of its own. */
  isMinor?: boolean;
}

export interface Question {
  kind: Kind;
  system: string;
  text: string;
  tokens: number;
  topics: readonly Topic[];
  /** The row numbered `n` in the text is at index `n - 1`. */
  rows: readonly { source: Source; row: Row }[];
}

/** The tokens that one question spends on its topics, on the files nearby, and on passages from elsewhere. */
export const ROOM: Record<Kind, { topics: number; nearby: number; elsewhere: number }> = {
  conflicts: { topics: 6_000, nearby: 7_000, elsewhere: 3_500 },
  code: { topics: 4_000, nearby: 4_000, elsewhere: 3_200 },
};

const TOKENS_PER_HEADER = 25;
// Each further file in a question takes a share of the room for files nearby.
const TOKENS_PER_NEARBY_FILE = 500;

/** The topics are of one kind. */
export function questionsAbout(topics: readonly Topic[]): Question[] {
  const kind = topics[0]?.kind ?? "conflicts";
  const groups: Topic[][] = [];
  let room = 0;
  for (const topic of topics) {
    const opensFile = kind === "conflicts" && groups.at(-1)?.at(-1)?.excerpt.source !== topic.excerpt.source;
    const cost = tokensOf(topic.excerpt.rows) + (opensFile ? TOKENS_PER_NEARBY_FILE : 0);
    if (cost > room) {
      groups.push([]);
      room = ROOM[kind].topics;
    }
    groups.at(-1)?.push(topic);
    room -= cost;
  }
  return groups.filter((group) => group.some(({ isMinor }) => !isMinor)).map((group) => questionAbout(kind, group));
}

function questionAbout(kind: Kind, topics: readonly Topic[]): Question {
  const changes = topics.map(({ excerpt }) => excerpt);
  const background = backgroundFor(kind, topics);
  const excerpts = kind === "code" ? [...background, ...changes] : [...changes, ...background];
  const rows: Question["rows"][number][] = [];
  const files = [...groupBy(excerpts, ({ source }) => source)].map(([source, parts]) => {
    const shown = new Set(parts.flatMap((part) => [...part.above, ...part.rows]));
    const lines = source.rows.flatMap((row, index) => {
      if (shown.has(row)) return `${rows.push({ source, row })}${row.mark.trim()}| ${row.text}`;
      return index === 0 || shown.has(source.rows[index - 1] as Row) ? "..." : [];
    });
    return [redact(`=== ${source.path} (${source.label})`).replace(/\s+/g, " "), ...lines].join("\n");
  });
  const [system, text] = [PROMPTS[kind], files.join("\n\n")];
  return { kind, system, text, tokens: countTokens(system) + countTokens(text), topics, rows };
}

function backgroundFor(kind: Kind, topics: readonly Topic[]): Passage[] {
  const nearby = new Set(topics.flatMap((topic) => topic.nearby));
  const ranked = rankedTogether(topics);
  const chosen: Passage[] = [];
  // By text, so that a copy of a file takes no room.
  const taken = new Set(topics.map(({ excerpt }) => textOf(excerpt.rows)));
  const shown = new Set<Row | Source>(topics.flatMap(({ excerpt }) => [excerpt.source, ...excerpt.above]));
  /** Takes passages while they fit, and gives the room that is left. */
  const fill = (candidates: Passage[], tokens: number): number => {
    let room = tokens;
    for (const passage of candidates) {
      const { source, rows, above } = passage;
      if (taken.has(textOf(rows))) continue;
      const cost =
        tokensOf([...above, ...rows].filter((row) => !shown.has(row))) + (shown.has(source) ? 0 : TOKENS_PER_HEADER);
      if (cost > room) break;
      room -= cost;
      chosen.push(passage);
      taken.add(textOf(rows));
      for (const part of [source, ...above, ...rows]) shown.add(part);
    }
    return room;
  };
  // The smallest file first, so that the larger ones share what it does not need.
  let spare = ROOM[kind].nearby;
  for (const [index, file] of [...nearby].sort((a, b) => a.file.after.length - b.file.after.length).entries()) {
    const share = spare / (nearby.size - index);
    spare -= share - fill([...ranked.filter(({ source }) => source === file), ...file.passages], share);
  }
  const inForce = [...new Set(topics.flatMap((topic) => topic.inForce ?? []))].flatMap(({ passages }) => passages);
  fill([...ranked, ...inForce], ROOM[kind].elsewhere + spare / 2);
  return chosen;
}

/** Every topic's matches in one order. A score fades with its rank, so that no one topic takes all the room. */
function rankedTogether(topics: readonly Topic[]): Passage[] {
  const scores = new Map<Passage, number>();
  for (const { matches } of topics) {
    const best = matches[0]?.score ?? 1;
    for (const [rank, { passage, score }] of matches.entries()) {
      scores.set(passage, Math.max(scores.get(passage) ?? 0, score / Math.sqrt(best * (rank + 2))));
    }
  }
  return [...scores].sort(([, a], [, b]) => b - a).map(([passage]) => passage);
}
