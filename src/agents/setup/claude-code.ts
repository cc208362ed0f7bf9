// https://code.claude.com/docs/en/settings
import * as z from "zod";
import { frontMatterOf } from "../../markdown/front-matter.js";
import { textOf } from "../../markdown/front-matter-fields.js";
import type { Snapshot } from "../../snapshot/snapshot.js";
import { joinPath, nameOf, resolvePath } from "../../text/paths.js";
import { filesBelow } from "../loader/find.js";
import { claudeHooks } from "./claude-hooks.js";
import { catalogueIn, claudeServers, pluginFiles, pluginFolders } from "./claude-plugins.js";
import { promptFlaws } from "./claude-prompts.js";
import { rulesIn } from "./claude-rules.js";
import {
  type Format,
  misplaced,
  type ReadFile,
  readBelow,
  readEverywhere,
  readIn,
  type Site,
  wrongKeys,
} from "./files.js";
import { hookOf, hooksIn, type Surroundings } from "./hooks.js";
import { extraFolders, mode } from "./permissions.js";
import { serversIn } from "./servers.js";
import { frontMatter, type Setting, strictJson } from "./setting.js";
import type { Fact, Flaw, SetupFile } from "./setup.js";

const NAMES = [".claude/settings.json", ".claude/settings.local.json"];
const MODES = ["default", "manual", "acceptEdits", "plan", "auto", "dontAsk", "bypassPermissions"];
const HELPERS = ["apiKeyHelper", "awsAuthRefresh", "awsCredentialExport", "otelHeadersHelper"];
const CHOICES = {
  outputStyle: { home: ".claude/output-styles", builtIn: /^(?:default|explanatory|learning|proactive|concise)$/i },
  agent: { home: ".claude/agents", builtIn: /^(?:claude|explore|plan|general-purpose)$/i },
};

const [list, table] = [z.array(z.unknown()), z.object({})];
const each = (schema: z.ZodType, keys: string) => Object.fromEntries(keys.split(" ").map((key) => [key, schema]));
const SETTINGS = z
  .object({
    ...each(z.boolean(), "includeCoAuthoredBy enableAllProjectMcpServers disableAllHooks alwaysThinkingEnabled"),
    ...each(z.string(), "model outputStyle agent apiKeyHelper language"),
    claudeMdExcludes: list,
    ...each(table, "env hooks enabledPlugins"),
    statusLine: z.object({ type: z.string() }),
    cleanupPeriodDays: z.number().positive("a number above 0"),
    sandbox: z.object({ enabled: z.boolean().optional() }),
    permissions: z
      .object({
        ...each(list, "allow ask deny additionalDirectories"),
        defaultMode: z.enum(MODES),
        disableBypassPermissionsMode: z.string(),
      })
      .partial(),
  })
  .partial();

const inProject = (folder: string): Surroundings => ({
  folder,
  variables: { CLAUDE_PROJECT_DIR: folder },
  anchor: "CLAUDE_PROJECT_DIR",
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

/** A skill or sub-agent, whose hooks run while it does. */
const definition: Format = {
  syntax: frontMatter,
  evidence: "observed",
  isIncidental: true,
  read: (root, { folder }) => hooksIn(root.get("hooks"), { ...claudeHooks, strictEvents: [] }, inProject(folder)),
};

const skill: Format = {
  ...definition,
  read: (root, site, file) => [...definition.read(root, site, file), ...promptFlaws(file, site)],
};

const subagent: Format = {
  ...definition,
  read(root, site, file) {
    const tools = root.get("tools");
    const names = tools.strings.flatMap(({ text }) => text.split(",")).map((name) => name.trim());
    // A name with a capital may be a tool that is newer than we are.
    const areUnknown = names.length > 0 && names.every((name) => /^(?!mcp__|all$|inherit$)[a-z][\w/]*$/.test(name));
    const flaw = tools.flaw({ is: "unknown-tools" }, "entry", names.join(", "));
    const name = root.get("name");
    return [
      ...definition.read(root, site, file),
      ...(areUnknown && name.isSet ? [flaw] : []),
      ...takenName(name, site, file),
    ];
  },
};

/** Of two sub-agents with one name the last path wins, which loses nothing if they say the same. */
function takenName(name: Setting, { snapshot }: Site, { blob }: Pick<SetupFile, "blob">): Flaw[] {
  const winners = snapshot.memo(takenName, () => {
    const paths = filesBelow(snapshot, CHOICES.agent.home, Infinity).filter((path) => path.endsWith(".md"));
    return new Map(
      paths.flatMap((path) => {
        const other = snapshot.read(snapshot.resolve(path).path);
        const fields = other && frontMatterOf(other).fields;
        return other && fields?.has("description")
          ? [[textOf(fields.get("name")), { path, text: other.text }] as const]
          : [];
      }),
    );
  });
  const winner = name.text && frontMatterOf(blob).fields.has("description") && winners.get(name.text);
  return winner && winner.text !== blob.text
    ? [name.flaw({ is: "same-name", by: winner.path }, "entry", name.text)]
    : [];
}

/** The file that the setting `outputStyle` or `agent` selects by name, among those that it could. */
export function choiceOf(root: Setting, key: keyof typeof CHOICES, { snapshot, folder }: Site) {
  const wanted = root.get(key).text;
  const paths = wanted ? filesBelow(snapshot, joinPath(folder, CHOICES[key].home), Infinity) : [];
  const named = paths.flatMap((path) => {
    const [blob, stem] = [path.endsWith(".md") && snapshot.read(path), nameOf(path).slice(0, -3)];
    return blob ? { path, stem, name: textOf(frontMatterOf(blob).fields.get("name")) || stem } : [];
  });
  const near = named.find(({ stem, name }) => [stem, name].some((one) => one.toLowerCase() === wanted.toLowerCase()));
  return { path: named.findLast(({ name }) => name === wanted)?.path, nearName: near?.name };
}

function unknownChoice(root: Setting, key: keyof typeof CHOICES, site: Site): Flaw[] {
  const { text } = root.get(key);
  const { path, nearName: expected } = choiceOf(root, key, site);
  const mayBeElsewhere = CHOICES[key].builtIn.test(text) || text.includes(":") || root.get("enabledPlugins").isSet;
  if (!text || path || (mayBeElsewhere && !expected)) return [];
  return [root.get(key).flaw({ is: "unknown-name", key, expected }, "entry", text)];
}

/** The marketplace of this name, if the settings place it in the repository. */
function localMarketplace(root: Setting, name: string, { snapshot, folder }: Site) {
  const source = root.get("extraKnownMarketplaces", name, "source");
  const written = source.get("path");
  const isLocal = source.get("source").text === "directory" && /^[^~$]/.test(written.text);
  const home = isLocal ? resolvePath(folder, written.text) : undefined;
  return home === undefined ? undefined : { written, home, plugins: catalogueIn({ snapshot, folder: home }) };
}

function enabledPlugins(root: Setting, site: Site) {
  const enabled = root.get("enabledPlugins").members.filter(({ value }) => value === true);
  return enabled.slice(0, 200).map((setting) => {
    const [name = "", marketplace = ""] = setting.key.split("@");
    return { setting, name, catalogue: localMarketplace(root, marketplace, site)?.plugins };
  });
}

function pluginsIn(root: Setting, site: Site): Fact[] {
  const entry = ({ name: id, canonical: value, line, key }: Setting, noun: string): Fact => {
    return { kind: "plugin", id, value, description: `${noun} ${key}`, line };
  };
  const plugins = enabledPlugins(root, site).map(({ setting, name, catalogue }) =>
    catalogue?.has(name) === false
      ? setting.flaw({ is: "unknown-name", key: "enabledPlugins" }, "entry", setting.key)
      : entry(setting, "plugin"),
  );
  const marketplaces = root.get("extraKnownMarketplaces").members.map((setting) => {
    const local = localMarketplace(root, setting.key, site);
    const target = joinPath(local?.home ?? "", ".claude-plugin/marketplace.json");
    if (!local || site.snapshot.resolve(target).status !== "absent") return entry(setting, "marketplace");
    return local.written.flaw({ is: "missing-path", key: setting.name, target }, "entry", local.written.text);
  });
  return [...plugins, ...marketplaces];
}

/** The folders of the plugins that these settings switch on from a marketplace in the repository. */
export function enabledPluginFolders(root: Setting, site: Site): string[] {
  return enabledPlugins(root, site).flatMap(({ name, catalogue }) => catalogue?.get(name) ?? []);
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
  return [
    ...NAMES.flatMap((name) => readEverywhere(snapshot, name, settings)),
    ...projectServers,
    ...pluginFiles(snapshot),
    ...readBelow(root, ".claude/agents", ".md", subagent, Infinity),
    ...readBelow(root, ".claude/skills", "/SKILL.md", skill, 2),
    ...readBelow(root, ".claude/commands", ".md", skill, Infinity),
    ...readIn(root, ".claude/hooks.json", misplaced(".claude/settings.json", "observed")),
    ...readIn(root, ".claude/hooks/hooks.json", misplaced(".claude/settings.json", "observed")),
    ...[".claude/mcp.json", ".claude/.mcp.json"]
      .filter(() => !snapshot.has(".mcp.json"))
      .flatMap((name) => readIn(root, name, misplaced(".mcp.json", "observed"))),
  ];
}
