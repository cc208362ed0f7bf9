import { parserFor, stringsIn, valueAt } from "../../snapshot/settings-file.js";
import type { Snapshot } from "../../snapshot/snapshot.js";

/** The value below `keys` in a JSON, TOML or YAML file. One that does not parse leaves the agent on its defaults. */
export function settingIn(snapshot: Snapshot, path: string, ...keys: string[]): unknown {
  return valueAt(parserFor(path)(snapshot.read(path)), ...keys);
}

interface NamedPath {
  path: string;
  setting: { from: string; line: number };
}

/** The paths of a setting that holds one string or a list of them, each with its line. */
export function pathsIn(snapshot: Snapshot, from: string, ...keys: string[]): NamedPath[] {
  const paths = stringsIn(settingIn(snapshot, from, ...keys));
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
