import { file } from "../formats/instructions.js";
import { mentions, outsideCode } from "../formats/mentions.js";
import { byModeKey, FLAT, rules } from "../formats/rules.js";
import { skills } from "../formats/skills.js";
import { defineAgent } from "../loader/define.js";
import type { ImportSyntax } from "../source.js";

const steering = byModeKey({
  key: "inclusion",
  modes: { always: "always", fileMatch: "scoped", auto: "listed", manual: "manual" },
  globsKey: "fileMatchPattern",
  fallback: () => "always",
});

const imports: ImportSyntax = {
  mark: "#[[file:",
  find: mentions(outsideCode, /#\[\[file:([^\]\n]{1,500})\]\]/g, (path) => path.trim()),
  // Its real depth is unknown.
  hops: 100,
  repeats: "once",
  base: "root",
  evidence: "second-hand",
};

export const kiro = defineAgent({
  id: "kiro",
  name: "Kiro",
  basis: { url: "https://kiro.dev/docs/steering/", version: "2026-12", evidence: "second-hand" },
  marks: [".kiro"],
  plan: {
    sources: [
      file("AGENTS.md", "below"),
      rules(".kiro/steering", "root", steering, { ...FLAT, imports }),
      ...skills([".kiro"], "root"),
    ],
  },
});
