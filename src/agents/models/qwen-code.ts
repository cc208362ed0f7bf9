import { joinPath } from "../../text/paths.js";
import { importsIn } from "../formats/gemini-family.js";
import { file } from "../formats/instructions.js";
import { outsideCode } from "../formats/mentions.js";
import { FLAT, filterOf, rules, scopedByPaths, withoutNotes } from "../formats/rules.js";
import { pathsIn } from "../formats/settings.js";
import { commands, entryWithPath, listed, skills, subagents } from "../formats/skills.js";
import { defineAgent } from "../loader/define.js";
import type { Source } from "../source.js";

const imports = importsIn(outsideCode);

const rule = scopedByPaths({
  yaml: "lenient",
  filterOf: (paths) => filterOf(paths, "rooted"),
  textOf: ({ blob }) => withoutNotes(blob),
});

const others: Source[] = [
  file(".qwen/QWEN.local.md", "root", { imports }),
  rules(".qwen/rules", "root", rule, { holds: { endings: [".md"], depth: Infinity, skips: "all links" } }),
  ...skills([".qwen", ".agents"], "launch", {
    yaml: "lenient",
    requires: ["description", "name"],
    validName: { pattern: /^[\p{L}\p{N}_:.-]+$/u, expected: "only letters, digits and the marks _ : . -" },
    honours: ["disable-model-invocation", "when_to_use", "paths"],
    entry: entryWithPath,
  }),
  commands(
    ".qwen/commands",
    "launch",
    listed({ yaml: "lenient", requires: [], honours: ["disable-model-invocation"] }),
  ),
  subagents(".qwen/agents", "launch", { yaml: "lenient" }, FLAT),
];

export const qwenCode = defineAgent({
  id: "qwen-code",
  name: "Qwen Code",
  basis: { url: "https://github.com/QwenLM/qwen-code", version: "0.24.4", evidence: "observed" },
  personalFiles: [".qwen/QWEN.local.md"],
  marks: ["QWEN.md", ".qwen"],
  plan(snapshot, cwd) {
    const settings = joinPath(cwd, ".qwen/settings.json");
    const current = pathsIn(snapshot, settings, "context", "fileName");
    const named = current.length ? current : pathsIn(snapshot, settings, "contextFileName");
    const instructions = named.length
      ? named.map(({ path, setting }) => file(path, "chain", { imports, setting }))
      : [file("QWEN.md", "chain", { imports }), file("AGENTS.md", "chain", { imports })];
    return { sources: [...instructions, ...others], ignoresOutside: true };
  },
});
