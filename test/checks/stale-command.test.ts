import { describe, expect, test } from "vitest";
import { audited, introduced } from "../support/review.js";

const found = (base, changes) => introduced("stale-command", base, changes);
const manifest = (scripts, more = {}) => JSON.stringify({ name: "shop", scripts, ...more }, null, 2);
const fence = (...lines) => ["```sh", ...lines, "```"].join("\n");
const repository = {
  "package.json": manifest({ test: "vitest", verify: "tsc" }),
  "apps/web/package.json": manifest({ bundle: "vite build", verify: "vue-tsc" }, { name: "@shop/site" }),
  Makefile: ".PHONY: seed\nseed: migrate\n\t./seed.sh\n\nmigrate:\n\t./migrate.sh\n",
  justfile: "alias s := ship\n\n[private]\nship env='a:b':\n  ./ship.sh\n",
  "Taskfile.yml": "version: '3'\ntasks:\n  tidy:\n    cmds: [go mod tidy]\n",
  "pyproject.toml": '[project.scripts]\nreport = "shop:report"\n\n[tool.poe.tasks]\nsweep = "ruff check"\n',
};
const saying = (text, more = {}) => ({ ...repository, ...more, "AGENTS.md": `${text}\n` });
const replacing = (path, from, to) => ({ [path]: repository[path].replaceAll(from, to) });

describe("a change that takes a task away", () => {
  test("is reported in the untouched file, with the line that causes it", async () => {
    expect(await found(saying("Run `npm run verify`."), replacing("package.json", "verify", "types"))).toMatchObject([
      {
        path: "AGENTS.md",
        cause: { path: "package.json", line: 5, side: "base" },
        message:
          "This change renames the script `verify` to `types` in `package.json`. " +
          "The text still tells Codex to run `npm run verify`. Change `verify` to `types`.",
      },
    ]);
  });

  const web = "apps/web/package.json";
  test.each([
    ["`pnpm verify` to verify", "package.json", "verify", "`pnpm next` to verify"],
    ["`CI=1 yarn verify --watch`", "package.json", "verify", "`CI=1 yarn next --watch`"],
    ["`npm run verify` is our usual repo check.", "package.json", "verify", "`npm run next` is our usual repo check."],
    ["`bun run verify`", "package.json", "verify", "`bun run next`"],
    ["`npm test`", "package.json", '"test"', "`npm run next`"],
    ["Always use npm run verify.", "package.json", "verify", "Always use npm run next."],
    ["Use the `verify` script.", "package.json", "verify", "Use the `next` script."],
    ["`pnpm --filter @shop/site verify`", web, "verify", "`pnpm --filter @shop/site next`"],
    ["`pnpm -F site run verify`", web, "verify", "`pnpm -F site run next`"],
    ["`pnpm -r bundle`", web, "bundle", "`pnpm -r next`"],
    ["`npm run verify -w apps/web`", web, "verify", "`npm run next -w apps/web`"],
    ["`npm --prefix apps/web run verify`", web, "verify", "`npm --prefix apps/web run next`"],
    ["`yarn workspace @shop/site verify`", web, "verify", "`yarn workspace @shop/site next`"],
    ["`cd apps/web && npm run verify`", web, "verify", "`cd apps/web && npm run next`"],
    [fence("cd apps/web", "$ npm run verify # types"), web, "verify", "$ npm run next # types"],
    ["## Site (`apps/web`)\n\n`npm run verify`", web, "verify", "`npm run next`"],
    ["`npm run bundle`", web, "bundle", "`npm run next`"],
    ["`pnpm --filter @shop/site bundle`", web, "@shop/site", "`pnpm --filter next bundle`"],
    ["`make -j 4 migrate seed ENV=dev`", "Makefile", /seed(?=[:\n])/g, "`make -j 4 migrate next ENV=dev`"],
    ["`just ship prod`", "justfile", /ship(?=[ \n])/g, "`just next prod`"],
    ["`task tidy`", "Taskfile.yml", "tidy:", "`task next`"],
    ["`uv run report --all`", "pyproject.toml", /^report/gm, "`uv run next --all`"],
    ["`poetry run poe sweep`", "pyproject.toml", "sweep", "`poetry run poe next`"],
  ])("follows a rename in %j", async (text, path, name, line) => {
    const to = typeof name === "string" ? name.replace(/[\w@/]+/, "next") : "next";
    const [finding, ...others] = await found(saying(text), replacing(path, name, to));
    expect(others).toEqual([]);
    expect(finding.edits).toMatchObject([{ lines: [line] }]);
  });

  test("gives one finding for a Makefile that goes", async () => {
    const findings = await found(saying("- `make seed`\n- `make migrate`"), { Makefile: null });
    expect(findings).toMatchObject([{ cause: { path: "Makefile" }, related: [{ line: 2 }] }]);
  });

  test("says where a script went", async () => {
    const changes = { "package.json": manifest({}), "api/package.json": manifest({ test: "vitest" }) };
    const [{ message }] = await found(saying("Run `npm test`."), changes);
    expect(message).toContain("Say that it runs in `api`.");
  });

  const withoutSeed = "migrate:\n\t./migrate.sh\n";
  test.each([
    ["the text is updated", "`make seed`", { Makefile: withoutSeed, "AGENTS.md": "`make migrate`\n" }],
    ["the text tells of it", "", { Makefile: withoutSeed, "AGENTS.md": "`make seed` was removed.\n" }],
    ["an included file has it", "`make seed`", { Makefile: "include db.mk\n", "db.mk": "seed:\n\ttrue\n" }],
    ["an include is unknown", "`make seed`", { Makefile: "include $(TOOLS)/db.mk\n" }],
    ["a pattern takes it", "`make seed`", { Makefile: "%:\n\t./run $@\n" }],
    ["the manifest does not parse", "`npm run verify`", { "package.json": "{" }],
    ["a program has its name", "`pnpm verify`", { "package.json": manifest({}, { devDependencies: { verify: "1" } }) }],
    ["it may be absent", "`npm run verify --if-present`", { "package.json": manifest({}) }],
    ["another package is meant", "`pnpm -F site verify`", { "package.json": manifest({}) }],
    ["the runner's own command is meant", "`bun test`", { "package.json": manifest({}) }],
    ["the words are prose", "We make seed data by hand.", { Makefile: withoutSeed }],
  ])("stays silent when %s", async (_, text, changes) => {
    expect(await found(saying(text), changes)).toEqual([]);
  });
});

describe("a task that never existed", () => {
  const written = (text, more) => found(saying("# Rules", more), { "AGENTS.md": `# Rules\n\n${text}\n` });

  test.each([
    "Run `npm run deploy`.",
    "Run `pnpm test:e2e`.",
    "Run `yarn lint`.",
    "Never push without `npm run lint`.",
    "Run `pnpm --filter site run test`.",
    "Run `make deploy`.",
    "Run `just deploy`.",
    "Run `task deploy`.",
    "Run `poe deploy`.",
    fence("cd apps/web", "npm test"),
  ])("is reported in %j", async (text) => {
    expect(await written(text)).toHaveLength(1);
  });

  test("names a near miss", async () => {
    const [{ message }] = await audited("stale-command", saying("Run `npm run verfy`."));
    expect(message).toBe(
      "`package.json` has no script `verfy`. The text tells Codex to run `npm run verfy`, which fails. " +
        "Correct the command or remove it; the nearest name is `verify`.",
    );
  });

  test.each([
    "Use `pnpm vitest`, `yarn tsc`, `bun run src/a.ts`, `uv run pytest` and `bun build x.ts`.",
    "Use `npm ci`, `pnpm dlx x`, `yarn workspaces list`, `make`, `just --list` and `just s`.",
    "Use `npm run <script>`, `npm run test:*`, `npm run $NAME`, `make [target]` and `npm run my-script`.",
    "Use `npm run bundle` in the site.",
    "Use `cd <project> && npm run deploy` or `cd ../other && make deploy`.",
    "Use `make -f other.mk deploy`.",
    "Use `make([]byte, size)` and `make test_SUITE`.",
    "There is no `npm run lint`.",
    "Do not run `npm run deploy`.",
    "Run `npm run lint` if the package has it.",
    "Add a script, so that `npm run deploy` works.",
    "In the gateway repo, run `make deploy`.",
    "Please make sure, and just do it.",
    "```\nmake sure it builds\njust deploy it\n```",
    fence("cat <<EOF", "npm run deploy", "EOF", "# npm run deploy", "docker exec app make deploy"),
    fence("git clone https://example.com/tool.git", "cd tool", "make install"),
  ])("is not reported in %j", async (text) => {
    expect(await written(text)).toEqual([]);
  });

  test("is not reported without a manifest, or when it was already there", async () => {
    expect(await found({}, { "AGENTS.md": "Run `npm run lint`.\n" })).toEqual([]);
    expect(await found(saying("Run `make deploy`."), { "AGENTS.md": "# Rules\n\nRun `make deploy`.\n" })).toEqual([]);
  });
});

test.each([
  ["Cars are listed as `make model`.", 0],
  ["Run `make model` first.", 1],
  ["Before you add a commit, run `make check`.", 1],
  ["After you add the target, run `make check`.", 0],
])("finds in the new line %j %d stale commands", async (text, count) => {
  expect(await introduced("stale-command", { Makefile: "test:\n\tgo test\n" }, { "AGENTS.md": text })).toHaveLength(
    count,
  );
});

test("one cause gives one finding, in a skill's other files too", async () => {
  const skill = {
    ".agents/skills/ship/SKILL.md": "---\nname: ship\ndescription: Use to ship.\n---\nSee steps.md.\n",
    ".agents/skills/ship/steps.md": "Run `npm run verify`.\n",
  };
  const findings = await found(saying("Run `npm run verify`.", skill), replacing("package.json", "verify", "types"));
  const paths = ["AGENTS.md", ".agents/skills/ship/steps.md"].map((path) => ({ path }));
  expect(findings).toMatchObject([{ ...paths[0], related: [paths[1]], edits: paths }]);
});

describe("a folder given as the program", () => {
  const split = { "tools/verify": null, "tools/verify/unit.sh": "go test\n" };

  test.each([
    ["Run `tools/verify`.", 1],
    ["Checks: `./tools/verify`", 1],
    [fence("bash tools/verify --all"), 1],
    ["The checks are in `tools/verify`.", 0],
    ["Run `python tools/verify`.", 0],
  ])("when a script becomes one, %j gets %d findings", async (text, count) => {
    expect(await found(saying(text, { "tools/verify": "go vet\n" }), split)).toHaveLength(count);
  });

  test.each([
    ["Use `./gradle build`.", 1],
    ["The wrapper is in `./gradle`.", 0],
    [fence("./gradle   # the wrapper"), 0],
  ])("in new text, %j gets %d findings", async (text, count) => {
    expect(await audited("stale-command", saying(text, { gradlew: "", "gradle/wrapper.jar": "" }))).toHaveLength(count);
  });
});

test("a skill that the repository ships speaks of its users' scripts", async () => {
  const shipped = {
    "skills/ship/SKILL.md": "---\nname: ship\ndescription: Use to ship.\n---\nRun `npm run verify`.\n",
  };
  expect(await found(saying("# Rules", shipped), replacing("package.json", "verify", "types"))).toEqual([]);
});

test("an audit reports a missing task once for all files", async () => {
  const files = saying("Run `make deploy`.", { "CLAUDE.md": "Ship with `make deploy`.\n" });
  expect(await audited("stale-command", files)).toMatchObject([{ related: [{ line: 1 }] }]);
});

describe("a change that writes one bad command into several files", () => {
  const rule = "Ship with `make deploy`.\n";

  test("gets one finding with all the places", async () => {
    expect(await found(repository, { "AGENTS.md": rule, "GEMINI.md": rule })).toMatchObject([
      { path: "AGENTS.md", related: [{ path: "GEMINI.md", line: 1 }] },
    ]);
  });

  test("is not excused by an ignore in one of them", async () => {
    const ignored = `<!-- context-review-ignore stale-command: generated -->\n${rule}`;
    expect(await found(repository, { "AGENTS.md": ignored, "GEMINI.md": rule })).toMatchObject([{ path: "GEMINI.md" }]);
  });
});

describe("an ignore comment", () => {
  const rule = "Run `npm run verify`, then `./tools/check --all`.";
  const ignored = `<!-- context-review-ignore stale-command: the plugin adds it -->\n${rule}`;
  const script = { "tools/check": "#!/bin/sh\n" };

  test.each([
    ["task", replacing("package.json", "verify", "types")],
    ["script", { "tools/check": null, "tools/check/main.sh": "#!/bin/sh\n" }],
  ])("covers a %s that a change takes away only if the change adds the comment", async (_, removal) => {
    expect(await found(saying(ignored, script), removal)).toHaveLength(1);
    expect(await found(saying(rule, script), { ...removal, "AGENTS.md": `${ignored}\n` })).toEqual([]);
  });
});
