import { describe, expect, test } from "vitest";
import { audited, introduced, reviewChange } from "../support/review.js";

const RULES = "# Shop\n\n- Prices are integer cents.\n\n";
const NAMES = ["cart", "stock", "orders", "users", "mail", "search", "refunds", "coupons"];
const SOURCES = Object.fromEntries(NAMES.map((name) => [`src/${name}.ts`, name]));
const tree = (note = (_) => "", names = NAMES) =>
  `\`\`\`\nsrc/\n${names.map((name) => `├── ${name}.ts${note(name)}\n`).join("")}\`\`\`\n`;
const adding = (text, files = {}) =>
  introduced("inferable", { ...SOURCES, ...files, "AGENTS.md": RULES }, { "AGENTS.md": RULES + text });

describe("directory trees", () => {
  test.each([
    ["a drawn tree", tree()],
    ["a small tree", tree(undefined, NAMES.slice(0, 4))],
    ["a tree with labels", tree((name) => ` # ${name} module`)],
    ["a list", `## Layout\n\n${NAMES.map((name) => `- \`src/${name}.ts\`\n`).join("")}`],
  ])("reports %s with its tokens", async (_, text) => {
    const findings = await adding(text);
    expect(findings).toMatchObject([{ severity: "notice" }]);
    expect(findings[0].message).toMatch(/names \d files and folders .* \d+ tokens in every request of Codex/);
  });

  test.each([
    ["notes that hold rules", tree(() => " # generated, never edit")],
    ["notes that explain", tree(() => " # talks to the warehouse through the nightly export")],
    ["a short tree", tree(undefined, NAMES.slice(0, 3))],
    ["a layout to follow", `Each plugin has this layout:\n\n${tree()}`],
    [
      "files that are elsewhere",
      tree(
        undefined,
        NAMES.map((name) => `${name}-output`),
      ),
    ],
    ["files to read", `Read these files first:\n\n${NAMES.map((name) => `- \`src/${name}.ts\`\n`).join("")}`],
  ])("accepts %s", async (_, text) => {
    expect(await adding(text)).toEqual([]);
  });

  const base = { ...SOURCES, "AGENTS.md": RULES + tree(), "CLAUDE.md": "Be brief.\n" };
  test.each([
    ["one line is added", { "AGENTS.md": RULES + tree(undefined, [...NAMES, "tax"]), "src/tax.ts": "" }],
    ["every line is reworded", { "AGENTS.md": RULES + tree(() => " # code") }],
    ["it moves to another file", { "AGENTS.md": RULES, "CLAUDE.md": `Be brief.\n\n${tree()}` }],
    ["it is copied", { "CLAUDE.md": `Be brief.\n\n${tree()}` }],
    ["a rule is added beside it", { "AGENTS.md": `${RULES + tree()}\n- Taxes round down.\n` }],
  ])("says nothing of an old tree when %s", async (_, changes) => {
    const { findings, resolved } = await reviewChange(base, changes);
    expect([...findings, ...resolved].filter(({ check }) => check === "inferable")).toEqual([]);
  });

  test("says nothing when a longer description of the same files is cut down to a tree", async () => {
    const before = {
      ...SOURCES,
      "AGENTS.md": RULES + tree(() => " # talks to the warehouse through the nightly export"),
    };
    expect(await introduced("inferable", before, { "AGENTS.md": RULES + tree() })).toEqual([]);
  });

  test("credits its removal, and reports it in an audit", async () => {
    expect((await reviewChange(base, { "AGENTS.md": RULES })).resolved).toMatchObject([{ check: "inferable" }]);
    expect(await audited("inferable", base)).toHaveLength(1);
  });

  test("leaves text alone that does not always load", async () => {
    expect(await audited("inferable", { ...SOURCES, "AGENTS.md": RULES, "src/AGENTS.md": tree() })).toEqual([]);
  });
});

describe("dependency lists", () => {
  const names = ["react", "zod", "vite", "express", "pino"];
  const list = (note) => names.map((name) => `- ${name}${note}\n`).join("");
  const dependencies = Object.fromEntries(names.map((name) => [name, "^1.0.0"]));
  const npm = { "package.json": JSON.stringify({ dependencies }) };

  test.each([
    ["package.json", npm["package.json"]],
    ["pyproject.toml", `[project]\ndependencies = [\n${names.map((name) => `  "${name}>=1",\n`).join("")}]\n`],
    ["Gemfile", names.map((name) => `gem "${name}", "~> 1.0"\n`).join("")],
    ["requirements.txt", names.join("\n")],
    ["Cargo.toml", `[dependencies]\n${names.map((name) => `${name} = "1"\n`).join("")}`],
    ["go.mod", `module shop\nrequire (\n${names.map((name) => `\tgithub.com/a/${name}/v2 v2.0.0\n`).join("")})\n`],
  ])("reports a copy of %s", async (path, text) => {
    const [finding] = await adding(`## Dependencies\n\n${list(" 1.0")}`, { [path]: text });
    expect(finding.message).toContain(`repeats 5 dependencies from \`${path}\``);
  });

  test.each([
    ["pins with a reason", `## Dependencies\n\n${list(": do not upgrade")}`],
    ["a list of what is allowed", `## Approved libraries\n\n${list("")}`],
    ["a list of something else", `## Labels\n\n${list("")}`],
  ])("accepts %s", async (_, text) => {
    expect(await adding(text, npm)).toEqual([]);
  });
});

describe("generic advice", () => {
  test("is one finding for all of it", async () => {
    const findings = await adding(
      "- Write clean, readable code.\n- Follow best practices.\n- Handle errors properly.\n",
    );
    expect(findings).toMatchObject([{ line: 5, message: expect.stringContaining("3 rules") }]);
  });

  test.each([
    "- Handle errors with `AppError`.\n- Use descriptive names for migrations.\n",
    "- Follow best practices. Ours are in the wiki.\n- Write clean code. Sonar decides.\n",
    "- Write clean code.\n",
    "- Write tests for all changes.\n- Do not add comments.\n",
    "Examples of useless rules:\n\n- Write clean code.\n- Follow best practices.\n",
  ])("accepts %j", async (text) => {
    expect(await adding(text)).toEqual([]);
  });
});

describe("README copies", () => {
  const pitch =
    "Shop sells spare parts for bicycles to workshops across Europe. It keeps stock for three warehouses, takes orders " +
    "by web and by phone, and prints the labels for four carriers. It began as a weekend project.\n";

  test("finds a copy that is wrapped anew", async () => {
    const [finding] = await adding(pitch.replaceAll(". ", ".\n"), { "README.md": `# Shop\n\n${pitch}` });
    expect(finding.message).toContain("repeats `README.md`");
  });

  test.each([
    ["one sentence", `${pitch.split(". ")[0]}.\n`],
    ["commands", `Run \`make all\`. ${pitch}`],
  ])("accepts %s", async (_, text) => {
    expect(await adding(text, { "README.md": `${text}\n${pitch}` })).toEqual([]);
  });
});

describe("formatter rules", () => {
  const prettier = { ".prettierrc": '{ "singleQuote": true, "semi": false, "tabWidth": 2, "printWidth": 100 }' };

  test("reports the rules that the settings state", async () => {
    const text =
      "- Use single quotes, not double quotes.\n- No semicolons.\n- Indent with two spaces.\n- Max line length: 100\n";
    const [finding] = await adding(text, prettier);
    expect(finding.message).toContain("4 rules repeat what Prettier already enforces through `.prettierrc`");
  });

  test.each([
    ["another value", "- Use double quotes.\n", prettier],
    ["text that it does not format", "- Use single quotes in SQL.\n", prettier],
    ["a line that says more", "- No semicolons, and no default exports.\n", prettier],
    ["a rule with no formatter", "- Use tabs.\n", { ".editorconfig": "[*]\nindent_style = tab\n" }],
  ])("accepts %s", async (_, text, files) => {
    expect(await adding(text, files)).toEqual([]);
  });
});

test.each([
  ["- Use single quotes.\n", { ".prettierrc": '{ "singleQuote": true }' }, "1 rule repeats what Prettier"],
  [
    "## Stack\n\nReact, Zod, Express, Prisma and Lodash.\n",
    { "package.json": '{"dependencies":{"react":"18","zod":"3","express":"4","prisma":"5","lodash":"4"}}' },
    "repeats 5 dependencies",
  ],
])("reports the single line %j", async (text, files, words) => {
  expect(await adding(text, files)).toMatchObject([{ message: expect.stringContaining(words) }]);
});
