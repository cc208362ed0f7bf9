import { type Measure, measured, named } from "./measure.js";

const isPerThing = true;

export const DATA_MEASURES: Record<string, Measure> = {
  "random seed": named("seed, random state", "random, experiment, fix, rng, reproducibility, reproducible, global", {
    isPerThing,
  }),
  temperature: named("temperature", "model, llm, sampling, request", { within: [0, 2], isPerThing }),
  "learning rate": named("learning rate, lr", "train, initial, optimizer, model", { within: [0, 1], isPerThing }),
  "batch size": named("batch size, batches of, batch of, chunks of", "bulk, train", {
    units: ["row", "record", "item", "sample"],
    needs: "batch",
    isPerThing,
  }),
  epochs: named("epochs, num epochs", "train, model", { units: ["epoch"], needs: "train", isPerThing }),
  "chunk overlap": measured("token", "overlap", "chunk, documentation"),
  "chunk size": measured("token", "chunk", "size, documentation, text, token, length, long", { keys: "chunk size" }),
  "embedding dimension": named(
    "embedding dimension, embedding size, vector size, vector dimension, dimension",
    "embeddings, vector, model, dim",
    {
      units: ["dimension", "dim", "dimensional"],
      needs: "embedding, vector",
      beside: "embedding, vector",
    },
  ),
  "significance level": named(
    "significance, significant, alpha, p value, α",
    "level, hypothesis, test, statistical, statistically, result, p",
    {
      within: [0.0001, 0.2],
      bound: "max",
    },
  ),
  "confidence level": measured("percent", "confidence interval, confidence level", "report, ci"),
  "cross-validation folds": measured("fold", "cross validation, cv, fold", "k, stratified, model, evaluate"),
  "share of test data": measured(
    "percent",
    "hold out, holdout, held out, test set, test split, test size, train / test, train and test",
    "data, dataset, test, train, row, reserve, size",
  ),
  "decimal places of money": measured(
    "decimal, place, digit",
    "money, monetary, price, amount, currency",
    "store, column, decimal, round, precision",
    {
      keys: "scale",
      beside: "money, monetary, price, amount, currency",
    },
  ),
  "physics rate": measured(
    "rate",
    "physics, simulation, fixed timestep, fixed update",
    "tick, rate, fix, update, timestep, loop",
  ),
  "frame rate": measured("rate", "fps, frame", "rate, target, game, render, lock"),
  "baud rate": named("baud, baud rate, uart, serial console, serial port", "serial, console, speed, rate, debug", {
    units: ["baud", "bps"],
    within: [300, 4_000_000],
  }),
  "audio sample rate": measured("rate", "audio, sample rate", "resample, sample, rate"),
};
