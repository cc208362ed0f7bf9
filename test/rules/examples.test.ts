import { describe, expect, test } from "vitest";
import { outcomeOf } from "../support/pairs.js";
import { EXAMPLES } from "./examples/index.js";

describe.each(Object.entries(EXAMPLES))("%s", (_, { CONFLICTS, NEAR_MISSES }) => {
  describe.each(Object.entries(CONFLICTS))("finds a conflict in either order: %s", (_, pairs) => {
    test.each(pairs)("%j and %j", async (a, b) => {
      expect(await outcomeOf({ a, b })).toMatchObject({ reported: true });
      expect(await outcomeOf({ a: b, b: a })).toMatchObject({ reported: true });
    });
  });

  describe.each(Object.entries(NEAR_MISSES))("is not misled by %s", (_, pairs) => {
    test.each(pairs)("%j and %j", async (a, b) => {
      expect(await outcomeOf({ a, b })).toMatchObject({ reported: false });
    });
  });
});
