// https://maven.apache.org/pom.html, https://maven.apache.org/guides/introduction/introduction-to-plugin-prefix-mapping.html
import type { TextBlob } from "../../snapshot/text-blob.js";
import type { Declaration, Ecosystem, Runner, Task, TaskKind } from "../ecosystem.js";
import { fromText, taskOn } from "../readers/manifest.js";
import { pin, requirement, versionOnLine } from "../readers/version.js";
import { type Element, elementsAt } from "../readers/xml.js";
import { misePins } from "./mise.js";

/** Every kind is open, since a parent from a registry or the user's settings.xml can define more. */
function pomKind(noun: string, runner: Runner, path: RegExp, tasksIn: (element: Element) => Task[]): TaskKind {
  const read = fromText((blob) => {
    const elements = elementsAt(blob, path);
    const parents = elementsAt(blob, /^project\/parent\/artifactId$/)?.flatMap((parent) => parent.text() ?? []);
    const isInherited = noun === "profile" || noun === "plugin";
    return elements && { tasks: elements.flatMap(tasksIn), plugins: isInherited ? parents : [] };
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

const profiles = pomKind(
  "profile",
  { named: "-P --activate-profiles", namesIn: /(?<=^|,)[\w.-]+/g },
  /profiles\/profile$/,
  (profile) => {
    const id = profile.text("id") ?? "";
    return [taskOn(profile.line, id, profile.text()?.replace(id, "").replace(/\s+/g, " ").trim())];
  },
);

const namedByText = (element: Element) => [taskOn(element.line, element.text() ?? "")];
// A module is selected by its folder, or after a colon by its artifactId.
const modules = pomKind(
  "module",
  { named: "-pl --projects", namesIn: /(?<=^|,)[\w.-]+(?=,|$)/g },
  /modules\/module$/,
  namedByText,
);
const artifacts = pomKind(
  "artifact",
  { named: "-pl --projects", namesIn: /(?<=:)[\w.-]+/g },
  /^project\/artifactId$/,
  namedByText,
);

const goal: Runner = {
  shorthand: true,
  continues: "names",
  namesIn: /^[\w-]+(?=:[\w-]+$)/g,
  valued: "-pl --projects -rf",
};
const plugins = pomKind("plugin", goal, /plugins\/plugin$/, (plugin) => {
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
        pin(".java-version", versionOnLine(/^(?!1\.)(\d[\d.]*)\s*$/)),
        ...misePins("java"),
        requirement(
          "pom.xml",
          versionOnLine(/^\s*<(?:java\.version|maven\.compiler\.(?:release|source))>(?:1\.)?(\d+)</),
          javaOrLater,
        ),
      ],
    },
  ],
};
