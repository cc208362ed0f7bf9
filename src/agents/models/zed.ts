import { file, firstOf } from "../formats/instructions.js";
import { skills } from "../formats/skills.js";
import { defineAgent } from "../loader/define.js";

const NAMES = [
  ".rules",
  ".cursorrules",
  ".windsurfrules",
  ".clinerules",
  ".github/copilot-instructions.md",
  "AGENT.md",
  "AGENTS.md",
  "CLAUDE.md",
  "GEMINI.md",
];

export const zed = defineAgent({
  id: "zed",
  name: "Zed",
  basis: { url: "https://zed.dev/docs/ai/instructions", version: "2026", evidence: "documented" },
  marks: [".rules"],
  plan: {
    sources: [
      ...firstOf(...NAMES.map((name) => file(name, "root"))),
      ...skills([".agents"], "root", {
        validName: { pattern: /^[a-z0-9-]{1,64}$/, expected: "up to 64 lower-case letters, digits and hyphens" },
      }),
    ],
    limits: [
      {
        size: 50_000,
        unit: "characters",
        of: "listing",
        evidence: "documented",
        covers: ({ load }) => load === "listed",
      },
    ],
  },
});
