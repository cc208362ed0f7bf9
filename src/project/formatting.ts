import { jsonOf, lineOfKey, type Table, tableAt, tomlOf, valueAt, yamlOf } from "../snapshot/settings-file.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import type { TextBlob } from "../snapshot/text-blob.js";
import { chainTo, joinPath, nameOf } from "../text/paths.js";

export interface FormatSetting {
  key: "indent-style" | "indent-width" | "line-width" | "quotes" | "semicolons" | "trailing-commas";
  /** "tabs" or "spaces", a number, "single" or "double", "always" or "never". */
  value: string;
  tool: string;
  language: "javascript" | "python" | "rust" | "any";
  path: string;
  line: number;
  /** The file sets another value for some paths. */
  hasExceptions: boolean;
}

/** An option's dotted name, what it sets, and what its values mean. One without meanings is a number. */
type Option = [name: string, key: FormatSetting["key"], meanings?: Record<string, string>];

interface Formatter {
  tool: string;
  language: FormatSetting["language"];
  /** File names, each with the dotted name of the table that holds the options. */
  files: Record<string, string>;
  options: Option[];
}

const USES_TABS = { true: "tabs", false: "spaces" };
const INDENT = { tab: "tabs", space: "spaces" };
const QUOTES = { single: "single", double: "double" };
const COMMAS = { all: "always", es5: "always", none: "never" };
const PRETTIER_FILES = [
  ...["", ".json", ".yaml", ".yml", ".toml", ".js", ".cjs", ".mjs", ".ts"].map((end) => `.prettierrc${end}`),
  ...["js", "cjs", "mjs", "ts"].map((end) => `prettier.config.${end}`),
];

const FORMATTERS: Formatter[] = [
  {
    tool: "Prettier",
    language: "javascript",
    files: { "package.json": "prettier", ...Object.fromEntries(PRETTIER_FILES.map((name) => [name, ""])) },
    options: [
      ["useTabs", "indent-style", USES_TABS],
      ["tabWidth", "indent-width"],
      ["printWidth", "line-width"],
      ["singleQuote", "quotes", { true: "single", false: "double" }],
      ["semi", "semicolons", { true: "always", false: "never" }],
      ["trailingComma", "trailing-commas", COMMAS],
    ],
  },
  {
    tool: "Biome",
    language: "javascript",
    files: { "biome.json": "", "biome.jsonc": "" },
    options: [
      ...["javascript.formatter", "formatter"].flatMap((table): Option[] => [
        [`${table}.indentStyle`, "indent-style", INDENT],
        [`${table}.indentWidth`, "indent-width"],
        [`${table}.lineWidth`, "line-width"],
      ]),
      ["javascript.formatter.quoteStyle", "quotes", QUOTES],
      ["javascript.formatter.semicolons", "semicolons", { always: "always", asNeeded: "never" }],
      ["javascript.formatter.trailingCommas", "trailing-commas", COMMAS],
    ],
  },
  {
    tool: "Ruff",
    language: "python",
    files: { ".ruff.toml": "", "ruff.toml": "", "pyproject.toml": "tool.ruff" },
    options: [
      ["format.indent-style", "indent-style", INDENT],
      ["indent-width", "indent-width"],
      ["line-length", "line-width"],
      ["format.quote-style", "quotes", QUOTES],
    ],
  },
  {
    tool: "Black",
    language: "python",
    files: { "pyproject.toml": "tool.black" },
    options: [["line-length", "line-width"]],
  },
  {
    tool: "rustfmt",
    language: "rust",
    files: { "rustfmt.toml": "", ".rustfmt.toml": "" },
    options: [
      ["hard_tabs", "indent-style", USES_TABS],
      ["tab_spaces", "indent-width"],
      ["max_width", "line-width"],
    ],
  },
  {
    tool: "EditorConfig",
    language: "any",
    files: { ".editorconfig": "*" },
    options: [
      ["indent_style", "indent-style", INDENT],
      ["indent_size", "indent-width"],
      ["max_line_length", "line-width"],
    ],
  },
];

export function isFormatterFile(path: string): boolean {
  return FORMATTERS.some(({ files }) => Object.hasOwn(files, nameOf(path)));
}

/** What each formatter's nearest settings say for `folder`. Defaults are left out, since a shared preset may change them. */
export function formatSettingsFor(snapshot: Snapshot, folder: string): FormatSetting[] {
  return snapshot.memo(`format-settings:${folder}`, () =>
    FORMATTERS.flatMap((formatter) => {
      const candidates = chainTo(folder)
        .reverse()
        .flatMap((outer) => Object.keys(formatter.files).map((name) => joinPath(outer, name)))
        .filter((path) => snapshot.entry(path));
      return candidates.map((path) => settingsIn(path, snapshot.read(path), formatter)).find(Boolean) ?? [];
    }),
  );
}

function settingsIn(path: string, blob: TextBlob | undefined, formatter: Formatter): FormatSetting[] | undefined {
  const { tool, language, files, options } = formatter;
  const place = files[nameOf(path)]?.split(".").filter(Boolean) ?? [];
  const content = blob && contentOf(nameOf(path), blob);
  const table = tableAt(content, ...place);
  if (!blob || !table) return place.length ? undefined : [];
  if (valueAt(table, "formatter", "enabled") === false) return [];
  const exceptions = tool === "EditorConfig" ? Object.values(content ?? {}) : table.overrides;
  const settings = options.flatMap(([name, key, meanings]): FormatSetting[] => {
    const keys = name.split(".");
    const set = String(valueAt(table, ...keys));
    const value = meanings ? valueAt(meanings, set) : /^\d+$/.exec(set)?.[0];
    if (typeof value !== "string") return [];
    const hasExceptions = valuesOf(keys.at(-1) ?? "", exceptions).some((other) => other !== set);
    return [{ key, value, tool, language, path, line: lineOfKey(blob, ...place, ...keys), hasExceptions }];
  });
  return settings.filter((setting) => settings.find(({ key }) => key === setting.key) === setting);
}

function valuesOf(name: string, within: unknown, depth = 0): string[] {
  if (typeof within !== "object" || within === null || depth > 4) return [];
  return Object.entries(within).flatMap(([key, value]) =>
    key === name ? String(value) : valuesOf(name, value, depth + 1),
  );
}

function contentOf(name: string, blob: TextBlob): Table | undefined {
  if (name === ".editorconfig") return sectionsOf(blob);
  if (name.endsWith(".toml")) return tomlOf(blob);
  if (/\.[cm]?[jt]s$/.test(name)) return literalsOf(blob);
  return jsonOf(blob) ?? (name.includes(".json") ? undefined : yamlOf(blob));
}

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

/** Settings written as code are never run. Plain values count, unless overrides make it unclear what they apply to. */
function literalsOf({ text }: TextBlob): Table | undefined {
  if (text.includes("overrides")) return undefined;
  const source = text.replace(/\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g, "");
  const pairs = [...source.matchAll(/\b(\w{1,30})["']?: *["']?(\w{1,10})["']? *(?=[,}\n])/g)];
  return Object.fromEntries(pairs.map(([, key, value]) => [key, value]));
}
