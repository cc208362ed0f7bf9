// The plugins and marketplaces that settings switch on.
import { joinPath, resolvePath } from "../../text/paths.js";
import { catalogueIn } from "./claude-plugins.js";
import type { Site } from "./files.js";
import type { Setting } from "./setting.js";
import type { Fact } from "./setup.js";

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

export function pluginsIn(root: Setting, site: Site): Fact[] {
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
