import { file } from "../formats/instructions.js";
import { everything, mentions, withoutTrailing } from "../formats/mentions.js";
import { skills } from "../formats/skills.js";
import { defineAgent } from "../loader/define.js";
import type { ImportSyntax } from "../source.js";

const MAX_SEARCHED_BYTES = 128 * 1024;
const MAX_REFERENCES = 64;

const references = mentions(everything, /(?<!\S)@([\w./-]+)/g, (written) => {
  const path = withoutTrailing(".", written);
  return /^[A-Z]|[./]/.test(path) ? path : "";
});

const imports: ImportSyntax = {
  mark: "@",
  find: (blob) => (blob.size > MAX_SEARCHED_BYTES ? [] : references(blob).slice(0, MAX_REFERENCES)),
  hops: 3,
  repeats: "each-time",
  base: "link",
  evidence: "code",
};

export const goose = defineAgent({
  id: "goose",
  name: "goose",
  basis: { url: "https://github.com/aaif-goose/goose", version: "2026", evidence: "code" },
  marks: [".goosehints", ".goose"],
  plan: {
    sources: [
      file("AGENTS.md", "below", { imports }),
      file(".goosehints", "below", { imports }),
      ...skills([".agents", ".goose", ".claude"], "launch"),
    ],
  },
});
