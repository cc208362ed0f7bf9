import { file, firstOf } from "../formats/instructions.js";
import { skills } from "../formats/skills.js";
import { defineAgent } from "../loader/define.js";

const SKILL_HOMES = [
  ".agents",
  ".warp",
  ".claude",
  ".codex",
  ".cursor",
  ".gemini",
  ".copilot",
  ".factory",
  ".github",
  ".opencode",
];

export const warp = defineAgent({
  id: "warp",
  name: "Warp",
  basis: {
    url: "https://docs.warp.dev/agent-platform/capabilities/rules/",
    version: "2026-05-01",
    evidence: "documented",
  },
  unrelated: ["workflows", "themes", "launch_configurations"],
  marks: ["WARP.md", ".warp"],
  plan: {
    sources: [...firstOf(file("WARP.md", "below"), file("AGENTS.md", "below")), ...skills(SKILL_HOMES, "chain")],
  },
});
