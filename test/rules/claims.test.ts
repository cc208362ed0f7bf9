import fc from "fast-check";
import { expect, test } from "vitest";
import { claimsOf } from "../../src/rules/claims.js";
import { clashOf } from "../../src/rules/clash.js";
import { mayClashWith } from "../../src/rules/triggers.js";
import { TextBlob } from "../../src/snapshot/text-blob.js";

const blobOf = (text) => new TextBlob("id", new TextEncoder().encode(text));
const read = (text) => claimsOf(blobOf(text));

test("gives each choice its option, polarity, stance and line", () => {
  const choices = read("# Set-up\n\nKeep it small.\nUse pnpm, not npm.\n\nRun `yarn build`.").filter(
    ({ kind }) => kind === "choice",
  );
  expect(
    choices.map(({ option, negated, stance, clause }) => [option, negated, stance, clause.statement.line]),
  ).toEqual([
    ["pnpm", false, "stated", 4],
    ["npm", true, "stated", 4],
    ["yarn", false, "shown", 6],
  ]);
});

test.each([
  ["Use Node 20.11 or newer.", { measure: "Node", value: [20, 11], bound: "min" }],
  ["Split files over 300 lines.", { measure: "file length", value: [300], bound: "max" }],
  ["CI fails below 80% coverage.", { measure: "coverage", value: [80], bound: "min" }],
  ["Set the lease to half a minute.", { value: [30], bound: "exact" }],
])("reads the quantity in %j", (text, quantity) => {
  expect(read(text).filter(({ kind }) => kind === "quantity")).toMatchObject([quantity]);
});

test("raw text shows which files cannot clash with a rule", () => {
  const mayClash = mayClashWith(read("Always use pnpm.\n\nNever edit barrel files."));
  const passes = (text) => mayClash(blobOf(text));
  expect(["Use **Yarn**.", "Change the re-exports.", "패키지는 얀으로"].map(passes)).toEqual([true, true, true]);
  expect(passes("Draw the release chart.")).toBe(false);
});

const PIECES =
  `use never always not no only unless if when without instead of it and or but so is are must ask before commit pnpm
  yarn tabs 2 80% Node lines constructor __proto__ toString \`a=b\` \`x/y\` \` " ( ) , . : ; - | # ❌ 。 \n \n\n \n-`.split(
    / +/,
  );
const texts = fc.array(fc.constantFrom(...PIECES), { maxLength: 25 }).map((pieces) => pieces.join(" "));

test("reads any text, and judges a pair alike in either order", () => {
  fc.assert(
    fc.property(texts, texts, (first, second) => {
      const others = read(second);
      for (const a of read(first))
        for (const b of others.filter(({ family, side }) => family === a.family && side !== a.side))
          expect(clashOf(a, b)).toBe(clashOf(b, a));
    }),
    { seed: 4, numRuns: 1000 },
  );
});
