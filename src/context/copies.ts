import { holdsRules } from "../agents/agent.js";
import { keyedLinesOf } from "../rules/keyed-lines.js";
import { groupBy } from "../text/group.js";
import { folderOf, nameOf } from "../text/paths.js";
import { folderServedBy } from "./homes.js";
import type { ContextFile, Repository } from "./repository.js";

const MIN_COPIED_LINES = 3;

/** The files that could be a copy of `file` kept for another agent: same place and purpose, other readers. */
export function counterpartsIn(repository: Repository): (file: ContextFile) => ContextFile[] {
  const byPurpose = groupBy(repository.files.values(), purposeOf);
  const byReaders = new Map([...byPurpose].map(([purpose, files]) => [purpose, [...groupBy(files, readersOf)]]));
  return (file) =>
    (byReaders.get(purposeOf(file)) ?? [])
      .flatMap(([readers, files]) => (readers === readersOf(file) ? [] : files))
      .filter((other) => serveOthers(file, other));
}

function readersOf({ agents }: ContextFile): string {
  return agents.join();
}

function serveOthers(a: ContextFile, b: ContextFile): boolean {
  return readersOf(a) !== readersOf(b) && purposeOf(a) === purposeOf(b) && !imports(a, b) && !imports(b, a);
}

function purposeOf(file: ContextFile): string {
  const { path, kind } = file;
  const folder = folderServedBy(file);
  if (holdsRules({ kind })) return folder;
  return [folder, kind, kind === "skill" ? nameOf(folderOf(path)) : nameOf(path).split(".")[0]].join("\0");
}

function imports(importer: ContextFile, { loads }: ContextFile): boolean {
  return loads.some(({ file: { arrival } }) => arrival.by === "import" && arrival.from === importer.path);
}

interface Overlap {
  shared: number;
  /** The shared lines as a part of the shorter file, and of the longer. */
  ofShorter: number;
  ofLonger: number;
}

export function overlapOf(a?: ContextFile, b?: ContextFile): Overlap {
  if (!a || !b) return { shared: 0, ofShorter: 0, ofLonger: 0 };
  const [first, second] = [keyedLinesOf(a.blob), keyedLinesOf(b.blob)];
  const [shorter, longer] = first.size < second.size ? [first, second] : [second, first];
  let shared = 0;
  for (const key of shorter.keys()) if (longer.has(key)) shared += 1;
  return { shared, ofShorter: shared / (shorter.size || 1), ofLonger: shared / (longer.size || 1) };
}

/** Whether two files are whole copies kept for different agents. A rule file beside the text that it repeats is a duplicate instead. */
export function areCopies(a: ContextFile, b: ContextFile): boolean {
  if (!serveOthers(a, b)) return false;
  const { shared, ofShorter, ofLonger } = overlapOf(a, b);
  const isRedundant = (file: ContextFile, other: ContextFile) =>
    file.kind === "rule" && file.agents.every((agent) => other.agents.includes(agent));
  return shared >= MIN_COPIED_LINES && ofShorter >= 0.7 && ofLonger >= 0.5 && !isRedundant(a, b) && !isRedundant(b, a);
}
