import { expect, test } from "vitest";
import { reviewChange } from "../support/review.js";

test("traces growth to the imported file", async () => {
  const base = { "CLAUDE.md": "# Shop\n", "docs/guide.md": "Keep totals in cents.\n" };
  const { agents } = await reviewChange(base, { "CLAUDE.md": "# Shop\n\n@docs/guide.md\n" });
  expect(agents).toHaveLength(1);
  expect(agents[0].files).toContainEqual(
    expect.objectContaining({ path: "docs/guide.md", arrival: { by: "import", from: "CLAUDE.md", line: 3 } }),
  );
});
