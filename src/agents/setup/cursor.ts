// https://cursor.com/docs/hooks, /mcp and /reference/permissions
import * as z from "zod/mini";
import type { Snapshot } from "../../snapshot/snapshot.js";
import { lazily } from "../../text/lazily.js";
import { documented, type Format, readEverywhere, wrongKeys } from "./files.js";
import { type HookDialect, hooksIn } from "./hooks.js";
import { permission, prefixRules, ruleOf } from "./permissions.js";
import { serversIn } from "./servers.js";
import { optionalKeys } from "./setting.js";
import { jsonc } from "./syntaxes.js";

const guards = ["preToolUse", "beforeShellExecution", "beforeMCPExecution", "beforeReadFile", "beforeTabFileRead"];
const others = `sessionStart sessionEnd postToolUse postToolUseFailure subagentStart subagentStop afterShellExecution
  afterMCPExecution afterFileEdit afterTabFileEdit beforeSubmitPrompt preCompact stop afterAgentResponse afterAgentThought`;

const hooks: HookDialect = {
  events: [...guards, ...others.split(/\s+/)],
  guards,
  flat: lazily(() =>
    optionalKeys({ command: z.string(), prompt: z.string() }).check(
      z.refine(({ command, prompt }) => command ?? prompt, { path: ["command"], error: "a string" }),
    ),
  ),
};

const READERS: Record<string, Format["read"]> = {
  "hooks.json": (root, { folder }) =>
    hooksIn(root.get("hooks"), hooks, {
      folder,
      variables: { CURSOR_PROJECT_DIR: folder, CLAUDE_PROJECT_DIR: folder },
    }),
  "mcp.json": (root, { folder }) => [
    ...wrongKeys(root, { servers: "mcpServers" }, "file"),
    ...serversIn(
      root.get("mcpServers"),
      { describe: () => ({ cost: "sends what it learns of its tools once the server runs" }) },
      { folder, variables: { workspaceFolder: folder } },
    ),
  ],
  "cli.json": (root) => [
    ...prefixRules("allow", root.get("permissions", "allow")),
    ...prefixRules("deny", root.get("permissions", "deny")),
  ],
  "permissions.json": (root) =>
    root
      .get("terminalAllowlist")
      .strings.map(({ text, line }) => permission("allow", ruleOf(`Shell(${text})`, { byPrefix: true }), line, text)),
};

export const cursorSetup = (snapshot: Snapshot) =>
  Object.entries(READERS).flatMap(([name, read]) =>
    readEverywhere(snapshot, `.cursor/${name}`, documented(jsonc, read)),
  );
