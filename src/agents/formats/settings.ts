import { parse as parseJson } from "jsonc-parser";
import { parse as parseToml } from "smol-toml";
import { parse as parseYaml } from "yaml";
import type { Snapshot } from "../../snapshot/snapshot.js";
import { perBlob } from "../../snapshot/text-blob.js";

// An agent that cannot parse its settings runs on its defaults, or not at all.
function parser(parse: (text: string) => unknown) {
  return perBlob(({ text }): unknown => {
    try {
      return parse(text);
    } catch {
      return undefined;
    }
  });
}

const jsonOf = parser((text) => parseJson(text, [], { allowTrailingComma: true }));
const tomlOf = parser((text) => parseToml(text));
const yamlOf = parser((text) => parseYaml(text, { logLevel: "error", uniqueKeys: false }));

/** The value below `keys` in a JSON, TOML or YAML file. */
export function settingIn(snapshot: Snapshot, path: string, ...keys: string[]): unknown {
  const blob = snapshot.read(path);
  const parse = path.endsWith(".toml") ? tomlOf : /\.ya?ml$/.test(path) ? yamlOf : jsonOf;
  return keys.reduce(
    (value, key) => (value && typeof value === "object" ? (value as Record<string, unknown>)[key] : undefined),
    blob && parse(blob),
  );
}

export interface NamedPath {
  path: string;
  setting: { from: string; line: number };
}

/** The paths of a setting that holds one string or a list of them, each with its line. */
export function pathsIn(snapshot: Snapshot, from: string, ...keys: string[]): NamedPath[] {
  const paths = [settingIn(snapshot, from, ...keys)].flat().filter((path) => typeof path === "string");
  const lines = paths.length ? (snapshot.read(from)?.lines ?? []) : [];
  const isLive = (line: string) => !/^\s*(#|\/\/)/.test(line);
  let at = Math.max(
    lines.findIndex((line) => isLive(line) && line.includes(keys.at(-1) ?? "")),
    0,
  );
  return paths
    .filter((path) => path.trim())
    .map((path) => {
      let next = at;
      while (next < lines.length && !(lines[next]?.includes(path) && isLive(lines[next] ?? ""))) next += 1;
      if (next < lines.length) at = next;
      return { path: path.trim().replace(/^\.\//, ""), setting: { from: snapshot.resolve(from).path, line: at + 1 } };
    });
}
