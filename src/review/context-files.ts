import type { LoadedFile, Survey } from "../agents/agent.js";
import { isForeign } from "../agents/ownership.js";
import type { ContextFile, Way } from "../context/repository.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { groupBy } from "../text/group.js";

/** Every file that these agents load, by path. */
export function contextFilesOf(surveys: readonly Survey[]): Map<string, ContextFile> {
  const files = new Map<string, ContextFile>();
  for (const [path, loads] of groupBy(surveys.flatMap(loadsOf), ({ file }) => file.path)) {
    const [{ file }] = loads;
    const agents = [...new Set(loads.map(({ agent }) => agent))];
    files.set(path, { path, blob: file.blob, kind: file.kind, agents, loads });
  }
  return files;
}

/** A file in a foreign folder is the repository's own after all when its own instructions bring it in. */
export function isOwn({ path, loads }: ContextFile, snapshot: Snapshot): boolean {
  return !isForeign(path, snapshot) || loads.some(({ file }) => isBroughtInByOwnFile(file, snapshot));
}

function isBroughtInByOwnFile({ arrival, scope }: LoadedFile, snapshot: Snapshot): boolean {
  if (arrival.by === "name") return false;
  return !isForeign(arrival.by === "symlink" ? arrival.link : `${scope.folder}/`, snapshot);
}

function loadsOf({ agent, root, folders }: Survey): Way[] {
  const loads = root.files.map((file) => ({ agent: agent.id, startedIn: "", file }));
  const seen = new Set(root.files.map(({ path }) => path));
  // Parents first, so a file counts for the folder nearest the root in which it loads.
  for (const [startedIn, { files }] of [...folders].sort(([a], [b]) => a.length - b.length)) {
    const further = files.filter(({ path }) => !seen.has(path));
    for (const file of further) {
      loads.push({ agent: agent.id, startedIn, file });
      seen.add(file.path);
    }
  }
  return loads;
}
