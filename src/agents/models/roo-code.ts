import { folderOf } from "../../text/paths.js";
import { asWritten, file, firstOf, onRequest } from "../formats/instructions.js";
import { rules } from "../formats/rules.js";
import { settingIn } from "../formats/settings.js";
import { skills } from "../formats/skills.js";
import { defineAgent } from "../loader/define.js";
import type { Read, Source } from "../source.js";

const ANY_TEXT = { holds: { endings: [""], depth: 5 } };

function ruleSet(mode: string, read: Read): Source[] {
  return firstOf(
    rules(`.roo/rules${mode}`, "root", read, ANY_TEXT),
    file(`.roorules${mode}`, "root", { read }),
    file(`.clinerules${mode}`, "root", { read }),
  );
}

export const rooCode = defineAgent({
  id: "roo-code",
  name: "Roo Code",
  basis: { url: "https://github.com/RooCodeInc/Roo-Code", version: "3.54.0", evidence: "code" },
  personalFiles: ["AGENTS.local.md"],
  marks: [".roo", ".roorules", ".roomodes"],
  plan(snapshot) {
    const setting = (key: string) => settingIn(snapshot, ".vscode/settings.json", `roo-cline.${key}`);
    const agentRules = [
      ...firstOf(file("AGENTS.md", "root"), file("AGENT.md", "root")),
      file("AGENTS.local.md", "root"),
    ];
    const modes = [...snapshot.children(".roo"), ...snapshot.children("")].flatMap(
      (name) => /^(?:\.roo|\.cline)?rules(-.+)/.exec(name)?.[1] ?? [],
    );
    const subfolders =
      setting("enableSubfolderRules") === true ? snapshot.named(".roo").map(folderOf).filter(Boolean) : [];
    return {
      sources: [
        ...ruleSet("", asWritten),
        ...subfolders.flatMap((folder) => [
          rules(`${folder}/.roo/rules`, "root", asWritten, ANY_TEXT),
          file(`${folder}/AGENTS.md`, "root"),
        ]),
        ...(setting("useAgentRules") === false ? [] : agentRules),
        // These load only once a person picks the mode.
        ...[...new Set(modes)].flatMap((mode) => ruleSet(mode, onRequest)),
        ...skills([".roo", ".agents"], "root"),
      ],
    };
  },
});
