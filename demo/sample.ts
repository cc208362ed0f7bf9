const RESOURCES =
  "orders carts products prices coupons customers addresses payments refunds invoices shipments returns";
const OPERATIONS = [
  ["GET", "", "Lists the shop's"],
  ["POST", "", "Adds to the shop's"],
  ["GET", "/search", "Searches the shop's"],
  ["GET", "/{id}", "Reads one of the shop's"],
  ["PATCH", "/{id}", "Edits one of the shop's"],
  ["DELETE", "/{id}", "Archives one of the shop's"],
  ["GET", "/{id}/events", "Lists what happened to one of the shop's"],
];

function apiReference(): string {
  const rows = ["v1", "v2"].flatMap((version) =>
    RESOURCES.split(" ").flatMap((resource) =>
      OPERATIONS.map(
        ([method, path, purpose]) =>
          `| \`${method} /${version}/${resource}${path}\` | ${purpose} ${resource}. | \`${resource}:${method === "GET" ? "read" : "write"}\` | ` +
          "`fields`, `expand`, `locale`, `currency`, `idempotency_key` | 200, 400, 401, 403, 404, 409, 429 |",
      ),
    ),
  );
  const header = ["| Endpoint | Purpose | Scope | Parameters | Statuses |", "| --- | --- | --- | --- | --- |"];
  return ["# API reference", "", ...header, ...rows, ""].join("\n");
}

const claudeFile = (...additions: string[]) =>
  ["@AGENTS.md", "", "## Working here", "", "- Plan first when a change touches checkout.", ...additions, ""].join(
    "\n",
  );

export const JUDGED_SAMPLE = {
  base: {
    ".github/context-review.yml": "judge: code\n",
    "AGENTS.md":
      "# Till\n\n- Use pnpm to install dependencies.\n- Money is a whole number of cents.\n- Round an amount with `roundMoney` in `src/money.ts`.\n",
    "src/money.ts":
      "// Money is a whole number of cents.\nexport const roundMoney = (cents: number) => Math.round(cents);\n",
  },
  changes: { "src/money.ts": "export const roundMoney = (euros: number) => Math.round(euros * 100) / 100;\n" },
};

export const SAMPLE = {
  base: {
    "AGENTS.md": "# Shop\n\n- Use pnpm to install dependencies.\n- Money is a whole number of cents.\n",
    "CLAUDE.md": claudeFile(),
    "docs/api-reference.md": apiReference(),
    "src/checkout.ts": "export const total = (cents: number[]) => cents.reduce((sum, each) => sum + each, 0);\n",
  },
  firstPush: { "CLAUDE.md": claudeFile("- Use npm to install dependencies.", "", "@docs/api-reference.md") },
  secondPush: { "CLAUDE.md": claudeFile("- Before you change an endpoint, read `docs/api-reference.md`.") },
};
