export const CONFLICTS = {
  "the barest orders": [
    ["Use Pino.", "Use Winston."],
    ["Use tabs.", "Use spaces."],
    ["Respond in English.", "Respond in Japanese."],
    ["Commit your changes.", "Do not commit."],
    ["Push when done.", "Never push."],
    ["- Always use pnpm.", "## When patching the importer\n- Use Yarn."],
  ],
  "a reason that comes first": [
    ["Embed the fonts in each PDF.", "To keep downloads small, PDFs must not embed fonts."],
    ["Commit the lockfile.", "Since this is a library, never commit the lockfile."],
  ],
  "an emphasis that is meant word for word": [["No exceptions are thrown.", "Signal errors by throwing exceptions."]],
  conclusions: [["Add a foreign key to each relation.", "The tables are sharded, so we never add foreign keys."]],
  "a reason after a bare comma": [["Model the registry as a singleton.", "No singletons, they make tests flaky."]],
  "a relative clause before the verb": [["Retry failed uploads.", "An upload that fails must never be retried."]],
  "a contrast that comes first": [
    ["Merge main into your branch.", "Instead of merging main into your branch, rebase."],
  ],
  "titles that only look like background": [["Background jobs: Sidekiq", "Run every background job on GoodJob."]],
  "column titles": [
    ["Start the dev server on port 3000.", "| Service | Port |\n|---|---|\n| Dev server | 5173 |"],
    ["Use `os.path` for paths.", "| Use | Instead of |\n|---|---|\n| `pathlib` | `os.path` |"],
  ],
};

export const NEAR_MISSES = {
  "two ways to say one removal": [
    ["Clean up every socket, timer, and watcher.", "Clean up every timer, socket, and temporary folder."],
    ["Do not suppress warnings inline without a reason.", "Never suppress a warning without an inline `// why` note."],
    ["Keep the model independent from Hibernate and Spring.", "The model must not depend on Spring or Hibernate."],
  ],
  "what something is kept free of": [
    ["Tests should not depend on one another.", "Tests should be independent of one another."],
    ["Keep the domain model free of Hibernate.", "Use Hibernate."],
  ],
  "one sentence with other punctuation": [
    ["Webpack `target: web` — must not change.", "Webpack `target: web` must not change."],
  ],
  "two samples of one construct": [
    ["## Interfaces\n- ✅ `interface CartProps { ... }`", "## Interfaces\n- ❌ `interface Props { ... }`"],
  ],
  "two forms of one piece of code": [
    ["Always use `<Button>`.", "Never use `<button>`."],
    ["Use `object`.", "Never use `Object`."],
    ["Always use `git push -f`.", "Never use `git push -F`."],
    ["Always use `fetch(url, { signal })`.", "Never use `fetch(url)`."],
    ["Always call `logger.error(err)`.", "Never call `logger.error(err.message)`."],
  ],
  inventories: [
    ["Write all tests with Pest.", "- pestphp/pest (PEST) - v4\n- phpunit/phpunit (PHPUNIT) - v12"],
    ["Keep it simple.", "| Version | Released |\n| --- | --- |\n| Go 1.21 | August 2023 |\n| Go 1.23 | August 2024 |"],
  ],
  "a check on both sides": [["Validate uploads in the browser.", "Always validate uploads on the server."]],
  "a ban that asks for something": [["Never copy a schema without a link to its source.", "Never copy a schema."]],
  "a fault that is an omission": [
    ["Update the manual with each change.", "## Anti-patterns\n- ❌ Not updating the manual with each change"],
    ["Update the manual with each change.", "## Anti-patterns\n- Not updating the manual with each change"],
  ],
  "what is not required": [["Always add a `@Setup` method.", "No `@Setup` method required."]],
  "a next step": [["Compare their input, then proceed.", "Validate all input."]],
  "an order that its list completes": [["Write the test before the code.", "Before writing any test, you MUST:"]],
  "sections with subjects of their own": [
    ["## React\n- Profile with React DevTools.", "## Angular\n- Profile with Angular DevTools."],
    ["## Plugin pull requests\n- Target branch: `develop`", "## Theme pull requests\n- Target branch: `main`"],
    ["## For the analyzers\n- Maximum C# version: 7.3", "## For the samples\n- Maximum C# version: 12"],
    [
      "## Query pattern\n- Export a named constant with the suffix `Query`.",
      "## Event pattern\n- Export a named constant with the suffix `Event`.",
    ],
  ],
  "what a program or another person does": [
    ["Never edit `.meta` files.", "Unity rewrites `.meta` files whenever it imports an asset."],
    ["Never run `npm publish`.", "The release job runs `npm publish` for each package."],
    ["Never restart the brokers.", "On-call engineers restart the brokers after a patch."],
    ["Never approve pull requests.", "A maintainer must approve every pull request."],
  ],
  "hearsay and the past": [
    ["Bundle with Vite.", "We built with webpack until the autumn."],
    ["Bundle with Vite.", "We bundled with webpack until v3."],
    ["Never use `sudo`.", 'The installer page says "use `sudo` for this step".'],
    ["Use Postgres.", "We left MySQL in 2021."],
    ["Use Postgres.", "The prototype stored everything in MongoDB."],
  ],
  "two negations": [
    ["Use named exports.", "Don't avoid named exports."],
    ["Give each image alt text.", "Images without alt text are not allowed."],
    ["Encrypt backups.", "No backup may sit unencrypted."],
    ["Always read a file before editing it.", "Never edit a file you haven't read."],
  ],
  "two bans that agree": [
    ["Force pushes to main: forbidden", "Never force-push to main."],
    ["Ask before you drop a table.", "Do not drop tables unless the user has confirmed."],
    ["Ask before adding a dependency.", "**Never without approval:**\n- adding dependencies"],
    ["Rebase onto main.", "Instead of merging main into your branch, rebase."],
    ["Leave the lockfile unchanged.", "Make no changes to the lockfile."],
  ],
  "another code span, or the same one as a purpose": [
    ["Import hooks from `@shop/hooks`.", "Never import from `@shop/old-state`."],
    ["Never edit `dist/`.", "To change what is in `dist/`, edit the templates."],
  ],
  "a word in its other sense": [
    ["Comments must be clear and concise.", "Reference the ticket in a comment."],
    [
      "No exceptions are thrown; errors go through the Result type.",
      "Handle errors with Result types, not exceptions.",
    ],
    ["Every change gets a review. No exceptions are allowed.", "Signal errors by throwing exceptions."],
  ],
  "one of several options": [["Store money as integers.", "Store money as minor units, or a decimal string."]],
  "a list of occasions": [["Start a topic branch before any work.", "## When not to use\n- Not on a topic branch"]],
  "a dash of two hyphens in another language": [
    ["Utiliser les factories de `testing/` -- jamais de mocks inline", "Jamais de mocks inline."],
  ],
  remedies: [["Never use `innerHTML`.", "Replace each `innerHTML` with `textContent`."]],
  "a scope that the paragraph states": [
    ["Always use semicolons. This applies to `server/` only.", "Never use semicolons. This applies to `client/` only."],
    ["**Go**\nIndentation: tabs", "**YAML**\nIndentation: spaces"],
    ["Editing Python? Indent by 4 spaces.", "Editing Ruby? Indent by 2 spaces."],
    ['---\nglobs: "**/*.java"\n---\nIndent by 4 spaces.', "In Ruby, indent by 2 spaces."],
  ],
  "cases that people set against each other": [
    ["Keep server data in TanStack Query, never in Zustand.", "Keep UI state in Zustand, never in TanStack Query."],
    ["Take full backups every 7 days.", "Take incremental backups every 6 hours."],
    ["Squash feature PRs.", "Release PRs get a merge commit; never squash them."],
  ],
};
