// https://prettier.io/docs/configuration
import { jsonOf, type Table, tomlOf, valueAt, yamlOf } from "../../snapshot/settings-file.js";
import type { TextBlob } from "../../snapshot/text-blob.js";
import { COMMAS, type Ecosystem, type Formatter, USES_TABS } from "../ecosystem.js";

const FILES = [
  ...["", ".json", ".yaml", ".yml", ".toml", ".js", ".cjs", ".mjs", ".ts"].map((end) => `.prettierrc${end}`),
  ...["js", "cjs", "mjs", "ts"].map((end) => `prettier.config.${end}`),
];

const formatter: Formatter = {
  tool: "Prettier",
  language: "javascript",
  files: { "package.json": "prettier", ...Object.fromEntries(FILES.map((name) => [name, ""])) },
  parse(blob, name) {
    if (name.endsWith(".toml")) return tomlOf(blob);
    if (/\.[cm]?[jt]s$/.test(name)) return literalsOf(blob);
    return jsonOf(blob) ?? (name.endsWith(".json") ? undefined : yamlOf(blob));
  },
  options: [
    ["useTabs", "indent-style", USES_TABS],
    ["tabWidth", "indent-width"],
    ["printWidth", "line-width"],
    ["singleQuote", "quotes", { true: "single", false: "double" }],
    ["semi", "semicolons", { true: "always", false: "never" }],
    ["trailingComma", "trailing-commas", COMMAS],
  ],
  exceptionsIn: (content) => valueAt(content, "prettier", "overrides") ?? content.overrides,
};

/** Settings written as code are never run. Plain values count, unless overrides make it unclear what they apply to. */
function literalsOf({ text }: TextBlob): Table | undefined {
  if (text.includes("overrides")) return undefined;
  const source = text.replace(/\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g, "");
  const pairs = [...source.matchAll(/\b(\w{1,30})["']?: *["']?(\w{1,10})["']? *(?=[,}\n])/g)];
  return Object.fromEntries(pairs.map(([, key, value]) => [key, value]));
}

export const prettier: Ecosystem = { formatters: [formatter] };
