// https://learn.microsoft.com/dotnet/core/tools/local-tools-how-to-use, https://learn.microsoft.com/dotnet/core/tools/dotnet-run
import { jsonOf, stringsIn, tableAt, valueAt } from "../../snapshot/settings-file.js";
import type { TextBlob } from "../../snapshot/text-blob.js";
import type { Declaration, Ecosystem, TaskKind } from "../ecosystem.js";
import {
  asTask,
  declarationsAt,
  fromKeysOf,
  fromParsed,
  fromText,
  lineSetting,
  parsedWith,
  taskOn,
} from "../readers/manifest.js";
import { versionAt } from "../readers/version.js";
import { elementsAt } from "../readers/xml.js";

const BUILD_FILES = /\.(?:(?:cs|fs|vb)?proj|props|targets)$/;
const PLATFORM = ".NET";
const open = { scope: "repository", isOpen: true } as const;

const tools: TaskKind = {
  id: "dotnet-tool",
  noun: "tool",
  files: ["dotnet-tools.json"],
  ...open,
  // `dotnet tool run NAME` is the long form of `dotnet NAME`. `format` was a tool before it joined the SDK.
  runners: { dotnet: { shorthand: true, builtIns: "format watch", valued: "tool", opaque: "-g --global" } },
  read: fromParsed(jsonOf, (manifest, blob) => {
    const tasks = Object.entries(tableAt(manifest, "tools") ?? {}).flatMap(([tool, entry]) =>
      stringsIn(valueAt(entry, "commands"))
        .flatMap((command) => [command, command.replace(/^dotnet-/, "")])
        .map((command) => taskOn(lineSetting(blob, tool), command)),
    );
    return { tasks };
  }),
};

const profiles: TaskKind = {
  id: "dotnet-profile",
  noun: "launch profile",
  files: ["launchSettings.json"],
  ...open,
  runners: { dotnet: { named: "-lp --launch-profile" } },
  read: fromKeysOf(jsonOf, "profiles"),
};

const targeting = { named: "-t /t -target /target --target", namesIn: /[\w.]+/g };
const targets: TaskKind = {
  id: "msbuild",
  noun: "target",
  files: [],
  parts: BUILD_FILES,
  ...open,
  runners: { dotnet: { ...targeting, within: "build msbuild" }, msbuild: targeting },
  read: fromText((blob) => {
    const found = elementsAt(blob, /^Project\/Target$/);
    return found && { tasks: found.map(({ attributes, line }) => taskOn(line, attributes.Name ?? "")) };
  }),
};

const frameworks: TaskKind = {
  ...targets,
  id: "dotnet-framework",
  noun: "target framework",
  runners: { dotnet: { named: "-f --framework", within: "build test run publish" } },
  read: fromText((blob) => {
    const found = frameworksOf(blob);
    return found && { tasks: found.map(asTask) };
  }),
};

function frameworksOf(blob: TextBlob): Declaration[] | undefined {
  return elementsAt(blob, /\/PropertyGroup\/\w*(?:Frameworks?|Tfms?)$/)?.flatMap(({ text, line }) =>
    [...(text() ?? "").matchAll(/\bnet(\d+\.\d+)?[\w.-]*/g)].map(([name, version]) => ({ name, version, line })),
  );
}

/** Each project chooses its own version of the platform, as it does that of a package. */
function referencesOf(blob: TextBlob): Declaration[] | undefined {
  const platforms = (frameworksOf(blob) ?? []).flatMap((found) => (found.version ? { ...found, name: PLATFORM } : []));
  const packages = elementsAt(blob, /\/(?:Global)?Package(?:Reference|Version)$/)?.flatMap(
    ({ attributes, text, line }) =>
      attributes.Include ? { name: attributes.Include, version: attributes.Version ?? text("Version"), line } : [],
  );
  return packages && [...platforms, ...packages];
}

export const dotnet: Ecosystem = {
  tasks: [tools, profiles, targets, frameworks],
  dependencies: [
    { paths: BUILD_FILES, read: referencesOf },
    {
      paths: /(?:^|\/)global\.json$/,
      read(blob) {
        const sdk = versionAt(jsonOf, "sdk", "version")(blob);
        return sdk && [{ name: PLATFORM, ...sdk }];
      },
      asRange: (version) => `^${version}`,
    },
    {
      paths: /(?:^|\/)dotnet-tools\.json$/,
      read: parsedWith(jsonOf, (manifest, blob) => declarationsAt(blob, manifest, ["tools"])),
    },
  ],
  products: { ".net": PLATFORM, dotnet: PLATFORM, ".net sdk": PLATFORM },
};
