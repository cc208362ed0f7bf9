import { expect, test } from "vitest";
import { spellingsOf } from "../../src/rules/phrase-table.js";
import { CONFIGURATION_FILES, TOOLS } from "../../src/rules/vocabulary/tools.js";

test("every configuration file is the spelling of a tool", () => {
  const bare = (spelling) => spelling.replaceAll("`", "");
  const spellings = Object.values(TOOLS).flatMap(({ options }) => options.flatMap(spellingsOf).map(bare));
  expect(spellings).toEqual(expect.arrayContaining(spellingsOf(CONFIGURATION_FILES).map(bare)));
});
