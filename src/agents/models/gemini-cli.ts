import { joinPath } from "../../text/paths.js";
import { importsIn } from "../formats/gemini-family.js";
import { file, onRequest } from "../formats/instructions.js";
import { outsideBackticks } from "../formats/mentions.js";
import { pathsIn } from "../formats/settings.js";
import { commands, entryWithPath, skills } from "../formats/skills.js";
import { defineAgent } from "../loader/define.js";
import { geminiSetup } from "../setup/gemini-cli.js";

const imports = importsIn(outsideBackticks);

export const geminiCli = defineAgent({
  id: "gemini-cli",
  name: "Gemini CLI",
  basis: { url: "https://github.com/google-gemini/gemini-cli", version: "0.72.0", evidence: "observed" },
  setup: geminiSetup,
  unrelated: ["config.yaml", "styleguide.md"],
  marks: ["GEMINI.md", ".gemini"],
  plan: (snapshot, cwd) => ({
    sources: [
      ...pathsIn(snapshot, joinPath(cwd, ".gemini/settings.json"), "context", "fileName")
        .filter(({ path }) => path !== "GEMINI.md")
        .map(({ path, setting }) => file(path, "below", { imports, setting })),
      file("GEMINI.md", "below", { imports }),
      ...skills([".agents", ".gemini"], "launch", {
        yaml: "lenient",
        requires: ["description", "name"],
        entry: entryWithPath,
      }),
      commands(".gemini/commands", "launch", onRequest, { holds: { endings: [".toml"], depth: Infinity } }),
      // The user must acknowledge each sub-agent before the model hears of it.
      { ...commands(".gemini/agents", "launch", onRequest), kind: "subagent" },
    ],
    limits: [
      // The file that was read counts too, so this is the most that can arrive.
      {
        size: 65_536,
        unit: "characters",
        of: "together",
        evidence: "observed",
        covers: ({ load }) => load === "scoped",
      },
    ],
  }),
});
