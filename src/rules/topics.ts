import { entryOf, patternOf, spellingOf, spellingsOf } from "./notation.js";
import { lazily, PhraseTable } from "./phrase-table.js";
import type { Token } from "./tokens.js";
import { OPPOSITES } from "./vocabulary/opposites.js";
import { TOOLS } from "./vocabulary/tools.js";
import type { Topic } from "./vocabulary/topic.js";
import { DECISIONS } from "./vocabulary/topics.js";
import { termsIn } from "./words.js";

export const TOPICS: Record<string, Topic> = { ...TOOLS, ...DECISIONS, ...OPPOSITES };

/** A lookalike is the option "". */
interface Option {
  topic: string;
  option: string;
}

/** The options of one topic, or of all tools. */
interface Shelf {
  table: PhraseTable<Option>;
  /** Its place in the vocabulary, which keeps the order of claims steady. */
  rank: number;
}

/** What a run of letters in a text calls for. */
interface Call {
  shelves: Set<Shelf>;
  /** The spellings that are not yet in their table. Filling the tables whole would slow the start down. */
  waiting: [Shelf, string, Option][];
}

// Tools share a table, so that "React Native" hides "React". No other topic's phrase hides that of another.
const tools: Shelf = { table: new PhraseTable(true), rank: -1 };

const RUNS = /[a-z]+/g;

/** By the longest run of letters of each wording, or by its first mark if it has no letters. */
const calls = lazily(() => {
  const byKey = new Map<string, Call>();
  Object.entries(TOPICS).forEach(([topic, { options, lookalikes, needsSubject }], rank) => {
    const shelf = topic in TOOLS ? tools : { table: new PhraseTable<Option>(!needsSubject), rank };
    const file = (spellings: readonly string[], value: Option) => {
      for (const spelling of spellings) {
        const { context, wordings } = patternOf(spelling);
        for (const wording of wordings) {
          const key = keyOf(wording);
          const call = byKey.get(key) ?? { shelves: new Set(), waiting: [] };
          byKey.set(key, call);
          call.shelves.add(shelf);
          call.waiting.push([shelf, context.length ? spellingOf(context, wording) : wording, value]);
        }
      }
    };
    for (const { name, spellings } of options.map(entryOf)) file(spellings, { topic, option: name });
    if (lookalikes) file(spellingsOf(lookalikes), { topic, option: "" });
  });
  return byKey;
});

function keyOf(wording: string): string {
  let longest = "";
  for (const run of wording.toLowerCase().match(RUNS) ?? []) if (run.length > longest.length) longest = run;
  return longest || wording.replace("`", "").charAt(0);
}

/** The tables with every option that these tokens could spell. That of the tools comes first. */
export function optionTablesFor(tokens: readonly Token[]): readonly PhraseTable<Option>[] {
  const byKey = calls();
  const shelves = new Set([tools]);
  const answer = (key: string) => {
    const call = byKey.get(key);
    if (!call) return;
    for (const shelf of call.shelves) shelves.add(shelf);
    if (call.waiting.length)
      for (const [{ table }, spelling, value] of call.waiting.splice(0)) table.add(spelling, value);
  };
  for (const { forms, text, literal } of tokens) {
    if (literal) for (const mark of text.match(/[^a-z]/g) ?? []) answer(mark);
    else if (text < "a") answer(text.charAt(0));
    for (const form of forms) for (const run of form.match(RUNS) ?? []) answer(run);
  }
  return [...shelves].sort((a, b) => a.rank - b.rank).map(({ table }) => table);
}

const jobTerms = new Map<string, ReadonlySet<string>>();

/** The terms that name a topic's job. A tool's topic is named for its job and its ecosystem. */
export function jobTermsOf(name: string): ReadonlySet<string> {
  const known = jobTerms.get(name);
  if (known) return known;
  const { about = "", options = [] } = TOPICS[name] ?? {};
  const contexts = options
    .flatMap((phrases) => entryOf(phrases).spellings)
    .flatMap((spelling) => patternOf(spelling).context);
  const words = name in TOOLS ? [name] : contexts.flatMap((context) => patternOf(context).wordings);
  const terms = termsIn([about, ...words].join(", "));
  jobTerms.set(name, terms);
  return terms;
}

const facetTables = new Map<Topic, PhraseTable<string>>();

export function facetTable(topic: Topic): PhraseTable<string> {
  const table = facetTables.get(topic) ?? new PhraseTable<string>();
  if (!facetTables.has(topic))
    for (const { name, spellings } of (topic.facets ?? []).map(entryOf)) table.add(spellings.join(", "), name);
  facetTables.set(topic, table);
  return table;
}

/** The jobs of the tools that these tokens name. */
export function jobsOf(tokens: readonly Token[]): Set<string> {
  return new Set(
    optionTablesFor(tokens)[0]
      ?.in(tokens)
      .map(({ value }) => value.topic),
  );
}
