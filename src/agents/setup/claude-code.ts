// https://code.claude.com/docs/en/settings
import * as z from "zod/mini";
import type { Snapshot } from "../../snapshot/snapshot.js";
import { lazily } from "../../text/lazily.js";
import { unknownChoice } from "./claude-choices.js";
import { definitionFiles } from "./claude-definitions.js";
import { pluginsIn } from "./claude-enabled-plugins.js";
import { claudeHooks, inProject } from "./claude-hooks.js";
import { claudeServers, pluginFiles, pluginFolders } from "./claude-plugins.js";
import { rulesIn } from "./claude-rules.js";
import { type Format, misplaced, type ReadFile, readEverywhere, readIn, type Site, wrongKeys } from "./files.js";
import { hookOf, hooksIn } from "./hooks.js";
import { extraFolders, mode } from "./permissions.js";
import { serversIn } from "./servers.js";
import { optionalKeys, type Setting } from "./setting.js";
import type { Flaw, SetupFile } from "./setup.js";
import { strictJson } from "./syntaxes.js";

const NAMES = [".claude/settings.json", ".claude/settings.local.json"];
const MODES = ["default", "manual", "acceptEdits", "plan", "auto", "dontAsk", "bypassPermissions"];
const HELPERS = ["apiKeyHelper", "awsAuthRefresh", "awsCredentialExport", "otelHeadersHelper"];

const SETTINGS = lazily(() => {
  const [list, table] = [z.array(z.unknown()), z.object({})];
  const each = (schema: z.ZodMiniType, keys: string) => Object.fromEntries(keys.split(" ").map((key) => [key, schema]));
  return optionalKeys({
    ...each(z.boolean(), "includeCoAuthoredBy enableAllProjectMcpServers disableAllHooks alwaysThinkingEnabled"),
    ...each(z.string(), "model outputStyle agent apiKeyHelper language"),
    claudeMdExcludes: list,
    ...each(table, "env hooks enabledPlugins"),
    statusLine: z.object({ type: z.string() }),
    cleanupPeriodDays: z.number().check(z.positive("a number above 0")),
    sandbox: optionalKeys({ enabled: z.boolean() }),
    permissions: optionalKeys({
      ...each(list, "allow ask deny additionalDirectories"),
      defaultMode: z.enum(MODES),
      disableBypassPermissionsMode: z.string(),
    }),
  });
});

const settings: Format = {
  syntax: strictJson,
  evidence: "observed",
  read(root, site) {
    const [permissions, sandbox] = [root.get("permissions"), root.get("sandbox")];
    const helpers = [...HELPERS.map((key) => root.get(key)), root.get("statusLine"), root.get("fileSuggestion")];
    return [
      ...root.mismatches(SETTINGS, "file"),
      ...wrongKeys(root, { deny: "permissions.deny", allow: "permissions.allow" }),
      ...wrongKeys(root, { PreToolUse: "hooks.PreToolUse" }, "file"),
      ...misplacedServers(root.get("mcpServers"), site),
      ...relativePatterns(root.get("claudeMdExcludes")),
      ...rulesIn(permissions, site),
      ...mode(permissions.get("defaultMode"), { bypassPermissions: "everything", acceptEdits: "edits" }),
      ...mode(permissions.get("disableBypassPermissionsMode"), { disable: "guard" }),
      ...extraFolders(permissions.get("additionalDirectories")),
      ...mode(sandbox.get("enabled"), { true: "guard", false: "no-sandbox" }),
      ...mode(sandbox.get("allowUnsandboxedCommands"), { false: "guard" }),
      ...mode(root.get("enableAllProjectMcpServers"), { true: "any-server" }),
      ...mode(root.get("disableAllHooks"), { true: "no-hooks" }),
      ...hooksIn(root.get("hooks"), claudeHooks, inProject(site.folder)),
      ...helpers
        .filter((helper) => helper.text || helper.get("command").text)
        .map((helper) => hookOf(helper, { event: helper.key, matcher: "", isGuard: false }, inProject(site.folder))),
      ...pluginsIn(root, site),
      ...unknownChoice(root, "outputStyle", site),
      ...unknownChoice(root, "agent", site),
    ];
  },
};

function relativePatterns({ strings }: Setting): Flaw[] {
  const anywhere = ({ text }: Setting) => `**/${text.replace(/^\.\//, "")}`;
  return strings
    .filter(
      (pattern) => /^(?![A-Z]:)[\w.]/.test(pattern.text) && !strings.some(({ text }) => text === anywhere(pattern)),
    )
    .map((pattern) => pattern.flaw({ is: "relative-pattern", expected: anywhere(pattern) }, "entry", pattern.text));
}

const isServer = (setting: Setting) => setting.get("command").isSet || setting.get("url").isSet;

const servers: Format = {
  syntax: strictJson,
  evidence: "observed",
  isCommon: true,
  read(root, { folder }) {
    const stray = root.members.find((member) => [member, ...member.members].some(isServer));
    return [
      ...(stray ? wrongKeys(root, { [stray.key]: "mcpServers" }, "file") : []),
      ...serversIn(root.get("mcpServers"), claudeServers, { folder, variables: { CLAUDE_PROJECT_DIR: folder } }),
    ];
  },
};

function misplacedServers(table: Setting, site: Site): Flaw[] {
  const shared = readIn(site, ".mcp.json", servers)[0]?.settings.get("mcpServers");
  const isLost = table.members.some(({ key }) => !shared?.get(key).isSet);
  return isLost ? [table.flaw({ is: "wrong-place", expected: ".mcp.json" })] : [];
}

/** The settings for a session that starts in this folder, the stronger last. Those of the folders above do not apply. */
export function settingsIn(site: Site): ReadFile[] {
  const read = () => NAMES.flatMap((name) => readIn(site, name, settings));
  return site.snapshot.memo(`claude-settings:${site.folder}`, read);
}

export function claudeSetup(snapshot: Snapshot): SetupFile[] {
  const root = { snapshot, folder: "" };
  const isOfPlugin = ({ folder }: SetupFile) => folder !== "" && pluginFolders(snapshot).includes(folder);
  const projectServers = readEverywhere(snapshot, ".mcp.json", servers).filter(
    (file) => !isOfPlugin(file) && (file.entries.length || !pluginFolders(snapshot).includes(file.folder)),
  );
  const strays = (names: string[], expected: string) =>
    names.flatMap((name) => readIn(root, name, misplaced(expected)));
  return [
    ...NAMES.flatMap((name) => readEverywhere(snapshot, name, settings)),
    ...projectServers,
    ...pluginFiles(snapshot),
    ...definitionFiles(root),
    ...strays([".claude/hooks.json", ".claude/hooks/hooks.json"], ".claude/settings.json"),
    ...(snapshot.has(".mcp.json") ? [] : strays([".claude/mcp.json", ".claude/.mcp.json"], ".mcp.json")),
  ];
}
