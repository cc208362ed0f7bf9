// https://maven.apache.org/pom.html, https://maven.apache.org/guides/introduction/introduction-to-plugin-prefix-mapping.html
import type { TextBlob } from "../../snapshot/text-blob.js";
import type { Declaration, Ecosystem, Runner, TaskKind } from "../ecosystem.js";
import { fromText, type NamedTask, taskOn } from "../readers/manifest.js";
import { versionOnLine } from "../readers/version.js";
import { type Element, elementsAt } from "../readers/xml.js";
import { misePins } from "./mise.js";

/** Every kind is open, since a parent from a registry or the user's settings.xml can define more. */
function kind(noun: string, runner: Runner, path: RegExp, tasksIn: (element: Element) => NamedTask[]): TaskKind {
  const read = fromText((blob) => {
    const elements = elementsAt(blob, path);
    const parents = elementsAt(blob, /^project\/parent\/artifactId$/)?.flatMap((parent) => parent.text() ?? []);
    const isInherited = noun === "profile" || noun === "plugin";
    return elements && { tasks: new Map(elements.flatMap(tasksIn)), plugins: isInherited ? parents : [] };
  });
  return {
    id: `maven-${noun}`,
    noun,
    files: ["pom.xml"],
    scope: "repository",
    isOpen: true,
    runners: { mvn: runner, mvnw: runner, mvnd: runner },
    read,
  };
}

const profiles = kind(
  "profile",
  { named: "-P --activate-profiles", namesIn: /(?<=^|,)[\w.-]+/g },
  /profiles\/profile$/,
  (profile) => {
    const id = profile.text("id") ?? "";
    return [taskOn(profile.line, id, profile.text()?.replace(id, "").replace(/\s+/g, " ").trim())];
  },
);

const named = (element: Element) => [taskOn(element.line, element.text() ?? "")];
// A module is selected by its folder, or after a colon by its artifactId.
const modules = kind(
  "module",
  { named: "-pl --projects", namesIn: /(?<=^|,)[\w.-]+(?=,|$)/g },
  /modules\/module$/,
  named,
);
const artifacts = kind(
  "artifact",
  { named: "-pl --projects", namesIn: /(?<=:)[\w.-]+/g },
  /^project\/artifactId$/,
  named,
);

const goal: Runner = {
  shorthand: true,
  continues: "names",
  namesIn: /^[\w-]+(?=:[\w-]+$)/g,
  valued: "-pl --projects -rf",
};
const plugins = kind("plugin", goal, /plugins\/plugin$/, (plugin) => {
  // Maven finds the plugins of these two groups by their prefix, declared or not.
  const isKnown = /^(?:org\.apache\.maven\.plugins|org\.codehaus\.mojo|)$/.test(plugin.text("groupId") ?? "");
  const prefix = /^([\w-]+)-maven-plugin$/.exec(plugin.text("artifactId") ?? "")?.[1];
  return prefix && !isKnown ? [taskOn(plugin.line, prefix)] : [];
});

function dependenciesOf(blob: TextBlob): Declaration[] | undefined {
  const [properties] = elementsAt(blob, /^project\/properties$/) ?? [];
  return elementsAt(blob, /\/(?:dependency|plugin|parent)$/)?.map(({ text, line }) => ({
    name: `${text("groupId") ?? "org.apache.maven.plugins"}:${text("artifactId")}`,
    version: text("version")?.replace(
      /^\$\{([\w.-]+)\}$/,
      (written, name: string) => properties?.text(name) ?? written,
    ),
    line,
  }));
}

/** Java 8 and those before it also go by "1.8". */
export function javaOrLater(version: string): string {
  return Number(version) > 8 ? `>=${version}` : `>=${version} || 1.${version}`;
}

export const maven: Ecosystem = {
  tasks: [profiles, modules, artifacts, plugins],
  dependencies: [{ paths: /(?:^|\/)pom\.xml$/, read: dependenciesOf }],
  products: { "spring boot": "org.springframework.boot:spring-boot-starter-parent" },
  runtimes: [
    {
      name: "Java",
      spellings: ["jdk", "openjdk"],
      sources: [
        { file: ".java-version", kind: "pin", read: versionOnLine(/^(?!1\.)(\d[\d.]*)\s*$/) },
        ...misePins("java"),
        {
          file: "pom.xml",
          kind: "requirement",
          read: versionOnLine(/^\s*<(?:java\.version|maven\.compiler\.(?:release|source))>(?:1\.)?(\d+)</),
          asRange: javaOrLater,
        },
      ],
    },
  ],
};
