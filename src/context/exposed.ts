// A credential or a hidden message does harm in every file that is meant for an agent, whether or not one loads it.
// These are recognised by their paths, so that a review fetches only those that change.
import { AGENTS } from "../agents/index.js";
import { isForeign, pluginRoots } from "../agents/ownership.js";
import { pluginFolders } from "../agents/setup/claude-plugins.js";
import { setupFilesOf } from "../agents/setup/index.js";
import type { TextBlob } from "../snapshot/text-blob.js";
import { groupBy } from "../text/group.js";
import { chainTo, folderOf, joinPath, nameOf } from "../text/paths.js";
import { isPointedTo } from "./pointers.js";
import type { Change, Repository, Sides } from "./repository.js";
import { changedPaths } from "./sides.js";

export interface ExposedFile {
  path: string;
  blob: TextBlob;
  agents: readonly string[];
  /** setup: settings, servers and hooks. unloaded: misnamed, or shipped to others. reference: read when pointed to. */
  role: "loaded" | "setup" | "unloaded" | "reference";
}

const PROSE = /\.(?:md[cx]?|markdown|txt)$/i;
const SCRIPT = /\.(?:(?:ba|z)?sh|ps1|py|[cm]?[jt]s|rb)$/;
const TEST = /(?:^|\/)(?:_*tests?_*|evals?|fixtures)\/|[._]test\.|\/test_/;
const SETTINGS = /(?:^|\/)\.?(?:mcp(?:[_-]\w+)?|settings(?:\.local)?|config|hooks|aider\.conf)\.(?:jsonc?|toml|ya?ml)$/;
const AGENT_PART =
  /(?:^|\/)\.?(?:\w*rules|instructions|prompts|commands?|agents?|workflows|steering|output-styles|hooks)\//;

/** For an audit. */
export function exposedFiles(repository: Repository): ExposedFile[] {
  return exposedAmong(
    repository.snapshot.entries.map(({ path }) => path),
    repository,
  );
}

/** Those that a change adds, edits, removes or loads differently. */
export function exposedInChange(change: Change): Sides<ExposedFile[]> {
  const { base, head } = change;
  return change.memo(exposedInChange, () => {
    const paths = changedPaths(change);
    return { before: exposedAmong(paths, base), after: exposedAmong(paths, head) };
  });
}

function exposedAmong(paths: string[], repository: Repository): ExposedFile[] {
  const { snapshot, affected } = repository;
  // An agent may load only a part of a settings file.
  const loaded = affected.map(({ path, blob, agents }) => ({
    path,
    blob: snapshot.read(path) ?? blob,
    agents,
    role: "loaded" as const,
  }));
  const taken = new Set(affected.map(({ path }) => path));
  const roleOf = rolesIn(repository);
  const others = paths.flatMap((path) => {
    const isCandidate = !taken.has(path) && snapshot.entry(path)?.kind === "file" && !isForeign(path, snapshot);
    const found = isCandidate ? roleOf(path) : undefined;
    const blob = found && snapshot.read(path);
    return blob ? { path, blob, ...found } : [];
  });
  return [...loaded, ...others];
}

function rolesIn(repository: Repository): (path: string) => Pick<ExposedFile, "role" | "agents"> | undefined {
  const { snapshot, files } = repository;
  const setup = groupBy(setupFilesOf(repository), ({ path }) => path);
  const markers = new Set(AGENTS.flatMap((agent) => agent.markers(snapshot)));
  const plugins = new Set([...pluginFolders(snapshot), ...pluginRoots(snapshot)]);

  return (path) => {
    const readers = setup.get(path);
    if (readers) return { role: "setup", agents: readers.map(({ agent }) => agent.id) };
    const isProse = PROSE.test(path);
    if (!isProse && !markers.has(path) && !SETTINGS.test(path) && !(SCRIPT.test(path) && !TEST.test(path)))
      return undefined;
    if (nameOf(path).toLowerCase() === "skill.md") return { role: "unloaded", agents: [] };
    const folders = chainTo(folderOf(path));
    const skill = folders
      .slice(1)
      .map((folder) => joinPath(folder, "SKILL.md"))
      .findLast((file) => snapshot.entry(file));
    if (skill) return { role: "reference", agents: files.get(skill)?.agents ?? [] };

    const agents = AGENTS.filter((agent) => agent.owns(path)).map(({ id }) => id);
    const plugin = folders.findLast((folder) => plugins.has(folder));
    const isPart = agents.length
      ? AGENT_PART.test(path.replace(/^(.*\/)?\.agents?\//, ""))
      : plugin !== undefined && /^\/?(?:commands|agents|hooks|rules)\//.test(path.slice(plugin.length));
    if (markers.has(path) || (isPart && isProse)) return { role: "unloaded", agents };
    if (!isProse) return isPart || agents.length || /mcp\.json$/.test(path) ? { role: "setup", agents } : undefined;
    return agents.length && isPointedTo(path, repository) ? { role: "reference", agents } : undefined;
  };
}

export function isScript({ path, role }: ExposedFile): boolean {
  return role !== "loaded" && SCRIPT.test(path);
}
