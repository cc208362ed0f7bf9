import { describe, expect, test } from "vitest";
import { audit } from "../../src/index.js";
import { readCases } from "../support/cases.js";
import { audited, introduced, reviewChange, treeOf } from "../support/review.js";
import { claudeHook, claudeRules, claudeServer, claudeSettings, fileWith, hookGroup } from "../support/settings.js";

const found = (files) => audited("broken-setup", files);
const severities = async (files) => (await found(files)).map(({ severity }) => severity);
const codex = (text) => fileWith(".codex/config.toml", text);
const gemini = (content) => fileWith(".gemini/settings.json", content);
const plugin = (manifest = {}) => fileWith("kit/.claude-plugin/plugin.json", { name: "kit", ...manifest });
const role = (lines) => fileWith(".codex/agents/a.toml", `name = "a"\ndescription = "Counts."\n${lines}`);
const subagent = (stem, body) =>
  fileWith(`.claude/agents/${stem}.md`, `---\nname: a\ndescription: Counts.\n---\n${body}`);
const catalogue = (entry) => ({
  ...fileWith(".claude-plugin/marketplace.json", {
    name: "m",
    owner: { name: "Shop" },
    plugins: [{ name: "a", source: "./", ...entry }],
  }),
  "skills/count/SKILL.md": "---\nname: count\ndescription: Counts.\n---\n",
});
const command = { type: "command", command: "true" };

test.each(readCases("set-up-files.json"))("$id", async ({ base, head, expect: due, forbid }) => {
  const { findings } = await reviewChange(base, head);
  expect(findings).toEqual(expect.arrayContaining(due.map((wanted) => expect.objectContaining(wanted))));
  expect(findings.filter(({ check }) => forbid.includes(check))).toEqual([]);
});

describe("a whole file", () => {
  test.each([
    claudeSettings('{\n  // Shared.\n  "model": "opus"\n}'),
    claudeSettings("[]"),
    claudeSettings({ cleanupPeriodDays: "30" }),
    claudeSettings({ enabledPlugins: ["kit@tools"] }),
    claudeSettings({ hooks: [] }),
    claudeRules({ allow: "Read" }),
    claudeRules({ defaultMode: "yolo" }),
    claudeSettings({ hooks: { PreToolUse: [command] } }),
    claudeSettings({ hooks: { PreToolUse: [{ hooks: [{ command: "true" }] }] } }),
    claudeSettings({ hooks: { PreToolUse: [{ matcher: ["Bash"], hooks: [command] }] } }),
    claudeSettings({ hooks: { PreToolUse: [{ hooks: [{ ...command, timeout: "5" }] }] } }),
    { "CLAUDE.md": "Use UTC.\n", ...fileWith(".mcp.json", { servers: { a: { command: "a" } } }) },
    claudeSettings({ hooks: { PermissionRequest: [command] } }),
    claudeSettings({ PreToolUse: hookGroup("true") }),
    { "CLAUDE.md": "Use UTC.\n", ...fileWith(".mcp.json", { a: { command: "a" }, b: { command: "b" } }) },
    codex("model = gpt\n"),
    codex('project_doc_max_bytes = "65536"\n'),
    codex('[mcp_servers.a]\ncommand = "node"\nargs = ["tools/a.js"]\nrequired = true\n'),
    fileWith(".codex/rules/a.rules", 'prefix_rule(pattern = ["rm"], decision = "forbidden"\n'),
    fileWith(".codex/rules/a.rules", 'prefix_rule(pattern = ["rm"], decision = "deny")\n'),
    fileWith(".codex/rules/a.rules", "Never push to main.\n"),
  ])("is an error where an observed agent rejects %j", async (files) => {
    expect(await severities(files)).toEqual(["error"]);
  });

  test("is reported at its trailing comma, with what is lost", async () => {
    const text = '{\r\n"permissions": {"deny": [\r\n"Read(a)", "Read(b)",\r\n]}\r\n}';
    const message = expect.stringMatching(/trailing comma.*with it 2 deny rules/);
    expect(await found(claudeSettings(text))).toMatchObject([{ line: 3, message }]);
  });

  test("is reported for the agent that is started in its folder", async () => {
    const files = fileWith("web/.claude/settings.json", "{,}");
    expect(await found(files)).toMatchObject([{ path: "web/.claude/settings.json", agents: ["claude-code"] }]);
  });

  test("survives endless nesting", async () => {
    expect(await severities(claudeSettings("[".repeat(50_000)))).toEqual(["error"]);
  });
});

test.each([
  claudeSettings({ hooks: { PreTooluse: hookGroup("true") } }),
  claudeSettings({ hooks: { Stop: [command] } }),
  claudeSettings('{"permissions": {"deny": ["Read(a)"]}, "permissions": {}}'),
  claudeSettings({ mcpServers: { a: { command: "a" } } }),
  claudeSettings({ deny: ["Read(.env)"] }),
  claudeSettings({ agent: "pilot" }),
  {
    ...claudeSettings({ outputStyle: "terse" }),
    ".claude/output-styles/terse.md": "---\nname: Terse\n---\nBe brief.\n",
  },
  claudeSettings({ extraKnownMarketplaces: { tools: { source: { source: "directory", path: "./tools" } } } }),
  fileWith(".claude/hooks.json", { hooks: { Stop: hookGroup("true") } }),
  fileWith(".claude/mcp.json", { mcpServers: { a: { command: "a" } } }),
  fileWith(".claude/agents/a.md", "---\nname: a\ndescription: Counts.\ntools: read, search\n---\nCount.\n"),
  ...["read", "Read(*.txt)", "*.txt"].map((matcher) => claudeHook("PreToolUse", "true", matcher)),
  claudeHook("PostToolUse", "echo Remember to run the tests now"),
  claudeHook("SessionStart", `echo '{"additionalContext": "Use UTC."}'`),
  claudeHook("SessionStart", "cat docs/intro.md"),
  { ...claudeHook("PreToolUse", "./guard.sh"), "guard.sh": "exit 0\n" },
  claudeServer({ url: "https://example.com/mcp" }),
  claudeServer({ command: "uv", args: ["run", "--with", "mcp", "tools/server.py"] }),
  claudeServer({ command: "a", env: { PORT: 80 } }),
  claudeRules({ allow: ["*"] }),
  fileWith(".mcp.json", '{"mcpServers": {},}'),
  { ...plugin({ agents: "./agents" }), "kit/agents/a.md": "Count.\n" },
  { ...plugin(), ...fileWith("kit/hooks/hooks.json", { Stop: hookGroup("true") }) },
  plugin({ commands: "./gone" }),
  { ...plugin(), "kit/.claude-plugin/commands/a.md": "Count.\n" },
  { ...plugin({ hooks: { Stop: hookGroup("sh scripts/a.sh") } }), "kit/scripts/a.sh": "" },
  { ...plugin(), ...fileWith("kit/hooks/hooks.json", { hooks: { Stop: hookGroup("$CLAUDE_PLUGIN_ROOT/a.sh") } }) },
  gemini({ hooks: { PreToolUse: hookGroup("true") } }),
  gemini({ tools: { exclude: "web_fetch" } }),
  { ...gemini({ hooks: { SessionStart: hookGroup("cat intro.md") } }), "intro.md": "Use UTC.\n" },
  codex('model_instructions_file = "gone.md"\n'),
  fileWith(".cursor/mcp.json", { mcpServers: { a: { command: "node", args: ["./gone.js"] } } }),
  fileWith(".github/hooks/a.json", { hooks: { preToolUse: [{ type: "command", bash: "./gone.sh" }] } }),
  fileWith("opencode.json", { mcp: { a: { type: "local", command: "a" } } }),
  fileWith("opencode.json", { permission: { bash: { "rm *": "deny", "*": "allow" } } }),
  claudeSettings({ claudeMdExcludes: ["legacy/CLAUDE.md"] }),
  { ...subagent("a", "Count."), ...subagent("b", "Add up.") },
  role(""),
  role('developer_instructions = "Count."\ncolor = "red"\n'),
  gemini({ contextFileName: "AGENTS.md" }),
  { "GEMINI.md": "Use UTC.\n", ".gemini/commands/a.toml": 'prompt = "Count\n' },
  catalogue({ skills: ["./skills/gone"] }),
])("warns of %j", async (files) => {
  expect(await severities(files)).toEqual(["warning"]);
});

test.each([
  claudeSettings('\uFEFF{"newerThanUs": 1, "permissions": {"alsoNew": true}}'),
  claudeSettings(""),
  claudeRules({ deny: ["# Secrets", "Bash(cat .*)", "Bash(rm -rf /*:*)"] }),
  { ...claudeSettings("{,}"), ".github/context-review.yml": "agents: { claude-code: false }\n" },
  claudeSettings({ hooks: { WeatherChanged: [{ anything: 1 }] }, outputStyle: "Explanatory" }),
  ...["Edit|Read", "Edit,Read", "mcp__.*", "*", "Bash|bash"].map((matcher) =>
    claudeHook("PreToolUse", "true", matcher),
  ),
  claudeHook("Stop", "uv run ruff check src/gone.py"),
  claudeHook("Stop", "python3 -m tools.report out.py"),
  claudeHook("Stop", "~/bin/notify.sh; $TOOLS/a.sh"),
  { ...claudeHook("PreToolUse", 'cd "$CLAUDE_PROJECT_DIR/web" && ./guard.sh'), "web/guard.sh": "" },
  claudeRules({ deny: ["Write(gen/**)", "Edit(./gen/**)", "Bash(curl)", "Bash(curl:*)"] }),
  fileWith(".mcp.json", { servers: { a: { command: "a" } } }),
  fileWith(".vscode/settings.json", "{ broken"),
  codex('newer_than_us = 1\n[mcp_servers.a]\ncommand = "node"\nargs = ["a.js"]\nenabled = false\n'),
  fileWith(".codex/rules/a.rules", '# No pushes.\nprefix_rule(\n  pattern = ["git", ["push", "pull"]],\n)\n'),
  fileWith("opencode.json", { permission: { bash: { "*": "allow", "rm *": "deny" } }, mcp: { a: { enabled: true } } }),
  claudeSettings({ claudeMdExcludes: ["**/legacy/CLAUDE.md"] }),
  { ...subagent("a", "Count."), ...subagent("b", "Count.") },
  role('developer_instructions = "Count."\n'),
  gemini({ contextFileName: "AGENTS.md", context: { fileName: "AGENTS.md" } }),
  { "GEMINI.md": "Use UTC.\n", ".gemini/commands/a.toml": 'prompt = "Count."\n' },
  catalogue({ skills: ["./skills/count"] }),
])("accepts %j", async (files) => {
  expect(await found(files)).toEqual([]);
});

describe("a deny rule", () => {
  test.each([
    ["Write(./a)", "Edit(./a)"],
    ["read(a)", "Read(a)"],
    ["Read (a)", "Read(a)"],
    ["Read(a", "Read(a)"],
    [".env", "Read(.env)"],
    ["Read({a,b})", "Read("],
    ["Shell(rm:*)", "Bash(rm:*)"],
    ["Bash(x*:*)", "Bash(x*)"],
    ["WebFetch(example.com)", "WebFetch(domain:example.com)"],
    ['Read("a")', "Read(a)"],
    ["Read(a, b)", "Read(a)"],
    ["Read(/etc/passwd)", "Read(//etc/passwd)"],
    ["Bash(git:* push)", "Bash(git * push)"],
    ["Bash(^rm .*)", "one rule for each pattern"],
    ["Bash(curl)", "Bash(curl *)"],
  ])("%s is to be written as %s", async (rule, advice) => {
    const message = expect.stringContaining(advice);
    expect(await found(claudeRules({ deny: [rule] }))).toMatchObject([{ line: 4, severity: "warning", message }]);
  });

  test("is accepted in each spelling that works", async () => {
    const deny = [
      "Read(./a)",
      "Read(/a)",
      "Read(//etc/a)",
      "Read(.env.*)",
      "Bash(x:*)",
      "Bash(x *)",
      "Write",
      "mcp__a",
    ];
    expect(await found(claudeRules({ deny }))).toEqual([]);
  });

  test("shares one finding with its like, and an old one hides no new one", async () => {
    const old = claudeRules({ deny: ["Write(a)", "Write(b)"] });
    expect(await found(old)).toHaveLength(1);
    expect(await introduced("broken-setup", old, claudeRules({ deny: ["Write(b)"] }))).toEqual([]);
    const more = claudeRules({ deny: ["Write(a)", "Write(b)", "Write(c)"] });
    expect(await introduced("broken-setup", old, more)).toMatchObject([{ line: 6 }]);
  });
});

test.each([
  ["$CLAUDE_PROJECT_DIR/gone.sh", "lets through every call"],
  ["python3 gone.py", "refuses every call"],
])("says what the guard %s does to a call", async (line, outcome) => {
  expect(await found(claudeHook("PreToolUse", line))).toMatchObject([{ message: expect.stringContaining(outcome) }]);
});

test.each([
  ["$CLAUDE_PROJECT_DIR/a.sh", 1],
  ["sh $CLAUDE_PROJECT_DIR/a.sh", 0],
])("counts %s without the permission to execute as %d", async (line, count) => {
  const tree = treeOf({ ...claudeHook("Stop", line), "a.sh": "exit 0\n" });
  const list = async () => (await tree.list()).map((entry) => ({ ...entry, isExecutable: false }));
  expect((await audit({ ...tree, list })).findings).toHaveLength(count);
});

describe("a task that a hook runs", () => {
  const project = {
    ...fileWith("package.json", { scripts: { lint: "biome check" }, devDependencies: { prettier: "3" } }),
    ...fileWith("web/package.json", { name: "web", scripts: { bundle: "vite build" } }),
    Makefile: "seed:\n\t./seed.sh\n",
  };

  test.each([
    ["npm run verify", 1],
    ['cd "$CLAUDE_PROJECT_DIR" && CI=1 pnpm typecheck 2>&1 | tail', 1],
    ["sh -c 'make tidy'", 1],
    ["npm run bundle", 1],
    ["npm run lint && make seed", 0],
    ["cd web && npm run bundle", 0],
    ["(cd web && npm run bundle); npm run lint", 0],
    ["pnpm --filter web bundle", 0],
    ["pnpm prettier --write .", 0],
    ["npm run verify --if-present", 0],
    ["npm run verify || true", 0],
    ["grep -q verify package.json && npm run verify", 0],
    ['cd "$TOOLS" && npm run verify', 0],
    ['npm run "$TASK"', 0],
    ["just tidy", 0],
  ])("%s gets %d findings", async (line, count) => {
    expect(await found({ ...project, ...claudeHook("Stop", line) })).toHaveLength(count);
  });

  test("is reported when a change removes it, with the line that causes it", async () => {
    const base = { ...project, ...claudeHook("Stop", "npm run lint") };
    expect(await introduced("broken-setup", base, fileWith("package.json", { scripts: {} }))).toMatchObject([
      {
        path: ".claude/settings.json",
        cause: { path: "package.json", line: 3, side: "base" },
        message: expect.stringContaining("The `Stop` hook runs `lint`, which is no script of `package.json`."),
      },
    ]);
  });

  test("is not looked for when the hook is a plugin's, which runs in other projects", async () => {
    expect(await found({ ...project, ...plugin({ hooks: { Stop: hookGroup("npm run verify") } }) })).toEqual([]);
  });
});

test("quotes a script's path in the command that makes it executable", async () => {
  const tree = treeOf({ ...claudeHook("Stop", '"$CLAUDE_PROJECT_DIR/my hook.sh"'), "my hook.sh": "exit 0\n" });
  const list = async () => (await tree.list()).map((entry) => ({ ...entry, isExecutable: false }));
  const [finding] = (await audit({ ...tree, list })).findings;
  expect(finding.message).toContain("`git add --chmod=+x 'my hook.sh'`");
});

test("a Codex hook's matcher may be null, but no number", async () => {
  const hooks = [{ type: "command", command: "true" }];
  const matching = (matcher) => fileWith(".codex/hooks.json", { hooks: { Stop: [{ matcher, hooks }] } });
  expect(await found(matching(null))).toEqual([]);
  expect(await found(matching(1))).toHaveLength(1);
});
