// https://docs.gradle.org/current/userguide/command_line_interface.html
import { stringsIn, tableAt, tomlOf, valueAt } from "../../snapshot/settings-file.js";
import type { TextBlob } from "../../snapshot/text-blob.js";
import type { Declaration, Ecosystem, Runner, TaskKind } from "../ecosystem.js";
import { bodyBelow, declarationsMatching, fromText, lineSetting, matchesIn, taskOn } from "../readers/manifest.js";
import { versionOnLine } from "../readers/version.js";
import { javaOrLater } from "./maven.js";

const BUILD_FILE = /^build\.gradle(?:\.kts)?$/;
const TASK =
  /\b(?:(?:tasks\.create|register)(?:<[\w.]+>)?[ (]+["']|task(?:<[\w.]+>)?[ (]+["']?)([\w-]+)(?=["'( {]|$)|\bval (\w+)(?:: [\w<>]+)? by tasks\.(?:registering|creating)/g;

function runners(namesIn: RegExp): Record<string, Runner> {
  const runner: Runner = {
    shorthand: true,
    continues: "names",
    namesIn,
    folder: "-p --project-dir",
    valued: "--tests --args --console --configuration --dependency --task --warning-mode",
    opaque: "-I --init-script",
  };
  return { gradle: runner, gradlew: runner };
}

const tasks: TaskKind = {
  id: "gradle",
  noun: "task",
  files: [],
  parts: /\.gradle(?:\.kts)?$|(?:^|\/)(?:buildSrc|build-logic)\/.*\.(?:kt|groovy|java)$/,
  scope: "repository",
  isOpen: true,
  runners: runners(/(?<=^|:)[\w-]+$/g),
  read: fromText((blob) => {
    const defined = matchesIn(blob, TASK).map(({ groups, line }) =>
      taskOn(line, groups[0] ?? groups[1] ?? "", bodyBelow(blob, line)),
    );
    // A task that the build still speaks of comes from somewhere: a plugin, a source set or a helper.
    const spoken = new Set(
      matchesIn(blob, /["']([\w-]+)["']|\btasks\.(\w+)|^\s*(\w+) *[({]/g).flatMap(({ groups }) => groups),
    );
    const plugins = matchesIn(blob, /^\s*(?:plugins *\{ *)?(?:id|alias|kotlin|apply plugin:)[ (]+["']?([\w.-]+)/g);
    return {
      tasks: new Map(defined),
      plugins: plugins.flatMap(({ groups }) => groups[0] ?? []),
      mayAccept: (name) => spoken.has(name),
    };
  }),
  hasOther: ({ name }) => /^(?:assemble|build|check|clean|jar|javadoc|publish|run|test|wrapper)$/.test(name),
};

const projects: TaskKind = {
  id: "gradle-project",
  noun: "project",
  files: ["settings.gradle", "settings.gradle.kts"],
  scope: "repository",
  // Settings are code, and Gradle also takes abbreviations.
  isOpen: true,
  runners: runners(/(?<=^:?)\w[\w:.-]*(?=:[\w-]+$)/g),
  read: fromText((blob) => {
    const included = matchesIn(blob, /(?<=^\s{0,20}|include(?:Build)?[ (]{1,2}|, ?)["']:?([\w:.-]+)["']/g);
    const names = included.map(({ groups: [name = ""], line }) => taskOn(line, name));
    const isComputed = matchesIn(blob, /\binclude\b *(?:\( *)?(?:[a-z*]|"[^"]*\$)/g).length > 0;
    return {
      tasks: new Map(names),
      mayAccept: (name) => isComputed || names.some(([other]) => other.startsWith(`${name}:`)),
    };
  }),
};

function catalogOf(blob: TextBlob): Declaration[] | undefined {
  const catalog = tomlOf(blob);
  const entriesIn = (table: string) =>
    Object.entries(tableAt(catalog, table) ?? {}).map(([alias, entry]): Declaration => {
      const field = (...keys: string[]) => stringsIn(valueAt(entry, ...keys))[0];
      const parts = (field() ?? field("module") ?? field("id") ?? `${field("group")}:${field("name")}`).split(":");
      const length = table === "plugins" ? 1 : 2;
      const reference = field("version", "ref");
      const version = reference
        ? stringsIn(valueAt(catalog, "versions", reference))[0]
        : (field("version") ?? parts[length]);
      const line = lineSetting(blob, reference ?? alias, version);
      return { name: parts.slice(0, length).join(":"), version, line };
    });
  return catalog && ["libraries", "plugins"].flatMap(entriesIn);
}

export const gradle: Ecosystem = {
  tasks: [tasks, projects],
  dependencies: [
    {
      paths: /\.gradle(?:\.kts)?$/,
      read: (blob) => [
        ...declarationsMatching(blob, /["']([\w-]+\.[\w.-]+:[\w.-]+)(?::([^"':]+))?["']/g),
        ...declarationsMatching(blob, /\bid[ (]+["']([\w.-]+)["']\)?(?: version[ (]+["']([^"']+))?/g),
        ...declarationsMatching(blob, /\bkotlin\("(\w+)"\) version "([^"]+)/g).map((plugin) => ({
          ...plugin,
          name: `org.jetbrains.kotlin.${plugin.name}`,
        })),
      ],
    },
    { paths: /\.versions\.toml$/, read: catalogOf },
  ],
  products: { "spring boot": "org.springframework.boot", kotlin: "org.jetbrains.kotlin.jvm" },
  runtimes: [
    {
      name: "Gradle",
      sources: [
        {
          file: "gradle/wrapper/gradle-wrapper.properties",
          kind: "pin",
          read: versionOnLine(/^distributionUrl=.*gradle-(\d[\d.]*)-/),
        },
      ],
    },
    {
      name: "Java",
      sources: [
        { file: BUILD_FILE, kind: "pin", read: versionOnLine(/(?:JavaLanguageVersion\.of|jvmToolchain)\((\d+)\)/) },
        {
          file: BUILD_FILE,
          kind: "requirement",
          read: versionOnLine(/sourceCompatibility\b[^\d\n]{1,30}(?:1[._])?(\d+)/),
          asRange: javaOrLater,
        },
      ],
    },
  ],
};
