import { entryOf } from "../../src/rules/notation.js";
import { spellingsOf } from "../../src/rules/phrase-table.js";
import { TOPICS } from "../../src/rules/topics.js";
import { PRACTICES } from "../../src/rules/vocabulary/synonyms.js";
import { WHOLE_ACTIONS } from "../../src/rules/vocabulary/verbs.js";

type Form = (a: string, b: string) => [string, string];

const RIVALS: Form[] = [
  (a, b) => [`Use ${a}.`, `Use ${b}.`],
  (a, b) => [`- Always use ${a}.`, `## Conventions\n- Use ${b}.`],
  (a, b) => [`We use ${a}.`, `Use ${b}.`],
  (a, b) => [`## Tooling\n- Use ${a}`, `## Rules\n- Use ${b}`],
  (a) => [`Use ${a}.`, `Don't use ${a}.`],
];

const DEEDS = ["your changes", "when you are done", "after each task"];

/**
 * The barest conflicts, made from the vocabulary. Authors of pairs find these too dull to write, yet use the same short
 * orders for their near misses, so without them plainness itself would count against a conflict.
 */
export function plainPairs(): { a: string; b: string }[] {
  const rivals = Object.values(TOPICS).flatMap(({ options, mixes, yields, needsSubject }) => {
    const [a, b] = options.map((option) => entryOf(option).name);
    return a && b && !mixes && !yields && !needsSubject ? [[a, b]] : [];
  });
  return [
    ...rivals.map(([a, b], at) => RIVALS[at % RIVALS.length](a, b)),
    ...Object.keys(PRACTICES).map((name) => [`Use ${name}.`, `Do not use ${name}.`]),
    ...spellingsOf(WHOLE_ACTIONS).flatMap((verb) => DEEDS.map((rest) => [`Never ${verb}.`, `${verb} ${rest}.`])),
  ].map(([a, b]) => ({ a, b }));
}
