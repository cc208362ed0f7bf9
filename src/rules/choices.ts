import { groupBy } from "../text/group.js";
import type { Choice, Grade } from "./claim.js";
import type { Clause } from "./clauses.js";
import { lazily, mentions, PhraseTable, spellingsOf } from "./phrase-table.js";
import { hasOnlyVerdict, isAgainst } from "./polarity.js";
import { haveOneSubject, nounAfter, overlapOf, ownWords, qualifiersOf } from "./qualifiers.js";
import type { Placed } from "./roles.js";
import { areDisjoint, settingOf } from "./setting.js";
import type { Token } from "./tokens.js";
import { OPPOSITES } from "./vocabulary/opposites.js";
import { STYLES } from "./vocabulary/style.js";
import { TOOLS } from "./vocabulary/tools.js";
import type { Topic } from "./vocabulary/topic.js";
import { INSPECTING_VERBS, SENDING_VERBS } from "./vocabulary/verbs.js";
import { WORKFLOWS } from "./vocabulary/workflow.js";
import { find, hasCue, termsIn, tokensOf, type Word } from "./words.js";

export const TOPICS: Record<string, Topic> = { ...TOOLS, ...STYLES, ...WORKFLOWS, ...OPPOSITES };

// One table for each group, so that a long phrase of one does not hide a short one of another.
const optionTables = lazily(() =>
  [TOOLS, STYLES, WORKFLOWS, OPPOSITES].map((topics) => {
    const table = new PhraseTable<{ topic: string; option: string }>(topics !== OPPOSITES);
    for (const [topic, { options }] of Object.entries(topics))
      for (const phrases of options) addOption(table, phrases, { topic, option: nameOf(phrases) });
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

const facetTables = new Map<Topic, PhraseTable<string>>();

function facetTable(topic: Topic): PhraseTable<string> {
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

interface Mention {
  option: string;
  words: Placed[];
}

export function choicesIn(clause: Clause): Choice[] {
  const candidates = hasOnlyVerdict(clause)
    ? clause.circumstances.filter(({ role }) => role === "label")
    : clause.words;
  // An option such as "tests before the code" runs on into the condition.
  const timed = [...candidates, ...clause.circumstances.filter(({ role }) => role === "condition")];
  const isClaimed = (word?: Placed) =>
    word?.role === "condition"
      ? word.cue === "condition"
      : word?.role !== "relative" || (clause.universal && clause.exclusive && !clause.negated);
  const found = optionTables()
    .flatMap((table) => find(table, timed))
    .filter(({ words }) => isClaimed(words[0]));
  return [...groupBy(found, ({ value }) => value.topic)].flatMap(([name, matches]) => {
    const topic = TOPICS[name] as Topic;
    const { words, earlier, titles } = clause.statement;
    if (topic.needs && !mentions(tokensOf([...words, ...earlier, ...(titles[0] ?? [])]), topic.needs)) return [];
    const all = matches.map(({ value, words }) => ({ option: value.option, words }));
    return stretchesOf(clause, all).flatMap((stretch) => {
      const own = all.filter(({ words: [first] }) => first && (stretch === clause || stretch.words.includes(first)));
      const options = groupBy(own, ({ option }) => option);
      // "Use pnpm or Yarn" chooses neither, while "never use npm or Yarn" bans both.
      if (!isAgainst(clause) && (options.size > 1 || isInAside(name, stretch))) return [];
      const spent = new Set(own.flatMap((mention) => mention.words));
      return [...options.values()].flatMap((same) =>
        same.flatMap((mention) => choiceOf(stretch, name, mention, spent) ?? []).slice(0, 1),
      );
    });
  });
}

/** "Follow Black (enforced by Ruff)" names a rival without ruling it out. */
function isInAside(topic: string, { asides, words }: Clause): boolean {
  const named = (text: readonly Word[]) =>
    (optionTables()[0]?.in(tokensOf(text)) ?? []).flatMap(({ value }) => (value.topic === topic ? value.option : []));
  return named(asides).some((option) => !named(words).includes(option));
}

/** "camelCase for variables, PascalCase for classes" is two rules. */
function stretchesOf(clause: Clause, mentioned: readonly Mention[]): Clause[] {
  if (isAgainst(clause)) return [clause];
  if (new Set(mentioned.map(({ option }) => option)).size < 2)
    return clause.mood === "entry" && !hasOnlyVerdict(clause)
      ? itemsOf(clause.words).map((words) => ({ ...clause, words }))
      : [clause];
  const stretches: Placed[][] = [[]];
  const hasOption = (words: readonly Placed[]) =>
    mentioned.some(({ words: [first] }) => first && words.includes(first));
  for (const word of clause.words) {
    const current = stretches.at(-1) as Placed[];
    if ((word.text === "," || word.cue === "and") && hasOption(current)) stretches.push([]);
    else current.push(word);
  }
  const filled = stretches.filter(hasOption);
  const isRule = (words: Placed[]) =>
    words.some(({ role, cue }) => !cue && (role === "for" || role === "in" || role === "subject"));
  return filled.every(isRule) ? filled.map((words) => ({ ...clause, words })) : [clause];
}

/** In "Formatting: double quotes, LF" the items say nothing about each other. */
function itemsOf(words: readonly Placed[]): Placed[][] {
  const items: Placed[][] = [[]];
  for (const word of words) {
    if (word.text === "," || word.text === "+") items.push([]);
    else items.at(-1)?.push(word);
  }
  return items;
}

function choiceOf(
  clause: Clause,
  name: string,
  { option, words }: Mention,
  options: ReadonlySet<Word>,
): Choice | undefined {
  const topic = TOPICS[name] as Topic;
  const [first, last] = [words[0] as Placed, words.at(-1) as Placed];
  const negated = isAgainst(clause);
  const isTool = name in TOOLS;
  const about = termsIn(topic.about);
  const stance =
    isTool &&
    /[ .]/.test(first.literal ?? "") &&
    !topic.options
      .join()
      .toLowerCase()
      .includes(first.tokens[0]?.forms[0] ?? "")
      ? "shown"
      : "stated";
  const { facets, named } = facetsOf(clause, topic, options);
  const spent = new Set([...options, ...named]);
  const qualifiers = qualifiersOf(clause, spent, about);

  if ((clause.approval === "needed" && first.cue !== "approval") || (topic.facets && !facets.size)) return undefined;
  // "React projects can use Motion" and "tests: Test suite" choose nothing.
  if (first.role === "subject" && isTool && nounAfter(last, clause) && clause.verb?.verb === "light") return undefined;
  if (clause.mood === "fragment" && qualifiers.some(({ role }) => role !== "for" || !clause.universal))
    return undefined;
  if (/ (?:when|if|for)[:：]$/.test(clause.statement.text)) return undefined;
  if (
    clause.mood !== "order" &&
    qualifiers.filter(({ role }) => role !== "given").length > (stance === "shown" ? 3 : 5)
  )
    return undefined;
  const beside = [clause.words[clause.words.indexOf(first) - 1], clause.words[clause.words.indexOf(last) + 1]];
  if (!negated && beside.some((word) => word?.text === "or")) return undefined;
  // "Never import `expect` from Vitest" bans one thing in it.
  if (
    negated &&
    first.role !== "object" &&
    qualifiers.some(({ role }) => role === "object" || (role === "subject" && first.role !== "with"))
  )
    return undefined;
  if (
    clause.verb &&
    termsIn(INSPECTING_VERBS).has(clause.verb.term) &&
    !about.has(clause.verb.term) &&
    first.role === "object"
  )
    return undefined;
  // "Jest tests must not sleep" is about tests, while "Biome formats our code" chooses.
  const namesJob = clause.words.some(({ term, role }) => role !== "subject" && about.has(term));
  const isVerdict =
    hasCue(clause.words, "banned", "required", "only", "prefer", "allowed") ||
    (clause.verb?.verb === "light" && !qualifiers.length);
  if (first.role === "subject" && !isVerdict && (negated || !namesJob || qualifiers.length > 2)) return undefined;
  // "JSON files" names a kind of file, and does not say what anything should be.
  if (
    topic.needsSubject &&
    (!qualifiers.length ||
      clause.mood === "permission" ||
      first.role === "for" ||
      (first.role === "subject" && !negated) ||
      (first.role === "object" &&
        clause.verb?.verb === "full" &&
        !about.has(clause.verb.term) &&
        !first.text.endsWith("ly")))
  )
    return undefined;
  if (isTool) {
    const noun = nounAfter(last, clause);
    const isModifier =
      noun?.term &&
      first.role === "object" &&
      !about.has(noun.term) &&
      (negated || !noun.tokens[0]?.capital) &&
      !/^\d/.test(noun.term) &&
      !spent.has(noun);
    if (isModifier && (negated || !clause.strong)) return undefined;
    if (
      first.role === "to" &&
      (clause.verb?.verb !== "light" || /^(?:ship|deliver)/.test(clause.verb.text)) &&
      !termsIn(SENDING_VERBS).has(clause.verb?.term ?? "")
    )
      return undefined;
    if (
      first.role === "for" ||
      (name.endsWith("package manager") && /^(?:on|from)$/.test(first.role) && qualifiers.length)
    )
      return undefined;
    if (stance === "shown" && (negated || !isPlainUse(first.text))) return undefined;
  }
  return {
    kind: "choice",
    clause,
    family: name,
    side: `${negated ? "not " : ""}${option}`,
    topic: name,
    option,
    negated,
    stance,
    facets,
    qualifiers,
    setting: settingOf(clause, spent),
  };
}

/** Installing a program for the whole machine, or publishing to a registry, chooses nothing for the project. */
function isPlainUse(command: string): boolean {
  return !/ (?:-g|--global|publish|tool|view|pack|version)\b|^pip3? install (?:uv|poetry|pre-commit)/.test(command);
}

function facetsOf(clause: Clause, topic: Topic, options: ReadonlySet<Word>): { facets: Set<string>; named: Word[] } {
  if (!topic.facets) return { facets: new Set(), named: [] };
  const own = clause.words.filter((word) => !options.has(word) || word.role === "verb");
  for (const words of [own, clause.circumstances, clause.statement.titles[0] ?? []]) {
    const matches = find(facetTable(topic), words);
    // In "component files" the thing is a file.
    const heads = matches.filter(({ start, length }) => !matches.some((next) => next.start === start + length));
    if (heads.length)
      return { facets: new Set(heads.map(({ value }) => value)), named: heads.flatMap((head) => head.words) };
  }
  return { facets: new Set(), named: [] };
}

export function choicesClash(a: Choice, b: Choice): Grade | undefined {
  if (areDisjoint(a.facets, b.facets) || (a.negated && b.negated)) return undefined;
  if (TOPICS[a.topic]?.needsSubject)
    return (a.option === b.option) === (a.negated || b.negated) && haveOneSubject(a, b) ? "loose" : undefined;
  if (a.negated || b.negated) return a.option === b.option ? (a.negated ? banClash(a, b) : banClash(b, a)) : undefined;
  if (a.option === b.option || a.clause.mood === "permission" || b.clause.mood === "permission") return undefined;
  if (a.clause.mood === "fragment" && b.clause.mood !== "order" && b.qualifiers.some(({ role }) => role !== "verb"))
    return undefined;
  if (b.clause.mood === "fragment" && a.clause.mood !== "order" && a.qualifiers.some(({ role }) => role !== "verb"))
    return undefined;
  const overlap = overlapOf(a, b);
  const claimsAll = ({ clause }: Choice) => clause.exclusive || clause.universal;
  if (TOPICS[a.topic]?.mixes) {
    if ([a, b].some(({ stance, clause }) => stance === "shown" || clause.mood === "fragment")) return undefined;
    const isOneJob = overlap === "direct" && a.qualifiers.length > 0;
    return isOneJob || (overlap !== "loose" && (claimsAll(a) || claimsAll(b))) ? overlap : undefined;
  }
  if (a.stance === "shown" || b.stance === "shown") return shownClash(a, b, overlap);
  return overlap === "direct" && isBare(a) && isBare(b) && (a.clause.strong || b.clause.strong) ? "certain" : overlap;
}

/** A command that opens with a tool is weak evidence, so its purpose must be the tool's own job. */
function shownClash(a: Choice, b: Choice, overlap: Grade | undefined): Grade | undefined {
  if (a.stance === b.stance)
    return overlap === "direct" && [a, b].every(({ clause }) => clause.mood === "order") ? "nested" : undefined;
  const stated = a.stance === "stated" ? a : b;
  if (
    !overlap ||
    stated.clause.mood === "fragment" ||
    (stated.clause.mood === "statement" && stated.qualifiers.length > 1)
  )
    return undefined;
  if (stated.qualifiers.length > 1 && !stated.clause.strong && !stated.clause.universal) return undefined;
  return overlap === "direct" ? "nested" : "loose";
}

function banClash(ban: Choice, choice: Choice): Grade | undefined {
  const overlap = overlapOf(ban, choice);
  if (ownWords(ban, choice).length)
    return overlap && choice.clause.universal && choice.stance === "stated" && !ban.clause.conditional
      ? "loose"
      : undefined;
  if (choice.clause.mood === "permission" && overlap !== "direct") return undefined;
  return overlap === "direct" && isBare(ban) && isBare(choice) ? "certain" : overlap;
}

function isBare({ stance, qualifiers }: Choice): boolean {
  return stance === "stated" && !qualifiers.length;
}
