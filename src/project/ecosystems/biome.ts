// https://biomejs.dev/reference/configuration
import { jsonOf, valueAt } from "../../snapshot/settings-file.js";
import { COMMAS, type Ecosystem, type FormatOption, type Formatter, INDENTS, QUOTES } from "../ecosystem.js";

const formatter: Formatter = {
  tool: "Biome",
  language: "javascript",
  files: { "biome.json": "", "biome.jsonc": "" },
  parse: (blob) => (valueAt(jsonOf(blob), "formatter", "enabled") === false ? undefined : jsonOf(blob)),
  options: [
    ...["javascript.formatter", "formatter"].flatMap((table): FormatOption[] => [
      [`${table}.indentStyle`, "indent-style", INDENTS],
      [`${table}.indentWidth`, "indent-width"],
      [`${table}.lineWidth`, "line-width"],
    ]),
    ["javascript.formatter.quoteStyle", "quotes", QUOTES],
    ["javascript.formatter.semicolons", "semicolons", { always: "always", asNeeded: "never" }],
    ["javascript.formatter.trailingCommas", "trailing-commas", COMMAS],
  ],
  exceptionsIn: (content) => content.overrides,
};

export const biome: Ecosystem = { formatters: [formatter] };
