export const CONFLICTS = {
  wordings: [
    ["We deploy with Kamal.", "Deployments are done with Capistrano."],
    ["Paginate with Pagy.", "- Pagination → Kaminari"],
    ["Reach for Luxon to format dates.", "Date maths is done with Day.js."],
    ["The backend is built on FastAPI.", "New endpoints are Flask blueprints."],
    ["Use shadcn for the UI.", "Build the UI out of MUI components."],
    ["Write CSS with Sass.", "We don't use Sass or any other preprocessor."],
    ["Use Moment for dates.", "Moment is deprecated."],
    ["- **Prisma**: database access", "Query the database with Drizzle."],
    ["Database: PostgreSQL 16", "The database is MySQL 8."],
    ["Use Yarn.", "Stay off Yarn."],
    ["You may use npm.", "Only ever use pnpm."],
    ["Tab titles are ALL CAPS.", 'Tab titles use sentence case: "Recent orders".'],
    ["Table names are plural.", "Name a table after its row, in the singular."],
  ],
  topics: [
    ["Stage your work with `git add -A`.", "Stage files by name."],
    ["Business logic lives in service classes.", "Keep business logic in the models."],
    ["Select elements by role.", "Locate elements through `data-testid`."],
    ["Write every migration by hand.", "Migrations are generated."],
    ["Keep commit messages to a single line.", "Every commit needs a body."],
  ],
};

export const NEAR_MISSES = {
  agreement: [
    ["Test files start with `test_` or end with `_test.py`.", "Name test files with the `test_` prefix."],
    ["Keep tests in the same package.", "Test files always use the `_test.go` suffix."],
    ["Always ensure that all tests pass.", "Commit only the related subset."],
    ["Choose Vitest over Jest.", "Don't add Jest."],
    ["Use pnpm.", "Yarn is not supported."],
    ["Use pnpm.", "Yarn lockfiles must be deleted."],
    ["Use Vitest.", "We are migrating away from Jest."],
    ["Business logic lives in services.", "Keep controllers thin, with no business logic."],
    ["Present a plan first.", "Once the plan is approved, start coding right away."],
  ],
  purposes: [
    ["Postgres is the primary datastore.", "Use SQLite for tests."],
    ["Use Zustand for client state.", "Use React Context for theming."],
    ["Use the ORM for queries.", "Use raw SQL for reporting queries."],
    ["Select elements by role.", "Select by `data-testid` only when necessary."],
    ["Store timestamps in UTC.", "Display times in the local timezone."],
    ["Open PRs as drafts.", "Mark the PR ready for review once CI is green."],
    ["Use PascalCase for components.", "Use camelCase for component props."],
    ["Be concise.", "Define comprehensive interfaces for API responses."],
    ["Use pytest.", "Mock with `unittest.mock`."],
  ],
};
