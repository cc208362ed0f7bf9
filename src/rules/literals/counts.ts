import { NUMBER_WORDS } from "../lists/english.js";
import { singular } from "../prose/phrases.js";
import { numberOf, readWords } from "../prose/words.js";

/** A number of things: "five sections", "3-table". */
export interface Count {
  number: number;
  /** In the singular. */
  noun: string;
  written: string;
  start: number;
}

const COUNT = new RegExp(
  String.raw`(?<![\w.,:#/$–—+=<>≤≥-])(\d{1,3}(?:,\d{3})+|\d{1,6}|${NUMBER_WORDS.slice(2).join("|")})(?:\*\*)?(?:-([a-z]{3,30})|((?: [a-z][a-z-]{1,30}){0,2}?) ([a-z][a-z-]{1,30}s))\b(?![-'’]|\.\w)`,
  "gi",
);
export const NUMBERED =
  /\b(?:step|phase|stage|section|tier|level|layer|rule|part|option|version|wave|round|gate|pass|item|exit|code|line|port|node|python|and|or|to)s? $/i;

export function countsIn(text: string): Count[] {
  return [...text.matchAll(COUNT)].flatMap(
    ({ 0: written, 1: digits = "", 2: joined, 3: between = "", 4: plural, index: start }) => {
      const noun = (joined ?? plural ?? "").toLowerCase();
      const isNoun = !!joined || singular(noun) !== noun;
      const isPhrase =
        readWords(between).every(({ cue }) => !cue || cue === "filler" || cue === "light") &&
        !/^(?:this|does|always|plus|has|was|its)$/.test(noun);
      if (!isNoun || !isPhrase || NUMBERED.test(text.slice(Math.max(start - 12, 0), start))) return [];
      return { number: numberOf(digits) ?? 0, noun: singular(noun), written, start };
    },
  );
}

/** Whether it measures something, where others count things that could be listed. */
export function isMeasure({ noun }: Count): boolean {
  return /^(?:second|minute|hour|day|week|month|year|line|char|character|word|sentence|token|time|byte|space|point)$/.test(
    noun,
  );
}
