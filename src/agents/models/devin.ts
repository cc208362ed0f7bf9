import { cursorRule } from "../formats/cursor-rule.js";
import { file } from "../formats/instructions.js";
import { FLAT, rules } from "../formats/rules.js";
import { settingIn } from "../formats/settings.js";
import { skills } from "../formats/skills.js";
import { triggerRule } from "../formats/trigger-rule.js";
import { defineAgent } from "../loader/define.js";
import type { Source } from "../source.js";

export const devin = defineAgent({
  id: "devin",
  name: "Devin CLI",
  basis: { url: "https://docs.devin.ai/cli/extensibility/rules", version: "2026-10", evidence: "second-hand" },
  personalFiles: ["AGENTS.local.md"],
  unrelated: ["wiki.json"],
  marks: [".devin"],
  plan(snapshot) {
    const from = (tool: string, ...sources: Source[]) =>
      settingIn(snapshot, ".devin/config.json", "read_config_from", tool) === false ? [] : sources;
    return {
      sources: [
        file("AGENTS.md", "below"),
        file("AGENT.md", "below"),
        file("AGENTS.local.md", "below"),
        rules(".devin/rules", "below", triggerRule, FLAT),
        ...skills([".devin", ".agents"], "root"),
        ...from("claude", file("CLAUDE.md", "below"), ...skills([".claude"], "root")),
        ...from(
          "windsurf",
          file(".windsurfrules", "below"),
          rules(".windsurf/rules", "below", triggerRule, FLAT),
          ...skills([".windsurf"], "root"),
        ),
        ...from(
          "cursor",
          file(".cursorrules", "below"),
          rules(".cursor/rules", "below", cursorRule, { holds: { endings: [".mdc"], depth: Infinity } }),
        ),
      ],
    };
  },
});
