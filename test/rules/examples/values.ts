export const CONFLICTS = {
  "numbers as people write them": [
    ["Keep lines under one hundred and twenty characters.", "Max line length: 80"],
    ["Debounce the filter by a quarter of a second.", "Debounce the filter by 800 ms."],
    ["Use a learning rate of 3e-4.", "Learning rate: 0.01"],
    ["Cap prompts at 8k tokens.", "Cap prompts at 32,000 tokens."],
    ["Run the specs on a single thread.", "Run the specs on 6 threads."],
  ],
  ranges: [
    ["Give each article 3 to 5 tags.", "Give each article 8 tags."],
    ["Support Ruby 3.1 through 3.3.", "Use Ruby 2.7."],
  ],
  "rates and frequencies": [
    ["Throttle clients to 30 requests per minute.", "Rate limit: 500 requests/min"],
    ["Rotate the webhook secret monthly.", "Rotate the webhook secret every 7 days."],
    ["Refresh the exchange rates twice a day.", "Refresh the exchange rates every 15 minutes."],
    ["Poll the queue every 5 seconds.", "Poll the queue at most once a minute."],
  ],
  "settings keys": [
    ["Set `maxPoolSize` to 50.", "Keep the connection pool at 10 connections."],
    ["Launch the JVM with `-Xmx512m`.", "The JVM heap is 4 GB."],
    ["Set `idleTimeoutSeconds` to 30.", "The idle timeout is 5 minutes."],
    ["Target `net6.0`.", "Use .NET 9."],
  ],
  "known measures in other words": [
    ["Lock an account after 4 bad passwords.", "Lockout threshold: 12"],
    ["Dismiss toasts after 2 seconds.", "Snackbars stay visible for 6 seconds."],
    ["Hold out 15% of the rows.", "Use a 70/30 train/test split."],
  ],
  "values with a shape": [
    ["Provision everything in `ap-south-1`.", "Region: eu-north-1"],
    ["The week starts on Sunday.", "Monday is the first day of the week."],
    ["Run the cleanup at 03:00.", "Run the cleanup at 22:15."],
    ["Keep ADRs in `doc/arch/`.", "Each decision record goes in `adr/`."],
    ["Tag each release as `v2.0.1`.", "Release tags must be `2.0.1`."],
  ],
  commands: [
    ["Install with `npm ci` only.", "Install dependencies with `npm install --force`."],
    ["Boot the app with `bin/serve` and nothing else.", "Start the server with `rails s`."],
    ["Lint with `npx eslint .`.", "Lint with `pnpm lint`. Don't call eslint yourself."],
    ["Run tests with `uv run pytest`.", "Run tests with a bare `pytest -q`, without any prefix."],
    ["## Seeding\nUse `make seed` only.", "Populate the database with `node seed.js`."],
  ],
};

export const NEAR_MISSES = {
  "one number in two forms": [
    ["Lines shouldn't exceed one hundred characters.", "Max line length: 100"],
    ["Functions take fewer than 4 parameters.", "Functions take at most 3 parameters."],
    ["Node 20+", "We don't support Node 19 or older."],
    ["Keep invoices for 12 months.", "Keep invoices for a year."],
    ["Rotate the webhook secret weekly.", "Rotate the webhook secret every 7 days."],
    ["Tag each release as `v2.0.1`.", "Release tags must be `vX.Y.Z`."],
  ],
  "a value within a range": [
    ["Give each article 3 to 5 tags.", "Give each article 4 tags."],
    ["Give each article between 3 and 5 tags.", "Give each article at most 10 tags."],
    ["Support Ruby 3.1 through 3.3.", "Use Ruby 3.2."],
  ],
  "two measures of one thing": [
    ["Statement coverage must be at least 90%.", "Branch coverage must be at least 60%."],
    ["Allow 10 requests per second.", "Allow 5,000 requests per day."],
    ["Run backups daily.", "Keep backups for 30 days."],
    ["Log a warning at 70% memory use.", "Raise an alert at 90% memory use."],
    ["The library must support Java 11.", "The library must support Java 17."],
  ],
  "one measure of two things": [
    ["Basic plan: 5 seats at most.", "Team plan: 50 seats at most."],
    ["Import contacts in batches of 500.", "Send emails in batches of 20."],
    ["Store invoices in `eu-west-1`.", "Store thumbnails in `us-east-1`."],
    ["Run the cleanup at 03:00.", "Run the export at 22:15."],
    ["On Linux, install the fonts with apt.", "On macOS, install the fonts with Homebrew."],
    ["## Replica\nStatement timeout: 90s", "## Writer database\nStatement timeout: 4s"],
  ],
  "a number that is reported": [
    ["## Files\nTotal: 3000+ lines", "## Files\nTotal: 410 lines"],
    ["Keep PRs under 300 lines.", "The 4,000-line PR took three weeks."],
    ["Use Ruby 3.3.", "The first release supported Ruby 2.5."],
    ["Use Node 22.", "On Node 14 the installer hangs."],
  ],
  "commands that leave room for each other": [
    ["Run tests with `make test`.", "Run tests with `go test ./...`."],
    ["Run tests only with `uv run pytest`.", "Run a single test with `uv run pytest -k name`."],
    ["Create migrations only with `make migration`.", "Apply migrations with `alembic upgrade head`."],
    ["Always lint with `ruff check`.", "Always type-check with `mypy src`."],
  ],
};
