import { isForeign } from "../agents/ownership.js";
import { alwaysLoadedBy } from "../agents/sessions.js";
import type { Change, ContextFile, Repository } from "../context/repository.js";
import { changedPaths } from "../context/sides.js";
import { isToolFile, type Tool, toolsFor, toolsIn } from "../project/tools.js";
import { groupBy } from "../text/group.js";
import { folderOf, isWithin, joinPath } from "../text/paths.js";
import { code } from "../text/quote.js";
import { listOf } from "../text/wording.js";
import type { Check, DraftFinding } from "./check.js";

/** The tools that an agent does not try first, and how one line would name each. */
const USAGE: Partial<Record<Tool["name"], string>> = {
  pnpm: "Use pnpm, not npm.",
  yarn: "Use yarn, not npm.",
  bun: "Use bun, not npm.",
  deno: "Run and test the code with deno.",
  uv: "Run Python through uv run.",
  poetry: "Run Python through poetry run.",
  pdm: "Run Python through pdm run.",
  pipenv: "Run Python through pipenv run.",
  just: "Run tasks with just; just --list shows them.",
  task: "Run tasks with task; task --list shows them.",
  mise: "Get the project's tools with mise install.",
};

// These two are also everyday words, so they count only as commands.
const MENTIONS: Partial<Record<Tool["name"], RegExp>> = {
  just: /(?:`|^[ \t$]{0,9}|\b(?:[Rr]un|[Uu]se|with) )just\b|[Jj]ustfile/m,
  task: /(?:`|^[ \t$]{0,9}|\b[Rr]un )task[ `]|[Tt]askfile|go-task/m,
};

export const unnamedTool: Check = {
  id: "unnamed-tool",
  severity: "notice",
  inCommit: (repository) => unnamedIn(repository, [""]),
  inChange(change) {
    const { base, head } = change;
    const folders = foldersWithNewTools(change);
    return { before: unnamedIn(base, folders, head), after: unnamedIn(head, folders, base) };
  },
};

/** The tools in these folders that no instruction names, and that the `other` commit does not use. */
function unnamedIn(repository: Repository, folders: string[], other?: Repository): DraftFinding[] {
  const tools = folders.flatMap((folder) => {
    const own = toolsIn(repository.snapshot, folder).filter(
      (tool) => USAGE[tool.name] && !isForWebsite(tool, repository),
    );
    const others = other && own.length ? toolsFor(other.snapshot, folder) : [];
    return own.filter((tool) => !others.some(({ name }) => name === tool.name) && isUnnamed(tool, others, repository));
  });
  const byHome = groupBy(tools, ({ path }) => homeFor(folderOf(path), repository));
  return [...byHome].flatMap(([home, group]) => (home ? draftOf(home, group, !!other) : []));
}

/** The root and the top-level folders whose tools change. Deeper ones are side projects more often. */
function foldersWithNewTools(change: Change): string[] {
  const folders = changedPaths(change)
    .filter((path) => isToolFile(path) && !isForeign(path))
    .map(folderOf);
  return [...new Set(folders)].filter((folder) => !/\/|^\.|^(?:docs?|site|website|scripts|tools)$/.test(folder));
}

/** A project in another language often has a JavaScript package manager only for its website. */
function isForWebsite({ role, path }: Tool, { snapshot }: Repository): boolean {
  const manifests = ["Cargo.toml", "go.mod", "build.sbt", "pom.xml", "build.gradle", "build.gradle.kts"];
  return role === "node-packages" && manifests.some((name) => snapshot.has(joinPath(folderOf(path), name)));
}

function isUnnamed(tool: Tool, otherSide: Tool[], { files, snapshot }: Repository): boolean {
  const isNamed = (name: Tool["name"]) => {
    const mention = MENTIONS[name] ?? new RegExp(`\\b${name}x?\\b`, "i");
    return [...files.values()].some(({ blob }) => mention.test(blob.text));
  };
  if (isNamed(tool.name)) return false;
  // Text that still names the tool that this one replaces is a mismatch, which has its own check.
  const present = toolsFor(snapshot, folderOf(tool.path)).map(({ name }) => name);
  const replaced = otherSide.filter(({ name, role }) => role === tool.role && !present.includes(name));
  return tool.role === "task-runner" || !replaced.some(({ name }) => isNamed(name));
}

/** The instructions nearest to a folder that reach the most agents. */
function homeFor(folder: string, { files }: Repository): ContextFile | undefined {
  const rank = (file: ContextFile) =>
    (file.kind === "instructions" && file.loads.some((way) => way.file.arrival.by !== "import") ? 1000 : 0) +
    (folder && isWithin(file.path, folder) ? 100 : 0) +
    file.agents.length;
  return [...files.values()]
    .filter((file) => alwaysLoadedBy(file).length || (file.kind === "instructions" && folderOf(file.path) === folder))
    .sort((a, b) => rank(b) - rank(a))[0];
}

function draftOf({ path, agents }: ContextFile, tools: [Tool, ...Tool[]], isNew: boolean): DraftFinding {
  const distinct = [...groupBy(tools, ({ name }) => name).values()].map(([tool]) => tool);
  const shown = listOf(distinct.map((tool) => `${tool.name} (${code(tool.path)})`));
  const [{ name, path: source, line = 1 }] = tools;
  return {
    path,
    line: 1,
    subject: distinct.map((tool) => tool.name).join(" "),
    agents,
    related: [{ path: source, line }],
    explain: (names) => ({
      what: `${isNew ? "This change adopts" : "The repository uses"} ${shown}, which no context file names.`,
      consequence: `Agents tend to use the tools that their instructions name, so ${listOf(names)} may reach for another.`,
      fix: `Add a line such as ${code(USAGE[name] ?? name)}`,
    }),
  };
}
