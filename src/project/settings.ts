import type { Snapshot } from "../snapshot/snapshot.js";
import { perBlob } from "../snapshot/text-blob.js";
import { groupBy } from "../text/group.js";
import { matchesIn, textAt } from "./readers/manifest.js";

/** One plain value that a file sets. */
export interface Assignment {
  /** The last part of its name. Empty in a file that holds only the value. */
  key: string;
  value: string;
  /** The version within a value such as "^15.1.0", "pnpm@9.1.0" or "node:22-alpine". */
  version?: string;
  line: number;
}

export interface Assignments {
  withKey(key: string): Assignment[];
  /** Those that have this value or version. */
  withValue(value: string): Assignment[];
}

const SETTINGS_FILE =
  /\.(?:jsonc?|toml|ya?ml|ini|cfg|conf|xml|props|\w+proj|properties|mod|gradle(?:\.kts)?)$|(?:^|\/)(?:\.[\w.-]+|[A-Z]\w+file)$/;
const VALUE = String.raw`"([^"]*)"|'([^']*)'|([^\s"'<,;{}[\]()]+)(?=\s*(?:$|[,;}<#)]|//))`;
const ASSIGNMENT = new RegExp(
  String.raw`(?<![\w-])([\w-]+)["']?(?:(?:: [\w&]+)? *[:?]?= *|: *|>|(?<=^(?:FROM|go|toolchain)) )(?:${VALUE})`,
  "g",
);
const VERSION = /(?:^|[@:^~=]|^go)v?(\d+(?:\.\d+)*)(?:$|[-+])/;

export function isSettingsFile(path: string): boolean {
  return SETTINGS_FILE.test(path);
}

export function settingsAt(snapshot: Snapshot, path: string): Assignments | undefined {
  const blob = textAt(snapshot, path);
  return blob && settingsOf(blob);
}

/** Read line by line, since JSON, TOML, YAML, XML, INI and constants in code all write one setting alike. */
const settingsOf = perBlob((blob): Assignments => {
  const alone = /^\S+$/.exec(blob.text.trim().slice(0, 100))?.[0];
  const assigned = matchesIn(blob, ASSIGNMENT).map(({ groups: [key = "", ...values], line }) =>
    settingOf(key, values.find(Boolean) ?? "", line),
  );
  const settings = alone && !assigned.length ? [settingOf("", alone, 1)] : assigned;
  const byKey = groupBy(settings, ({ key }) => key);
  const byValue = groupBy(settings, ({ value }) => plainValue(value));
  const byVersion = groupBy(settings, ({ version }) => version);
  return {
    withKey: (key) => byKey.get(key) ?? [],
    withValue: (value) => [...new Set([byValue.get(plainValue(value)) ?? [], byVersion.get(value) ?? []].flat())],
  };
});

function settingOf(key: string, value: string, line: number): Assignment {
  return { key, value, line, version: VERSION.exec(value)?.[1] };
}

/** Whether the setting has the value that a text gives for it. 9.1.0 is 9.1 and 9.x, and ^9.1.0 is 9.1.0. */
export function hasValue({ value, version }: Assignment, quoted: string): boolean {
  const series = `${quoted.replace(/(?:\.x){1,2}$/, "")}.`;
  const isWithin = [value, version].some((one) => one?.startsWith(series) && /\.\d+\.\d/.test(one));
  return isWithin || version === quoted || plainValue(value) === plainValue(quoted);
}

/** One spelling for equal values: 90 is 90.0 and 1_000 is 1000, but 3.10 is not 3.1. */
function plainValue(value: string): string {
  return value
    .toLowerCase()
    .replace(/(?<=\d)_(?=\d)|^v(?=\d)|^\.\/|\+sha.*/g, "")
    .replace(/^(\d+)\.0+$/, "$1");
}
