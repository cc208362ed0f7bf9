import { COLUMNS, SIGNS } from "../../src/rules/evidence/weigh.js";
import type { Sample } from "./samples.js";

export const TUNING = {
  rounds: 400,
  rate: 0.04,
  /** Pulls every weight towards zero. */
  ridge: 4,
  /** Sets weak weights to zero. */
  lasso: 0.7,
  /** The log-odds that a clash needs to be reported. */
  threshold: 1.2,
};

// However the samples lean, saying a thing more plainly must not hide a conflict.
const NEVER_AGAINST = new Set([
  "order",
  "strong",
  "universal",
  "says must",
  "opens with its verb",
  "its option follows use, with or a label",
  "the same sentence but for its polarity or option",
  "shares all its words",
  "shares a known practice",
]);

const POINTS_PER_LOG_ODD = 10;
const NAMES = Object.keys(SIGNS);
// A sign has one weight for all columns and a correction for each, so that a column with few samples learns from the rest.
const SLOTS = COLUMNS.length + 1;

type Vector = { slots: Int32Array; values: Float64Array };
type Row = Sample & { vectors: Vector[] };

/** Logistic regression in which a sample is as likely a conflict as its likeliest clash. It draws no random numbers. */
export function fitWeights(samples: readonly Sample[], tuning = TUNING): Record<string, number[]> {
  const rows = samples.flatMap((sample) => (sample.clashes.length ? { ...sample, vectors: vectorsOf(sample) } : []));
  const [weights, pace, spread] = [0, 0, 0].map(() => new Float64Array(NAMES.length * SLOTS));
  for (let round = 1; round <= tuning.rounds; round += 1) {
    const slope = weights.map((weight) => tuning.ridge * weight);
    for (const row of rows) addSlope(slope, weights, row, row.isBinding ? tuning.threshold : 0);
    // Adam, with the lasso as a step towards zero.
    const rate = tuning.rate * (1 - round / (tuning.rounds + 1));
    slope.forEach((value, slot) => {
      pace[slot] = 0.9 * pace[slot] + 0.1 * value;
      spread[slot] = 0.99 * spread[slot] + 0.01 * value ** 2;
      const step = rate / (Math.sqrt(spread[slot] / (1 - 0.99 ** round)) + 1e-6);
      const moved = weights[slot] - (step * pace[slot]) / (1 - 0.9 ** round);
      const isAllowed = moved > 0 || !NEVER_AGAINST.has(NAMES[Math.floor(slot / SLOTS)]);
      weights[slot] = isAllowed ? Math.sign(moved) * Math.max(Math.abs(moved) - step * tuning.lasso, 0) : 0;
    });
  }
  const pointsOf = (name: string, at: number) =>
    COLUMNS.map((_, column) => {
      // Both sides of every clash show "any rule", so it carries the threshold.
      const shift = name === "any rule" ? tuning.threshold / 2 : 0;
      return Math.round(POINTS_PER_LOG_ODD * (weights[at * SLOTS] + weights[at * SLOTS + column + 1] - shift)) || 0;
    });
  return Object.fromEntries(NAMES.map((name, at) => [name, pointsOf(name, at)]));
}

function vectorsOf({ clashes }: Sample): Vector[] {
  return clashes.map((observations) => {
    const values = new Map<number, number>();
    for (const { sign, column, times } of observations) {
      const first = NAMES.indexOf(sign) * SLOTS;
      for (const slot of [first, first + column + 1]) values.set(slot, (values.get(slot) ?? 0) + times);
    }
    return { slots: Int32Array.from(values.keys()), values: Float64Array.from(values.values()) };
  });
}

function addSlope(slope: Float64Array, weights: Float64Array, { vectors, isConflict, cost }: Row, bar: number) {
  let [best, score] = [vectors[0], Number.NEGATIVE_INFINITY];
  for (const vector of vectors) {
    let sum = 0;
    for (let at = 0; at < vector.slots.length; at += 1) sum += weights[vector.slots[at]] * vector.values[at];
    if (sum > score) [best, score] = [vector, sum];
  }
  const error = cost * (1 / (1 + Math.exp(bar - score)) - Number(isConflict));
  for (let at = 0; at < best.slots.length; at += 1) slope[best.slots[at]] += error * best.values[at];
}
