import { frontMatterOf } from "../../markdown/front-matter.js";
import { flagOf } from "../../markdown/front-matter-fields.js";
import { file, onRequest } from "../formats/instructions.js";
import { rules, scopedByPaths, unconfirmedFilterOf } from "../formats/rules.js";
import { commands, skills } from "../formats/skills.js";
import { defineAgent } from "../loader/define.js";
import type { Read } from "../source.js";

const byPaths = scopedByPaths({
  yaml: "strict",
  filterOf: (paths) => unconfirmedFilterOf(paths, "basename"),
  empty: "never",
});
const rule: Read = (found) =>
  flagOf(frontMatterOf(found.blob).fields.get("disabled")) ? { ways: [] } : byPaths(found);
const holds = { endings: [".md", ".markdown", ".txt"], depth: 1 };

export const cline = defineAgent({
  id: "cline",
  name: "Cline",
  basis: { url: "https://docs.cline.bot/customization/cline-rules", version: "2026-08-22", evidence: "code" },
  marks: [".clinerules", ".cline"],
  plan: {
    sources: [
      file(".clinerules", "root"),
      rules(".clinerules", "root", rule, { holds }),
      rules(".cline/rules", "root", rule, { holds }),
      file("AGENTS.md", "root"),
      file(".cursorrules", "root"),
      file(".windsurfrules", "root"),
      ...skills([".cline", ".clinerules", ".claude", ".agents"], "root"),
      commands(".clinerules/workflows", "root", onRequest),
    ],
  },
});
