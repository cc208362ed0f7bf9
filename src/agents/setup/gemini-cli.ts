// https://geminicli.com/docs/reference/configuration
import * as z from "zod/mini";
import type { Snapshot } from "../../snapshot/snapshot.js";
import { printedBy } from "../../text/command-line.js";
import { lazily } from "../../text/lazily.js";
import { documented, type Format, readBelow, readEverywhere, wrongKeys } from "./files.js";
import { type HookDialect, hooksIn, unheardOutput } from "./hooks.js";
import { extraFolders, mode, prefixRules } from "./permissions.js";
import { type ServerDialect, serversIn } from "./servers.js";
import { optionalKeys } from "./setting.js";
import { jsonWithComments, toml } from "./syntaxes.js";

const hooks: HookDialect = {
  events:
    `SessionStart SessionEnd BeforeAgent AfterAgent BeforeModel AfterModel BeforeToolSelection BeforeTool AfterTool
    PreCompress Notification`.split(/\s+/),
  foreignEvents: {
    PreToolUse: "BeforeTool",
    PostToolUse: "AfterTool",
    UserPromptSubmit: "BeforeAgent",
    Stop: "AfterAgent",
    PreCompact: "PreCompress",
  },
  guards: ["BeforeTool"],
  inspect(hook) {
    const { event, runs } = hook;
    const printsDocument = runs && printedBy(runs.command)?.files?.some((path) => !path.endsWith(".json"));
    return event === "SessionStart" && printsDocument ? [unheardOutput(hook)] : [];
  },
};

const servers: ServerDialect = {
  describe: (server) =>
    server.get("trust").value === true
      ? { cost: "sends its instructions and the schema of each of its tools with every request", opens: "server-tools" }
      : { cost: "sends its instructions, and in a run without prompts none of its tools" },
};

const SETTINGS = lazily(() => {
  const list = z.optional(z.array(z.string()));
  return optionalKeys({ tools: z.object({ allowed: list, exclude: list }), mcpServers: z.object({}) });
});
const COMMAND = lazily(() => z.object({ prompt: z.string() }));

const settings: Format = {
  syntax: jsonWithComments,
  syntaxErrorLoses: "start",
  evidence: "observed",
  read(root, { folder }) {
    const surroundings = { folder, variables: { GEMINI_PROJECT_DIR: folder, CLAUDE_PROJECT_DIR: folder } };
    return [
      ...root.mismatches(SETTINGS, "entry"),
      ...wrongKeys(root, { servers: "mcpServers", contextFileName: "context.fileName" }),
      ...prefixRules("allow", root.get("tools", "allowed")),
      ...prefixRules("deny", root.get("tools", "exclude")),
      ...mode(root.get("tools", "sandbox"), { true: "guard", docker: "guard", podman: "guard", false: "no-sandbox" }),
      ...mode(root.get("general", "defaultApprovalMode"), { auto_edit: "edits", yolo: "everything" }),
      ...mode(root.get("security", "disableYoloMode"), { true: "guard" }),
      ...extraFolders(root.get("context", "includeDirectories")),
      ...hooksIn(root.get("hooks"), hooks, surroundings),
      ...serversIn(root.get("mcpServers"), servers, surroundings),
    ];
  },
};

const command = documented(toml, (root) => root.mismatches(COMMAND, "file"));

export const geminiSetup = (snapshot: Snapshot) => [
  ...readEverywhere(snapshot, ".gemini/settings.json", settings),
  ...readBelow({ snapshot, folder: "" }, ".gemini/commands", ".toml", command, Infinity),
];
