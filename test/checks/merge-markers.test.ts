import { expect, test } from "vitest";
import { introduced } from "../support/review.js";

const conflict = "<<<<<<< HEAD\nUse cents.\n=======\nUse decimals.\n>>>>>>> money\n";
const found = (text, old = "# Rules\n") => introduced("merge-markers", { "AGENTS.md": old }, { "AGENTS.md": text });

test.each([
  ["a conflict", conflict, "error"],
  ["one saved with CRLF", conflict.replaceAll("\n", "\r\n"), "error"],
  ["one with its common ancestor", conflict.replace("=======", "||||||| base\nUse floats.\n======="), "error"],
  ["one with an underlined heading in a side", conflict.replace("Use cents.", "Money\n======="), "error"],
  ["one in a block of commands", `Build:\n\n\`\`\`sh\n${conflict}\`\`\`\n`, "error"],
  [
    "one in code, where the file speaks of conflicts",
    `On conflicts.\n\nSee:\n\n\`\`\`\n${conflict}\`\`\`\n`,
    "warning",
  ],
  [
    "one in code under a heading about search",
    `## Search\n\nReplace the index:\n\n\`\`\`sh\n${conflict}\`\`\`\n`,
    "error",
  ],
  ["one in the steps before a merge", `Before merging, run:\n\n\`\`\`sh\n${conflict}\`\`\`\n`, "warning"],
  ["one in commands about other markers", `Run the pytest markers:\n\n\`\`\`sh\n${conflict}\`\`\`\n`, "warning"],
  ["one marker alone", "Use cents.\n>>>>>>> money\n", "warning"],
])("reports %s", async (_, text, severity) => {
  expect(await found(text)).toMatchObject([{ severity }]);
});

test.each([
  ["an underlined heading", "Markers\n=======\n"],
  ["a code span", "Search for `<<<<<<<` first.\n"],
  ["an example", `A conflict looks like this:\n\n\`\`\`\n${conflict}\`\`\`\n`],
  ["an example of a merge", `Expect conflicts.\n\n## Merging\n\nYou will see:\n\n\`\`\`\n${conflict}\`\`\`\n`],
  ["an edit format", "Edit so:\n\n```\n<<<<<<< SEARCH\na\n=======\nb\n>>>>>>> REPLACE\n```\n"],
])("accepts %s", async (_, text) => {
  expect(await found(text)).toEqual([]);
});

test("an old conflict is not new, but a second one is", async () => {
  expect(await found(`# Rules\n\n${conflict}`, conflict)).toEqual([]);
  expect(await found(`${conflict}\n${conflict}`, conflict)).toMatchObject([{ line: 1, related: [{ line: 7 }] }]);
});
