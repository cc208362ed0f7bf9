// An agent reads more than it loads: a skill's other files, the documents that its instructions point to, and whatever
// the repository ships as a plugin. Each costs a fetch, so a check asks for them only when it has a reason to.

import { isForeign, PLUGIN_FOLDERS, pluginRoots } from "../agents/ownership.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { perBlob } from "../snapshot/text-blob.js";
import { matchesOf } from "../text/matches.js";
import { chainTo, folderOf, joinPath, nameOf } from "../text/paths.js";
import { isLog } from "./applicability.js";
import type { Change, ContextFile, Repository } from "./repository.js";

const PROSE = /\.(?:md|mdx|markdown|txt)$/i;
// The ending comes first, since a search for it skips most of the text.
const DOCUMENT_NAME = /\.md\b(?<=(?<![\w./@-])([\w./-]{1,200}\.md))/g;
const DOCUMENT_FOLDER = /\.(?<![\w./@-]\.)\w{2,20}\/(?:docs|references?|guides|architecture)(?=\/(?![\w-]))/g;
const AGENT_FOLDER =
  /(?:^|\/)\.(?:agents?|ai|claude|cline\w*|codex|cursor|gemini|junie|kiro|opencode|qwen|roo|windsurf)\//;
const PLUGIN_PARTS = { commands: "command", agents: "subagent" } as const;

// Records of past work, and files for the people who install a skill or plugin.
const RECORD =
  /(?:^|\/)(?:(?:logs?|plans?|sessions?|analys[ei]s|archived?|reports?|retrospectives?|critiques?|evals?)\/|(?:readme|changelog|licen[cs]e|notice|requirements)[^/]*$|\d{4}-\d\d-\d\d[^/]*$)/i;

/** The prose that an agent can be sent or is pointed to, by path. A file that no agent loads has no `loads`. */
export function reachableFiles(repository: Repository): ReadonlyMap<string, ContextFile> {
  const { snapshot, files } = repository;
  return snapshot.memo(files, () => {
    const reached = new Map(files);
    const add = (candidates: Candidate[]) => {
      for (const { path, ...rest } of candidates) {
        const blob = !reached.has(path) && snapshot.entry(path)?.kind === "file" && snapshot.read(path);
        if (blob) reached.set(path, { path, blob, loads: [], ...rest });
      }
    };
    add(shippedFiles(repository));
    add([...reached.values()].flatMap((file) => skillFiles(file, snapshot)));
    const listed = new Set<string>();
    add([...reached.values()].flatMap((file) => pointedTo(file, snapshot, listed)));
    return reached;
  });
}

/** The repository with its reachable files in place of the loaded ones, all of them affected. For `inCommit`. */
export function reachableRepository(repository: Repository): Repository {
  const files = reachableFiles(repository);
  return { ...repository, files, affected: [...files.values()] };
}

/** The change with the reachable files of each side in place of the loaded ones. */
export function reachableChange(change: Change): Change {
  const widen = (side: Repository, other: Repository): Repository => {
    const [files, others] = [reachableFiles(side), reachableFiles(other)];
    const differ = [...files.values()].filter(({ path, blob, via }) => via && others.get(path)?.blob.id !== blob.id);
    return { ...side, files, affected: [...side.affected, ...differ] };
  };
  return { ...change, base: widen(change.base, change.head), head: widen(change.head, change.base) };
}

/** False until the reader has fetched all reachable files. Costly work on them would only be done again. */
export function hasReachableFiles({ base, head }: Change): boolean {
  const { progress } = head.snapshot;
  const { gaps } = progress;
  for (const side of [base, head]) reachableFiles(side);
  return progress.gaps === gaps;
}

/** Whether the change can alter which prose is reachable, or any of it. It fetches nothing. */
export function changesProse({ base, head, added, removed, edited }: Change): boolean {
  const isProse = (path: string) => PROSE.test(path) || PLUGIN_FOLDERS.includes(nameOf(folderOf(path)));
  return base.affected.length + head.affected.length > 0 || [...added, ...removed, ...edited].some(isProse);
}

type Candidate = Omit<ContextFile, "blob" | "loads">;

function shippedFiles({ snapshot, surveys }: Repository): Candidate[] {
  const agents = surveys.map(({ agent }) => agent.id);
  const shipped = (path: string, kind: ContextFile["kind"]): Candidate[] =>
    isForeign(path, snapshot) ? [] : [{ path, kind, agents, via: { by: "shipping" } }];
  const skills = snapshot.named("SKILL.md").filter((path) => nameOf(path) === "SKILL.md");
  const plugins = pluginRoots(snapshot);
  return [
    ...skills.flatMap((path) => shipped(path, "skill")),
    ...plugins.flatMap((plugin) =>
      Object.entries(PLUGIN_PARTS).flatMap(([folder, kind]) =>
        proseUnder(joinPath(plugin, folder), snapshot).flatMap((path) => shipped(path, kind)),
      ),
    ),
  ];
}

function skillFiles({ path, kind, agents }: ContextFile, snapshot: Snapshot): Candidate[] {
  const folder = folderOf(path);
  if (kind !== "skill" || nameOf(path).toUpperCase() !== "SKILL.MD" || !folder) return [];
  const nearestSkill = (file: string) =>
    chainTo(folderOf(file)).findLast((at) => snapshot.entry(joinPath(at, nameOf(path))));
  return proseUnder(folder, snapshot)
    .filter((file) => nearestSkill(file) === folder)
    .map((file) => ({ path: file, kind, agents, via: { by: "skill", from: path } }));
}

function proseUnder(folder: string, snapshot: Snapshot): string[] {
  return snapshot.filesUnder(folder).filter((path) => PROSE.test(path) && !RECORD.test(path.slice(folder.length)));
}

const documentNamesIn = perBlob(({ text }) => [
  ...new Set(matchesOf(DOCUMENT_NAME, text).map(([, name = ""]) => name)),
]);
const documentFoldersIn = perBlob(({ text }) => [...new Set(text.match(DOCUMENT_FOLDER))]);

/** Only documents in an agent's folders: the project's manual is written for people, and is not ours to review. */
function pointedTo({ path: from, blob, agents }: ContextFile, snapshot: Snapshot, listed: Set<string>): Candidate[] {
  const folders = documentFoldersIn(blob).filter((folder) => !listed.has(folder));
  for (const folder of folders) listed.add(folder);
  const inFolders = folders.flatMap((folder) => proseUnder(folder, snapshot));
  return [...documentNamesIn(blob), ...inFolders].flatMap((name): Candidate[] => {
    if (!snapshot.named(nameOf(name)).length) return [];
    const found = [joinPath(folderOf(from), name), name].map((path) => snapshot.resolve(path));
    const path = found.find(({ status }) => status === "file")?.path;
    if (!path || !AGENT_FOLDER.test(path) || RECORD.test(path) || isForeign(path, snapshot)) return [];
    return [{ path, kind: "instructions", agents, via: { by: "pointer", from } }];
  });
}

/** Whether a path is that of a log, plan or analysis, which instructs no one. */
export function isRecord(path: string): boolean {
  return RECORD.test(path);
}

/** The prose whose references are checked. */
export function citingFiles(repository: Repository): ContextFile[] {
  return [...reachableFiles(repository).values()].filter((file) => !isLog(file));
}
