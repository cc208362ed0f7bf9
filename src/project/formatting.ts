import type { StyleKey } from "../rules/layout-styles.js";
import { lineOfKey, tableAt, valueAt } from "../snapshot/settings-file.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { chainTo, joinPath, nameOf } from "../text/paths.js";
import type { Formatter } from "./ecosystem.js";
import { ECOSYSTEMS } from "./ecosystems/index.js";
import { textAt } from "./readers/manifest.js";

export interface FormatSetting extends Pick<Formatter, "tool" | "language"> {
  key: StyleKey;
  /** "tabs" or "spaces", a number, "single" or "double", "always" or "never". */
  value: string;
  path: string;
  line: number;
  /** The file sets another value for some paths. */
  hasExceptions: boolean;
}

const FORMATTERS = ECOSYSTEMS.flatMap(({ formatters = [] }) => formatters);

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
      return candidates.map((path) => settingsIn(snapshot, path, formatter)).find(Boolean) ?? [];
    }),
  );
}

/** Undefined for a shared file, such as package.json, that has no table for this formatter. */
function settingsIn(snapshot: Snapshot, path: string, formatter: Formatter): FormatSetting[] | undefined {
  const { tool, language, files, options } = formatter;
  const place = files[nameOf(path)]?.split(".").filter(Boolean) ?? [];
  const blob = textAt(snapshot, path);
  const content = blob && formatter.parse(blob, nameOf(path));
  const table = tableAt(content, ...place);
  if (!content || !table) return place.length ? undefined : [];
  const exceptions = formatter.exceptionsIn?.(content);
  const settings = options.flatMap(([name, key, meanings]): FormatSetting[] => {
    const keys = name.split(".");
    const set = spelled(valueAt(table, ...keys));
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
    key === name ? spelled(value) : valuesOf(name, value, depth + 1),
  );
}

// `String` throws on a table of TOML, which has no prototype.
function spelled(value: unknown): string {
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}
