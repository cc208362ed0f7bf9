import { file } from "../formats/instructions.js";
import { skills } from "../formats/skills.js";
import { defineAgent } from "../loader/define.js";

const NAMES = ["AGENTS.md", "agents.md", "Agents.md", "CLAUDE.md", "Claude.md"];
const limit = { unit: "characters", of: "together", evidence: "second-hand" } as const;

export const factory = defineAgent({
  id: "factory",
  name: "Factory Droid",
  basis: { url: "https://docs.factory.ai/harness/agents-md", version: "2026", evidence: "second-hand" },
  marks: [".factory"],
  plan: {
    sources: [
      ...["", ".factory/", ".agents/", ".agent/"].flatMap((home) => NAMES.map((name) => file(home + name, "below"))),
      file("DESIGN.md", "root"),
      ...skills([".factory", ".agents", ".agent"], "root"),
    ],
    limits: [
      { ...limit, size: 80_000, covers: ({ load, path }) => load === "always" && path !== "DESIGN.md" },
      { ...limit, size: 40_000, covers: ({ load }) => load === "scoped" },
    ],
  },
});
