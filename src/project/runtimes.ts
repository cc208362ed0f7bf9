import { jsonOf, lineOfKey, tomlOf, valueAt } from "../snapshot/settings-file.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import type { TextBlob } from "../snapshot/text-blob.js";
import { chainTo, joinPath, nameOf } from "../text/paths.js";

export const RUNTIMES = ["node", "python", "go", "ruby", "rust", "java", "pnpm", "yarn", "bun"] as const;
type Runtime = (typeof RUNTIMES)[number];

/** What one file says about the version of a runtime. */
export interface VersionSetting {
  /** A pin is the version to work with. A requirement is what the project supports. */
  kind: "pin" | "requirement";
  written: string;
  /** In the notation of npm's semver. */
  range: string;
  path: string;
  line: number;
}

type Source = [file: string, kind: VersionSetting["kind"], read: (blob: TextBlob) => [string, number] | undefined];

const onLine = (pattern: RegExp): Source[2] => {
  return ({ lines }) => {
    const index = lines.findIndex((line) => pattern.test(line.slice(0, 200)));
    const version = pattern.exec(lines[index]?.slice(0, 200) ?? "")?.[1];
    return version ? [version, index + 1] : undefined;
  };
};
const underKey = (parse: typeof jsonOf, ...keys: string[]): Source[2] => {
  return (blob) => {
    const value = valueAt(parse(blob), ...keys);
    return typeof value === "string" ? [value, lineOfKey(blob, ...keys)] : undefined;
  };
};
const alone = onLine(/^(?:v|ruby-)?(\d[\d.]*)\s*$/);
const managed = (...names: string[]): Source[] => [
  [".tool-versions", "pin", onLine(new RegExp(`^(?:${names.join("|")}) +(\\d[\\d.]*)\\s*$`))],
  ...["mise.toml", ".mise.toml"].map((file): Source => [file, "pin", underKey(tomlOf, "tools", names[0] ?? "")]),
];
const manager = (name: string): Source[] => [
  ["package.json", "pin", onLine(new RegExp(`"packageManager": *"${name}@(\\d[\\d.]*)`))],
  ["package.json", "requirement", underKey(jsonOf, "engines", name)],
];

const SOURCES: Record<Runtime, Source[]> = {
  node: [
    [".nvmrc", "pin", alone],
    [".node-version", "pin", alone],
    ...managed("node", "nodejs"),
    ["package.json", "pin", underKey(jsonOf, "volta", "node")],
    ["package.json", "requirement", underKey(jsonOf, "engines", "node")],
  ],
  python: [
    [".python-version", "pin", (blob) => (blob.text.trim().includes("\n") ? undefined : alone(blob))],
    ...managed("python"),
    ["pyproject.toml", "requirement", underKey(tomlOf, "project", "requires-python")],
    ["pyproject.toml", "requirement", underKey(tomlOf, "tool", "poetry", "dependencies", "python")],
  ],
  go: [[".go-version", "pin", alone], ...managed("go", "golang"), ["go.mod", "requirement", onLine(/^go (\d[\d.]*)/)]],
  ruby: [[".ruby-version", "pin", alone], ...managed("ruby")],
  rust: [
    ["rust-toolchain", "pin", alone],
    ["rust-toolchain.toml", "pin", underKey(tomlOf, "toolchain", "channel")],
    ["Cargo.toml", "requirement", underKey(tomlOf, "package", "rust-version")],
    ["Cargo.toml", "requirement", underKey(tomlOf, "workspace", "package", "rust-version")],
  ],
  java: [[".java-version", "pin", onLine(/^(?!1\.)(\d[\d.]*)\s*$/)]],
  pnpm: manager("pnpm"),
  yarn: manager("yarn"),
  bun: manager("bun"),
};

export function isVersionFile(path: string): boolean {
  return Object.values(SOURCES).some((sources) => sources.some(([file]) => file === nameOf(path)));
}

/** The settings in force in `folder`: of each kind, those of the nearest folder that has any. */
export function versionSettingsFor(snapshot: Snapshot, folder: string, runtime: Runtime): VersionSetting[] {
  return chainTo(folder)
    .map((outer) => SOURCES[runtime].flatMap((source) => settingIn(snapshot, outer, source)))
    .reduce((outer, inner) => [...inner, ...outer.filter(({ kind }) => !inner.some((other) => other.kind === kind))]);
}

function settingIn(snapshot: Snapshot, folder: string, [file, kind, read]: Source): VersionSetting[] {
  const path = joinPath(folder, file);
  const blob = snapshot.read(path);
  const [written, line = 1] = (blob && read(blob)) ?? [];
  if (!written || written.length > 100 || !/^[\s<>=~^v]*\d/.test(written)) return [];
  const isMinimum = file === "go.mod" || file === "Cargo.toml";
  return [{ kind, written, range: isMinimum ? `>=${written}` : asSemver(written), path, line }];
}

// Python separates with commas, and its "~=3.11" allows every later 3.x.
function asSemver(range: string): string {
  return range
    .replace(/!= *[\d.*]+/g, "")
    .replace(/~= *(\d+\.\d+)(?![.\d])/, "^$1")
    .replace(/~=/g, "~")
    .replace(/==|,/g, " ");
}
