import type { Clause } from "./clauses.js";
import type { Reading } from "./numbers.js";
import { lazily, mentions, PhraseTable } from "./phrase-table.js";
import { kinTermsIn } from "./restate.js";
import type { Placed } from "./roles.js";
import type { Measure } from "./vocabulary/measures/measure.js";
import { MEASURES } from "./vocabulary/measures.js";
import { find, termsIn, tokensOf, type Word } from "./words.js";

export type NamedMeasure = Measure & { name: string };

const measures = lazily(() => Object.entries(MEASURES).map(([name, measure]) => ({ ...measure, name })));

const keyTable = lazily(() => {
  const table = new PhraseTable<NamedMeasure>(true);
  for (const measure of measures()) if (measure.keys) table.add(measure.keys, measure);
  return table;
});

/** The known measure that the clause names, or else that its paragraph or title does. */
export function measureOf(reading: Reading, words: readonly Placed[], { statement }: Clause): NamedMeasure | undefined {
  const around = [...statement.words, ...statement.earlier, ...(statement.titles[0] ?? [])];
  const fits = (near: readonly Word[]) => (measure: Measure) => {
    const [low, high] = measure.within ?? [0, Number.POSITIVE_INFINITY];
    const [amount = 0] = reading.value;
    return amount >= low && amount <= high && (!measure.beside || mentions(tokensOf(near), measure.beside));
  };
  const candidates = measures().filter((measure) => comesIn(measure, reading));
  const byUnit = (near: readonly Word[]) =>
    candidates.filter(({ needs }) => mentions(tokensOf(near), needs)).find(fits(near));
  const byKey = (near: readonly Word[]) =>
    find(keyTable(), near)
      .map(({ value }) => value)
      .find(fits(statement.words));
  if (reading.dimension || reading.counted?.length) return byUnit(words) ?? byUnit(around);

  // The nearest key speaks for a bare number. A title does so only where the clause names nothing itself.
  const at = words.indexOf(reading.words[0] as Placed);
  const nearest = find(keyTable(), words.slice(0, at)).findLast(({ value }) => fits(statement.words)(value))?.value;
  const isBare = words.filter(({ term }) => term).length <= 3;
  return nearest ?? byKey(words.slice(at)) ?? (isBare ? byKey(around) : undefined);
}

/** The terms that name a measure, and so do not narrow a rule on it. */
export function termsNaming({ about, needs, keys = "" }: Measure): ReadonlySet<string> {
  return kinTermsIn(`${about}, ${needs}, ${keys}`);
}

function comesIn({ units }: Measure, { dimension, counted = [] }: Reading): boolean {
  if (dimension) return units.includes(dimension);
  return units.some((unit) =>
    counted.some(({ term, tokens }) => termsIn(unit).has(term) || tokens.at(-1)?.forms.includes(unit)),
  );
}
