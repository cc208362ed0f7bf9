import { flagOf, textOf } from "../../markdown/front-matter-fields.js";
import { file } from "../formats/instructions.js";
import { byModeKey, rules } from "../formats/rules.js";
import { skills } from "../formats/skills.js";
import { defineAgent } from "../loader/define.js";

const rule = byModeKey({
  key: "type",
  modes: { always_apply: "always", agent_requested: "listed", manual: "manual" },
  fallback: (fields) => (!flagOf(fields.get("alwaysApply")) && textOf(fields.get("description")) ? "listed" : "always"),
});

export const augment = defineAgent({
  id: "augment",
  name: "Augment",
  basis: { url: "https://docs.augmentcode.com/cli/rules", version: "Auggie 0.36.0", evidence: "code" },
  marks: [".augment", ".augment-guidelines"],
  plan: {
    sources: [
      file("CLAUDE.md", "below"),
      file("AGENTS.md", "below"),
      rules(".augment/rules", "root", rule),
      // Last, because it is the first to go at the limit.
      file(".augment-guidelines", "root"),
      ...skills([".augment", ".claude", ".agents"], "root"),
    ],
    limits: [
      {
        size: 49_512,
        unit: "characters",
        of: "together",
        evidence: "second-hand",
        covers: ({ load }) => load === "always",
      },
    ],
  },
});
