// The output style and the main agent, which settings select by name.

import { frontMatterOf } from "../../markdown/front-matter.js";
import { textOf } from "../../markdown/front-matter-fields.js";
import { joinPath, nameOf } from "../../text/paths.js";
import { filesBelow } from "../loader/find.js";
import type { Site } from "./files.js";
import type { Setting } from "./setting.js";
import type { Flaw } from "./setup.js";

const CHOICES = {
  outputStyle: { home: ".claude/output-styles", builtIn: /^(?:default|explanatory|learning|proactive|concise)$/i },
  agent: { home: ".claude/agents", builtIn: /^(?:claude|explore|plan|general-purpose)$/i },
};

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

export function unknownChoice(root: Setting, key: keyof typeof CHOICES, site: Site): Flaw[] {
  const { text } = root.get(key);
  const { path, nearName: expected } = choiceOf(root, key, site);
  const mayBeElsewhere = CHOICES[key].builtIn.test(text) || text.includes(":") || root.get("enabledPlugins").isSet;
  if (!text || path || (mayBeElsewhere && !expected)) return [];
  return [root.get(key).flaw({ is: "unknown-name", key, expected }, "entry", text)];
}
