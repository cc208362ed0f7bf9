import type { Quantity } from "./claim.js";
import type { Clause } from "./clauses.js";
import type { Reading } from "./numbers.js";
import { lazily, mentions, PhraseTable } from "./phrase-table.js";
import type { Placed } from "./roles.js";
import type { Measure } from "./vocabulary/measures/measure.js";
import { PENALTIES } from "./vocabulary/measures.js";
import { BOUNDS, NEGATED_COMPARISONS, UNDIRECTED_BOUNDS } from "./vocabulary/numbers.js";
import { find, tokensOf } from "./words.js";

export interface Bound extends Pick<Quantity, "bound" | "value"> {
  /** The clause words it, and does not leave it to the measure. */
  isStated: boolean;
  /** "Fewer than 5" leaves 5 out. */
  isStrict: boolean;
  wording: Placed[];
}

const bounds = lazily(() => {
  const table = new PhraseTable<keyof typeof BOUNDS>();
  for (const [bound, phrases] of Object.entries(BOUNDS)) table.add(phrases, bound as keyof typeof BOUNDS);
  return table;
});

const OPPOSITE = { min: "max", max: "min", exact: "exact" } as const;

export function boundOf(reading: Reading, clause: Clause, words: readonly Placed[], measure?: Measure): Bound {
  const [number] = reading.words as [Placed];
  const offsetOf = (word?: Placed) => words.indexOf(word as Placed) - words.indexOf(number);
  // Any other plus joins two names: "Java 21 + Spring".
  const isMinimum = /^>|\+$/.test(number.text) || clause.statement.text.includes(`${number.text}+`);
  const matches = find(bounds(), words).filter(
    (match) =>
      // Far before a number, "under" and "below" tell a place. The "min" of "5 min" or "min SDK" is no bound either.
      (match.value !== "below" || offsetOf(match.words.at(-1)) > -3) &&
      !match.words.some((word) => word !== number && (reading.words.includes(word) || word.literal === "limit")),
  );
  const [nearest] = matches.toSorted((x, y) => Math.abs(offsetOf(x.words[0])) - Math.abs(offsetOf(y.words[0])));
  const namesFault = clause.negated || mentions(tokensOf(words), `${PENALTIES}, ${NEGATED_COMPARISONS}`);
  const isComparison = nearest?.value === "below" || nearest?.value === "above";
  const isStrict = isComparison ? !namesFault : !nearest && mentions(tokensOf(words), PENALTIES);
  const result = (bound: Quantity["bound"], value = reading.value) => ({
    bound: reading.isFrequency && nearest ? OPPOSITE[bound] : bound,
    value,
    isStated: !!nearest || isMinimum,
    isStrict,
    wording: matches.flatMap((match) => match.words),
  });
  if (reading.end) return result(reading.end);
  if (isMinimum && !clause.negated && !mentions(tokensOf(words), PENALTIES)) return result("min");
  if (isMinimum) return result("max", stepped(reading.value, -1));
  if (!nearest) return result(measure?.bound ?? "exact");

  if (nearest.value === "below" || nearest.value === "above")
    return result((nearest.value === "below") === namesFault ? "min" : "max");
  // "101 characters or more fail" allows 100.
  const opening = nearest.words[0]?.text ?? "";
  if ((opening === "or" && namesFault) || (clause.negated && /^(?:at least|and)$/.test(opening)))
    return result(OPPOSITE[nearest.value], stepped(reading.value, nearest.value === "min" ? -1 : 1));
  if (!mentions(tokensOf(nearest.words), UNDIRECTED_BOUNDS)) return result(nearest.value);
  return result(measure?.bound ?? (nearest.value === "max" ? "max" : "exact"));
}

function stepped(value: readonly number[], step: number): number[] {
  return value.with(-1, (value.at(-1) ?? 0) + step);
}
