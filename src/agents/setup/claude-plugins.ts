// https://code.claude.com/docs/en/plugins-reference and /plugin-marketplaces
import * as z from "zod/mini";
import type { Snapshot } from "../../snapshot/snapshot.js";
import { lazily } from "../../text/lazily.js";
import { folderOf, joinPath, resolvePath } from "../../text/paths.js";
import { isForeign } from "../ownership.js";
import { claudeHooks } from "./claude-hooks.js";
import { documented, type Format, type ReadFile, readIn, type Site, wrongKeys } from "./files.js";
import { hooksIn } from "./hooks.js";
import type { Surroundings } from "./program-paths.js";
import { SERVER, type ServerDialect, serversIn } from "./servers.js";
import { optionalKeys, type Setting } from "./setting.js";
import type { Fact, Flaw } from "./setup.js";
import { strictJson } from "./syntaxes.js";

const MANIFEST = ".claude-plugin/plugin.json";
const MARKETPLACE = ".claude-plugin/marketplace.json";
const PATH_KEYS = ["commands", "agents", "skills", "hooks", "mcpServers", "outputStyles", "lspServers"];
const RELATIVE = "a path that starts with `./` and stays in its folder";

export const claudeServers: ServerDialect = {
  schema: lazily(() =>
    optionalKeys({
      ...SERVER().shape,
      type: z.enum(["stdio", "http", "streamable-http", "sse", "ws", "sdk"]),
      env: z.record(z.string(), z.string()),
    }).check(
      z.refine(({ type, url, command }) => type || command || !url, { path: ["type"], error: '`"http"` or `"sse"`' }),
      z.refine(({ url, command }) => url || command, { path: ["command"], error: "a program, or give a `url`" }),
    ),
  ),
  describe: (server) => ({
    cost:
      server.get("alwaysLoad").value === true
        ? "sends its instructions and the schema of each of its tools with every request"
        : "sends its instructions and the names of its tools, and fetches a schema when it needs one",
  }),
};

// A plugin runs in the project of whoever installs it, so only this variable leads to its own files.
const inPlugin = (folder: string): Surroundings => ({
  variables: { CLAUDE_PLUGIN_ROOT: folder },
  anchor: "CLAUDE_PLUGIN_ROOT",
});
const pluginHooks = (table: Setting, { folder }: Site) =>
  hooksIn(table, { ...claudeHooks, strictEvents: [] }, inPlugin(folder));
const pluginServers = (table: Setting, { folder }: Site) => serversIn(table, claudeServers, inPlugin(folder));

const hooksFile = documented(strictJson, (root, site) => {
  const event = claudeHooks.events.find((name) => root.get(name).isSet);
  return [...(event ? wrongKeys(root, { [event]: "hooks" }, "file") : []), ...pluginHooks(root.get("hooks"), site)];
});
const serversFile = documented(strictJson, (root, site) =>
  pluginServers(root.get("mcpServers").isSet ? root.get("mcpServers") : root, site),
);

const PLUGIN = lazily(() =>
  z.object({
    name: z.string().check(z.regex(/^\S+$/, "a name without spaces")),
    author: z.optional(z.object({})),
    repository: z.optional(z.string()),
  }),
);

const manifest = documented(strictJson, (root, site): Fact[] => [
  ...root.mismatches(PLUGIN, "file"),
  ...PATH_KEYS.flatMap((key) => root.get(key).strings).flatMap((path) => pathFlaws(path, site, path.text)),
  ...["commands", "agents", "skills"]
    .filter((name) => site.snapshot.isFolder(joinPath(site.folder, `.claude-plugin/${name}`)) && !root.get(name).isSet)
    .map((name) => root.flaw({ is: "wrong-place", expected: name }, "entry", `.claude-plugin/${name}`)),
  ...pluginHooks(root.get("hooks"), site),
  ...pluginServers(root.get("mcpServers"), site),
]);

const CATALOGUE = lazily(() =>
  z.object({
    name: z.string(),
    owner: z.object({ name: z.string() }),
    plugins: z.array(z.object({ name: z.string() })),
  }),
);

const marketplace = documented(strictJson, (root, site) => [
  ...root.mismatches(CATALOGUE, "file"),
  ...root.get("plugins").items.flatMap((plugin) => {
    const source = plugin.get("source");
    if (!source.isSet) return [source.flaw({ is: "missing-key", expected: RELATIVE })];
    if (!source.text) return [];
    const written = sourceOf(plugin, root);
    const flaws = pathFlaws(source, site, written);
    return flaws.length || !written.startsWith(".")
      ? flaws
      : missingParts(plugin, { ...site, folder: joinPath(site.folder, written) });
  }),
]);

/** An entry of a marketplace can list its plugin's parts, as a manifest does. */
function missingParts(plugin: Setting, site: Site): Flaw[] {
  const paths = PATH_KEYS.flatMap((key) => plugin.get(key).strings);
  return paths
    .flatMap((path) => pathFlaws(path, site, path.text))
    .filter(({ problem }) => problem.is === "missing-path");
}

// `pluginRoot` goes only before a bare name.
function sourceOf(plugin: Setting, catalogue: Setting): string {
  const [source, base] = [plugin.get("source").text, catalogue.get("metadata", "pluginRoot").text];
  return base && source && !/^[./]/.test(source) ? `./${base}/${source}` : source;
}

function pathFlaws(setting: Setting, { snapshot, folder }: Site, written: string): Flaw[] {
  if (/^https?:|[*$]/.test(written)) return [];
  if (!/^\.(?:\/|$)/.test(written) || resolvePath("", written) === undefined) {
    return [setting.flaw({ is: "bad-value", expected: RELATIVE }, "entry", `${setting.name}: ${written}`)];
  }
  if (setting.name === "agents" && !written.endsWith(".md")) {
    return [setting.flaw({ is: "bad-value", expected: "a list of `.md` files" }, "file")];
  }
  const { status, path: target } = snapshot.resolve(joinPath(folder, written));
  return status === "absent" ? [setting.flaw({ is: "missing-path", key: setting.name, target }, "entry", written)] : [];
}

/** The plugins of the marketplace in a folder, each with its own folder if that is in the repository. */
export function catalogueIn(site: Site): Map<string, string | undefined> | undefined {
  const catalogue = readIn(site, MARKETPLACE, marketplace)[0]?.settings;
  if (!catalogue?.isSet) return undefined;
  const homeOf = (source: string) => (source ? resolvePath(site.folder, source) : undefined);
  const plugins = catalogue.get("plugins").items;
  return new Map(plugins.map((plugin) => [plugin.get("name").text, homeOf(sourceOf(plugin, catalogue))]));
}

function homesOf(snapshot: Snapshot, name: string): string[] {
  const homes = snapshot.named(".claude-plugin").filter((path) => !isForeign(path, snapshot));
  return homes.map(folderOf).filter((folder) => snapshot.has(joinPath(folder, name)));
}

/** The folder of each plugin that the repository holds, for its own use or for others. */
export function pluginFolders(snapshot: Snapshot): string[] {
  return snapshot.memo("plugin-folders", () => {
    const listed = homesOf(snapshot, MARKETPLACE).flatMap((folder) => [...(catalogueIn({ snapshot, folder }) ?? [])]);
    return [...new Set([...homesOf(snapshot, MANIFEST), ...listed.flatMap(([, folder]) => folder ?? [])])];
  });
}

export function pluginFiles(snapshot: Snapshot): ReadFile[] {
  const filesOf = (site: Site) => {
    const manifests = readIn(site, MANIFEST, manifest);
    const withNamed = (usual: string, key: string, format: Format) =>
      [usual, ...manifests.flatMap(({ settings }) => settings.get(key).strings.map(({ text }) => text))]
        .filter((name) => name.endsWith(".json"))
        .flatMap((name) => readIn(site, name, format));
    return [
      ...manifests,
      ...withNamed("hooks/hooks.json", "hooks", hooksFile),
      ...withNamed(".mcp.json", "mcpServers", serversFile),
    ];
  };
  return [
    ...homesOf(snapshot, MARKETPLACE).flatMap((folder) => readIn({ snapshot, folder }, MARKETPLACE, marketplace)),
    ...pluginFolders(snapshot).flatMap((folder) => filesOf({ snapshot, folder })),
  ];
}
