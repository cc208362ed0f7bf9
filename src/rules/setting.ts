import { isWithin } from "../text/paths.js";
import { type Clause, wordsBefore } from "./clauses.js";
import { lazily, PhraseTable } from "./phrase-table.js";
import { isPath, tokenise } from "./tokens.js";
import { AXES, NAMED_PARTS, PARTS, THEMES } from "./vocabulary/scopes.js";
import { find, termsIn, type Word } from "./words.js";

/** The part of the project that a rule's own wording, lead-ins and headings limit it to. */
export interface Setting {
  axes: ReadonlyMap<string, ReadonlySet<string>>;
  paths: readonly string[];
  /** The modifiers that name a part of the project: "admin" for "the admin app". */
  parts: ReadonlySet<string>;
  /** The words of its label, as in "Receipts: ...", that are more than a theme. */
  label: ReadonlySet<string>;
  /** The words of its nearest title that are more than a theme. */
  title: ReadonlySet<string>;
  /** Its nearest title is a name and nothing else, such as "Checkout" or "Staging". */
  isNamed: boolean;
  /** Some section title above it names more than a theme, and so may limit it. */
  isUnderSubject: boolean;
}

type Axes = Setting["axes"];

// Most settings are empty, and an empty collection of its own would outweigh the rest of a claim.
const NO_AXES: Axes = new Map();
const NOTHING: ReadonlySet<string> = new Set();

const axisTable = lazily(() => {
  const table = new PhraseTable<[string, string]>();
  for (const [axis, values] of Object.entries(AXES))
    for (const [value, phrases] of Object.entries(values)) table.add(phrases, [axis, value]);
  return table;
});

const PLACES = new Set(["in", "inside", "within", "under", "for", "subject", "label", "condition", "on"]);

/** `spent` holds the words that make the claim itself, such as the "local" of "local time". */
export function settingOf(clause: Clause, spent: ReadonlySet<Word>): Setting {
  const { titles, earlier } = clause.statement;
  const own = [...clause.words, ...clause.circumstances].filter((word) => !spent.has(word));
  const located = own.filter(({ role }) => PLACES.has(role));
  const colon = earlier.findIndex(({ text }) => text === ":");
  const opener = earlier[0]?.cue === "preposition" ? earlier.findIndex(({ text }) => text === ",") : -1;
  const [opening, before] = [earlier.slice(0, Math.max(colon, opener, 0)), wordsBefore(clause)];
  const around = [opening, ...titles, before];

  const axes = new Map<string, ReadonlySet<string>>();
  for (const found of [
    ...[own, clause.asides.length <= 3 ? clause.asides : [], clause.favoured ?? [], opening].map(axesIn),
    ...titles.map((words) => titleOf(words).axes),
    axesIn(before),
  ])
    for (const [axis, values] of found) if (!axes.has(axis)) axes.set(axis, values);
  // "End PHP statements with semicolons".
  if (!axes.has("language") && clause.words.some(({ role }) => role === "with")) {
    const languages = axesIn(clause.words.filter(({ role }) => role === "object")).get("language");
    if (languages) axes.set("language", languages);
  }
  const code = axes.get("code") ?? axesIn(clause.statement.words).get("code");
  if (code) axes.set("code", code);
  // The title of a whole file names the project or the folder, which its scope already says.
  const sections = clause.statement.block.headings[0]?.level === 1 ? titles.slice(0, -1) : titles;
  const nearest = <T>(read: (words: readonly Word[]) => T[], from: (readonly Word[])[]) =>
    from.map(read).find((found) => found.length) ?? [];
  return {
    axes: axes.size ? axes : NO_AXES,
    paths: nearest(pathsIn, [located, ...around]),
    parts: setOf(nearest(partsIn, [located.filter(({ role }) => role !== "condition"), ...around])),
    isNamed: !!sections[0] && titleOf(sections[0]).isName,
    isUnderSubject: sections.some((words) => titleOf(words).isSubject),
    label: setOf(particularsIn(own.filter(({ role }) => role === "label"))),
    title: titles[0] ? titleOf(titles[0]).particulars : NOTHING,
  };
}

interface Title {
  axes: Axes;
  particulars: ReadonlySet<string>;
  isName: boolean;
  isSubject: boolean;
}

// The same titles stand above many rules.
const knownTitles = new WeakMap<readonly Word[], Title>();

function titleOf(words: readonly Word[]): Title {
  const known = knownTitles.get(words);
  if (known) return known;
  const [axes, particulars] = [axesIn(words), setOf(particularsIn(words))];
  const isSubject = particulars.size + axes.size + partsIn(words).length > 0;
  const title = { axes, particulars, isName: isName(words), isSubject };
  knownTitles.set(words, title);
  return title;
}

function setOf(terms: readonly string[]): ReadonlySet<string> {
  return terms.length ? new Set(terms) : NOTHING;
}

/** The language that globs such as `**\/*.py` limit a file to. */
export function languagesOf(globs: readonly string[]): ReadonlySet<string> | undefined {
  const languages = globs.map((glob) =>
    axisTable()
      .in(extensionsIn(glob))
      .map(({ value: [, language] }) => language),
  );
  return languages.length && languages.every((found) => found.length) ? new Set(languages.flat()) : undefined;
}

export function areApart(a: Setting, b: Setting): boolean {
  for (const [axis, values] of a.axes) if (areDisjoint(values, b.axes.get(axis))) return true;
  const overlaps = (x: string) => b.paths.some((y) => isWithin(x, y) || isWithin(y, x));
  if (a.paths.length && b.paths.length && !a.paths.some(overlaps)) return true;
  return areDisjoint(a.parts, b.parts);
}

/** "Checkout" and "Ledger". */
export function haveRivalNames(a: Setting, b: Setting): boolean {
  const hasOwnName = (x: Setting, y: Setting) => x.isNamed && [...x.title].some((term) => !y.title.has(term));
  return hasOwnName(a, b) && hasOwnName(b, a);
}

/** Whether both name something, and nothing in common. */
export function areDisjoint(a?: ReadonlySet<string>, b?: ReadonlySet<string>): boolean {
  return !!a?.size && !!b?.size && ![...a].some((value) => b.has(value));
}

/** Whether a word only repeats what a setting says in other words, as "TS" does "TypeScript". */
export function sharesAxis(word: Word, { axes }: Setting): boolean {
  return axisTable()
    .in(word.tokens)
    .some(({ value: [axis, value] }) => axes.get(axis)?.has(value));
}

export function axesIn(words: readonly Word[]): Axes {
  if (!words.length) return NO_AXES;
  const axes = new Map<string, Set<string>>();
  const ofPaths = words.flatMap(({ literal }) =>
    literal && /^\.\w+$|\*/.test(literal) ? axisTable().in(extensionsIn(literal)) : [],
  );
  for (const {
    value: [axis, value],
  } of [...find(axisTable(), words), ...ofPaths])
    axes.set(axis, (axes.get(axis) ?? new Set<string>()).add(value));
  return axes;
}

function extensionsIn(glob: string) {
  const extensions = /\.\{?([\w,]+)\}?$/.exec(glob)?.[1]?.split(",") ?? [];
  return extensions.flatMap((extension) => tokenise(`for ${extension[0]?.toUpperCase()}${extension.slice(1)} file`));
}

function pathsIn(words: readonly Word[]): string[] {
  return words.flatMap(({ literal }) =>
    literal && isPath(literal) ? literal.replace(/^\.?\/|(?<=[^*]\/)\*.*$/g, "").replace(/\/$/, "") : [],
  );
}

function partsIn(words: readonly Word[]): string[] {
  return words.flatMap((word, index) => {
    const modifier = words[index - 1];
    const isPart = termsIn(PARTS).has(word.term) || termsIn(NAMED_PARTS).has(word.term);
    if (isPart && modifier?.term && !termsIn(THEMES).has(modifier.term) && !axisTable().in(modifier.tokens).length)
      return modifier.term;
    return termsIn(NAMED_PARTS).has(word.term) ? word.term : [];
  });
}

function isName(title: readonly Word[]): boolean {
  const words = title.filter(({ text }) => /\p{L}/u.test(text));
  const isParticular = (word: Word) =>
    particularsIn([word]).length > 0 || termsIn(PARTS).has(word.term) || axisTable().in(word.tokens).length > 0;
  return (
    words.length <= 3 &&
    particularsIn(words).length > 0 &&
    words.every((word) => isParticular(word) && !(word.verb && word.text.endsWith("ing")))
  );
}

function particularsIn(words: readonly Word[]): string[] {
  return words.flatMap(({ term }) =>
    term && !termsIn(THEMES).has(term) && (!/^\d/.test(term) || words.length <= 2) ? term : [],
  );
}
