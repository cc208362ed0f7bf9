// https://spec.editorconfig.org
import type { Table } from "../../snapshot/settings-file.js";
import type { TextBlob } from "../../snapshot/text-blob.js";
import { type Ecosystem, INDENTS } from "../ecosystem.js";

function sectionsOf({ lines }: TextBlob): Table {
  const sections = new Map<string, Map<string, string>>();
  let section = new Map<string, string>();
  for (const line of lines.map((text) => text.trim().toLowerCase())) {
    const [, key, value = ""] = /^(\w+) *= *(\w+)/.exec(line) ?? [];
    if (key) section.set(key, value);
    if (!line.startsWith("[")) continue;
    section = sections.get(line.slice(1, -1)) ?? new Map();
    sections.set(line.slice(1, -1), section);
  }
  return Object.fromEntries([...sections].map(([name, values]) => [name, Object.fromEntries(values)]));
}

export const editorconfig: Ecosystem = {
  formatters: [
    {
      tool: "EditorConfig",
      language: "any",
      files: { ".editorconfig": "*" },
      parse: sectionsOf,
      options: [
        ["indent_style", "indent-style", INDENTS],
        ["indent_size", "indent-width"],
        ["max_line_length", "line-width"],
      ],
      exceptionsIn: (sections) => sections,
    },
  ],
};
