// The text that Claude Code's settings bring to its model.
import { frontMatterOf } from "../../markdown/front-matter.js";
import { printedBy } from "../../text/command-line.js";
import { joinPath } from "../../text/paths.js";
import { file } from "../formats/instructions.js";
import type { Read, Source } from "../source.js";
import { choiceOf } from "./claude-choices.js";
import { settingsIn } from "./claude-code.js";
import { enabledPluginFolders } from "./claude-enabled-plugins.js";
import type { Site } from "./files.js";
import { pathNamedBy } from "./program-paths.js";

const body: Read = ({ blob }) => ({ ways: [{ load: "always", text: frontMatterOf(blob).body }] });

/** The output style or the main agent that the settings select. */
export function chosen(site: Site, key: "outputStyle" | "agent"): Source[] {
  const from = settingsIn(site).findLast(({ settings }) => settings.get(key).text);
  const path = from && choiceOf(from.settings, key, site).path;
  if (!from || !path) return [];
  return [file(path, "root", { read: body, setting: { from: from.path, line: from.settings.get(key).line } })];
}

/** The documents that a hook prints into every session. */
export function printedDocuments(site: Site): Source[] {
  return settingsIn(site).flatMap(({ path: from, entries }) =>
    entries.flatMap((hook) => {
      if (hook.kind !== "hook" || !hook.runs) return [];
      const { event, matcher, runs, line } = hook;
      const isAtStart = event === "UserPromptSubmit" || (event === "SessionStart" && /^\.?\*?$|startup/.test(matcher));
      const paths =
        (isAtStart && printedBy(runs.command)?.files?.flatMap((word) => pathNamedBy(word, runs) ?? [])) || [];
      return paths.map((path) => file(path, "root", { setting: { from, line } }));
    }),
  );
}

/** The folders of the plugins that load: those among the skills, and those that the settings switch on. */
export function activePlugins(site: Site): string[] {
  const { snapshot, folder } = site;
  const homes = [...new Set([".claude/skills", joinPath(folder, ".claude/skills")])];
  const amongSkills = homes
    .flatMap((home) => snapshot.children(snapshot.resolve(home).path).map((name) => joinPath(home, name)))
    .filter((path) => snapshot.leadsToFile(`${path}/.claude-plugin/plugin.json`));
  return [...amongSkills, ...settingsIn(site).flatMap(({ settings }) => enabledPluginFolders(settings, site))];
}
