import { describe, expect, test } from "vitest";
import { outcomeOf } from "./pairs.js";

/** Each conflict must be found in either order, and each near miss left alone. Both are lists of pairs by group. */
export function testPairs(title, conflicts, nearMisses) {
  describe.each(Object.entries(conflicts))(title, (_, pairs) => {
    test.each(pairs)("%j and %j", async (a, b) => {
      expect(await outcomeOf({ a, b })).toMatchObject({ reported: true });
      expect(await outcomeOf({ a: b, b: a })).toMatchObject({ reported: true });
    });
  });

  describe.each(Object.entries(nearMisses))("is not misled by %s", (_, pairs) => {
    test.each(pairs)("%j and %j", async (a, b) => {
      expect(await outcomeOf({ a, b })).toMatchObject({ reported: false });
    });
  });
}
