import { readFileSync } from "node:fs";
import fc from "fast-check";
import { countTokens as reference } from "gpt-tokenizer/encoding/o200k_base";
import { expect, test } from "vitest";
import { countTokens } from "../../src/text/tokens.js";

const expected = (text) => reference(text, { disallowedSpecial: new Set() });

test("counts as gpt-tokenizer does, on rules in five languages", () => {
  const lines = readFileSync(new URL("../cases/rule-pairs.jsonl", import.meta.url), "utf8").split("\n");
  expect(lines.map(countTokens)).toEqual(lines.map(expected));
});

test("counts as gpt-tokenizer does, on any mix of scripts and spacing", () => {
  const piece = fc.oneof(
    fc.string(),
    fc.constantFrom(
      "\n",
      "\r\n",
      "  ",
      "\t",
      "'s",
      "'LL",
      "—",
      "→",
      "✅",
      "⚠️",
      "🚀",
      "①",
      "é",
      "\u00a0",
      "说明",
      "규칙",
      "٣",
      "<|endoftext|>",
    ),
    fc.integer({ min: 0x2000, max: 0x2bff }).map(String.fromCodePoint),
    fc.integer({ min: 0x1f000, max: 0x1fbff }).map(String.fromCodePoint),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
      expect(countTokens(pieces.join(""))).toBe(expected(pieces.join("")));
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test("an endless word is counted in parts", () => {
  expect(countTokens("a".repeat(1_000_000)) / 125_000).toBeCloseTo(1, 1);
});
