import { frontMatterOf } from "../../markdown/front-matter.js";
import { globsOf } from "../../markdown/front-matter-fields.js";
import { folderOf, resolvePath } from "../../text/paths.js";
import { file, firstOf } from "../formats/instructions.js";
import { mentions, outsideCode, withoutTrailing } from "../formats/mentions.js";
import { filterOf } from "../formats/rules.js";
import { skills } from "../formats/skills.js";
import { defineAgent } from "../loader/define.js";
import type { ImportSyntax, Read } from "../source.js";

// An imported file with `globs` waits for a match. They hold at any depth unless they start from the imported file.
const imported: Read = ({ path, blob }) => {
  const field = frontMatterOf(blob).fields.get("globs");
  const globs = globsOf(field).map((glob) =>
    /^\.\.?\//.test(glob) ? (resolvePath(folderOf(path), glob) ?? glob) : `**/${glob}`,
  );
  return { ways: [{ load: "always", text: blob.text, filter: filterOf(field, "rooted", globs) }] };
};

const imports: ImportSyntax = {
  mark: "@",
  find: mentions(outsideCode, /(?<!\S)@(\S+)/g, (path) => withoutTrailing(".,:;!?)", path)),
  // Its real depth is unknown.
  hops: 100,
  repeats: "once",
  base: "link",
  evidence: "second-hand",
  read: imported,
  expandsGlobs: true,
};

export const amp = defineAgent({
  id: "amp",
  name: "Amp",
  basis: { url: "https://ampcode.com/docs/customize/agents-md", version: "2026", evidence: "second-hand" },
  marks: [".amp"],
  plan: {
    sources: [
      ...firstOf(...["AGENTS.md", "AGENT.md", "CLAUDE.md"].map((name) => file(name, "below", { imports }))),
      ...skills([".agents", ".claude"], "root"),
    ],
  },
});
