import { expect, test } from "vitest";
import { spellingsOf } from "../../src/rules/phrase-table.js";
import { TOPICS } from "../../src/rules/topics.js";

test("no spelling stands for two options of one topic", () => {
  const repeated = Object.entries(TOPICS).flatMap(([name, { options }]) => {
    const spellings = options.flatMap((phrases) => [...new Set(spellingsOf(phrases))]);
    return spellings.filter((spelling, at) => spellings.indexOf(spelling) < at).map((each) => `${name}: ${each}`);
  });
  expect(repeated).toEqual([]);
});
