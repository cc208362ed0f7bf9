import { file } from "../formats/instructions.js";
import { skills } from "../formats/skills.js";
import { defineAgent } from "../loader/define.js";

export const ona = defineAgent({
  id: "ona",
  name: "Ona",
  basis: { url: "https://ona.com/docs/ona/agents-md", version: "2026", evidence: "documented" },
  unrelated: ["automations.yaml", "automations.yml", "config.yaml"],
  marks: [".ona"],
  plan: { sources: [file("AGENTS.md", "root"), ...skills([".ona", ".claude"], "root")] },
});
