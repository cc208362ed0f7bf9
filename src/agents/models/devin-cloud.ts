import { file } from "../formats/instructions.js";
import { skills } from "../formats/skills.js";
import { defineAgent } from "../loader/define.js";

export const devinCloud = defineAgent({
  id: "devin-cloud",
  name: "Devin",
  basis: { url: "https://docs.devin.ai/onboard-devin/agents-md", version: "2026-10", evidence: "second-hand" },
  marks: [],
  plan: {
    sources: [file("AGENTS.md", "below"), ...skills([".devin", ".agents", ".windsurf", ".claude"], "root")],
    limits: [
      {
        size: 16_384,
        unit: "bytes",
        of: "file",
        evidence: "second-hand",
        covers: ({ kind }) => kind === "instructions",
      },
    ],
  },
});
