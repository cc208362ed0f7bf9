import { stemmer } from "stemmer";
import { groupBy } from "../../text/group.js";
import { lazily } from "../../text/lazily.js";
import { STYLES } from "../lists/styles.js";
import { LOOKALIKES, TOOLS } from "../lists/tools.js";
import type { Topic } from "../lists/topic.js";
import type { Clause } from "../prose/clauses.js";
import { PhraseTable } from "../prose/phrases.js";
import { hasCue, termsAmong, termsOf, type Word } from "../prose/words.js";
import { type Choice, isForeign, isPrescriptive, type Reading, scopeBeyond } from "./claim.js";
import { type Mention, OptionTable } from "./options.js";
import { languageWordsIn } from "./scope.js";

export const TOPICS: Record<string, Topic> = { ...TOOLS, ...STYLES };

const optionTable = lazily(() => {
  const table = new OptionTable().add("", LOOKALIKES);
  for (const [topic, { options }] of Object.entries(TOPICS)) table.add(topic, options);
  return table;
});

const topicTables = new Map(
  Object.entries(TOPICS).map(([topic, { about, needs, facets }]) => [
    topic,
    lazily(() => ({
      jobTerms: new Set(termsOf(about)),
      needs: needs ? new PhraseTable<true>(stemmer).add(needs, true) : undefined,
      facets: facets ? new OptionTable().add(topic, facets) : undefined,
    })),
  ]),
);

export function choicesIn(reading: Reading): Choice[] {
  const mentions = optionTable().mentionsIn(reading.clause.words);
  return [...groupBy(mentions, ({ group }) => group)].flatMap(([topic, ofTopic]) => {
    const options = [...groupBy(ofTopic, ({ name }) => name).values()];
    // "Jest or Vitest" chooses neither, while "never npm or Yarn" bans both.
    if (!isAbout(topic, reading) || (options.length > 1 && !reading.clause.negated)) return [];
    return options.flatMap((same) => {
      const choice = choiceOf(same, ofTopic, reading);
      return isChosen(choice, same) ? choice : [];
    });
  });
}

/** The topics of which the words name an option. */
export function topicsAmong(words: readonly Word[]): string[] {
  return optionTable()
    .mentionsIn(words)
    .map(({ group }) => group);
}

function isAbout(topic: string, { sentence, title }: Reading): boolean {
  const tables = topicTables.get(topic)?.();
  const holds = (words: readonly Word[]) => !!tables?.needs?.matchesIn(words.map(({ text }) => text)).length;
  return !!tables && (!tables.needs || holds(sentence) || holds(title));
}

/** `mentions` are of one option, and `ofTopic` of all its topic's options. */
function choiceOf(mentions: [Mention, ...Mention[]], ofTopic: Mention[], reading: Reading): Choice {
  const { clause, sentence, title, inherited } = reading;
  const [{ group: topic, name: option }] = mentions;
  const tables = topicTables.get(topic)?.();
  const isJob = (term: string) => !!tables?.jobTerms.has(term);

  const others = without([...inherited, ...clause.words], [...ofTopic, ...optionTable().mentionsIn(inherited)]);
  const facetMentions =
    [others, sentence, title].map((words) => tables?.facets?.mentionsIn(words) ?? []).find(({ length }) => length) ??
    [];
  const rest = without(others, [...facetMentions, { words: languageWordsIn(others) }]);
  const terms = termsAmong(rest).filter((term) => !isJob(term));
  const link = linkBefore(mentions, clause);
  // "With no" is one cue, which its first word carries.
  const negated = clause.negated !== (link?.text === "without" || (link?.text === "no" && !link.cue));
  const facets = [...new Set(facetMentions.map(({ name }) => name))].sort();
  return {
    ...reading,
    kind: "choice",
    topic,
    families: [topic],
    scope: scopeBeyond(reading, tables?.jobTerms),
    side: [negated ? `not ${option}` : option, ...facets].join(" "),
    option,
    negated,
    facets,
    terms,
    cases: termsAmong(casesIn(rest, clause)).filter((term) => !isJob(term)),
    isCommand: mentions.every(({ isCommand }) => isCommand),
    namesJob: facets.length > 0 || termsAmong(terms.length ? rest : [...rest, ...title]).some(isJob),
  };
}

function without(words: readonly Word[], mentions: readonly Pick<Mention, "words">[]): Word[] {
  const spent = new Set(mentions.flatMap((mention) => mention.words));
  return words.filter((word) => !spent.has(word));
}

/** Whether the clause takes a side on the option, and does not merely name it. */
function isChosen(choice: Choice, mentions: readonly Mention[]): boolean {
  const { clause, topic, terms, negated, isCommand, namesJob } = choice;
  const { words, label, isOrder } = clause;
  // "Not for them" is about a case that another clause names.
  if (negated && hasCue(words, "pronoun")) return false;
  // A ban on one command is no ban on the tool.
  if (isCommand && (negated || !(isOrder || label.length))) return false;
  // "Ruff: fix all errors" and a bare "Lucide icons" are entries of a catalogue.
  const isStated =
    isPrescriptive(choice) || (namesJob && terms.length < 4 && (isForeign(choice) || isMeansOfJob(choice, mentions)));
  const isEntry = label.length ? mentions.some(({ words: [first] }) => first && label.includes(first)) : !isStated;
  if (!isOrder && !label.length && onlyDescribes(choice, mentions)) return false;
  if (topic in TOOLS && isEntry && !hasCue(words, "not", "banned", "always", "only")) return false;
  if (isOrder || hasCue(words, "only", "always", "every")) return true;
  return namesJob ? terms.length < 2 || isStated : terms.length < 2 && !label.length && isPrescriptive(choice);
}

/** "Black doesn't sort imports", "Tabs render badly", "The vendor's feed uses local time". */
function onlyDescribes({ clause: { words, negated }, terms, cases }: Choice, [mention]: readonly Mention[]): boolean {
  if (mention?.words[0] !== words[0])
    return words[0]?.text === "the" && cases.length > 1 && !hasCue(words, "is", "only");
  return negated || (terms.length > 0 && !hasCue(words, "is", "light", "only", "preposition"));
}

/** "Services publish their events to Kafka". */
function isMeansOfJob({ clause }: Choice, mentions: readonly Mention[]): boolean {
  return /^(?:with|via|through|using|in|to|by|as|on)$/.test(linkBefore(mentions, clause)?.text ?? "");
}

function linkBefore([mention]: readonly Mention[], { words }: Clause): Word | undefined {
  const at = words.findIndex((word) => mention?.words.includes(word));
  return words.slice(0, at).findLast(({ cue }) => cue !== "filler");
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
