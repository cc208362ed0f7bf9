import { lazily } from "../../text/lazily.js";
import { AXES, PARTS, THEMES } from "../lists/scopes.js";
import { PhraseTable } from "../prose/phrases.js";
import { termsAmong, termsOf, type Word } from "../prose/words.js";

/** Where a rule holds, by its own words and its titles. */
export interface Scope {
  /** For each axis that they name, such as "language", its values. The nearest mention decides. */
  axes: ReadonlyMap<string, ReadonlySet<string>>;
  /** The folders that they name. */
  paths: readonly string[];
  /** The terms of its titles that are no common theme, and so may name a part of the project or a case. */
  subject: ReadonlySet<string>;
  /** One of its titles surely does: "Admin app", "For hotfixes", `<mobile>`. */
  namesPart: boolean;
}

const axisTable = lazily(() => {
  const table = new PhraseTable<[axis: string, value: string]>();
  for (const [axis, values] of Object.entries(AXES))
    for (const [value, spellings] of Object.entries(values)) table.add(spellings, [axis, value]);
  return table;
});
const themes = lazily(() => new Set(termsOf(THEMES)));
const parts = lazily(() => new Set(termsOf(PARTS)));
const FOLDER = /^(?:\.\/)?([\w.-]+(?:\/[\w.-]+)*?)\/(?:[\w-]+\/?|\*.*)?$/;

/** The scope of some words under the titles that give `outer`. */
export function scopeOf(words: readonly Word[], outer?: Scope): Scope {
  const axes = new Map(outer?.axes);
  const own = new Map<string, Set<string>>();
  for (const { axis, value } of axesIn(words)) own.set(axis, (own.get(axis) ?? new Set<string>()).add(value));
  for (const [axis, values] of own) axes.set(axis, values);
  const paths = words.flatMap(({ kind, text }, index) => {
    const isPlace = index === 0 || /^(?:in|under|inside|within|for|\()$/.test(words[index - 1]?.text ?? "");
    return isPlace && (kind === "code" || text.endsWith("/")) && FOLDER.test(text)
      ? text.replace(/^\.\/|\/(?:\*.*)?$/g, "")
      : [];
  });
  return {
    axes,
    paths: paths.length ? paths : (outer?.paths ?? []),
    subject: outer?.subject ?? new Set(),
    namesPart: !!outer?.namesPart,
  };
}

/** The same for a title, whose other words can name a subject. */
export function scopeOfTitle(words: readonly Word[], isHeading: boolean, outer?: Scope): Scope {
  const scope = scopeOf(words, outer);
  // A number at the start only counts the sections.
  const subject = termsAmong(words).filter((term, at) => !themes().has(term) && (at > 0 || !/^[\d.]+$/.test(term)));
  const namesPart = subject.length > 0 && (!isHeading || isNameOfPart(words));
  return { ...scope, subject: new Set([...scope.subject, ...subject]), namesPart: scope.namesPart || namesPart };
}

/** A file's own title names the project, and limits a rule only against a file that is titled for another part. */
export function scopeOfFileTitle(words: readonly Word[]): Scope {
  const scope = scopeOf(words);
  const terms = termsAmong(words);
  if (!parts().has(terms.at(-1) ?? "")) return scope;
  return { ...scope, axes: new Map(scope.axes).set("project", new Set(terms.length > 1 ? terms.slice(0, -1) : terms)) };
}

function isNameOfPart(heading: readonly Word[]): boolean {
  const isCase = heading[0]?.cue === "condition" || heading[0]?.text === "for";
  const isPlace =
    heading.some(({ kind, isForeign, text }) => kind === "code" || isForeign || text.includes("/")) ||
    axesIn(heading).length > 0;
  return isCase || isPlace || parts().has(termsAmong(heading).at(-1) ?? "");
}

/** The words that name a programming language, which the scope accounts for. */
export function languageWordsIn(words: readonly Word[]): Word[] {
  return axesIn(words).flatMap((found) => (found.axis === "language" ? found.words : []));
}

function axesIn(words: readonly Word[]): { axis: string; value: string; words: Word[] }[] {
  const texts = words.map(({ kind, text, written }, index) => {
    const isGo = written === "Go" && (index > 0 || !words[1]?.cue);
    return isGo
      ? "golang"
      : (/(?:^|\*)\.(\w+)$/.exec(text === ".net" ? "" : text)?.[1] ?? (kind === "word" ? text : ""));
  });
  return axisTable()
    .matchesIn(texts)
    .flatMap(({ start, length, values }) =>
      values.map(([axis, value]) => ({ axis, value, words: words.slice(start, start + length) })),
    );
}

/** The languages that globs are for, or undefined unless each of them tells. */
export function languagesOf(globs: readonly string[]): ReadonlySet<string> | undefined {
  const extensions = globs.flatMap((glob) => /\.\{?([\w,]+)\}?$/.exec(glob)?.[1]?.split(",") ?? [""]);
  const languages = extensions.map(
    (extension) =>
      axisTable()
        .matchesIn([extension, "file"])[0]
        ?.values.find(([axis]) => axis === "language")?.[1],
  );
  return languages.length && languages.every((name) => name !== undefined) ? new Set(languages) : undefined;
}

export function areDisjoint(a: ReadonlySet<string> | undefined, b: ReadonlySet<string> | undefined): boolean {
  return !!a?.size && !!b?.size && ![...a].some((value) => b.has(value));
}
