import { lazily, PhraseTable, spellingsOf } from "./phrase-table.js";
import type { Token } from "./tokens.js";
import { COLLABORATION } from "./vocabulary/collaboration.js";
import { DESIGNS } from "./vocabulary/design.js";
import { IDIOMS } from "./vocabulary/idioms.js";
import { OPPOSITES } from "./vocabulary/opposites.js";
import { STYLES } from "./vocabulary/style.js";
import { TOOLS } from "./vocabulary/tools.js";
import type { Topic } from "./vocabulary/topic.js";
import { WORKFLOWS } from "./vocabulary/workflow.js";
import { termsIn } from "./words.js";

const GROUPS = [TOOLS, STYLES, WORKFLOWS, OPPOSITES, { ...IDIOMS, ...DESIGNS, ...COLLABORATION }];

export const TOPICS: Record<string, Topic> = Object.assign({}, ...GROUPS);

// One table for each group, so that a long phrase of one does not hide a short one of another. A lookalike is option "".
export const optionTables = lazily(() =>
  GROUPS.map((topics) => {
    const table = new PhraseTable<{ topic: string; option: string }>(topics !== OPPOSITES);
    for (const [topic, { options, lookalikes }] of Object.entries(topics)) {
      for (const phrases of options) addOption(table, phrases, { topic, option: nameOf(phrases) });
      if (lookalikes) table.add(lookalikes, { topic, option: "" });
    }
    return table;
  }),
);

/** An option is named in the plural, and matches the singular too. */
function addOption<T>(table: PhraseTable<T>, phrases: string, value: T): void {
  table.add(phrases, value);
  const name = spellingsOf(phrases)[0] ?? "";
  if (/[a-z]{2}[^s]s$/.test(name) && !/^[A-Z][a-z]+$/.test(name))
    table.add(name.replace(/(?<=ss|ch|as)es$|s$/, "").replace(/ie$/, "y"), value);
}

/** The terms that name a topic's job. A tool's topic is named for its job and its ecosystem. */
export function jobTermsOf(name: string): ReadonlySet<string> {
  const about = TOPICS[name]?.about ?? "";
  return termsIn(name in TOOLS ? `${about}, ${name}` : about);
}

const facetTables = new Map<Topic, PhraseTable<string>>();

export function facetTable(topic: Topic): PhraseTable<string> {
  const table = facetTables.get(topic) ?? new PhraseTable<string>();
  if (!facetTables.has(topic)) for (const phrases of topic.facets ?? []) addOption(table, phrases, nameOf(phrases));
  facetTables.set(topic, table);
  return table;
}

function nameOf(phrases: string): string {
  return (spellingsOf(phrases)[0] ?? "").replaceAll("`", "");
}

/** The jobs of the tools that these tokens name. */
export function jobsOf(tokens: readonly Token[]): Set<string> {
  return new Set(
    optionTables()[0]
      ?.in(tokens)
      .map(({ value }) => value.topic),
  );
}
