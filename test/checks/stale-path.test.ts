import { describe, expect, test } from "vitest";
import { audited, introduced, reviewChange } from "../support/review.js";

const found = (base, changes) => introduced("stale-path", base, changes);
const tree = {
  "src/billing/tax.ts": "tax",
  "src/billing/fees.ts": "fees",
  "src/main.ts": "main",
  "docs/ops.md": "ops",
};
const saying = (text, more = {}) => ({ ...tree, ...more, "AGENTS.md": `${text}\n` });
const fence = (language, ...lines) => [`\`\`\`${language}`, ...lines, "```"].join("\n");
const deleteTax = { "src/billing/tax.ts": null };
const renameTax = { ...deleteTax, "src/billing/vat.ts": "tax" };
const moveBilling = { ...deleteTax, "src/billing/fees.ts": null, "lib/pay/tax.ts": "tax", "lib/pay/fees.ts": "fees" };

describe("a change that takes a path away", () => {
  test.each(["gradlew", "mvnw"])("is reported where a command runs the wrapper %s", async (wrapper) => {
    const base = saying(`Run \`./${wrapper} test\`.`, { [wrapper]: "#!/bin/sh\n" });
    expect(await found(base, { [wrapper]: null })).toMatchObject([{ cause: { path: wrapper } }]);
  });

  test("is reported in the untouched file, with its cause", async () => {
    expect(await found(saying("# Rules\n\nRates are in `src/billing/tax.ts`."), deleteTax)).toMatchObject([
      {
        path: "AGENTS.md",
        line: 3,
        severity: "warning",
        cause: { path: "src/billing/tax.ts", side: "base" },
        message:
          "This change removes `src/billing/tax.ts`. The text still sends Codex to the old path. " +
          "Name what replaces it, or remove the reference.",
      },
    ]);
  });

  test.each([
    ["prose", "Rates are in src/billing/tax.ts.", "Rates are in src/billing/vat.ts."],
    ["a link", "See [rates](./src/billing/tax.ts#L4).", "See [rates](./src/billing/vat.ts#L4)."],
    ["a link's text", "[src/billing/tax.ts](src/billing/tax.ts)", "[src/billing/vat.ts](src/billing/vat.ts)"],
    [
      "a link whose text is code",
      "[`src/billing/tax.ts`](src/billing/tax.ts)",
      "[`src/billing/vat.ts`](src/billing/vat.ts)",
    ],
    ["a link by reference", "See [rates][r].\n\n[r]: src/billing/tax.ts", "[r]: src/billing/vat.ts"],
    ["a link from the root", "See [rates](/src/billing/tax.ts).", "See [rates](/src/billing/vat.ts)."],
    ["a line number", "See `src/billing/tax.ts:40`.", "See `src/billing/vat.ts:40`."],
    ["a command", "Run `tsx src/billing/tax.ts --dry`.", "Run `tsx src/billing/vat.ts --dry`."],
    ["an option", "Run `tool --in=src/billing/tax.ts`.", "Run `tool --in=src/billing/vat.ts`."],
    ["a fence", fence("sh", "cd src", "tsx billing/tax.ts"), "tsx billing/vat.ts"],
    ["a table", "| a | b |\n| - | - |\n| x | `src/billing/tax.ts` |", "| x | `src/billing/vat.ts` |"],
    ["a name alone", "Rates are in `tax.ts`.", "Rates are in `vat.ts`."],
    ["the end of a path", "Rates are in `billing/tax.ts`.", "Rates are in `billing/vat.ts`."],
    ["a module's name", "Import from `src/billing/tax`.", "Import from `src/billing/vat`."],
    ["an alias", "Import from `@/billing/tax`.", "Import from `@/billing/vat`."],
    ["a mention that no agent imports", "Read @src/billing/tax.ts", "Read @src/billing/vat.ts"],
    ["a real example", "Copy a module, e.g. `src/billing/tax.ts`.", "Copy a module, e.g. `src/billing/vat.ts`."],
    ["a prohibition", "Never edit `src/billing/tax.ts`.", "Never edit `src/billing/vat.ts`."],
    ["Chinese prose", "税率见src/billing/tax.ts。", "税率见src/billing/vat.ts。"],
    ["a tree", fence("", "shop/", "└── src/", "    └── billing/", "        └── tax.ts"), "        └── vat.ts"],
  ])("follows a rename in %s", async (_, text, line) => {
    const [finding, ...others] = await found(saying(text), renameTax);
    expect(others).toEqual([]);
    expect(finding.edits).toMatchObject([{ kind: "replace", lines: [line] }]);
  });

  test("gives one finding for a folder that many lines name", async () => {
    const text = "- `src/billing/` is old.\n- `src/billing/tax.ts`\n- `src/billing/fees.ts`, `src/billing/*.ts`";
    const [finding, ...others] = await found(saying(text), moveBilling);
    expect(others).toEqual([]);
    expect(finding.message).toContain("`src/billing/` to `lib/pay/`");
    expect(finding.related.map(({ line }) => line)).toEqual([2, 3]);
    expect(finding.edits.flatMap(({ lines }) => lines)).toEqual([
      "- `lib/pay/` is old.",
      "- `lib/pay/tax.ts`",
      "- `lib/pay/fees.ts`, `lib/pay/*.ts`",
    ]);
  });

  test("gives one finding for many separate files", async () => {
    const names = ["a1", "b1", "c1", "d1", "e1"].map((name) => `src/${name}.ts`);
    const base = saying(
      names.map((name) => `- \`${name}\``).join("\n"),
      Object.fromEntries(names.map((name) => [name, name])),
    );
    expect(await found(base, Object.fromEntries(names.map((name) => [name, null])))).toHaveLength(1);
  });

  const source = "const rate = 19;\nconst floor = 0;\nconst ceiling = 99;\n";
  test.each([
    ["keeps its name", "lib/tax.ts", source.replace("99", "100")],
    ["keeps its stem", "src/billing/tax.tsx", source.replace("99", "100")],
    ["keeps most of its lines", "src/billing/levy.ts", `${source}export {};\n`],
  ])("finds an edited file that %s", async (_, path, content) => {
    const base = saying("See `src/billing/tax.ts`.", { "src/billing/tax.ts": source });
    const [finding] = await found(base, { ...deleteTax, [path]: content });
    expect(finding.edits[0].lines).toEqual([`See \`${path}\`.`]);
  });

  test.each([
    ["has only its name", source, "lib/tax.ts", "something else"],
    ["is empty like it", "", "src/billing/other.ts", ""],
    ["is the index of its parts", source, "src/billing/tax/index.ts", "export {};"],
  ])("offers no edit for a new file that %s", async (_, old, path, content) => {
    const base = saying("See `src/billing/tax.ts`.", { "src/billing/tax.ts": old });
    const [finding] = await found(base, { ...deleteTax, [path]: content });
    expect(finding.edits).toBeUndefined();
  });

  test("gives one finding and one fix for a folder that several files name", async () => {
    const more = {
      "web/AGENTS.md": "Fees come from `src/billing/fees.ts`.\n",
      ".agents/skills/pay/SKILL.md": "---\nname: pay\ndescription: Pays.\n---\n\nSee [more](more.md).\n",
      ".agents/skills/pay/more.md": "Start in `src/billing/`.\n",
    };
    const [finding, ...others] = await found(saying("See `src/billing/tax.ts`.", more), moveBilling);
    expect(others).toEqual([]);
    expect([finding, ...finding.related].map(({ path }) => path)).toEqual(finding.edits.map(({ path }) => path));
    expect(finding).toMatchObject({ path: "AGENTS.md", fix: "Update the 3 references in 3 files." });
  });

  test("keeps what can be corrected apart from what is gone", async () => {
    const more = { "src/billing/old.ts": "old" };
    const base = saying("- `src/billing/tax.ts`\n- `src/billing/old.ts`", more);
    const findings = await found(base, { ...moveBilling, "src/billing/old.ts": null });
    expect(findings.map(({ line, edits }) => [line, edits?.length])).toEqual([
      [1, 1],
      [2, undefined],
    ]);
  });

  test("reports the other places when the policy ignores the first", async () => {
    const more = {
      "web/AGENTS.md": "See `src/billing/tax.ts`.\n",
      ".github/context-review.yml": "ignore: [/AGENTS.md]\n",
    };
    expect(await found(saying("See `src/billing/tax.ts`.", more), deleteTax)).toMatchObject([
      { path: "web/AGENTS.md" },
    ]);
  });

  test("rewrites the reference and not the same letters elsewhere on its line", async () => {
    const base = {
      "AGENTS.md": "The lib target is `cargo build --lib`; helpers are in `lib`.\n",
      "lib/money.ts": "cents",
    };
    const [finding] = await found(base, { "lib/money.ts": null, "shared/money.ts": "cents" });
    expect(finding.edits[0].lines).toEqual(["The lib target is `cargo build --lib`; helpers are in `shared`."]);
  });

  test("reports a path that skipped a level when its file goes", async () => {
    const base = saying("The lexer is `native/lexer.rs`.", {
      "native/src/lexer.rs": "lex",
      "native/build.rs": "build",
    });
    expect(await found(base, { "native/src/lexer.rs": null })).toHaveLength(1);
  });

  const specs = { "src/a.spec.ts": "a", "src/billing/b.spec.ts": "b" };
  test.each([
    ["Tests are `src/**/*.spec.ts`.", { "src/a.spec.ts": null, "src/billing/b.spec.ts": null }, 1],
    ["Tests are `*.spec.ts`.", { "src/a.spec.ts": null, "src/billing/b.spec.ts": null }, 1],
    [
      "Tests are `src/**/*.{spec,test}.ts`.",
      { "src/a.spec.ts": null, "src/billing/b.spec.ts": null, "src/a.test.ts": "a" },
      0,
    ],
    ["Tests are `src/**/*.spec.ts`.", { "src/a.spec.ts": null }, 0],
    ["Never add `*.spec.ts`.", { "src/a.spec.ts": null, "src/billing/b.spec.ts": null }, 0],
  ])("the glob in %j after %j gives %d", async (text, changes, count) => {
    expect(await found(saying(text, specs), changes)).toHaveLength(count);
  });

  test("does not take an unrelated new file for the old one", async () => {
    const base = saying("See `src/billing/index.ts`.", { "src/billing/index.ts": source });
    const [finding] = await found(base, { "src/billing/index.ts": null, "web/index.ts": "other" });
    expect(finding.edits).toBeUndefined();
  });

  test("reads a path from the folder that a heading names", async () => {
    const base = saying("## Billing (`src/billing/`)\n\n- `tax.ts` has the rates.", { "web/tax.ts": "other" });
    expect(await found(base, deleteTax)).toHaveLength(1);
  });

  test("reads a path from a nested file and from the package around it", async () => {
    const base = {
      "pkg/src/AGENTS.md": "See `../test/all.ts` and `docs/pkg.md`.\n",
      "pkg/test/all.ts": "a",
      "pkg/docs/pkg.md": "b",
    };
    expect(await found(base, { "pkg/test/all.ts": null, "pkg/docs/pkg.md": null })).toHaveLength(2);
  });

  test("reports the links that a moved context file leaves behind", async () => {
    const text = "See [the runbook](runbook.md).\n";
    const base = { "api/AGENTS.md": text, "api/runbook.md": "run" };
    const [finding] = await found(base, { "api/AGENTS.md": null, "web/AGENTS.md": text });
    expect(finding.edits[0].lines).toEqual(["See [the runbook](../api/runbook.md)."]);
  });

  test.each([
    ["is updated", "See `src/billing/tax.ts`.", { ...renameTax, "AGENTS.md": "See `src/billing/vat.ts`.\n" }],
    ["tells of the removal", "", { ...deleteTax, "AGENTS.md": "`src/billing/tax.ts` was removed.\n" }],
    ["forbids creating it", "Do not create `src/billing/tax.ts`.", deleteTax],
    ["allows for its absence", "Read `src/billing/tax.ts` if it exists.", deleteTax],
    ["calls it generated", "`src/billing/tax.ts` is generated by the build.", deleteTax],
    ["names a file that is now ignored", "See `src/billing/tax.ts`.", { ...deleteTax, ".gitignore": "tax.ts\n" }],
    ["still leads to it by name", "See `tax.ts`.", { ...deleteTax, "lib/tax.ts": "tax" }],
    ["names a folder that keeps other files", "See `src/billing/`.", deleteTax],
    ["names a longer path", "See `legacy/src/billing/tax.ts`.", deleteTax],
    ["draws another tree", fence("", "v2/", "└── web/", "    └── docs/"), { "docs/ops.md": null }],
    ["is a URL", "See https://example.com/src/billing/tax.ts.", deleteTax],
    ["is a comment", "<!-- src/billing/tax.ts -->", deleteTax],
    ["is a log", "## Changelog\n\n- Split `src/billing/tax.ts`.", deleteTax],
    ["is a plain word", "Branch from `docs`, never from the docs of others.", { "docs/ops.md": null }],
  ])("stays silent when the text %s", async (_, text, changes) => {
    expect(await found(saying(text), changes)).toEqual([]);
  });

  test("an ignored line does not hide the others", async () => {
    const text = "<!-- context-review-ignore stale-path: old -->\n`src/billing/tax.ts`\n\nSee `src/billing/tax.ts`.";
    const changes = { ...deleteTax, "AGENTS.md": `${text}\n` };
    expect(await found(saying(text.replace(/.*\n/, "")), changes)).toMatchObject([{ line: 4, related: [] }]);
  });

  test("leaves imports to broken-import, and MEMORY.md alone", async () => {
    const base = { ...tree, "CLAUDE.md": "@docs/ops.md\n@MEMORY.md\n", "MEMORY.md": "Fixed `src/billing/tax.ts`.\n" };
    expect(await found(base, { ...deleteTax, "docs/ops.md": null })).toEqual([]);
  });
});

describe("a path that never existed", () => {
  const written = (text, more) => found(saying("# Rules", more), { "AGENTS.md": `# Rules\n\n${text}\n` });

  test.each([
    "Rates are in `src/billing/rates.ts`.",
    "Read [the guide](guides/start.md) first.",
    "See `src/ledger/post.ts`.",
    "Before a release, read `handbook/release.md`.",
    "See docs/design.md for details.",
    "- **Rates**: `src/billing/rates.ts`",
    "Workers live in `src/jobs/`.",
    "Never edit `src/billing/rates.ts` by hand.",
    "## Conventions\n\n- Rates are in `src/billing/rates.ts`.",
    fence("sh", "node src/seed.js"),
  ])("is reported in %j", async (text) => {
    expect(await written(text)).toHaveLength(1);
  });

  test.each([
    ["Run `./scripts/verify`.", 1],
    ["Run `go run ./cmd/server`.", 1],
    ["Run `node ./scripts/build`.", 0],
    ["Run `go build -o ./cmd/server ./cmd/api`, then `./cmd/server`.", 0],
  ])("is looked for without an extension in %j", async (text, count) => {
    expect(await written(text, { "scripts/build.js": "", "cmd/api/main.go": "" })).toHaveLength(count);
  });

  test("gets a fix when only the letter case is wrong", async () => {
    const [finding] = await written("See `docs/OPS.md`.");
    expect(finding.edits[0].lines).toEqual(["See `docs/ops.md`."]);
  });

  test("is reported by its name alone in a list of files that exist", async () => {
    const list = (...names) => names.map((name) => `- \`${name}.ts\` has one job`).join("\n");
    expect(await written(list("tax", "fees", "main", "dues"))).toMatchObject([{ line: 6 }]);
    expect(await written(list("tax", "dues"))).toEqual([]);
  });

  test("gets no such fix when the link would stay dead", async () => {
    const [finding] = await written("See [rates](Tax.ts).");
    expect(finding.edits).toBeUndefined();
  });

  test.each([
    "Create `src/billing/rates.ts` for the rates.",
    "Do not add a `src/billing/index.ts`.",
    "There is no `src/index.ts`.",
    "Use `src/main.ts`, not `src/app.ts`.",
    "Name tests after their subject, e.g. `src/billing/refund.test.ts`.",
    "Steps to add a provider:\n\n1. `src/billing/stripe.ts` holds the client.",
    "The report is written to `docs/report.md`.",
    "Plans go in `docs/plans/`.",
    "Read `docs/local.md` if present.",
    "In the gateway repo, see `src/billing/proxy.ts`.",
    "See `src/billing/foo.ts`, `src/path/to/file.ts`, `src/MyThing.tsx` and `docs/YYYY-MM-DD.md`.",
    "See `src/<name>.ts`, `src/*.spec.ts`, `src/{a,b}.ts` and `$HOME/src/x.ts`.",
    "Serve `dist/app.js` and `src/generated/api.ts`.",
    "Use `lodash/fp.js`, `application/json`, `origin/main`, `docs/fix-typo` and `actions/checkout@v4`.",
    "Call `/docs/openapi.json`.",
    "Open [an issue](../../issues/new) or [the site](www.example.com/a.html).",
    "Both `Node.js` and `Next.js/React.js` work.",
    "Settings are in `config.yaml`.",
    "Keep notes in `docs/notes.md`, and read `README.md` in each package.",
    "A route `src/billing/orders.ts` gets one test.",
    "Run a single file with `node src/orders.test.ts`.",
    "Imports use `src/billing/tax.js` although the source is TypeScript.",
    "See React's `src/Hooks.js` for background.",
    "`src/tax.ts` is now `src/billing/tax.ts`.",
    "Link format: [Title](relative/path.md)",
    fence("ts", 'import { a } from "./src/billing/rates.ts";'),
    fence("sh", "touch src/seed.js", "node src/seed.js"),
    "Create `src/seed.js`.\n\nRun it with `node src/seed.js`.",
  ])("is not reported in %j", async (text) => {
    expect(await written(text)).toEqual([]);
  });

  test("is not reported when ignored, or behind a link to a folder", async () => {
    const more = { "src/.gitignore": "keys/\n", current: { symlink: "src/billing" } };
    expect(await written("See `src/keys/`, `src/keys/dev.json` and `current/tax.ts`.", more)).toEqual([]);
  });

  test("is not new when it was already there, whatever else changes", async () => {
    const base = saying("Rates are in `lib/rates.ts`, fees in `src/billing/dues.ts`.");
    const changes = { "AGENTS.md": `# Rules\n\n${base["AGENTS.md"]}`, "lib/other.ts": "x" };
    expect(await found(base, changes)).toEqual([]);
  });

  test("is found by an audit, and resolved by a correction", async () => {
    const base = saying("Rates are in `src/billing/rates.ts`.");
    expect(await audited("stale-path", base)).toHaveLength(1);
    const { resolved } = await reviewChange(base, { "AGENTS.md": "Rates are in `src/billing/tax.ts`.\n" });
    expect(resolved).toMatchObject([{ check: "stale-path" }]);
  });
});

test.each([
  ["Use the logger in `src/api/logger.ts`.", 1],
  ["The handlers are in src/api/handlers.ts.", 1],
  ["- src/api/server.ts", 1],
  ["Run `./scripts/setup.sh` first.", 1],
  ["Tests live in `tests/`.", 1],
  ["Look at `src/api/auth.ts` first.", 1],
  ["Uploads are in `uploads/` in production.", 0],
  ["Bundles are in `dist/`.", 0],
  ["The router is in `src/api/routes.js`.", 0],
])("finds in the new line %j %d stale paths", async (text, count) => {
  expect(await introduced("stale-path", { "src/api/routes.ts": "" }, { "AGENTS.md": text })).toHaveLength(count);
});

test("takes a plain word for a folder where the text says that things are in it", async () => {
  const base = { "AGENTS.md": "Helpers are in `lib`.", "lib/money.ts": "cents" };
  const findings = await introduced("stale-path", base, { "lib/money.ts": null, "shared/money.ts": "cents" });
  expect(findings).toMatchObject([{ edits: [{ lines: ["Helpers are in `shared`."] }] }]);
});

describe("a path into a home folder", () => {
  const written = (text) => found(tree, { "AGENTS.md": `${text}\n` });

  test.each([
    "Rates are in `/Users/marit/shop/src/billing/tax.ts`.",
    "Start with `cd /home/marit/code/shop`.",
    "The data is in `C:\\Users\\marit\\data\\rates.csv`.",
  ])("is reported in %j", async (text) => {
    expect(await written(text)).toHaveLength(1);
  });

  test("becomes relative in a link", async () => {
    const [finding] = await written("See [ops](file:///Users/marit/shop/docs/ops.md).");
    expect(finding.edits[0].lines).toEqual(["See [ops](docs/ops.md)."]);
  });

  test("is reported in a server's command", async () => {
    const server = { command: "node", args: ["/home/marit/shop/src/main.ts"] };
    const changes = { ".mcp.json": JSON.stringify({ mcpServers: { shop: server } }) };
    expect(await found({ ...tree, "CLAUDE.md": "Hello.\n" }, changes)).toMatchObject([{ path: ".mcp.json" }]);
  });

  test.each([
    "The cache is in `~/.cache/shop`, and on CI in `/home/runner/work/shop`.",
    "Logs are in `/Users/<you>/Library/shop.log` or `/Users/username/shop.log`.",
    "The route `/home/orders/recent` needs a user.",
    "The client calls `GET /Users/42/orders`.",
    "Never write a path like `/Users/marit/shop/src/main.ts`.",
  ])("is not reported in %j", async (text) => {
    expect(await written(text)).toEqual([]);
  });
});

test("reports a skill that came without its files", async () => {
  const skill = "---\nname: tune\ndescription: Tunes.\n---\n\nOn a full scan, open `resources/indexes.md`.\n";
  expect(await found({}, { ".claude/skills/tune/SKILL.md": skill })).toHaveLength(1);
});
