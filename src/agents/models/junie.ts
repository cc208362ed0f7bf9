import { asWritten, file, firstIn } from "../formats/instructions.js";
import { FLAT, rules } from "../formats/rules.js";
import { skills } from "../formats/skills.js";
import { defineAgent } from "../loader/define.js";
import type { Visit } from "../source.js";

// Only the first of these groups that exists loads.
const own = [file(".junie/AGENTS.md", "root")];
const current = [
  file("AGENTS.md", "root"),
  file(".junie/playbook.md", "root"),
  rules(".junie/rules", "root", asWritten, FLAT),
];
const legacy = [file(".junie/guidelines.md", "root"), rules(".junie/guidelines", "root", asWritten, FLAT)];

export const junie = defineAgent({
  id: "junie",
  name: "Junie",
  basis: {
    url: "https://junie.jetbrains.com/docs/guidelines-and-memory.html",
    version: "2026-12",
    evidence: "second-hand",
  },
  marks: [".junie"],
  plan: {
    sources: [
      ...own,
      ...current.map((source) => ({ ...source, hiddenBy: (visit: Visit) => firstIn(visit, own) })),
      ...legacy.map((source) => ({
        ...source,
        replacedBy: "AGENTS.md",
        hiddenBy: (visit: Visit) => firstIn(visit, [...own, ...current]),
      })),
      ...skills([".junie", ".agents"], "root"),
    ],
  },
});
