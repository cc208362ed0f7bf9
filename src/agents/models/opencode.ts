import { tableAt } from "../../snapshot/settings-file.js";
import { file, onRequest } from "../formats/instructions.js";
import { configuredInstructions, firstName } from "../formats/opencode-family.js";
import { commands, type Dialect, entryWithPath, skills, subagents } from "../formats/skills.js";
import { defineAgent } from "../loader/define.js";
import { opencodeSetup, SETTINGS } from "../setup/opencode.js";

const instructions = firstName(
  file("AGENTS.md", "below"),
  file("CLAUDE.md", "below"),
  file("CONTEXT.md", "below", { replacedBy: "AGENTS.md" }),
);

const skillFolders = skills(
  [".opencode", ".agents", ".claude"],
  "chain",
  { requires: ["description", "name"], entry: entryWithPath },
  Infinity,
);

const subagent: Dialect = {
  requires: [],
  isNamedByPath: true,
  rejects(fields) {
    const tools = fields.get("tools");
    if (!tools?.value || tableAt(tools.value)) return undefined;
    return { line: tools.line, problem: { is: "bad-value", key: "tools", expected: "a map, as in `bash: false`" } };
  },
};

const listings = [
  ...skillFolders,
  ...skillFolders.slice(0, 1).map((source) => ({ ...source, path: ".opencode/skill" })),
  ...["agents", "agent"].map((name) => subagents(`.opencode/${name}`, "chain", subagent)),
  ...["commands", "command"].map((name) => commands(`.opencode/${name}`, "chain", onRequest)),
];

export const opencode = defineAgent({
  id: "opencode",
  name: "opencode",
  basis: { url: "https://opencode.ai/docs/rules/", version: "1.19.5", evidence: "observed" },
  setup: opencodeSetup,
  marks: [".opencode", "opencode.json", "opencode.jsonc"],
  plan: (snapshot, cwd) => ({
    sources: [...instructions, ...configuredInstructions(snapshot, cwd, SETTINGS), ...listings],
    nearestFirst: true,
  }),
});
