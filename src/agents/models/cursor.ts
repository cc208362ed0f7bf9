import { globMatcher } from "../../text/glob.js";
import { cursorRule } from "../formats/cursor-rule.js";
import { file, onRequest } from "../formats/instructions.js";
import { rules } from "../formats/rules.js";
import { commands, entryWithPath, skills, subagents } from "../formats/skills.js";
import { defineAgent } from "../loader/define.js";
import { cursorSetup } from "../setup/cursor.js";
import type { Plan, Source } from "../source.js";

const sources: Source[] = [
  file(".cursorrules", "root", { replacedBy: ".cursor/rules/*.mdc" }),
  file("AGENTS.md", "below"),
  file("CLAUDE.md", "below"),
  file("CLAUDE.local.md", "below"),
  rules(".cursor/rules", "below", cursorRule, { holds: { endings: [".mdc"], depth: Infinity } }),
  ...skills(
    [".cursor", ".agents", ".claude", ".codex"],
    "below",
    { yaml: "lenient", requires: [], honours: ["paths", "disable-model-invocation"], entry: entryWithPath },
    Infinity,
  ),
  subagents(".cursor/agents", "root", { yaml: "lenient", requires: [] }),
  subagents(".claude/agents", "root", { yaml: "lenient" }),
  commands(".cursor/commands", "root", onRequest),
];

const limits: Plan["limits"] = [
  {
    size: 102_400,
    unit: "bytes",
    of: "file",
    evidence: "code",
    covers: ({ kind, path }) => kind === "instructions" && path !== ".cursorrules",
  },
];

export const cursor = defineAgent({
  id: "cursor",
  name: "Cursor",
  basis: { url: "https://cursor.com/docs/rules", version: "@cursor/sdk 1.5.3", evidence: "code" },
  setup: cursorSetup,
  unrelated: ["settings.json", "extensions.json", "launch.json", "tasks.json", "BUGBOT.md"],
  marks: [".cursor", ".cursorrules"],
  plan(snapshot) {
    const ignored = snapshot.read(".cursorignore")?.lines.map((line) => line.trim()) ?? [];
    const globs = ignored.filter((line) => line && !line.startsWith("#"));
    return { sources, limits, skipsCopies: true, ...(globs.length && { excludes: globMatcher(globs, "gitignore") }) };
  },
});
