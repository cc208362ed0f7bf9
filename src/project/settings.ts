import { perBlob } from "../snapshot/text-blob.js";
import { matchesIn } from "./readers.js";

/** One plain value that a file sets. */
export interface Setting {
  /** The last part of its name. Empty in a file that holds only the value. */
  key: string;
  value: string;
  /** The version within a value such as "^15.1.0", "pnpm@9.1.0" or "node:22-alpine". */
  version?: string;
  line: number;
}

const VALUE = String.raw`"([^"]*)"|'([^']*)'|([^\s"'<,;{}[\]()]+)(?=\s*(?:$|[,;}<#)]|//))`;
const ASSIGNMENT = new RegExp(
  String.raw`(?<![\w-])([\w-]+)["']?(?:(?:: [\w&]+)? *[:?]?= *|: *|>|(?<=^(?:FROM|go|toolchain)) )(?:${VALUE})`,
  "g",
);

/** Read line by line, since JSON, TOML, YAML, XML, INI and constants in code all write one setting alike. */
export const settingsOf = perBlob((blob): Setting[] => {
  const alone = /^\S+$/.exec(blob.text.trim().slice(0, 100))?.[0];
  const found = matchesIn(blob, ASSIGNMENT).map(({ groups: [key = "", ...values], line }) => ({
    key,
    value: values.find(Boolean) ?? "",
    line,
  }));
  const settings = alone && !found.length ? [{ key: "", value: alone, line: 1 }] : found;
  return settings.map((setting) => ({
    ...setting,
    version: /(?:^|[@:^~=]|^go)v?(\d+(?:\.\d+)*)(?:$|[-+])/.exec(setting.value)?.[1],
  }));
});

/** 90 is 90.0, 1_000 is 1000 and 9.1.0 is 9.x, but 3.10 is not 3.1. */
export function isSameValue(set: string, quoted: string): boolean {
  const plain = (value: string) =>
    value
      .toLowerCase()
      .replace(/(?<=\d)_(?=\d)|^v(?=\d)|^\.\/|\+sha.*/g, "")
      .replace(/^(\d+)\.0+$/, "$1");
  const [value, pattern] = [plain(set), plain(quoted)];
  return value === pattern || (/\d\.x$|\.x\.x$/.test(pattern) && value.startsWith(pattern.replace(/x(?:\.x)?$/, "")));
}
