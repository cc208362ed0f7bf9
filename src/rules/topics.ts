import { lazily, PhraseTable, spellingsOf } from "./phrase-table.js";
import type { Token } from "./tokens.js";
import { COLLABORATION } from "./vocabulary/collaboration.js";
import { DESIGNS } from "./vocabulary/design.js";
import { IDIOMS } from "./vocabulary/idioms.js";
import { OPPOSITES } from "./vocabulary/opposites.js";
import { STYLES } from "./vocabulary/style.js";
import { TOOLS } from "./vocabulary/tools.js";
import type { Phrases, Topic } from "./vocabulary/topic.js";
import { WORKFLOWS } from "./vocabulary/workflow.js";
import { termsIn } from "./words.js";

const GROUPS = [TOOLS, STYLES, WORKFLOWS, OPPOSITES, { ...IDIOMS, ...DESIGNS, ...COLLABORATION }];

export const TOPICS: Record<string, Topic> = Object.assign({}, ...GROUPS);

/** A lookalike is the option "". */
interface Option {
  topic: string;
  option: string;
}

// One table for each group, so that a long phrase of one does not hide a short one of another.
const tables = GROUPS.map((topics) => new PhraseTable<Option>(topics !== OPPOSITES));

const RUNS = /[a-z]+/g;

/** The spellings that no text has called for yet, by their first run of letters. */
const waiting = lazily(() => {
  const byRun = new Map<string, [PhraseTable<Option>, string, Option][]>();
  GROUPS.forEach((topics, group) => {
    const table = tables[group] as PhraseTable<Option>;
    const file = (spellings: readonly string[], value: Option) => {
      for (const spelling of spellings) {
        const run = /[a-z]+/.exec(spelling.toLowerCase())?.[0];
        if (!run) table.add(spelling, value);
        else if (!byRun.get(run)?.push([table, spelling, value])) byRun.set(run, [[table, spelling, value]]);
      }
    };
    for (const [topic, { options, lookalikes }] of Object.entries(topics)) {
      for (const phrases of options) file(formsOf(phrases), { topic, option: nameOf(phrases) });
      if (lookalikes) file(spellingsOf(lookalikes), { topic, option: "" });
    }
  });
  return byRun;
});

/** The tables, with every option that these tokens could spell. Filling them whole would slow the start down. */
export function optionTablesFor(tokens: readonly Token[]): readonly PhraseTable<Option>[] {
  const byRun = waiting();
  for (const { forms } of tokens)
    for (const form of forms)
      for (const run of form.match(RUNS) ?? []) {
        for (const [table, spelling, value] of byRun.get(run) ?? []) table.add(spelling, value);
        byRun.delete(run);
      }
  return tables;
}

/** An option is named in the plural, and matches the singular too. */
function formsOf(phrases: Phrases): string[] {
  const spellings = spellingsOf(phrases);
  const [name = ""] = spellings;
  if (name.endsWith("s") && /[a-z]{2}[^s]s$/.test(name) && !/^[A-Z][a-z]+$/.test(name))
    spellings.push(name.replace(/(?<=ss|ch|as)es$|s$/, "").replace(/ie$/, "y"));
  return spellings;
}

/** The terms that name a topic's job. A tool's topic is named for its job and its ecosystem. */
export function jobTermsOf(name: string): ReadonlySet<string> {
  const about = TOPICS[name]?.about ?? "";
  return termsIn(name in TOOLS ? `${about}, ${name}` : about);
}

const facetTables = new Map<Topic, PhraseTable<string>>();

export function facetTable(topic: Topic): PhraseTable<string> {
  const table = facetTables.get(topic) ?? new PhraseTable<string>();
  if (!facetTables.has(topic))
    for (const phrases of topic.facets ?? []) table.add(formsOf(phrases).join(", "), nameOf(phrases));
  facetTables.set(topic, table);
  return table;
}

function nameOf(phrases: string): string {
  return (phrases.split(", ", 1)[0] ?? "").replaceAll("`", "");
}

/** The jobs of the tools that these tokens name. */
export function jobsOf(tokens: readonly Token[]): Set<string> {
  return new Set(
    optionTablesFor(tokens)[0]
      ?.in(tokens)
      .map(({ value }) => value.topic),
  );
}
