import { expect, test } from "vitest";
import { readCases } from "../support/cases.js";
import { outcomeOf, parsePairs, scoreOf } from "../support/pairs.js";
import { testPairs } from "../support/test-pairs.js";

const CONFLICTS = {
  tools: [
    ["Package manager: pnpm", "Install dependencies with Yarn."],
    ["Biome formats all our code.", "Format with Prettier."],
    ["Always use pnpm.", "Run `npm install`."],
    ["Use Vitest instead of Jest.", "Write tests with Jest."],
    ["| Job | Tool |\n|---|---|\n| ORM | Prisma |", "Query the database through Drizzle."],
  ],
  styles: [
    ["Indent with tabs.", "Indentation: 4 spaces"],
    ["Use camelCase for functions, PascalCase for classes.", "Function names are snake_case."],
    ["Semicolons: never", "End every statement with a semicolon."],
    ["Write commit messages in English.", "Commit messages must be written in German."],
    ["Invoice numbers must be uppercase.", "Write invoice numbers in lowercase."],
  ],
  quantities: [
    ["Line length: 88", "Wrap lines at 120 characters."],
    ["Use Node 18.", "Requires Node 20 or newer."],
    ["Set the upload timeout to 30 seconds.", "The upload timeout is 2 minutes."],
    ["Functions must not exceed 40 lines.", "Keep functions under 80 lines."],
    ["Use `seed=7` everywhere.", "The seed is 42."],
    ["Exports are purged after 14 days.", "Keep an export for 60 days before purging it."],
    ["The access token TTL is one hour.", "Access tokens expire after 15 minutes."],
    ["Go version: 1.21", "Use Go 1.23."],
    ["Train with a batch size of 256.", "The batch size is 64."],
  ],
  assignments: [
    ["Seed the database only with `make seed`.", "Seed the database with `bin/rails db:seed`."],
    ["Put migrations in `db/migrate/`.", "Migrations live in `sql/changes/`."],
    ["Send SMS through Pigeon.", "SMS is sent via Courier."],
    ["Reports use the `slow` queue.", "Put reports on the `fast` queue."],
  ],
  acts: [
    ["Never log session tokens.", "Log the session token with each failure."],
    ["## Don't\n- Create barrel files", "Add a barrel file to each folder."],
    ["`vendor/` is read-only.", "Patch the files in `vendor/`."],
    ["Never skip the smoke tests.", "Skip the smoke tests."],
    ["Ask before adding a dependency.", "Add dependencies without asking."],
    ["Never commit unless asked.", "Commit after every step."],
    ["Leave pushing to me.", "Always push."],
    ["Turn source maps off.", "Enable source maps."],
    ["You're not allowed to open `secrets.toml`.", "Read `secrets.toml` for the keys."],
    ["No presenters, anywhere.", "Reach for presenters in views."],
    ["Close tickets once they ship.", "Only the maintainer closes a ticket."],
    ["Generated clients are checked in.", "Keep generated clients out of git."],
    ["Every endpoint needs a tracing annotation.", "We stopped adding tracing annotations."],
    ["Update the changelog.", "Leave the changelog alone."],
    ["Feature work happens in a worktree.", "Worktrees break our tooling and must not be created."],
    ["Deploy on every merge.", "We deploy only on Tuesdays."],
    ["Regenerate all fixtures.", "Regenerate only the broken fixtures."],
  ],
};

const NEAR_MISSES = {
  agreement: [
    ["Use pnpm, not npm.", "Never use npm."],
    ["Use Vitest instead of Jest.", "## Don't\n- Use Jest"],
    ["Never skip the tests.", "Always run the tests."],
    ["Don't forget to update the changelog.", "Always update the changelog."],
    ["Never deploy without a tag.", "Always deploy."],
    ["Set the upload timeout to 2 minutes.", "The upload timeout is 120 seconds."],
    ["Requires Node 20 or newer.", "Use Node 22."],
    ["Ask before adding a dependency.", "Add dependencies with `uv add`."],
    ["Keep pull requests under 300 lines.", "A pull request must never exceed 900 lines."],
    ["Take out `dump()` calls before you commit.", "Committed code contains no `dump()`."],
    ["Deploy only from CI.", "Deploy on every merge."],
    ["Log only IDs.", "Log every failed request."],
  ],
  mentions: [
    ["Use pnpm.", "We used Yarn until the rewrite."],
    ["Use pnpm.", "Publish the package to npm."],
    ["Use pnpm.", "Never run `pnpm publish`."],
    ["Use pnpm.", "Use npm or Yarn."],
    ["Use pnpm.", "## Rejected alternatives\n- Use Yarn"],
    ["Use Vitest.", "Never import `expect` from Vitest."],
    ["Never push.", "The release bot pushes after each merge."],
    ["Coverage must be at least 80%.", "Coverage: 78%"],
    ["Never use `eval`.", "Replace `eval` with a parser."],
  ],
  scopes: [
    ["## Python\nUse double quotes.", "## TypeScript\nUse single quotes."],
    ["In `apps/web`, use pnpm.", "In `apps/mobile`, use Yarn."],
    ["Mock the database in unit tests.", "Never mock the database in integration tests."],
    ["## Checkout\nAlways retry.", "## Ledger\nNever retry."],
    ["The billing service uses Flask.", "The search service uses FastAPI."],
    ["Access tokens last 15 minutes.", "Refresh tokens last 14 days."],
    ["Use camelCase for functions.", "Use PascalCase for classes."],
  ],
  objects: [
    ["Always commit the lockfile.", "Never commit `.env`."],
    ["Log the order number.", "Never log the card number."],
    ["Push your branch.", "Never push tags."],
    ["Lint only with `ruff check`.", "Type-check only with `mypy src`."],
    ["Build wheels with Anvil.", "Upload wheels with Courier."],
    ["Test with Chrome.", "Test with Firefox."],
    ["Add the `bug` label to regressions.", "Add the `urgent` label to regressions."],
    ["Prefer named exports.", "## Don't\n- Use default exports"],
  ],
  exceptions: [
    ["Never use `any`, except in generated code.", "Use `any` in generated code."],
    ["Use Docker.", "If Docker is unavailable, use Podman."],
    ["Never commit unless asked.", "When the user asks, commit."],
  ],
};

testPairs("finds conflicting %s", CONFLICTS, NEAR_MISSES);

// The engine was tuned on both files, so these floors guard against regressions and measure nothing.
test.each([
  { file: "rule-pairs.jsonl", precision: 0.98, recall: 0.8 },
  { file: "more-rule-pairs.jsonl", precision: 0.97, recall: 0.62 },
])("holds its floors on $file", { timeout: 300_000 }, async ({ file, precision, recall }) => {
  const outcomes = [];
  for (const pair of readCases(file)) outcomes.push(await outcomeOf(pair));
  const score = scoreOf(outcomes);
  expect(score.wronglyBlocked).toBe(0);
  expect(score.precision).toBeGreaterThanOrEqual(precision);
  expect(score.recall).toBeGreaterThanOrEqual(recall);
});

test("names the line of a file of pairs that is not a pair", () => {
  expect(() => parsePairs('{"a":"x","b":"y","label":"conflict"}\n{"a":1}')).toThrow("Line 2");
});
