// Where text can go so that every agent that reads it now still gets it when it is needed.

import { isGitIgnored } from "../snapshot/git-ignore.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { blobOfText } from "../snapshot/text-blob.js";
import { groupBy } from "../text/group.js";
import { folderOf, isWithin, joinPath, nameOf } from "../text/paths.js";
import type { Origin } from "./origins.js";
import type { Section } from "./sections.js";
import type { Topic } from "./topics.js";

export interface Destination {
  kind: "scoped rule" | "folder's file" | "skill" | "document";
  path: string;
  /** What a new file starts with. */
  frontMatter: string[];
  /** The line left behind for agents that would not find the text by themselves. */
  pointer?: string;
  /** Files beside it through which other agents import it. */
  bridges?: string[];
}

const DOCUMENTS = "agent-docs";
const NESTING_NAMES = ["AGENTS.md", "CLAUDE.md", "GEMINI.md"];
const MOST_SUBJECTS = 4;
const MOST_NAME_WORDS = 5;

/** `freeName` turns a name into one whose path no other text has taken. */
export function destinationOf(
  topic: Topic,
  section: Section,
  origin: Origin,
  { snapshot, freeName }: { snapshot: Snapshot; freeName(name: string, pathOf: (name: string) => string): string },
): Destination {
  const words = (section.title.split(/ [—–(-]|: /)[0] ?? "").toLowerCase().match(/[a-z\d]+/g) ?? ["notes"];
  const slug =
    words
      .filter((word) => !/^(?:an?|the|and|of|to)$/.test(word))
      .slice(0, MOST_NAME_WORDS)
      .join("-") || "notes";
  const subjects = section.children.slice(0, MOST_SUBJECTS).map(({ title }) => title);
  const covers = subjects.length ? ` (${subjects.join("; ")})` : "";

  if (topic.kind === "folder") {
    const { folder } = topic;
    const frontMatter = scopingFrontMatter(folder, origin, snapshot);
    if (frontMatter) {
      const pathOf = (name: string) => siblingOf(origin.path, name);
      return { kind: "scoped rule", path: pathOf(freeName(slug, pathOf)), frontMatter };
    }
    const pointerTo = (path: string) => `Read \`${path}\` before you work in \`${folder}/\`.`;
    const nested = nestedFile(folder, origin, snapshot);
    const path = nested?.path ?? documentPath(freeName(slug, documentPath));
    return { kind: nested ? "folder's file" : "document", ...nested, path, frontMatter: [], pointer: pointerTo(path) };
  }

  const home = topic.kind === "procedure" ? skillsHome(origin, snapshot) : undefined;
  if (!home) {
    const path = documentPath(freeName(slug, documentPath));
    return { kind: "document", path, frontMatter: [], pointer: `Read \`${path}\` when a task involves this${covers}.` };
  }
  const pathOf = (name: string) => `${home}/${name}/SKILL.md`;
  const name = freeName(slug, pathOf);
  const description = `This repository's procedure for "${section.title}"${covers}. Use when a task involves it.`;
  return {
    kind: "skill",
    path: pathOf(name),
    frontMatter: [
      "---",
      `name: ${name}`,
      `description: ${JSON.stringify(description.replace(/[<>`]|-{3}/g, "").replaceAll('"', "'"))}`,
      "---",
    ],
    pointer: `Follow \`${pathOf(name)}\` when a task involves this.`,
  };
}

/** `rules/api.md` and "errors" give `rules/api-errors.md`. */
export function siblingOf(rule: string, name: string): string {
  return rule.replace(/(?=(\.instructions)?\.\w+$)/, `-${name}`);
}

function documentPath(name: string): string {
  return `${DOCUMENTS}/${name}.md`;
}

/** The front matter by which every reader of a rule file would load it only for `folder`. Their own loaders decide. */
export function scopingFrontMatter(
  folder: string,
  { path, readers }: Origin,
  snapshot: Snapshot,
): string[] | undefined {
  const glob = `${folder}/**`;
  const forms = [
    ["paths:", `  - "${glob}"`],
    [`applyTo: "${glob}"`],
    [`globs: ${glob}`, "alwaysApply: false"],
    ["trigger: glob", `globs: "${glob}"`],
    ["inclusion: fileMatch", `fileMatchPattern: "${glob}"`],
  ].map((keys) => ["---", ...keys, "---"]);
  return forms.find((lines) => {
    const blob = blobOfText([...lines, "Text."].join("\n"));
    return readers.every(({ agent }) => {
      const source = agent.sources(snapshot, "").find((one) => one.holds && isWithin(path, one.path));
      return source?.read({ snapshot, path, blob }).ways.at(-1)?.load === "scoped";
    });
  });
}

/** The folder's own file of the origin's name, with a bridge for each agent that has one to the origin. */
function nestedFile(folder: string, { path, readers }: Origin, snapshot: Snapshot) {
  if (!NESTING_NAMES.includes(path)) return undefined;
  const carriers = readers.flatMap(({ file: { arrival } }) =>
    arrival.by === "import" ? arrival.from : arrival.by === "symlink" ? arrival.link : [],
  );
  const names = [...new Set([path, ...carriers.map(nameOf)])].filter((name) => NESTING_NAMES.includes(name));
  // Only AGENTS.md is read without imports, so it holds the text wherever it is among the names.
  const target = snapshot.resolve(joinPath(folder, names.includes("AGENTS.md") ? "AGENTS.md" : path)).path;
  if (folderOf(target) !== folder) return undefined;
  const bridges = names
    .map((name) => joinPath(folder, name))
    .filter((other) => other !== target && !snapshot.has(other));
  return { path: target, bridges };
}

/** The folder of skills that most readers list, among those that are here already or are a reader's own. No other agent may list it. */
function skillsHome({ readers, others }: Origin, snapshot: Snapshot): string | undefined {
  const listed = readers.flatMap(({ agent }) =>
    agent
      .sources(snapshot, "")
      .flatMap(({ kind, path }) =>
        kind === "skill" ? { path: snapshot.resolve(path).path, isOwn: agent.owns(path) } : [],
      ),
  );
  return [...groupBy(listed, ({ path }) => path)]
    .filter(([path, users]) => snapshot.isFolder(path) || users.some(({ isOwn }) => isOwn))
    .filter(([path]) => !others.some((agent) => agent.sources(snapshot, "").some((source) => source.path === path)))
    .filter(([path]) => !isGitIgnored(snapshot, `${path}/any/SKILL.md`))
    .sort(
      ([a, first], [b, second]) => second.length - first.length || Number(snapshot.has(b)) - Number(snapshot.has(a)),
    )[0]?.[0];
}
