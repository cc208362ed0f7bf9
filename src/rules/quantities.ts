import { boundOf } from "./bounds.js";
import type { Quantity } from "./claim.js";
import type { Clause } from "./clauses.js";
import { measureOf, type NamedMeasure, termsNaming } from "./measures.js";
import { mayHoldNumber, type Reading, readingsIn } from "./numbers.js";
import { lazily, mentions, PhraseTable } from "./phrase-table.js";
import { isAgainst } from "./polarity.js";
import { qualifiersOf } from "./qualifiers.js";
import { inOrder, kinTermsIn, withKin, withSettingsInWords } from "./restate.js";
import type { Placed } from "./roles.js";
import { settingOf } from "./setting.js";
import { CONVENTIONS } from "./vocabulary/measures/conventions.js";
import { PENALTIES, VERSION_WORDS } from "./vocabulary/measures.js";
import { AHEAD_OF_END, BOUNDS, DIMENSION_WORDS, GOALS, REPORTING_WORDS, TOTALS } from "./vocabulary/numbers.js";
import { find, hasCue, termsIn, tokensOf, type Word } from "./words.js";

/** A quantity with what only its comparison needs. */
export interface ReadQuantity extends Quantity {
  isRangeEnd?: boolean;
  isStrict?: boolean;
  /** It repeats a claim on a known measure in the clause's own words, for rules that word the measure in some new way. */
  isFallback?: boolean;
}

/** One number of a clause. */
interface Figure {
  reading: Reading;
  clause: Clause;
  words: readonly Placed[];
  /** The words of all the clause's numbers. */
  numbers: ReadonlySet<Word>;
}

const reporting = lazily(() => new PhraseTable<true>().add(REPORTING_WORDS, true, false));

export function quantitiesIn(written: Clause): ReadQuantity[] {
  const isAlternative = written.statement.words[0]?.text === "or";
  if (isAlternative || written.isContrast || written.soft || written.approval === "given") return [];
  if (!mayHoldNumber(written.words) && !mayHoldNumber(written.circumstances)) return [];
  const clause = withKin(withSettingsInWords(written));
  const words = inOrder(clause);
  if (isReport(clause) || (clause.mood === "permission" && !mentions(tokensOf(words), BOUNDS.max))) return [];
  const readings = readingsIn(words, clause).filter((reading) => !onlyTests(reading, words));
  const numbers = new Set<Word>(readings.flatMap((reading) => reading.words));
  return readings
    .filter((reading) => !readings.some((other) => areListed(reading, other)))
    .flatMap((reading) => {
      const figure = { reading, clause, words, numbers };
      const measure = reading.versionOf ? undefined : measureOf(reading, words, clause);
      const quantity = quantityOf(figure, measure);
      const fallback = measure && !(measure.name in CONVENTIONS) && quantityOf(figure);
      return [quantity ?? [], fallback ? { ...fallback, isFallback: true } : []].flat();
    });
}

/** "The build took 9 minutes", "Total: 480 lines", "version 1 supported Python 3.7". */
function isReport({ words, verb, strong, mood, circumstances }: Clause): boolean {
  if (circumstances.length === 1 && mentions(tokensOf(circumstances), TOTALS) && !mentions(tokensOf(words), BOUNDS.max))
    return true;
  if (strong || hasCue(words, "modal") || (mood === "order" && verb === words[0] && verb?.verb === "light"))
    return false;
  const isPastVerb = (word: Placed, at: number) =>
    at > 0 &&
    (at > 1 || !words[0]?.verb) &&
    (words[at - 1] !== verb || mood !== "order") &&
    !!word.verb &&
    /[^e]ed$/.test(word.text) &&
    !words[at - 1]?.cue &&
    !!words[at + 1]?.tokens[0]?.capital;
  const reports = find(reporting(), words).filter(
    ({ words: [first] }) => first?.cue !== "preposition" || /^\d/.test(words[words.indexOf(first) + 1]?.text ?? ""),
  );
  return (
    reports.some(({ words: [first] }) => first !== words[0]) || (!hasCue(words, "auxiliary") && words.some(isPastVerb))
  );
}

/** A label or a condition picks something out by a number, although "purged after 14 days" and "once a day" set one. */
function onlyTests(reading: Reading, words: readonly Placed[]): boolean {
  const [number] = reading.words as [Placed];
  if (number.role !== "condition") return number.role === "label";
  const isSet = /^(?:after|as long as)$/.test(words[words.indexOf(number) - 1]?.text ?? "") || number.text === "once";
  return !isSet && !mentions(tokensOf(words), PENALTIES);
}

/** Several numbers of one kind are a list or a comparison. */
function areListed(a: Reading, b: Reading): boolean {
  const kindOf = ({ dimension, versionOf }: Reading) => versionOf ?? dimension;
  return kindOf(a) === kindOf(b) && a.value.join() !== b.value.join() && !(a.end && b.end && a.end !== b.end);
}

function quantityOf(figure: Figure, measure?: NamedMeasure): ReadQuantity | undefined {
  const { reading, clause, words, numbers } = figure;
  const { dimension = "count", versionOf, window, counted = [] } = reading;
  const name = versionOf ?? measure?.name;
  const { bound, value, isStated, isStrict, wording } = boundOf(reading, clause, words, measure);
  // Without a measure the noun of "3 replicas" is part of the subject, as it is in "replicas: 3".
  const spent = new Set<Word>([...numbers, ...wording, ...(measure ? counted.slice(-1) : [])]);
  const about = measure ? termsNaming(measure) : kinTermsIn(versionOf ? VERSION_WORDS : "");
  const implied = kinTermsIn(DIMENSION_WORDS[dimension] ?? "");
  const isGoal = measure?.isAlsoReported && mentions(tokensOf(words), GOALS);
  const named = versionOf ? [] : words.filter(({ term }) => about.has(term) && term !== "local");
  const quantity: ReadQuantity = {
    kind: "quantity",
    clause,
    // A limit for each second and one for each day can both hold.
    family: `quantity ${name ?? dimension}${window ? ` in ${window} s` : ""}${isGoal ? " goal" : ""}`,
    side: `${bound} ${value.join(".")}`,
    measure: name,
    value,
    bound,
    isVersion: !!versionOf,
    isRangeEnd: !!reading.end,
    isStrict,
    qualifiers: qualifiersOf(clause, spent, about, termsIn(PENALTIES)).map((word) =>
      implied.has(word.term) ? { ...word, role: "given" } : word,
    ),
    setting: settingOf(clause, new Set([...spent, ...named])),
  };
  const isOrdered = clause.mood === "order" && !!clause.verb && !quantity.qualifiers.length;
  if (!isStated && (isAgainst(clause) || (measure?.isAlsoReported && !isOrdered))) return undefined;
  return isSet(quantity, figure, isStated) ? quantity : undefined;
}

/** Whether the clause sets the number, and does not report it or pick something out by it. */
function isSet({ measure, isVersion, qualifiers }: Quantity, { reading, clause, words }: Figure, hasBound: boolean) {
  const [number] = reading.words as [Placed];
  if (clause.statement.block.kind === "code" && measure !== "port") return false;
  const isSentence = clause.statement.text.endsWith(".");
  if (clause.mood === "fragment" && !hasBound && !isSentence && qualifiers.length) return false;
  if (isVersion) {
    // "On Node 14 the installer hangs".
    if (words[0]?.cue === "preposition" && number.role === "on" && clause.mood !== "order") return false;
    const isAside =
      (clause.conditional || number.role === "subject" || !clause.words.includes(number)) && qualifiers.length > 0;
    return (
      (hasBound || !clause.words.some(({ text }) => text === "or")) && (!isAside || hasCue(clause.words, "required"))
    );
  }
  const at = words.indexOf(number);
  // "The 900-line file" is one that exists.
  if (words[at - 1]?.text === "the" && at === 1 && !hasBound) return false;
  // "8px between buttons" is no size of a button.
  const next = words[words.indexOf(reading.words.at(-1) as Placed) + 1];
  if (measure && !(measure in CONVENTIONS) && next?.text === "between") return false;
  // "5 minutes before it expires" is counted back from something else.
  if (mentions(tokensOf(words.slice(words.indexOf(next as Placed)).slice(0, 3)), AHEAD_OF_END)) return false;
  // "A 503" is a thing, not an amount.
  if (
    /^an?$/.test(words[at - 1]?.text ?? "") &&
    /^\d{3}$/.test(number.text) &&
    !next?.term &&
    !reading.dimension &&
    measure !== "status code"
  )
    return false;
  if (measure) return true;
  // In "orders over $500 need a review" the number is part of the subject.
  const isInSubject =
    number.role !== "condition" &&
    (at < words.indexOf(clause.verb as Placed) ||
      hasCue(
        words.slice(at).filter(({ role }) => role !== "condition"),
        "auxiliary",
        "modal",
      ));
  const isPronoun =
    /^(?:one|single)$/.test(number.text) && reading.words.length === 1 && !hasBound && !clause.exclusive;
  const hasNoun = !!reading.dimension || !!reading.counted?.length;
  return qualifiers.length > 0 && !isInSubject && !isPronoun && (hasNoun || clause.mood !== "fragment");
}
