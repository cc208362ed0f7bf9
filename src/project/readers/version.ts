// The ways of reading a version that several ecosystems share.

import { lineOfKey, valueAt } from "../../snapshot/settings-file.js";
import type { VersionSource } from "../ecosystem.js";
import { matchesIn, type Parser } from "./manifest.js";

/** The version to work with. */
export function pin(file: VersionSource["file"], read: VersionSource["read"]): VersionSource {
  return { file, kind: "pin", read };
}

/** The versions that the project supports. */
export function requirement(
  file: VersionSource["file"],
  read: VersionSource["read"],
  asRange?: VersionSource["asRange"],
): VersionSource {
  return { file, kind: "requirement", read, asRange };
}

export function versionOnLine(pattern: RegExp): VersionSource["read"] {
  return (blob) => {
    const [match] = matchesIn(blob, new RegExp(pattern, "g"));
    return match?.groups[0] ? { version: match.groups[0], line: match.line } : undefined;
  };
}

export function versionAt(parse: Parser, ...keys: string[]): VersionSource["read"] {
  return (blob) => {
    const version = valueAt(parse(blob), ...keys);
    return typeof version === "string" ? { version, line: lineOfKey(blob, ...keys) } : undefined;
  };
}

/** A file such as `.nvmrc`, which holds one version and nothing else. */
export function pinFile(file: string): VersionSource {
  const read = versionOnLine(/^(?:v|ruby-)?(\d[\d.]*)\s*$/);
  return pin(file, (blob) => (matchesIn(blob, /^\S/g).length === 1 ? read(blob) : undefined));
}

export function atLeast(version: string): string {
  return `>=${version}`;
}

/** Python's `~=3.11`, Ruby's `~> 3.11` and Composer's `~3.11` allow every later 3.x, where npm's `~3.11` does not. */
export function pessimisticRange(version: string): string {
  return version
    .replace(/!= *[\d.*]+/g, "")
    .replace(/~[=>]? *(\d+\.\d+)(?![.\d])/g, "^$1")
    .replace(/~[=>] */g, "~")
    .replace(/===?|,/g, " ");
}
