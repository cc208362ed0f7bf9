// https://docs.github.com/en/copilot/reference/hooks-reference and https://code.visualstudio.com/docs/agents/approvals
import * as z from "zod/mini";
import type { Snapshot } from "../../snapshot/snapshot.js";
import { lazily } from "../../text/lazily.js";
import { documented, readBelow, readIn, wrongKeys } from "./files.js";
import { type HookDialect, hooksIn } from "./hooks.js";
import { mode, permission, ruleOf } from "./permissions.js";
import { SENDS_SCHEMAS, serversIn } from "./servers.js";
import type { Setting } from "./setting.js";
import { jsonc } from "./syntaxes.js";

const EVENTS = `sessionStart sessionEnd userPromptSubmitted preToolUse postToolUse postToolUseFailure agentStop
  subagentStart subagentStop errorOccurred permissionRequest notification preCompact`.split(/\s+/);

const hooks: HookDialect = {
  // The editor spells the events as Claude Code does, and both spellings work.
  events: [...EVENTS, ...EVENTS.map((name) => name.replace(/^./, (first) => first.toUpperCase())), "UserPromptSubmit"],
  guards: ["preToolUse", "PreToolUse"],
  flat: lazily(() => z.object({})),
};

const inWorkspace = { folder: "", variables: { workspaceFolder: "" } };
const serversBelow = (table: Setting) => serversIn(table, { describe: () => ({ cost: SENDS_SCHEMAS }) }, inWorkspace);

const hooksFile = documented(jsonc, (root) => hooksIn(root.get("hooks"), hooks, inWorkspace));
const cliServers = documented(jsonc, (root) => serversBelow(root.get("mcpServers")));
const editorServers = documented(jsonc, (root) => [
  ...wrongKeys(root, { mcpServers: "servers" }, "file"),
  ...serversBelow(root.get("servers")),
]);
const editorSettings = documented(jsonc, (root) => [
  ...mode(root.get("chat.tools.autoApprove"), { true: "everything" }),
  ...mode(root.get("chat.tools.global.autoApprove"), { true: "everything" }),
  ...mode(root.get("chat.permissions.default"), { autoApprove: "everything", autopilot: "everything" }),
  ...root.get("chat.tools.terminal.autoApprove").members.flatMap((rule) => {
    const approves = rule.get("approve").value ?? rule.value;
    const command = /^\/\^?\.[*+]?\$?\/\w*$/.test(rule.key) ? "*" : rule.key;
    const parsed = ruleOf(`Shell(${command})`, { byPrefix: true });
    return typeof approves === "boolean" ? permission(approves ? "allow" : "ask", parsed, rule.line, rule.key) : [];
  }),
]);

const hookFiles = (snapshot: Snapshot) => readBelow({ snapshot, folder: "" }, ".github/hooks", ".json", hooksFile);

export const copilotSetup = (snapshot: Snapshot) => [
  ...hookFiles(snapshot),
  ...readIn({ snapshot, folder: "" }, ".vscode/mcp.json", editorServers),
  ...readIn({ snapshot, folder: "" }, ".vscode/settings.json", {
    ...editorSettings,
    isIncidental: true,
    syntaxErrorLoses: "nothing",
  }),
];

export const copilotCliSetup = (snapshot: Snapshot) => [
  ...hookFiles(snapshot),
  ...[".mcp.json", ".github/mcp.json"].flatMap((name) => readIn({ snapshot, folder: "" }, name, cliServers)),
];
