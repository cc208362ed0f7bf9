import { groupBy } from "../text/group.js";
import {
  asksForMore,
  isOneOfSeveral,
  isPassedOver,
  isRestricted,
  isRuledOut,
  numbersBeside,
  otherItems,
  resumesOrder,
  roleOf,
  ruleBeforeExample,
  toolBeforeJob,
  verdictOn,
} from "./choice-wording.js";
import type { Choice } from "./claim.js";
import type { Clause } from "./clauses.js";
import { mentions } from "./phrase-table.js";
import { hasOnlyVerdict, isAgainst } from "./polarity.js";
import { nounAfter, qualifiersOf } from "./qualifiers.js";
import type { Placed } from "./roles.js";
import { settingOf } from "./setting.js";
import { isPlainUse, onlyNamesTool } from "./tool-mentions.js";
import { facetTable, jobTermsOf, optionTablesFor, TOPICS } from "./topics.js";
import { CHOOSING_WORDS, TOOLS } from "./vocabulary/tools.js";
import type { Topic } from "./vocabulary/topic.js";
import { INSPECTING_VERBS } from "./vocabulary/verbs.js";
import { find, hasCue, termsIn, tokensOf, type Word } from "./words.js";

interface Mention {
  option: string;
  words: Placed[];
}

export function choicesIn(clause: Clause): Choice[] {
  const found = choicesStatedBy(clause);
  const rule = found.length ? undefined : (ruleBeforeExample(clause) ?? toolBeforeJob(clause));
  return rule ? choicesStatedBy(rule) : found;
}

function choicesStatedBy(clause: Clause): Choice[] {
  const candidates = hasOnlyVerdict(clause)
    ? clause.circumstances.filter(({ role }) => role === "label")
    : clause.words;
  // An option such as "tests before the code" runs on into the condition.
  const timed = [...candidates, ...clause.circumstances.filter(({ role }) => role === "condition")];
  const isClaimed = (word?: Placed) =>
    word?.role === "condition"
      ? word.cue === "condition" || resumesOrder(word, clause)
      : word?.role !== "relative" || (clause.universal && clause.exclusive && !clause.negated);
  const found = optionTablesFor(tokensOf(timed))
    .flatMap((table) => find(table, timed))
    .filter(({ words }) => isClaimed(words[0]));
  return [...groupBy(found, ({ value }) => value.topic)].flatMap(([name, matches]) => {
    const topic = TOPICS[name] as Topic;
    if (!isAbout(topic, clause)) return [];
    const all = matches
      .filter(({ start }) => !matches.some((other) => other.start === start && !other.value.option))
      .map(({ value, words }) => ({ option: value.option, words }));
    return stretchesOf(clause, all).flatMap((stretch) => {
      const own = all.filter(({ words: [first] }) => first && (stretch === clause || stretch.words.includes(first)));
      const options = groupBy(own, ({ option }) => option);
      const chosen = new Set(
        own.flatMap(({ option, words }) => (isPassedOver(words[0] as Placed, clause) ? [] : option)),
      );
      // "Use pnpm or Yarn" chooses neither, while "never use npm or Yarn" bans both.
      if (!isAgainst(clause) && (chosen.size > 1 || isInAside(name, stretch))) return [];
      const spent = new Set(own.flatMap((mention) => mention.words));
      return [...options.values()].flatMap((same) =>
        same.flatMap((mention) => choiceOf(stretch, name, mention, spent) ?? []).slice(0, 1),
      );
    });
  });
}

function isAbout({ needs, unless, yields }: Topic, clause: Clause): boolean {
  const { words, earlier, titles } = clause.statement;
  const own = [...clause.circumstances, ...clause.words];
  if (unless && mentions(tokensOf(own), unless)) return false;
  return !needs || mentions(tokensOf([...(yields ? own : [...words, ...earlier]), ...(titles[0] ?? [])]), needs);
}

/** "Follow Black (enforced by Ruff)" names a rival without ruling it out. */
function isInAside(topic: string, { asides, words }: Clause): boolean {
  const named = (text: readonly Word[]) =>
    (optionTablesFor(tokensOf(text))[0]?.in(tokensOf(text)) ?? []).flatMap(
      ({ value }) => (value.topic === topic && value.option) || [],
    );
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
  const role = roleOf(words, clause);
  const isTool = name in TOOLS;
  const negated = isRuledOut(first, clause);
  const about = jobTermsOf(name);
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
  const verdict = verdictOn(first, clause);
  const spent = new Set([
    ...options,
    ...named,
    ...numbersBeside(words, clause),
    ...(verdict ? [verdict] : []),
    ...(negated ? otherItems(first, clause) : []),
  ]);
  const qualifiers = qualifiersOf(clause, spent, about, termsIn(isTool ? CHOOSING_WORDS : ""));

  if ((clause.approval === "needed" && first.cue !== "approval") || (topic.facets && !facets.size)) return undefined;
  if (!negated && isRestricted(clause) && first.cue !== "approval" && !words.some(({ cue }) => cue === "only"))
    return undefined;
  if (negated && asksForMore(clause)) return undefined;
  if (clause.mood === "fragment" && qualifiers.some(({ role }) => role !== "for" || !clause.universal))
    return undefined;
  if (/ (?:when|if|for|must|should)[:：]$/i.test(clause.statement.text)) return undefined;
  if (
    clause.mood !== "order" &&
    qualifiers.filter(({ role }) => role !== "given").length > (stance === "shown" ? 3 : 5)
  )
    return undefined;
  if (!negated && isOneOfSeveral(words, clause)) return undefined;
  // "Never import `expect` from Vitest" bans one thing in it.
  if (
    negated &&
    role !== "object" &&
    qualifiers.some((word) => word.role === "object" || (word.role === "subject" && role !== "with"))
  )
    return undefined;
  if (
    clause.verb &&
    termsIn(INSPECTING_VERBS).has(clause.verb.term) &&
    !about.has(clause.verb.term) &&
    role === "object"
  )
    return undefined;
  // "Jest tests must not sleep" is about tests, while "Biome formats our code" chooses.
  const namesJob = clause.words.some(({ term, role }) => role !== "subject" && about.has(term));
  const isVerdict =
    !!verdict ||
    hasCue(clause.words, "banned", "required", "only", "prefer", "allowed") ||
    (clause.verb?.verb === "light" && !qualifiers.length);
  if (role === "subject" && !isVerdict && (negated || !namesJob || qualifiers.length > 2)) return undefined;
  // "JSON files" names a kind of file, and does not say what anything should be.
  if (
    topic.needsSubject &&
    (!qualifiers.length ||
      clause.mood === "permission" ||
      role === "for" ||
      (role === "subject" && !negated) ||
      (role === "object" && clause.verb?.verb === "full" && !about.has(clause.verb.term) && !first.text.endsWith("ly")))
  )
    return undefined;
  if (isTool && onlyNamesTool({ topic: name, role, noun: nounAfter(last, clause), negated, spent, qualifiers }, clause))
    return undefined;
  if (stance === "shown" && (negated || !isPlainUse(first.text))) return undefined;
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
    chosen: [...options],
    qualifiers,
    setting: settingOf(clause, spent),
  };
}

function facetsOf(clause: Clause, topic: Topic, options: ReadonlySet<Word>): { facets: Set<string>; named: Word[] } {
  if (!topic.facets) return { facets: new Set(), named: [] };
  const own = clause.words.filter((word) => !options.has(word) || word.role === "verb");
  for (const words of [own, clause.circumstances, clause.words, clause.statement.titles[0] ?? []]) {
    const matches = find(facetTable(topic), words);
    // In "component files" the thing is a file.
    const heads = matches.filter(({ start, length }) => !matches.some((next) => next.start === start + length));
    if (heads.length)
      return { facets: new Set(heads.map(({ value }) => value)), named: heads.flatMap((head) => head.words) };
  }
  return { facets: new Set(), named: [] };
}
