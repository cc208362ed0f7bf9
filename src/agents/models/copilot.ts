// Copilot in the editor and as the coding agent: what either of the two loads.

import { frontMatterOf } from "../../markdown/front-matter.js";
import { type Field, globsOf, textOf } from "../../markdown/front-matter-fields.js";
import { file, firstIn, onRequest } from "../formats/instructions.js";
import { mentions, outsideCode } from "../formats/mentions.js";
import {
  foreignScopeKey,
  isCatchAll,
  listedRule,
  rules,
  scopedByPaths,
  unconfirmedFilterOf,
} from "../formats/rules.js";
import { settingIn } from "../formats/settings.js";
import { commands, entryWithPath, skills, subagents } from "../formats/skills.js";
import { readYaml } from "../formats/yaml-reading.js";
import { defineAgent } from "../loader/define.js";
import { copilotSetup } from "../setup/copilot.js";
import type { ImportSyntax, Read, Source } from "../source.js";

const SETTINGS = ".vscode/settings.json";

const filterOf = (field?: Field) => unconfirmedFilterOf(field, "basename");

const instructions: Read = (found) => {
  const { fields, body: text, flaw } = readYaml(found.blob, "lenient");
  // An unquoted list of globs is no YAML. How the editor takes it is unknown, so it counts as meant.
  const applyTo = frontMatterOf(found.blob).fields.get("applyTo");
  const filter = flaw ? undefined : filterOf(applyTo);
  // The coding agent takes a list, and the editor only a string.
  const problem = { is: "bad-value", key: "applyTo", expected: "one string, with commas between its globs" } as const;
  const misread =
    filter && Array.isArray(applyTo?.value) ? { line: filter.line, problem, outcome: "unheeded" as const } : undefined;
  if (filter?.globs.some(isCatchAll)) return { ways: [{ load: "always", text }], misread };
  if (filter) return { ways: [{ load: "scoped", text, filter }], misread };
  const description = textOf(fields.get("description"));
  const way = description ? listedRule(found, description, text) : ({ load: "manual", text } as const);
  const wasApplied = flaw && globsOf(applyTo).length > 0;
  return {
    ways: [way],
    misread: wasApplied ? { ...flaw, outcome: way.load } : foreignScopeKey(fields, "applyTo", way.load),
  };
};

const links: ImportSyntax = {
  mark: "](",
  find: mentions(outsideCode, /\]\((?![a-z]+:)([^\s()#]{1,500})[)#]/g),
  hops: 8,
  repeats: "once",
  base: "link",
  evidence: "documented",
  accepts: (path) => path.endsWith(".md"),
};

const listings: Source[] = [
  ...skills(
    [".github", ".agents", ".claude"],
    "root",
    { requires: [], honours: ["disable-model-invocation", "user-invocable"], entry: entryWithPath },
    Infinity,
  ),
  subagents(".github/agents", "root", { yaml: "lenient" }),
  commands(".github/prompts", "root", onRequest, { holds: { endings: [".prompt.md"], depth: Infinity } }),
  commands(".github/chatmodes", "root", onRequest, { replacedBy: ".github/agents/*.agent.md" }),
];

export const copilot = defineAgent({
  id: "copilot",
  name: "Copilot",
  basis: {
    url: "https://docs.github.com/en/copilot/reference/custom-instructions-support",
    version: "2026-07-29",
    evidence: "documented",
  },
  setup: copilotSetup,
  marks: ["copilot-instructions.md", "instructions", "prompts", "agents", "skills", "chatmodes"].map(
    (name) => `.github/${name}`,
  ),
  plan(snapshot) {
    const setting = (key: string) => settingIn(snapshot, SETTINGS, `chat.${key}`);
    const imports = setting("includeReferencedInstructions") === true ? links : undefined;
    const locations = Object.entries({ ".github/instructions": true, ...Object(setting("instructionsFilesLocations")) })
      .filter(([path, isOn]) => isOn === true && !/^[~/]|\*|^\.claude\/rules/.test(path))
      .map(([path]) => path.replace(/^\.\/|\/$/g, ""));
    const read = setting("includeApplyingInstructions") === false ? onRequest : instructions;
    const agentsFiles = setting("useAgentsMdFile") === false ? [] : [file("AGENTS.md", "below", { imports })];
    const claudeFiles = [
      file("CLAUDE.md", "root", { imports }),
      file(".claude/CLAUDE.md", "root", { imports }),
      file("CLAUDE.local.md", "root", { imports }),
    ];
    const alternatives = [file("AGENTS.md", "root"), file("CLAUDE.md", "root")];
    return {
      sources: [
        file(".github/copilot-instructions.md", "root", { imports }),
        ...agentsFiles,
        ...(setting("useClaudeMdFile") === false ? [] : claudeFiles),
        file("GEMINI.md", "root", { appliesTo: (visit) => !firstIn(visit, alternatives) }),
        ...locations.map((path) =>
          rules(path, "root", read, { imports, holds: { endings: [".instructions.md"], depth: Infinity } }),
        ),
        rules(".claude/rules", "root", scopedByPaths({ yaml: "lenient", filterOf })),
        ...listings,
      ],
      limits: [
        {
          size: 30_000,
          unit: "characters",
          of: "file",
          evidence: "second-hand",
          covers: ({ kind }) => kind === "subagent",
        },
      ],
    };
  },
});
