import { joinPath } from "../../text/paths.js";
import { file } from "../formats/instructions.js";
import { pathsIn } from "../formats/settings.js";
import { defineAgent } from "../loader/define.js";

export const aider = defineAgent({
  id: "aider",
  name: "Aider",
  basis: { url: "https://aider.chat/docs/usage/conventions.html", version: "2026-05-22", evidence: "code" },
  marks: [".aider.conf.yml", ".aider.conf.yaml", ".aiderignore"],
  plan(snapshot, cwd) {
    const [near = [], far = []] = [cwd, ""].map((folder) =>
      pathsIn(snapshot, joinPath(folder, ".aider.conf.yml"), "read"),
    );
    return {
      sources: (near.length ? near : far).map(({ path, setting }) =>
        file(path, "launch", { setting: { ...setting, expands: "folders" } }),
      ),
    };
  },
});
