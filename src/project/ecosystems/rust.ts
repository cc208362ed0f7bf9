// https://doc.rust-lang.org/cargo/reference/cargo-targets.html, https://doc.rust-lang.org/cargo/reference/config.html#alias
import { stringsIn, type Table, tableAt, tomlOf, valueAt } from "../../snapshot/settings-file.js";
import { perBlob, type TextBlob } from "../../snapshot/text-blob.js";
import { folderOf } from "../../text/paths.js";
import { type Declaration, type Ecosystem, type Runner, type TaskKind, USES_TABS } from "../ecosystem.js";
import {
  declarationsAt,
  fileTask,
  fromKeysOf,
  fromParsed,
  lineSetting,
  matchesIn,
  parsedWith,
  taskOn,
  tasksAt,
} from "../readers/manifest.js";
import { atLeast, pin, pinFile, requirement, versionAt } from "../readers/version.js";
import { misePins } from "./mise.js";

const MANIFEST = "Cargo.toml";
const inWorkspace = { files: [MANIFEST], scope: "repository" } as const;

/** Cargo, as it is told a name after one of these options. */
function cargoWith(named: string, namesIn?: RegExp): Record<string, Runner> {
  return {
    cargo: {
      named,
      namesIn,
      within: "build b check c clippy test t nextest run r bench doc",
      opaque: "--manifest-path",
    },
  };
}

const aliases: TaskKind = {
  id: "cargo",
  noun: "alias",
  files: [],
  parts: /(?:^|\/)\.cargo\/config(?:\.toml)?$/,
  scope: "repository",
  isOpen: true,
  runners: { cargo: { shorthand: true, builtIns: "b c d r t rm bench build check clean clippy doc fix fmt run test" } },
  read: fromKeysOf(tomlOf, "alias"),
};

const packages: TaskKind = {
  id: "cargo-package",
  noun: "package",
  ...inWorkspace,
  runners: cargoWith("-p --package"),
  read(snapshot, path) {
    const blob = snapshot.read(path);
    const manifest = tomlOf(blob);
    if (!blob || !manifest) return undefined;
    // A package that is renamed keeps its folder.
    const own = packageNamesOf(manifest).map((name) =>
      taskOn(lineSetting(blob, "name", name), name, `in ${folderOf(path)}`),
    );
    return { tasks: own, mayAccept: (name) => dependencyNamesOf(blob).has(name) };
  },
};

const features: TaskKind = {
  id: "cargo-feature",
  noun: "feature",
  ...inWorkspace,
  runners: cargoWith("-F --features", /(?<=^|[, ])[\w-]+(?=[, ]|$)/g),
  read: fromParsed(tomlOf, (manifest, blob) => ({
    tasks: tasksAt(blob, manifest, ["features"]),
    // An optional dependency is a feature too.
    mayAccept: (name) => name === "default" || dependencyNamesOf(blob).has(name),
  })),
};

/** A target is declared in the manifest, or is a file in the folder for its kind. */
function targets(table: string, noun: string, folder: string): TaskKind {
  const parts = new RegExp(`(?:^|/)${folder}/([\\w-]+)(?:/main)?\\.rs$`);
  const declared = fromParsed(tomlOf, (manifest, blob) => {
    const lines = new Map(matchesIn(blob, /^name *= *"([^"]+)"/g).map(({ groups, line }) => [groups[0], line]));
    const tasks = [manifest[table]]
      .flat()
      .flatMap((target) =>
        stringsIn(valueAt(target, "name")).map((name) =>
          taskOn(lines.get(name) ?? 1, name, stringsIn(valueAt(target, "path"))[0]),
        ),
      );
    return { tasks, mayAccept: (name) => table === "bin" && packageNamesOf(manifest).includes(name) };
  });
  const read: TaskKind["read"] = (snapshot, path) => {
    const name = parts.exec(path)?.[1];
    return name ? fileTask(snapshot, path, name) : declared(snapshot, path);
  };
  return { id: `cargo-${table}`, noun, ...inWorkspace, parts, runners: cargoWith(`--${table}`), read };
}

function packageNamesOf(manifest: Table): string[] {
  return stringsIn(valueAt(manifest, "package", "name"));
}

function dependenciesOf(manifest: Table, blob: TextBlob): Declaration[] {
  const platforms = Object.keys(tableAt(manifest, "target") ?? {}).map((platform) => ["target", platform]);
  return [[], ["workspace"], ...platforms].flatMap((outer) =>
    ["dependencies", "dev-dependencies", "build-dependencies"].flatMap((key) =>
      declarationsAt(blob, manifest, [...outer, key]),
    ),
  );
}

const dependencyNamesOf = perBlob((blob) => new Set(dependenciesOf(tomlOf(blob) ?? {}, blob).map(({ name }) => name)));

export const rust: Ecosystem = {
  tasks: [
    aliases,
    packages,
    features,
    targets("bin", "binary", "src/bin"),
    targets("example", "example", "examples"),
    targets("test", "test target", "tests"),
    targets("bench", "benchmark", "benches"),
  ],
  dependencies: [
    {
      paths: /(?:^|\/)Cargo\.toml$/,
      read: parsedWith(tomlOf, dependenciesOf),
      asRange: (version) => version.replace(/^(?=\d)/, "^").replaceAll(",", " "),
    },
  ],
  products: { tokio: "tokio", axum: "axum", tauri: "tauri", bevy: "bevy" },
  runtimes: [
    {
      name: "Rust edition",
      spellings: ["edition"],
      sources: [
        pin(MANIFEST, versionAt(tomlOf, "package", "edition")),
        pin(MANIFEST, versionAt(tomlOf, "workspace", "package", "edition")),
      ],
    },
    {
      name: "Rust",
      spellings: ["rustc", "msrv"],
      sources: [
        pinFile("rust-toolchain"),
        pin("rust-toolchain.toml", versionAt(tomlOf, "toolchain", "channel")),
        ...misePins("rust"),
        requirement(MANIFEST, versionAt(tomlOf, "package", "rust-version"), atLeast),
        requirement(MANIFEST, versionAt(tomlOf, "workspace", "package", "rust-version"), atLeast),
      ],
    },
  ],
  formatters: [
    {
      tool: "rustfmt",
      language: "rust",
      files: { "rustfmt.toml": "", ".rustfmt.toml": "" },
      parse: tomlOf,
      options: [
        ["hard_tabs", "indent-style", USES_TABS],
        ["tab_spaces", "indent-width"],
        ["max_width", "line-width"],
      ],
    },
  ],
};
