// https://learn.microsoft.com/dotnet/core/tools/local-tools-how-to-use, https://learn.microsoft.com/dotnet/core/tools/dotnet-run
import { jsonOf, lineOfKey, tableAt, valueAt } from "../../snapshot/settings-file.js";
import type { Ecosystem, TaskKind } from "../ecosystem.js";
import {
  declarationsAt,
  fromParsed,
  fromText,
  stringsIn,
  taskOn,
  tasksAt,
  versionAt,
  versionOnLine,
} from "../readers.js";
import { elementsAt } from "../xml.js";

const BUILD_FILES = /\.(?:(?:cs|fs|vb)?proj|props|targets)$/;
const open = { scope: "repository", isOpen: true } as const;

const tools: TaskKind = {
  id: "dotnet-tool",
  noun: "tool",
  files: ["dotnet-tools.json"],
  ...open,
  // `dotnet tool run NAME` is the long form of `dotnet NAME`. `format` was a tool before it joined the SDK.
  runners: { dotnet: { shorthand: true, builtIns: "format watch", valued: "tool", opaque: "-g --global" } },
  read: fromParsed(jsonOf, (manifest, blob) => {
    const commands = Object.entries(tableAt(manifest, "tools") ?? {}).flatMap(([tool, entry]) =>
      stringsIn(valueAt(entry, "commands"))
        .flatMap((command) => [command, command.replace(/^dotnet-/, "")])
        .map((command) => taskOn(lineOfKey(blob, "tools", tool), command)),
    );
    return { tasks: new Map(commands) };
  }),
};

const profiles: TaskKind = {
  id: "dotnet-profile",
  noun: "launch profile",
  files: ["launchSettings.json"],
  ...open,
  runners: { dotnet: { named: "-lp --launch-profile" } },
  read: fromParsed(jsonOf, (settings, blob) => ({ tasks: new Map(tasksAt(blob, settings, ["profiles"])) })),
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
    return found && { tasks: new Map(found.map(({ attributes, line }) => taskOn(line, attributes.Name ?? ""))) };
  }),
};

const frameworks: TaskKind = {
  ...targets,
  id: "dotnet-framework",
  noun: "target framework",
  runners: { dotnet: { named: "-f --framework", within: "build test run publish" } },
  read: fromText((blob) => {
    const found = elementsAt(blob, /\/PropertyGroup\/\w*(?:Frameworks?|Tfms?)$/)?.flatMap(({ text, line }) =>
      (text()?.match(/\bnet[\w.-]+/g) ?? []).map((name) => taskOn(line, name)),
    );
    return found && { tasks: new Map(found) };
  }),
};

export const dotnet: Ecosystem = {
  tasks: [tools, profiles, targets, frameworks],
  dependencies: [
    {
      paths: BUILD_FILES,
      read: (blob) =>
        elementsAt(blob, /\/(?:Global)?Package(?:Reference|Version)$/)?.flatMap(({ attributes, text, line }) =>
          attributes.Include ? { name: attributes.Include, version: attributes.Version ?? text("Version"), line } : [],
        ),
    },
    {
      paths: /(?:^|\/)dotnet-tools\.json$/,
      read(blob) {
        const manifest = jsonOf(blob);
        return manifest && declarationsAt(blob, manifest, ["tools"]);
      },
    },
  ],
  runtimes: [
    {
      name: ".NET",
      spellings: ["dotnet", ".net sdk"],
      sources: [
        {
          file: /^Directory\.Build\.props$|\.(?:cs|fs)proj$/,
          kind: "pin",
          read: versionOnLine(/^\s*<TargetFramework>net(\d+\.\d+)[<-]/),
        },
        // The SDK builds for older frameworks too, and may roll forward.
        {
          file: "global.json",
          kind: "pin",
          read: versionAt(jsonOf, "sdk", "version"),
          asRange: (version) => `<=${version.split(".")[0]}`,
        },
      ],
    },
  ],
};
