// The set-up that skills, commands and sub-agents carry in their own files.

import { frontMatterOf } from "../../markdown/front-matter.js";
import { textOf } from "../../markdown/front-matter-fields.js";
import { filesBelow } from "../loader/find.js";
import { claudeHooks, inProject } from "./claude-hooks.js";
import { promptFlaws } from "./claude-prompts.js";
import { type Format, readBelow, type Site } from "./files.js";
import { hooksIn } from "./hooks.js";
import type { Setting } from "./setting.js";
import type { Flaw, SetupFile } from "./setup.js";
import { frontMatter } from "./syntaxes.js";

const SUBAGENTS = ".claude/agents";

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
    const paths = filesBelow(snapshot, SUBAGENTS, Infinity).filter((path) => path.endsWith(".md"));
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

export function definitionFiles(root: Site): SetupFile[] {
  return [
    ...readBelow(root, SUBAGENTS, ".md", subagent, Infinity),
    ...readBelow(root, ".claude/skills", "/SKILL.md", skill, 2),
    ...readBelow(root, ".claude/commands", ".md", skill, Infinity),
  ];
}
