import { expect, test } from "vitest";
import { lineAt } from "../../src/markdown/blocks.js";
import { parseMarkdown } from "../support/markdown.js";

const { blocks } = parseMarkdown(`---
name: a
---
# Shop
## Tests

Never:
- skip **slow** tests
  - even \`e2e\`

| Tool | Job |
| --- | --- |
| a | [b](docs/b.md) |

\`\`\`sh
cd api
make
\`\`\`
`);
const texts = (list) => list.map(({ text }) => text);

test("a block knows its line, headings and lead-ins", () => {
  const nested = blocks.find(({ text }) => text === "even `e2e`");
  expect(nested).toMatchObject({
    line: 9,
    item: { depth: 1 },
    spans: [{ kind: "code", value: "e2e", start: 5, end: 10 }],
  });
  expect(texts(nested.headings)).toEqual(["Shop", "Tests"]);
  expect(texts(nested.leadIns)).toEqual(["Never:", "skip slow tests"]);
});

test("a row keeps its cells and header, and code its lines", () => {
  const [row, code] = blocks.slice(-2);
  expect(row).toMatchObject({
    cells: ["a", "b"],
    header: ["Tool", "Job"],
    spans: [{ kind: "link", value: "docs/b.md" }],
  });
  expect(lineAt(code, code.text.indexOf("make"))).toBe(17);
});
