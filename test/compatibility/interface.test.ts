// What programs and policies written for 0.1.0 rely on. The JSON file was recorded from that release.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { AGENTS } from "../../src/agents/index.js";
import { CHECKS } from "../../src/checks/index.js";
import * as library from "../../src/index.js";
import { expandFiles, readCases } from "../support/cases.js";
import { Checkout, cli } from "../support/checkout.js";
import { reviewChange } from "../support/review.js";
import { fieldsOf, SAMPLE } from "./json-fields.js";

const readJson = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8"));
const released = readJson("./interface-of-0.1.0.json");
const missing = (wanted, present) => wanted.filter((name) => !present.includes(name));

test("the library's exports, the check ids and the agent ids stay", () => {
  const idsOf = (list) => list.map(({ id }) => id);
  expect(missing(released.exports, Object.keys(library))).toEqual([]);
  expect(missing(released.checks, idsOf(CHECKS))).toEqual([]);
  expect(missing(released.agents, idsOf(AGENTS))).toEqual([]);
});

test.each(released.policyKeys)("the policy key %s stays", (key) => {
  expect(readJson("../../docs/policy.schema.json")).toHaveProperty(
    key.split(".").flatMap((part) => ["properties", part]),
  );
});

test.each(Object.entries(released.commands))("%s keeps its flags and formats", async (command, flags) => {
  const { stdout } = await cli([command, "--help"]);
  expect(missing(flags, stdout.match(/[\w-]+/g))).toEqual([]);
});

test.each(Object.entries(released.json))("%s keeps its JSON fields", async (command, fields) => {
  const checkout = Checkout.of(SAMPLE.base);
  checkout.commit(SAMPLE.head);
  expect(missing(fields, fieldsOf(await checkout.json(command.split(" "))))).toEqual([]);
});

// An acceptance names its findings by fingerprint.
test.each(readCases("changes.json").filter(({ id }) => released.fingerprints[id]))(
  "the findings of $id keep their fingerprints",
  async ({ id, base, head }) => {
    const { findings } = await reviewChange(expandFiles(base), expandFiles(head));
    const places = findings.map(({ check, path, line, fingerprint }) => [`${check} ${path}:${line}`, fingerprint]);
    const stillFound = places.filter(([place]) => place in released.fingerprints[id]);
    expect(stillFound).not.toEqual([]);
    expect(released.fingerprints[id]).toMatchObject(Object.fromEntries(stillFound));
  },
);
