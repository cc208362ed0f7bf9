import { tomlOf } from "../../snapshot/settings-file.js";
import { chainTo, folderOf, joinPath } from "../../text/paths.js";
import { file, firstOf } from "../formats/instructions.js";
import { pathsIn, settingIn } from "../formats/settings.js";
import { type Dialect, skills, subagents } from "../formats/skills.js";
import { defineAgent } from "../loader/define.js";
import { codexSetup, rejectedRoleKey } from "../setup/codex.js";
import type { Read } from "../source.js";

const skill: Dialect = {
  rejectsByteOrderMark: true,
  isHidden: ({ snapshot, path }) =>
    settingIn(snapshot, `${folderOf(path)}/agents/openai.yaml`, "policy", "allow_implicit_invocation") === false,
  entry: (name, _, path) => `- ${name}: (file: ${path})`,
};

const describedSkill: Dialect = {
  ...skill,
  descriptionLimit: { size: 1_024, unit: "characters", of: "description", evidence: "observed" },
  entry: (name, description, path) => `- ${name}: ${description} (file: ${path})`,
};

const role: Dialect = {
  rejects(fields, { snapshot, path }) {
    const key = rejectedRoleKey([...fields.keys()], snapshot, path);
    return key ? { line: 1, problem: { is: "invalid" } } : undefined;
  },
};

const INSTRUCTIONS =
  /^[ \t]*["']?developer_instructions["']?[ \t]*=[ \t]*(?:"""[\s\S]*?(?<!\\)"""|'{3}[\s\S]*?'{3}|.*)/m;

const developerInstructions: Read = ({ blob }) => {
  const { 0: lines, index } = INSTRUCTIONS.exec(blob.text) ?? { 0: "", index: 0 };
  const alone = blob.withText(`${blob.text.slice(0, index).replace(/[^\n]+/g, "")}${lines}\n`);
  return { ways: [{ load: "always", text: String(tomlOf(blob)?.developer_instructions), blob: alone }] };
};

export const codex = defineAgent({
  id: "codex",
  name: "Codex",
  basis: { url: "https://github.com/openai/codex", version: "0.177.3", evidence: "observed" },
  personalFiles: ["AGENTS.local.md"],
  setup: codexSetup,
  marks: ["AGENTS.md", "AGENTS.override.md", ".agents", ".codex"],
  plan(snapshot, cwd) {
    // Each folder on the way may have settings, and the nearest that sets a key wins.
    const configs = chainTo(cwd).map((folder) => joinPath(folder, ".codex/config.toml"));
    const configWith = (...keys: string[]) =>
      configs.filter((path) => settingIn(snapshot, path, ...keys) !== undefined).at(-1) ?? ".codex/config.toml";
    const setting = (...keys: string[]) => settingIn(snapshot, configWith(...keys), ...keys);
    const fallbacks = pathsIn(snapshot, configWith("project_doc_fallback_filenames"), "project_doc_fallback_filenames");
    const size = setting("project_doc_max_bytes");
    const instructions = firstOf(
      file("AGENTS.override.md", "chain"),
      file("AGENTS.md", "chain"),
      ...fallbacks.map(({ path, setting }) => file(path, "chain", { setting })),
    );
    // It replaces Codex's own prompt, and does not count against the limit. Its path starts from the settings' folder.
    const prompt = pathsIn(snapshot, configWith("model_instructions_file"), "model_instructions_file").map(
      ({ path, setting }) => file(joinPath(folderOf(setting.from), path), "root", { kind: "rule", setting }),
    );
    const dialect = setting("features", "omit_skill_descriptions") === false ? describedSkill : skill;
    return {
      sources: [
        ...prompt,
        ...pathsIn(snapshot, configWith("developer_instructions"), "developer_instructions").map(({ setting }) =>
          file(setting.from, "root", { kind: "rule", read: developerInstructions, setting }),
        ),
        ...(size === 0 ? [] : instructions),
        ...skills([".agents", ".codex"], "chain", dialect, 7),
        subagents(".codex/agents", "chain", role, { holds: { endings: [".toml"], depth: Infinity } }),
      ],
      limits: [
        {
          size: typeof size === "number" && size > 0 ? size : 32_768,
          unit: "bytes",
          of: "together",
          evidence: "observed",
          setting: "project_doc_max_bytes",
          covers: ({ kind }) => kind === "instructions",
        },
      ],
    };
  },
});
