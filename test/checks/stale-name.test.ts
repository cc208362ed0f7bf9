import { describe, expect, test } from "vitest";
import { review } from "../../src/index.js";
import { introduced, treeOf } from "../support/review.js";

const found = (text, files, changes) => introduced("stale-name", { "AGENTS.md": `${text}\n`, ...files }, changes);
const clock = "def to_local_time(moment, port):\n    return moment.astimezone(port.zone)\n";
const rule = "Convert with `to_local_time()`, never by adding an offset.";
const withClock = (changes, text = rule) => found(text, { "app/clock.py": clock }, { "app/clock.py": "", ...changes });

describe("a name from the code", () => {
  test("is reported in the untouched file, with the line that had it", async () => {
    expect(await withClock({})).toMatchObject([
      {
        path: "AGENTS.md",
        line: 1,
        severity: "warning",
        cause: { path: "app/clock.py", line: 1, side: "base" },
        message:
          "This change removes `to_local_time` from `app/clock.py`. The text still sends Codex to the old name. " +
          "Name what replaces it, or remove the reference.",
      },
    ]);
  });

  test.each([
    ["Use `formatMoney`.", "a.ts", "export const formatMoney = (cents) => cents / 100;"],
    ["Use `Ledger`.", "a.ts", "export class Ledger {}"],
    ["Use `Book.postEntry`.", "a.ts", "class Book {\n  postEntry(entry: Entry): void {\n  }\n}"],
    ["Call `settle()`.", "a.rb", "def settle\nend"],
    ["Call `PostEntry`.", "a.go", "func (b *Book) PostEntry(e Entry) error {\n}"],
    ["Call `post_entry`.", "a.rs", "pub fn post_entry<'a>(entry: &'a Entry) {}"],
    ["Call `postEntry`.", "A.java", "class A {\n  public static List<Entry> postEntry(Entry e) {\n  }\n}"],
    ["Call `post_entry`.", "a.c", "int post_entry(struct entry *e) {\n}"],
    ["Keep `MAX_RETRIES` low.", "a.py", "MAX_RETRIES = 3"],
    ["Set `SHOP_DEBUG=1`.", "a.js", "if (process.env.SHOP_DEBUG) log();"],
    ["Set SHOP_DEBUG to see more.", "a.sh", 'echo "$SHOP_DEBUG"'],
    ["Pass `--dry-run` first.", "a.py", 'parser.add_argument("--dry-run")'],
    ["Run `shop sync --dry-run`.", "a.go", 'cmd.Flags().Bool("dry-run", false, "")'],
    ["Pass `--dry-run` first.", "a.rs", "struct Args {\n    #[arg(long)]\n    dry_run: bool,\n}"],
    ["Call the `list_orders` tool.", "a.ts", 'server.tool("list_orders", handler);'],
    ["Label it `needs-triage`.", "a.js", 'addLabel("needs-triage");'],
    ["The bot uses `BOT_TOKEN`.", "ci.yml", "token: $" + "{{ secrets.BOT_TOKEN }}"],
    ["Read `retryCount`.", "a.ts", "interface Job {\n  retryCount: number;\n}\nlog(job.retryCount);"],
    ["```ts\nconst total = formatMoney(5);\n```", "a.ts", "export function formatMoney(cents) {}"],
    ["Call `Book.openEntries()`.", "Book.java", "interface Book {\n  List<Entry> openEntries();\n}"],
    ["Call `Book.post_entry/1`.", "a.ex", "def post_entry(entry), do: entry"],
  ])("is found for %j in %s", async (text, path, source) => {
    expect(await found(text, { [path]: `${source}\n` }, { [path]: "\n" })).toHaveLength(1);
  });

  test.each([
    ["a comment", "app/other.py", "# was to_local_time\n"],
    ["a documentation string", "app/other.py", '"""\nReplaces\nto_local_time(x).\n"""\n'],
    ["a block comment", "web/a.ts", "/*\n to_local_time(x)\n*/\n"],
    ["a message", "app/other.py", 'fail("do not call to_local_time here")\n'],
    ["a test", "tests/test_clock.py", "to_local_time(now, port)\n"],
    ["prose", "docs/clock.md", "`to_local_time`\n"],
    ["data", "site/index.json", '{ "name": "to_local_time" }\n'],
    ["a longer name", "app/other.py", "def to_local_time_now(): pass\n"],
    ["a binary file", "app/blob", Buffer.from("\0to_local_time()")],
  ])("is gone though it survives in %s", async (_, path, content) => {
    expect(await withClock({ [path]: content })).toHaveLength(1);
  });

  test("is found in a folder of documents that the instructions point to", async () => {
    const files = { ".agents/docs/time.md": rule, "app/clock.py": clock };
    const findings = await found("Background is in `.agents/docs/`.", files, { "app/clock.py": "" });
    expect(findings).toMatchObject([{ path: ".agents/docs/time.md" }]);
  });

  test("is alive when it moves, or when a file that the change leaves alone has it too", async () => {
    expect(await withClock({ "app/zones.py": clock })).toEqual([]);
    expect(await found(rule, { "a.py": clock, "b.py": `${clock}\n` }, { "a.py": null })).toEqual([]);
  });

  test.each([
    ["an import", "Use `addHours`.", "a.ts", 'import { addHours } from "date-fns";\naddHours(now, 1);'],
    ["a long import", "Use `QueryClient`.", "a.ts", 'import {\n  QueryClient,\n} from "query";\nnew QueryClient();'],
    ["a library's option", "Set `staleTime`.", "a.ts", "useQuery({\n  staleTime: 5,\n});\nuse({ staleTime: 6 });"],
    ["a variable that is only set", "CI sets `TEST_THREADS`.", "ci.yml", "env:\n  TEST_THREADS: 1"],
    ["a variable that a script sets", "Set `DOCKER_BUILDKIT`.", "a.sh", "export DOCKER_BUILDKIT=1"],
    ["the platform's variable", "Set `GITHUB_TOKEN`.", "a.js", "use(process.env.GITHUB_TOKEN);"],
    ["a flag that is only passed", "Use `--frozen-lockfile`.", "a.sh", "pnpm install --frozen-lockfile"],
    ["another program's flag", "Run `git push --dry-run`.", "a.py", 'parser.add_argument("--dry-run")'],
    ["a sample's own variable", "```ts\nconst userName = read();\n```", "a.ts", "export const userName = 1;"],
    ["an acronym in running text", "Keep I18N in mind.", "a.ts", "export const I18N = {};"],
    ["the text's own variable", "Read it into `TAG_PREFIX`, then tag `$TAG_PREFIX-1`.", "a.rb", 'TAG_PREFIX = "v"'],
    ["a file's name", "See `post_entry.py`.", "a.py", "def post_entry(): pass"],
    ["a sample of a spelling", "Use camelCase, e.g. `getUser`.", "a.ts", "function getUser() {}"],
    [
      "a method that extends another",
      "Use `get_queryset`.",
      "a.py",
      "def get_queryset(self):\n  super().get_queryset()",
    ],
    ["a marked override", "Use `onCreate`.", "A.java", "@Override\nprotected void onCreate(Bundle state) {\n}"],
  ])("is not taken from %s", async (_, text, path, source) => {
    expect(await found(text, { [path]: `${source}\n` }, { [path]: "\n" })).toEqual([]);
  });

  test.each([
    "`to_local_time` is deprecated.",
    "Never call `to_local_time`.",
    "Use `zoned`, not `to_local_time`.",
    "Do not coin names such as `at_port`, `to_utc`, or `to_local_time`.",
    "Call `zoned()` in a handler instead of passing `to_local_time` to it.",
    "Comments say why.\nBad: `# adds one`, `# came from to_local_time`",
    "```kotlin\nval shown = to_local_time(now)\nfun Port.to_local_time(at: Instant) = at\n```",
  ])("may be gone under %j", async (text) => {
    expect(await withClock({}, text)).toEqual([]);
  });

  test("is missed in the good example that follows a bad one", async () => {
    expect(await withClock({}, "Bad: `now + offset`\nGood: `to_local_time(now)`")).toHaveLength(1);
  });

  test("is alive as a variable that a settings library reads by its prefix", async () => {
    const [before, after] = ['url = os.environ["SHOP_DB_URL"]', 'class Config:\n  env_prefix = "SHOP_"\n  db_url: str'];
    expect(await found("Set `SHOP_DB_URL`.", { "a.py": before }, { "a.py": after })).toEqual([]);
  });

  test("carries the fix for a rename, and leaves longer names alone", async () => {
    const text = "Call `to_local_time()` before `to_local_time_now()`.";
    const [finding] = await withClock({ "app/clock.py": clock.replace("to_local_time", "in_zone") }, text);
    expect(finding.edits[0].lines).toEqual(["Call `in_zone()` before `to_local_time_now()`."]);
  });

  test.each([
    ["another body", "def in_zone(moment, port):\n    return port.convert(moment)\n"],
    ["two candidates", clock.replace("to_local_time", "in_zone") + clock.replace("to_local_time", "at_port")],
  ])("carries no fix with %s", async (_, source) => {
    const [finding] = await withClock({ "app/clock.py": source });
    expect(finding.edits).toBeUndefined();
  });
});

describe("the search of the whole tree", () => {
  const base = { "AGENTS.md": rule, "app/clock.py": `${clock}\ndef uncited_helper(): pass\n` };
  const reviewWith = (source, ruleOut) =>
    review(treeOf(base), { ...treeOf({ ...base, "app/clock.py": source }), ruleOut });

  test("is not made for a change that removes nothing cited", async () => {
    const { findings } = await reviewWith(clock, () => Promise.reject(new Error("searched")));
    expect(findings).toEqual([]);
  });

  test("is made once, and if it cannot be, the review says so and claims nothing", async () => {
    const asked = [];
    const { findings, notes } = await reviewWith("", async (words) => void asked.push(words));
    expect(asked).toEqual([["to_local_time"]]);
    expect(findings).toEqual([]);
    expect(notes).toEqual([expect.stringContaining("too large to search")]);
  });
});

describe("a dependency", () => {
  const manifest = (...names) => JSON.stringify({ dependencies: Object.fromEntries(names.map((name) => [name, "1"])) });
  const without = (text, more = {}, now = manifest()) =>
    found(text, { "package.json": manifest("date-fns", "moment", "zod"), ...more }, { "package.json": now });

  test.each(["Use `date-fns`.", "Dates are parsed with moment.", "Validate input with Zod."])(
    "is found in %j",
    async (text) => {
      expect(await without(text)).toHaveLength(1);
    },
  );

  test.each([
    ["an everyday word", "Wait a moment first.", {}],
    ["a ban", "Do not use `moment`.", {}],
    ["one that another package has", "Use `zod`.", { "web/package.json": manifest("zod") }],
    ["one that the code still imports", "Use `zod`.", { "a.ts": 'import { z } from "zod";\n' }],
  ])("is not %s", async (_, text, more) => {
    expect(await without(text, more)).toEqual([]);
  });

  test("is not removed by a manifest that does not parse", async () => {
    expect(await without("Use `zod`.", {}, "{ broken")).toEqual([]);
  });
});

describe("a name that a file gives", () => {
  const listed = (name) => `---\nname: ${name}\ndescription: Does one job.\n---\n\nDo it.\n`;

  test.each([
    ["Ask the `spec-drafter` subagent.", ".claude/agents/spec-drafter.md", listed("spec-drafter")],
    ["Use the release skill through `/release`.", ".claude/skills/release/SKILL.md", listed("release")],
    ["Then run /ship-it.", ".claude/commands/ship-it.md", "Ship.\n"],
    ["Run `python -m shop.seed`.", "src/shop/seed.py", "seed()\n"],
    ["Errors are in `crate::net::error`.", "src/net/error.rs", "// errors\n"],
  ])("is found in %j", async (text, path, content) => {
    expect(await found(text, { [path]: content }, { [path]: null })).toHaveLength(1);
  });

  test.each([
    ["Run `/release`.", ".claude/commands/release.md", { ".claude/skills/release/SKILL.md": listed("release") }],
    ["Call `POST /ship-it`.", ".claude/commands/ship-it.md", {}],
    ["Each `release` needs a tag.", ".claude/commands/release.md", {}],
    ["Import `shop.seed`.", "shop/seed.py", { "shop/seed/users.py": "x\n" }],
  ])("is alive or not meant in %j", async (text, path, more) => {
    expect(await found(text, { [path]: "Do it.\n" }, { [path]: null, ...more })).toEqual([]);
  });

  test.each([
    ["CLAUDE.md", "Ask @agent-tax-check first.\n", ".claude/agents/tax-check.md"],
    [".claude/skills/pay/SKILL.md", "---\ndescription: Pays.\nagent: tax-check\n---\n", ".claude/agents/tax-check.md"],
    [
      ".claude/agents/pay.md",
      "---\nname: pay\ndescription: Pays.\nskills: [tax-check]\n---\n",
      ".claude/skills/tax-check/SKILL.md",
    ],
  ])("is found where %s calls on it with %j", async (path, text, gone) => {
    const files = { [path]: text, [gone]: "---\nname: tax-check\ndescription: Checks tax.\n---\n" };
    expect(await found("# Shop", files, { [gone]: null })).toMatchObject([{ path }]);
  });

  test("follows a sub-agent's new name", async () => {
    const path = ".claude/agents/drafter.md";
    const [finding] = await found(
      "Ask `spec-drafter`.",
      { [path]: listed("spec-drafter") },
      { [path]: listed("test-writer") },
    );
    expect(finding.edits[0].lines).toEqual(["Ask `test-writer`."]);
  });
});

describe("a linked heading", () => {
  const guide = (heading) => ({ "GUIDE.md": `# Guide\n\n${heading}\n\nMigrate first.\n` });
  const link = "Follow [the steps](GUIDE.md#schema-changes).";

  test("is followed when it is reworded", async () => {
    const [finding] = await found(link, guide("## Schema changes"), guide("## Migrations"));
    expect(finding.edits[0].lines).toEqual(["Follow [the steps](GUIDE.md#migrations)."]);
  });

  test.each([
    "### Schema `Changes`?",
    '## Migrations <a id="schema-changes"></a>',
    '<h2 align="center">Schema <b>changes</b></h2>',
  ])("is kept by %j", async (heading) => {
    expect(await found(link, guide("## Schema changes"), guide(heading))).toEqual([]);
  });

  test.each(["readme", ":~:text=Migrate", "user-content-other", "größe"])("is not missing for #%s", async (anchor) => {
    expect(
      await found("Hello.", guide('## Other <a id="größe"></a>'), { "AGENTS.md": `See [this](GUIDE.md#${anchor}).` }),
    ).toEqual([]);
  });

  test("is reported when a new link has none, and not again afterwards", async () => {
    expect(await found("Hello.", guide("## Other"), { "AGENTS.md": link })).toHaveLength(1);
    expect(await found(link, guide("## Other"), { "AGENTS.md": `# Rules\n\n${link}` })).toEqual([]);
  });
});

test("a JVM package is gone with its last file, unless another module has it", async () => {
  const [old, now] = ["billing", "invoices"].map((name) => `api/src/main/java/com/acme/${name}/Total.java`);
  const base = { "AGENTS.md": "Money code is in `com.acme.billing`.\n", [old]: "class Total {}\n" };
  const moved = { [old]: null, [now]: "class Total {}\n" };
  expect(await introduced("stale-name", base, moved)).toMatchObject([
    { message: expect.stringContaining("`com.acme.billing`") },
  ]);
  const kept = { ...base, "web/src/main/kotlin/com/acme/billing/tax/Rate.kt": "class Rate\n" };
  expect(await introduced("stale-name", kept, moved)).toEqual([]);
});
