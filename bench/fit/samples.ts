import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gitTree, memoryTree } from "../../src/index.js";
import { type Conflict, surroundingsOf } from "../../src/rules/conflicts.js";
import { type Observation, observe } from "../../src/rules/evidence/weigh.js";
import { groupBy } from "../../src/text/group.js";
import { EXAMPLES } from "../../test/rules/examples/index.js";
import { filesOf, type Pair } from "../../test/support/pairs.js";
import { repositoriesIn } from "../corpus.js";
import { hostsIn, plant } from "../planting.js";
import { clashesIn } from "./clashes.js";
import { plainPairs } from "./plain-pairs.js";

/** Two rules. They are reported if any one clash between their claims scores above zero. */
export interface Sample {
  isConflict: boolean;
  /** What a mistake on it costs. */
  cost: number;
  /** It has to land on its side of the threshold, and not merely of even odds. */
  isBinding?: boolean;
  clashes: Observation[][];
}

// A wrong finding costs more than a missed one, and the tests hold the engine to every example.
const COST = { conflict: 1, compatible: 1.5, example: 30, plain: 0.7, planted: 3.2, real: 3 };

export function sampleOf(clashes: readonly Conflict[], isConflict: boolean, cost: number): Sample {
  const observed = (clash: Conflict) => observe(clash.rules[0].claim, clash.rules[1].claim, surroundingsOf(clash));
  return { isConflict, cost, clashes: clashes.map(observed) };
}

export async function* labelledSamples(pairs: readonly Pair[]): AsyncGenerator<Sample> {
  for (const pair of pairs)
    yield sampleOf(await clashesIn(memoryTree(filesOf(pair))), pair.label === "conflict", COST[pair.label]);
}

export async function* exampleSamples(): AsyncGenerator<Sample> {
  for (const { CONFLICTS, NEAR_MISSES } of Object.values(EXAMPLES))
    for (const groups of [CONFLICTS, NEAR_MISSES])
      for (const [a, b] of Object.values(groups).flat())
        yield {
          ...sampleOf(await clashesIn(memoryTree(filesOf({ a, b }))), groups === CONFLICTS, COST.example),
          isBinding: true,
        };
}

export async function* plainSamples(): AsyncGenerator<Sample> {
  for (const pair of plainPairs()) yield sampleOf(await clashesIn(memoryTree(filesOf(pair))), true, COST.plain);
}

/** Without these, standing in a long file under a heading would itself count against a conflict. */
export async function* plantedSamples(conflicts: readonly Pair[], corpus: string): AsyncGenerator<Sample> {
  const hosts = await hostsIn(corpus);
  for (const [index, pair] of conflicts.entries()) {
    const { head, isPlanted } = plant(pair, hosts, index);
    const clashes = await clashesIn(memoryTree(head));
    const planted = clashes.filter(({ rules }) => rules.every(({ claim }) => isPlanted(claim.clause.statement)));
    yield sampleOf(planted, true, COST.planted);
  }
}

/** True conflicts are so rare in real files that each clash counts as none, unless `conflicts.json` lists its sentences. */
export async function* realSamples(corpus: string): AsyncGenerator<Sample> {
  const listed = join(corpus, "conflicts.json");
  const right: string[][] = existsSync(listed) ? JSON.parse(readFileSync(listed, "utf8")) : [];
  const keys = new Set(right.map((texts) => texts.toSorted().join("\0")));
  for (const [dir, head] of repositoriesIn(corpus))
    for (const [key, clashes] of groupBy(await clashesIn(await gitTree(dir, head)), sentencesOf))
      yield sampleOf(clashes, keys.has(key), COST.real);
}

export function sentencesOf({ rules }: Conflict): string {
  return rules
    .map(({ claim }) => claim.clause.statement.text)
    .sort()
    .join("\0");
}
