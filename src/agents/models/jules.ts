import { file } from "../formats/instructions.js";
import { defineAgent } from "../loader/define.js";

export const jules = defineAgent({
  id: "jules",
  name: "Jules",
  basis: { url: "https://jules.google/docs/", version: "2026", evidence: "second-hand" },
  marks: [".jules"],
  plan: { sources: [file("AGENTS.md", "root")] },
});
