import { file, firstOf } from "../formats/instructions.js";
import { FLAT, rules } from "../formats/rules.js";
import { skills } from "../formats/skills.js";
import { triggerRule } from "../formats/trigger-rule.js";
import { defineAgent } from "../loader/define.js";

export const windsurf = defineAgent({
  id: "windsurf",
  name: "Windsurf",
  basis: { url: "https://docs.devin.ai/desktop/cascade/memories", version: "2026-10", evidence: "second-hand" },
  marks: [".windsurf", ".windsurfrules"],
  plan: {
    sources: [
      file(".windsurfrules", "root", { replacedBy: ".windsurf/rules/*.md" }),
      ...firstOf(file("AGENTS.md", "below"), file("agents.md", "root")),
      rules(".devin/rules", "below", triggerRule, FLAT),
      rules(".windsurf/rules", "below", triggerRule, FLAT),
      ...skills([".devin", ".windsurf", ".agents"], "root"),
    ],
    limits: [
      { size: 12_000, unit: "characters", of: "file", evidence: "second-hand", covers: ({ kind }) => kind === "rule" },
    ],
  },
});
