import { expect, test } from "vitest";
import { WantedNames } from "../../src/project/source-names.js";
import { matchesOf } from "../../src/text/matches.js";
import { introduced } from "../support/review.js";

test("the review of a removed skill ends although its name has no Latin letter", async () => {
  const path = ".claude/skills/部署/SKILL.md";
  const files = { "CLAUDE.md": "Keep prices in cents.\n", [path]: "---\ndescription: Ships the shop.\n---\n" };
  expect(await introduced("stale-name", files, { [path]: null })).toEqual([]);
});

test("a name is looked for as it is written, not as a pattern", () => {
  expect(new WantedNames(["--(a"]).sightingsIn("a.ts", "run(a);")).toEqual([]);
});

test("a search steps over an empty match", () => {
  expect(matchesOf(/a*/g, "ab").map(([text]) => text)).toEqual(["a", "", ""]);
});
