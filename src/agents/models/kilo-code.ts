import { nameOf } from "../../text/paths.js";
import { asWritten, file, onRequest } from "../formats/instructions.js";
import { configuredInstructions, firstName } from "../formats/opencode-family.js";
import { FLAT, rules } from "../formats/rules.js";
import { skills } from "../formats/skills.js";
import { defineAgent } from "../loader/define.js";
import type { Read } from "../source.js";

const unlessMoved: Read = (found) =>
  found.snapshot.leadsToFile(`.kilo/rules/${nameOf(found.path)}`) ? { ways: [] } : asWritten(found);

export const kiloCode = defineAgent({
  id: "kilo-code",
  name: "Kilo Code",
  basis: { url: "https://kilo.ai/docs/customize/agents-md", version: "2026", evidence: "documented" },
  marks: [".kilo", ".kilocode", ".kilocoderules", "kilo.jsonc", "kilo.json"],
  plan(snapshot, cwd) {
    const modes = [".kilo", ".kilocode"].flatMap((home) =>
      snapshot.children(home).flatMap((name) => (name.startsWith("rules-") ? `${home}/${name}` : [])),
    );
    return {
      sources: [
        ...firstName(...["AGENTS.md", "AGENT.md", "CLAUDE.md", "CONTEXT.md"].map((name) => file(name, "below"))),
        ...configuredInstructions(snapshot, cwd, ["kilo.jsonc", "kilo.json"]),
        rules(".kilo/rules", "root", asWritten, FLAT),
        rules(".kilocode/rules", "root", unlessMoved, FLAT),
        rules(".kilocode/rules/memory-bank", "root", onRequest, { ...FLAT, replacedBy: "AGENTS.md" }),
        file(".kilocoderules", "root", { replacedBy: ".kilo/rules/*.md" }),
        ...modes.map((path) => rules(path, "root", onRequest, FLAT)),
        ...skills([".kilo", ".claude", ".agents"], "chain", {}, Infinity),
      ],
      nearestFirst: true,
    };
  },
});
