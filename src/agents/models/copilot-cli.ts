import { frontMatterOf } from "../../markdown/front-matter.js";
import { globsOf, textOf } from "../../markdown/front-matter-fields.js";
import { file } from "../formats/instructions.js";
import { mentions, outsideFences, withoutTrailing } from "../formats/mentions.js";
import { FLAT, filterOf, foreignScopeKey, isCatchAll, rules } from "../formats/rules.js";
import { commands, type Dialect, entryWithPath, listed, skills, subagents } from "../formats/skills.js";
import { readYaml } from "../formats/yaml-reading.js";
import { defineAgent } from "../loader/define.js";
import { copilotCliSetup } from "../setup/copilot.js";
import type { ImportSyntax, Read } from "../source.js";

const imports: ImportSyntax = {
  mark: "@",
  find: mentions(outsideFences, /(?<![\w`])@([^\s`]+)/g, (written) => {
    const path = withoutTrailing(".,:;!?)\"'", written);
    return /[./]/.test(path) ? path : "";
  }),
  hops: 8,
  repeats: "once-per-root",
  base: "link",
  evidence: "observed",
};

function rule(key: string): Read {
  return ({ blob, path }) => {
    const { fields, flaw } = readYaml(blob, "lenient");
    const { text } = blob;
    if (globsOf(fields.get("excludeAgent")).some((agent) => /^(coding|cloud)-agent$/.test(agent))) return { ways: [] };
    const filter = filterOf(fields.get(key) ?? fields.get("applyTo"), "basename");
    if (filter && !filter.globs.some(isCatchAll)) {
      const row = `| ${filter.globs.join(", ")} | ${path} | ${textOf(fields.get("description"))} |`;
      return {
        ways: [
          { load: "listed", text: row, filter },
          { load: "scoped", text, filter },
        ],
      };
    }
    const wasScoped = flaw && globsOf(frontMatterOf(blob).fields.get(key)).some((glob) => !isCatchAll(glob));
    const misread = wasScoped ? ({ ...flaw, outcome: "always" } as const) : foreignScopeKey(fields, key, "always");
    return { ways: [{ load: "always", text }], misread };
  };
}

const skill: Dialect = {
  yaml: "strict",
  requires: [],
  describe: (body) =>
    body
      .trim()
      .split(/\n\s*\n/, 3)
      .join(" ")
      .slice(0, 1_024),
  descriptionLimit: { size: 1_024, unit: "characters", of: "description", drops: true, evidence: "observed" },
  honours: ["allowed-tools", "disable-model-invocation", "user-invocable"],
  entry: entryWithPath,
};

const subagent: Dialect = {
  yaml: "strict",
  rejects(fields) {
    const skills = fields.get("skills");
    if (typeof skills?.value !== "string") return undefined;
    return { line: skills.line, problem: { is: "bad-value", key: "skills", expected: "a list" } };
  },
};

export const copilotCli = defineAgent({
  id: "copilot-cli",
  name: "Copilot CLI",
  basis: { url: "https://github.com/github/copilot-cli", version: "1.0.102", evidence: "observed" },
  setup: copilotCliSetup,
  marks: [],
  plan: {
    sources: [
      file(".github/copilot-instructions.md", "anywhere", { imports, anyCase: true }),
      file("AGENTS.md", "anywhere", { imports, anyCase: true }),
      file("CLAUDE.md", "anywhere", { imports, anyCase: true }),
      file(".claude/CLAUDE.md", "anywhere", { imports, appliesTo: ({ onDemand }) => onDemand }),
      file("GEMINI.md", "anywhere", { anyCase: true }),
      rules(".github/instructions", "anywhere", rule("applyTo"), {
        anyCase: true,
        holds: { endings: [".instructions.md"], depth: Infinity, skips: "linked folders" },
      }),
      rules(".claude/rules", "anywhere", rule("paths"), {
        holds: { endings: [".md"], depth: Infinity, skips: "linked folders" },
      }),
      ...skills([".github", ".agents", ".claude"], "chain", { ...skill, needsFrontMatter: true }, Infinity),
      commands(".claude/commands", "chain", listed(skill), { ...FLAT, except: ".claude/commands/README.md" }),
      subagents(".github/agents", "chain", subagent),
      subagents(".claude/agents", "chain", subagent),
    ],
    skipsCopies: true,
    keepsNamesakes: true,
    limits: [
      {
        size: 15_000,
        unit: "characters",
        of: "listing",
        evidence: "observed",
        covers: ({ load, kind }) => load === "listed" && (kind === "skill" || kind === "command"),
      },
    ],
  },
});
