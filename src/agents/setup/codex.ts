// https://developers.openai.com/codex/config-reference and /rules
import { parser } from "@lezer/python";
import * as z from "zod/mini";
import type { Snapshot } from "../../snapshot/snapshot.js";
import { lazily } from "../../text/lazily.js";
import { lineCounter } from "../../text/lines.js";
import { folderOf, joinPath, nameOf } from "../../text/paths.js";
import { documented, type Format, foldersWith, readBelow, readIn, wrongKeys } from "./files.js";
import { GROUP, type HookDialect, hooksIn } from "./hooks.js";
import { extraFolders, mode, permission, ruleOf } from "./permissions.js";
import { SERVER, type ServerDialect, serversIn } from "./servers.js";
import { optionalKeys, Setting } from "./setting.js";
import type { Fact, SetupFile } from "./setup.js";
import { type Syntax, strictJson, toml } from "./syntaxes.js";

const strings = () => z.array(z.string());
const CONFIG = lazily(() =>
  optionalKeys({
    model: z.string(),
    developer_instructions: z.string(),
    model_instructions_file: z.string(),
    project_doc_max_bytes: z.number(),
    project_doc_fallback_filenames: strings(),
    model_context_window: z.number(),
    sandbox_mode: z.enum(["read-only", "workspace-write", "danger-full-access"]),
    sandbox_workspace_write: optionalKeys({ network_access: z.boolean(), writable_roots: strings() }),
    approval_policy: z.union([z.enum(["untrusted", "on-failure", "on-request", "never"]), z.object({})], {
      error: "one of `untrusted`, `on-request`, `never`",
    }),
    mcp_servers: z.object({}),
  }),
);

const servers: ServerDialect = {
  schema: lazily(() => optionalKeys({ ...SERVER().shape, env: z.record(z.string(), z.string()) })),
  loses: "start",
  describe: (server) => ({
    cost: "sends its name and the opening of its instructions, however many tools it has",
    isRequired: server.get("required").value === true,
    opens: server.get("default_tools_approval_mode").text === "approve" ? "server-tools" : undefined,
  }),
};

const hooks: HookDialect = {
  events: "SessionStart UserPromptSubmit PreToolUse PermissionRequest PostToolUse Stop".split(" "),
  guards: ["PreToolUse"],
  group: lazily(() => z.extend(GROUP(), { matcher: z.nullish(z.string()) })),
};

const config: Format = {
  syntax: toml,
  syntaxErrorLoses: "start",
  evidence: "observed",
  read(root, { snapshot, folder }) {
    const prompt = root.get("model_instructions_file");
    const { status, path: target } = snapshot.resolve(joinPath(folder, `.codex/${prompt.text}`));
    const isMissing = /^[^~/]/.test(prompt.text) && status === "absent";
    return [
      ...root.mismatches(CONFIG, "start"),
      ...wrongKeys(root, { mcpServers: "mcp_servers" }),
      ...(isMissing ? [prompt.flaw({ is: "missing-path", key: prompt.key, target }, "entry", prompt.text)] : []),
      ...mode(root.get("approval_policy"), { never: "unasked", untrusted: "guard" }),
      ...mode(root.get("sandbox_mode"), { "danger-full-access": "no-sandbox", "read-only": "guard" }),
      ...mode(root.get("sandbox_workspace_write", "network_access"), { true: "web" }),
      ...extraFolders(root.get("sandbox_workspace_write", "writable_roots")),
      ...hooksIn(root.get("hooks"), hooks, { folder, variables: {} }),
      ...serversIn(root.get("mcp_servers"), servers, { folder, variables: {} }),
    ];
  },
};

const hooksFile = documented(strictJson, (root, { folder }) =>
  hooksIn(root.get("hooks"), hooks, { folder, variables: {} }),
);

// Any unknown key drops a role, but only other agents' keys are sure not to be newer than we are.
const FOREIGN_KEY = /[A-Z-]|^(?:color|mode|prompt|system_prompt|temperature|allowed_tools)$/;

/** The key that makes Codex drop a role, by being missing or by being there. */
export function rejectedRoleKey(keys: string[], snapshot: Snapshot, path: string): string | undefined {
  // A role that the settings declare takes its name from there.
  if (snapshot.read(joinPath(folderOf(folderOf(path)), "config.toml"))?.text.includes(nameOf(path))) return undefined;
  const missing = ["name", "developer_instructions"].find((required) => !keys.includes(required));
  return missing ?? keys.find((key) => FOREIGN_KEY.test(key));
}

const role: Format = {
  syntax: toml,
  evidence: "observed",
  read(root, { snapshot }, { path }) {
    const keys = root.members.map(({ key }) => key);
    const rejected = rejectedRoleKey(keys, snapshot, path);
    if (!rejected) return [];
    const setting = root.get(rejected);
    return [setting.flaw(setting.isSet ? { is: "unknown-key" } : { is: "missing-key", expected: "a string" })];
  },
};

type Node = ReturnType<typeof parser.parse>["topNode"];

/** Starlark is a subset of Python. The value lists the literal keyword arguments of each `prefix_rule` call. */
const starlark: Syntax = ({ text }) => {
  const sourceOf = ({ from, to }: Node) => text.slice(from, to);
  const literal = (node: Node | null): unknown => {
    if (node?.name === "String") return sourceOf(node).replace(/^r?["']+|["']+$/g, "");
    return node?.name === "ArrayExpression" ? node.getChildren("Expression").map(literal) : undefined;
  };
  const calls: { line: number; named: Record<string, unknown> }[] = [];
  const lineOf = lineCounter(text);
  let errorLine = 0;
  parser.parse(text).iterate({
    enter({ node }) {
      const line = lineOf(node.from);
      if (node.type.isError) errorLine ||= line;
      if (node.name !== "CallExpression" || !text.startsWith("prefix_rule", node.from)) return;
      const signs = node.getChild("ArgList")?.getChildren("AssignOp") ?? [];
      const named = signs.map(({ prevSibling: key, nextSibling }) => [key && sourceOf(key), literal(nextSibling)]);
      calls.push({ line, named: Object.fromEntries(named) });
    },
  });
  const value = calls.map(({ named }) => named);
  const root = new Setting(value, ([index]) => calls[Number(index)]?.line);
  return { root, error: errorLine ? { line: errorLine, problem: { is: "syntax", language: "Starlark" } } : undefined };
};

const EFFECTS = { allow: "allow", prompt: "ask", forbidden: "deny" } as const;
const PREFIX_RULE = lazily(() =>
  optionalKeys({ pattern: z.array(z.unknown()), decision: z.enum(["allow", "prompt", "forbidden"]) }),
);

const rules: Format = {
  syntax: starlark,
  syntaxErrorLoses: "start",
  evidence: "observed",
  read: (root) =>
    root.items.flatMap((call): Fact | Fact[] => {
      const { data } = PREFIX_RULE().safeParse(call.value);
      if (!data) return call.mismatches(PREFIX_RULE, "start");
      const command = data.pattern?.map((word) => [word].flat().join("|")).join(" ");
      const rule = ruleOf(`Shell(${command} *)`);
      return command ? permission(EFFECTS[data.decision ?? "allow"], rule, call.line, command) : [];
    }),
};

export function codexSetup(snapshot: Snapshot): SetupFile[] {
  return foldersWith(snapshot, ".codex").flatMap((folder) => [
    ...readIn({ snapshot, folder }, ".codex/config.toml", config),
    ...readIn({ snapshot, folder }, ".codex/hooks.json", hooksFile),
    ...readBelow({ snapshot, folder }, ".codex/rules", ".rules", rules),
    ...readBelow({ snapshot, folder }, ".codex/agents", ".toml", role, Infinity),
  ]);
}
