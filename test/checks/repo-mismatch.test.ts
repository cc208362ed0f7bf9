import { describe, expect, test } from "vitest";
import { introduced, reviewChange } from "../support/review.js";

const found = (base, changes) => introduced("repo-mismatch", base, changes);
const written = (text, files) => found({ ...files, "AGENTS.md": "# Rules\n" }, { "AGENTS.md": `# Rules\n\n${text}\n` });
const json = (value) => JSON.stringify(value, null, 2);

describe("package managers", () => {
  const npm = { "package.json": json({}), "package-lock.json": "{}" };
  const pnpm = { "package.json": json({}), "pnpm-lock.yaml": "" };
  const toPnpm = { "package-lock.json": null, "pnpm-lock.yaml": "" };

  test("a migration is reported once in the untouched file, with a fix", async () => {
    const base = { ...npm, "AGENTS.md": "Set up with `npm install`.\n\n```sh\nnpm run build\nnpm test\n```\n" };
    const [finding, ...others] = await found(base, toPnpm);
    expect(others).toEqual([]);
    expect(finding).toMatchObject({
      cause: { path: "pnpm-lock.yaml", side: "head" },
      message:
        "The text says to use `npm`, but after this change `pnpm-lock.yaml` belongs to `pnpm`. " +
        "Following it, Codex would install from the wrong lockfile, or from none. Update the text.",
    });
    expect(finding.edits.flatMap(({ lines }) => lines)).toEqual([
      "Set up with `pnpm install`.",
      "pnpm run build",
      "pnpm run test",
    ]);
  });

  test("a migration that updates the text resolves or brings nothing", async () => {
    const base = { ...npm, "AGENTS.md": "Use npm.\n" };
    expect(await found(base, { ...toPnpm, "AGENTS.md": "Use pnpm. Never run `npm install`.\n" })).toEqual([]);
    const { resolved } = await reviewChange({ ...npm, "AGENTS.md": "Use pnpm.\n" }, toPnpm);
    expect(resolved).toMatchObject([{ check: "repo-mismatch" }]);
  });

  test.each(["This is a published npm package.", "Users run `npm install shop-sdk`.", "Run `npm ci` or `pnpm i`."])(
    "a migration leaves %j true",
    async (text) => {
      expect(await found({ ...npm, "AGENTS.md": `${text}\n` }, toPnpm)).toEqual([]);
    },
  );

  test("Poetry's commands are stale after a move to uv", async () => {
    const base = { "poetry.lock": "a", "AGENTS.md": "Run `poetry install`, then `poetry run pytest -q`.\n" };
    const [{ edits }] = await found(base, { "poetry.lock": null, "uv.lock": "b" });
    expect(edits[0].lines).toEqual(["Run `uv sync`, then `uv run pytest -q`."]);
  });

  test.each([
    ["Install with `npm install`.", pnpm],
    ["Always use yarn.", pnpm],
    ["Run `yarn test`.", pnpm],
    ["This repo uses npm.", pnpm],
    ["Never use pnpm.", pnpm],
    ["Package manager: npm", { "package.json": json({ packageManager: "yarn@4.1.0" }) }],
    ["Run `cd web && npm ci`.", { "web/yarn.lock": "" }],
  ])("reports %j", async (text, files) => {
    expect(await written(text, files)).toHaveLength(1);
  });

  test.each([
    ["Never run `npm install`.", pnpm],
    ["Use pnpm, not npm.", pnpm],
    ["This is not an npm workspace.", npm],
    ["Install with `npm ci`.\n\nNever use npm.", npm],
    ["Strangers post things like `npm i <x>` in issues.", pnpm],
    ["Get it with `npm install -g pnpm`, and publish with `npm publish`.", pnpm],
    ["Users get it with `npm install shop-sdk`.", pnpm],
    ["Run `npm run build` or `npx tsc`, and scripts with `bun run a.ts`.", pnpm],
    ["Run `npm install` or `pnpm install`.", pnpm],
    ["We used to run `yarn install`.", pnpm],
    ["Run `cd site && npm ci`.", { ...pnpm, "site/package-lock.json": "{}" }],
    ["## Site\n\nRun `npm ci`.", { ...pnpm, "site/package-lock.json": "{}" }],
    ["Run `npm ci`.", { ...npm, ...pnpm }],
    ["Run `npm ci`.", { "package.json": "{}" }],
    ["Run `pip install -e .` or `uv run pytest`.", { "poetry.lock": "" }],
  ])("accepts %j", async (text, files) => {
    expect(await written(text, files)).toEqual([]);
  });
});

describe("runtime versions", () => {
  const engines = (node) => ({ "package.json": json({ engines: { node } }) });
  const python = (range) => ({ "pyproject.toml": `[project]\nrequires-python = "${range}"\n` });

  test.each([
    ["Use Node 20.", { ".nvmrc": "20\n" }, { ".nvmrc": "22\n" }],
    ["- Runtime: Node.js 20", {}, { ".node-version": "v22.1.0\n" }],
    ["Keep the code compatible with Python 3.10+.", python(">=3.10"), python(">=3.12")],
    ["Supports Python 3.10 through 3.13.", python(">=3.10"), python(">=3.12")],
    [
      "Use Rust 2021.",
      { "Cargo.toml": '[package]\nedition = "2021"\n' },
      { "Cargo.toml": '[package]\nedition = "2024"\n' },
    ],
    [
      "Kotlin 1.9",
      { "build.gradle.kts": 'kotlin("jvm") version "1.9.2"' },
      { "build.gradle.kts": 'kotlin("jvm") version "2.1.0"' },
    ],
    ["Requires Python 3.10+.", python(">=3.10"), python(">=3.12")],
    ["This is a web service in Go 1.22 with a queue.", { "go.mod": "go 1.22\n" }, { "go.mod": "go 1.24.1\n" }],
  ])("a change of version makes %j stale", async (text, files, changes) => {
    const findings = await found({ ...files, "AGENTS.md": `${text}\n` }, changes);
    expect(findings).toMatchObject([{ cause: { path: Object.keys(changes)[0] } }]);
  });

  test.each([
    ["Use Node 18.", { ".nvmrc": "22\n" }],
    ["Use Node 18 or later.", engines(">=20")],
    ["Use Node 22+.", { ".tool-versions": "nodejs 20.11.0\n" }],
    ["Target Python 3.9.", python(">=3.11,<4")],
    ["- Node.js >= 20", engines(">=22.0.0")],
    ["- **Backend**: Sinatra 4, Ruby 3.x, Redis", { ".ruby-version": "4.0.3\n" }],
    ["Use Ruby 3.1.", { ".ruby-version": "ruby-3.3.0\n" }],
  ])("reports %j", async (text, files) => {
    expect(await written(text, files)).toHaveLength(1);
  });

  test.each([
    ["Use Node 22.", { ".nvmrc": "22.4.1\n" }],
    ["Use Node 20+.", { ".nvmrc": "22\n" }],
    ["Use Node 20+.", engines(">=20.19")],
    ["Target Node 20.", { ...engines(">=20"), ".nvmrc": "22\n" }],
    ["Use Node 18.", { ".nvmrc": "lts/iron\n" }],
    ["Node 18 lacks this API.", { ".nvmrc": "22\n" }],
    ["The billing lambda runs on Node 18.", { ".nvmrc": "22\n" }],
    ["Do not use Python 2.", python(">=3.11")],
    ["Use Rust 2021.", { "rust-toolchain": "1.85.0\n" }],
    ["Use Java 1.8.", { "pom.xml": "<java.version>1.8</java.version>" }],
    ["Use Python 3.", python("~=3.11")],
  ])("accepts %j", async (text, files) => {
    expect(await written(text, files)).toEqual([]);
  });
});

describe("formatter settings", () => {
  const prettier = (options) => ({ ".prettierrc": json(options) });
  const ruff = { "pyproject.toml": '[tool.ruff]\nline-length = 120\n\n[tool.ruff.format]\nquote-style = "double"\n' };

  test("a changed setting makes the untouched rule stale", async () => {
    const base = { ...prettier({ singleQuote: true }), "AGENTS.md": "Use single quotes.\n" };
    expect(await found(base, prettier({ singleQuote: false }))).toMatchObject([
      { cause: { path: ".prettierrc", line: 2 }, message: expect.stringContaining("sets double quotes") },
    ]);
  });

  test.each([
    ["Indent with tabs.", prettier({ useTabs: false })],
    ["Indent with 4 spaces.", prettier({ tabWidth: 2 })],
    ["Use 2-space indentation.", prettier({ useTabs: true })],
    ["Always use semicolons.", { "prettier.config.js": "export default {\n  semi: false,\n};\n" }],
    ["- Tabs, single quotes, no semicolons", prettier({ useTabs: true, semi: true })],
    ["No semicolons.", prettier({ semi: true })],
    ["Use trailing commas.", { "package.json": json({ prettier: { trailingComma: "none" } }) }],
    ["Use double quotes.", { "biome.json": json({ javascript: { formatter: { quoteStyle: "single" } } }) }],
    ["Keep lines under 88 characters.", ruff],
    ["Max line length: 80", { "rustfmt.toml": "max_width = 100\n" }],
    ["Indent with tabs.", { ".editorconfig": "[*]\nindent_style = space\n" }],
  ])("reports %j", async (text, files) => {
    expect(await written(text, files)).toHaveLength(1);
  });

  test.each([
    ["Indent with tabs.", prettier({})],
    ["Indent Go code with tabs.", prettier({ useTabs: false })],
    ["Indent with tabs.", { ".editorconfig": "[*]\nindent_style = space\n[*.go]\nindent_style = tab\n" }],
    ["Use double quotes in JSX attributes.", prettier({ singleQuote: true })],
    ["Use double quotes.", { ...prettier({ singleQuote: true }), ...ruff }],
    ["## Python\n\nUse double quotes.", prettier({ singleQuote: true })],
    ["Keep commit subjects under 72 characters.", ruff],
    ["Wrap docstrings at 72 characters.", ruff],
    ["Use single quotes.", { ".prettierrc": "{" }],
  ])("accepts %j", async (text, files) => {
    expect(await written(text, files)).toEqual([]);
  });
});

test.each([
  ["Use pip to manage dependencies.", { "uv.lock": "" }, 1],
  ["Run `pip install -r requirements.txt`.", { "uv.lock": "" }, 1],
  ["Run `pip install -r requirements.txt`.", { "uv.lock": "", "requirements.txt": "" }, 0],
  ["Run `pip install uv`, then `uv pip install -e .`.", { "uv.lock": "" }, 0],
  ["We dropped Node 16; CI covers Node 22.", { ".nvmrc": "22\n" }, 0],
  ["Use Java 17.", { ".java-version": "21\n" }, 1],
  ["Use Java 8.", { ".java-version": "1.8\n" }, 0],
])("holds the new line %j against %j", async (text, base, count) => {
  expect(await introduced("repo-mismatch", base, { "AGENTS.md": text })).toHaveLength(count);
});

describe("versions of dependencies", () => {
  const needs = (dependencies) => json({ dependencies });
  const site = {
    "package.json": needs({ next: "^15.3.0", react: "19.0.0", "react-router": "^7.1.0", tailwindcss: "^4" }),
  };
  const boot =
    "<project><parent><groupId>org.springframework.boot</groupId><artifactId>spring-boot-starter-parent</artifactId><version>3.4.1</version></parent></project>";

  test.each([
    ["- **Next.js 16**, server components by default", site],
    ["Tides is a Next.js 14 app.", site],
    ["Stack: React 19, React Router v6", site],
    ["| Part | Version |\n| --- | --- |\n| Tailwind CSS | 3.4 |", site],
    ["The site uses `next@14`.", site],
    ["- Frontend: React 18", { "apps/web/package.json": needs({ react: "^19.0.0" }) }],
    ["Built with Django 4.2.", { "pyproject.toml": '[project]\ndependencies = ["django~=5.1"]\n' }],
    ["- Rails 7.1", { Gemfile: 'gem "rails", "~> 8.0.1"\n' }],
    ["- Framework: Spring Boot 2.7", { "pom.xml": boot }],
    [
      "Use .NET 8.",
      {
        "src/A/A.csproj": "<Project><PropertyGroup><TargetFramework>net9.0</TargetFramework></PropertyGroup></Project>",
      },
    ],
    ["Laravel 10 with Livewire", { "composer.json": json({ require: { "laravel/framework": "^11.0" } }) }],
    ["- axum 0.7", { "Cargo.toml": '[dependencies]\naxum = "0.8"\n' }],
  ])("reports %j", async (text, files) => {
    expect(await written(text, files)).toHaveLength(1);
  });

  test.each([
    ["Next.js 15, React 18+ and React Router 7.0", site],
    ["Do not upgrade to Next.js 16 until the map supports it.", site],
    ["React 18 rendered effects twice.", site],
    ["The old admin runs on React 17.", site],
    ["Works with React 18 or 19.", site],
    ["Do the next 3 steps.", site],
    ["`next@13.0.0` (see the notes) brought the app folder.", site],
    ["| Option | Value |\n| --- | --- |\n| Rival's base | React 17 |", site],
    ["Use React 18.", { ...site, "admin/package.json": needs({ react: "^18.2.0" }) }],
    ["Use React 18.", { "package.json": needs({ react: "catalog:" }) }],
    ["Use React 18.", { "package.json": "{" }],
  ])("accepts %j", async (text, files) => {
    expect(await written(text, files)).toEqual([]);
  });

  test("an upgrade leaves a release that is cited in passing", async () => {
    const base = { ...site, "AGENTS.md": "The loader step (`react@19.0.0`).\n" };
    expect(await found(base, { "package.json": needs({ react: "19.1.0" }) })).toEqual([]);
  });

  test("an upgrade gives one finding for all the files that it makes stale", async () => {
    const base = { ...site, "AGENTS.md": "The site uses Next.js 15.\n", "CLAUDE.md": "- Next.js 15.3\n" };
    expect(await found(base, { "package.json": needs({ next: "^15.3.2" }) })).toEqual([]);
    const [finding, ...others] = await found(base, { "package.json": needs({ next: "^16.0.0" }) });
    expect(others).toEqual([]);
    expect([finding, ...finding.related].map(({ path }) => path).sort()).toEqual([
      "AGENTS.md",
      "CLAUDE.md",
      "package.json",
    ]);
  });
});

describe("quoted settings", () => {
  test.each([
    ["`pyproject.toml` sets `fail_under = 98`.", "pyproject.toml", "[report]\nfail_under = 98\n", "98", "90"],
    ["Coverage fails under 98% (`setup.cfg`).", "setup.cfg", "[report]\nfail_under = 98\n", "98", "90"],
    [
      "Current: **5.3.0** (see `Build.props`)",
      "Build.props",
      "<P>\n  <Version>5.3.0</Version>\n</P>\n",
      "5.3.0",
      "5.4.0",
    ],
    ["The target in `tsconfig.json` is `es2022`.", "tsconfig.json", json({ target: "es2022" }), "es2022", "es2024"],
    ["`src/net.ts` has `MAX_TRIES = 3`.", "src/net.ts", "export const MAX_TRIES = 3;\n", "3", "5"],
    ["`.nvmrc` holds v22.14.0.", ".nvmrc", "v22.14.0\n", "v22.14.0", "24"],
  ])("a change makes %j stale", async (text, path, content, from, to) => {
    const findings = await found({ [path]: content, "AGENTS.md": `${text}\n` }, { [path]: content.replace(from, to) });
    expect(findings).toMatchObject([{ cause: { path }, edits: [{ lines: [text.replace(from, to)] }] }]);
  });

  test.each([
    ["`a.toml` sets `fail_under = 90`.", "fail_under = 90.0\n"],
    ["`a.toml` is 90 lines long.", "fail_under = 80\n"],
    ["`a.toml` pins 3.14.", 'fail_under = 90\npython = "3.14.5"\n'],
    ["Coverage fails under 90%.", "fail_under = 80\n"],
  ])("%j outlasts the change to %j", async (text, content) => {
    expect(
      await found({ "a.toml": 'fail_under = 90\npython = "3.14"\n', "AGENTS.md": `${text}\n` }, { "a.toml": content }),
    ).toEqual([]);
  });

  test.each([
    ["`tsconfig.json` has `strict: true`.", 1],
    ["Set `strict: true` in `tsconfig.json` to see more errors.", 0],
    ["If `tsconfig.json` has `strict: true`, the build is slow.", 0],
    ["`tsconfig.json` inherits `noEmit: true`.", 0],
  ])("the new line %j gets %d findings", async (text, count) => {
    expect(await written(text, { "tsconfig.json": json({ compilerOptions: { strict: false } }) })).toHaveLength(count);
  });
});

test("an ignore comment covers a setting that a change alters only if the change adds the comment", async () => {
  const rule = "Use Node 20.\n";
  const ignored = `<!-- context-review-ignore repo-mismatch: the workers lag -->\n${rule}`;
  expect(await found({ ".nvmrc": "20\n", "AGENTS.md": ignored }, { ".nvmrc": "22\n" })).toHaveLength(1);
  expect(await found({ ".nvmrc": "20\n", "AGENTS.md": rule }, { ".nvmrc": "22\n", "AGENTS.md": ignored })).toEqual([]);
  expect(await found({ ".nvmrc": "22\n", "AGENTS.md": ignored }, { ".nvmrc": "24\n" })).toEqual([]);
});
