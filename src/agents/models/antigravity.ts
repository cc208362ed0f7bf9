import { file } from "../formats/instructions.js";
import { FLAT, rules } from "../formats/rules.js";
import { triggerRule } from "../formats/trigger-rule.js";
import { defineAgent } from "../loader/define.js";

export const antigravity = defineAgent({
  id: "antigravity",
  name: "Antigravity",
  basis: { url: "https://antigravity.google/docs/rules", version: "2026-06-18", evidence: "second-hand" },
  marks: [".antigravity"],
  plan: {
    sources: [
      file("AGENTS.md", "chain"),
      file("GEMINI.md", "chain"),
      rules(".agents/rules", "root", triggerRule, FLAT),
    ],
  },
});
