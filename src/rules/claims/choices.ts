import { groupBy } from "../../text/group.js";
import { STYLES } from "../lists/styles.js";
import { LOOKALIKES, TOOLS } from "../lists/tools.js";
import type { Topic } from "../lists/topic.js";
import type { Clause } from "../prose/clauses.js";
import { lazily, PhraseTable } from "../prose/phrases.js";
import { hasCue, termsAmong, termsOf, type Word } from "../prose/words.js";
import { type Choice, isPrescriptive, type Reading } from "./claim.js";
import { type Mention, OptionTable } from "./options.js";
import { languageWordsIn } from "./scope.js";

export const TOPICS: Record<string, Topic> = { ...TOOLS, ...STYLES };

const optionTable = lazily(() => {
  const table = new OptionTable().add("", LOOKALIKES);
  for (const [topic, { options }] of Object.entries(TOPICS)) table.add(topic, options);
  return table;
});

const compiledTopics = new Map(
  Object.entries(TOPICS).map(([topic, { about, needs, facets }]) => [
    topic,
    lazily(() => ({
      jobTerms: new Set(termsOf(about)),
      needs: needs ? new PhraseTable<true>().add(needs, true) : undefined,
      facets: facets ? new OptionTable().add(topic, facets) : undefined,
    })),
  ]),
);

export function choicesIn(reading: Reading): Choice[] {
  const mentions = optionTable()
    .mentionsIn(reading.clause.words)
    .filter(({ group }) => group);
  return [...groupBy(mentions, ({ group }) => group)].flatMap(([topic, ofTopic]) => {
    const options = [...groupBy(ofTopic, ({ name }) => name).values()];
    // "Jest or Vitest" chooses neither, while "never npm or Yarn" bans both.
    if (options.length > 1 && !reading.clause.negated) return [];
    return options.flatMap((same) => choiceOf(topic, same, ofTopic, reading) ?? []);
  });
}

function choiceOf(
  topic: string,
  mentions: [Mention, ...Mention[]],
  all: Mention[],
  reading: Reading,
): Choice | undefined {
  const { clause, sentence, title, inherited } = reading;
  const { jobTerms, needs, facets: facetTable } = compiledTopics.get(topic)?.() ?? {};
  const holds = (words: readonly Word[]) => needs?.matchesIn(words.map(({ text }) => text)).length;
  if (needs && !holds(sentence) && !holds(title)) return undefined;

  const chosen = new Set([...all, ...optionTable().mentionsIn(inherited)].flatMap(({ words }) => words));
  const others = [...inherited, ...clause.words].filter((word) => !chosen.has(word));
  const facets =
    [others, sentence, title].map((words) => facetTable?.mentionsIn(words) ?? []).find(({ length }) => length) ?? [];
  const spent = new Set([...facets.flatMap(({ words }) => words), ...languageWordsIn(others)]);
  const rest = others.filter((word) => !spent.has(word));
  const own = termsAmong(rest);
  const terms = own.filter((term) => !jobTerms?.has(term));
  const isCommand = mentions.every((mention) => mention.isCommand);
  const namesJob =
    facets.length > 0 || own.length > terms.length || (!terms.length && title.some(({ term }) => jobTerms?.has(term)));
  // A name by itself chooses nothing, and a ban on one command or one use is no ban on the tool.
  if (
    !namesJob &&
    !clause.isOrder &&
    !hasCue(clause.words, "only", "always", "every") &&
    (terms.length || !isPrescriptive(reading) || clause.label.length)
  )
    return undefined;
  if (
    (isCommand && (clause.negated || !(clause.isOrder || clause.label.length))) ||
    (terms.length > 1 && !isPrescriptive(reading))
  )
    return undefined;
  // "Ruff: fix all errors" and a bare "Lucide icons" are entries of a catalogue.
  const isEntry = clause.label.length
    ? mentions.some(({ words }) => clause.label.includes(words[0] as Word))
    : !isPrescriptive(reading);
  if (topic in TOOLS && isEntry && !hasCue(clause.words, "not", "banned", "always", "only")) return undefined;
  const cases = termsAmong(casesIn(rest, clause)).filter((term) => terms.includes(term));

  const [{ name: option }] = mentions;
  const { negated } = clause;
  const facetNames = [...new Set(facets.map(({ name }) => name))].sort();
  const side = [negated ? `not ${option}` : option, ...facetNames].join(" ");
  return {
    ...reading,
    kind: "choice",
    family: topic,
    side,
    terms,
    cases,
    topic,
    option,
    negated,
    facets: facetNames,
    isCommand,
    namesJob,
  };
}

function casesIn(words: readonly Word[], { label, isOrder, words: all }: Clause): Word[] {
  // Without a word order to go by, any word may be one.
  if (words.some(({ isForeign }) => isForeign)) return [...words];
  const verb = all.find(({ cue }) => cue === "is" || cue === "must" || cue === "light");
  let isCase = !isOrder || verb?.cue === "must";
  return words.filter((word) => {
    if (word.cue === "condition" || /^(?:for|in|on|inside|under|within)$/.test(word.text)) isCase = true;
    else if (word === verb || word.cue === "preposition" || word.text === ",") isCase = false;
    return isCase || label.includes(word);
  });
}
