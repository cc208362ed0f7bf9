// https://docs.gradle.org/current/userguide/command_line_interface.html
import { stringsIn, tableAt, tomlOf, valueAt } from "../../snapshot/settings-file.js";
import type { TextBlob } from "../../snapshot/text-blob.js";
import type { Declaration, Ecosystem, Runner, TaskKind } from "../ecosystem.js";
import {
  asTask,
  bodyBelow,
  declarationsMatching,
  fromText,
  lineSetting,
  matchesIn,
  namesMatching,
  taskOn,
} from "../readers/manifest.js";
import { pin, requirement, versionOnLine } from "../readers/version.js";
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
    // A task that the build still mentions comes from somewhere: a plugin, a source set or a helper.
    const mentioned = new Set(namesMatching(blob, /["']([\w-]+)["']|\btasks\.(\w+)|^\s*(\w+) *[({]/g));
    const plugins = namesMatching(blob, /^\s*(?:plugins *\{ *)?(?:id|alias|kotlin|apply plugin:)[ (]+["']?([\w.-]+)/g);
    return { tasks: defined, plugins, mayAccept: (name) => mentioned.has(name) };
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
    const included = declarationsMatching(blob, /(?<=^\s{0,20}|include(?:Build)?[ (]{1,2}|, ?)["']:?([\w:.-]+)["']/g);
    const isComputed = matchesIn(blob, /\binclude\b *(?:\( *)?(?:[a-z*]|"[^"]*\$)/g).length > 0;
    return {
      tasks: included.map(asTask),
      mayAccept: (name) => isComputed || included.some((other) => other.name.startsWith(`${name}:`)),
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
        pin("gradle/wrapper/gradle-wrapper.properties", versionOnLine(/^distributionUrl=.*gradle-(\d[\d.]*)-/)),
      ],
    },
    {
      name: "Java",
      sources: [
        pin(BUILD_FILE, versionOnLine(/(?:JavaLanguageVersion\.of|jvmToolchain)\((\d+)\)/)),
        requirement(BUILD_FILE, versionOnLine(/sourceCompatibility\b[^\d\n]{1,30}(?:1[._])?(\d+)/), javaOrLater),
      ],
    },
  ],
};
