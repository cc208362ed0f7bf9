import type { Agent, LoadedFile, Survey } from "../agents/agent.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import type { TextBlob } from "../snapshot/text-blob.js";
import { groupBy } from "../text/group.js";

export interface Commit {
  snapshot: Snapshot;
  surveys: readonly Survey[];
}

/** A file that agents load with every request. */
export interface Origin {
  path: string;
  blob: TextBlob;
  readers: { agent: Agent; file: LoadedFile }[];
  /** The agents in use that do not load it. */
  others: Agent[];
}

/** The files that load with every request. */
export function originsIn(surveys: readonly Survey[]): Origin[] {
  const readers = surveys.flatMap(({ agent, root }) =>
    root.files.filter(({ load }) => load === "always").map((file) => ({ agent, file })),
  );
  return [...groupBy(readers, ({ file }) => file.path)].map(([path, all]) => ({
    path,
    blob: all[0].file.blob,
    others: surveys.map(({ agent }) => agent).filter((agent) => !all.some((reader) => reader.agent === agent)),
    readers: all,
  }));
}

export function isMarkdown({ path }: Origin): boolean {
  return /(?:\.(?:mdc?|markdown)|rules)$/i.test(path);
}

export function agentsOf({ readers }: Origin): string[] {
  return [...new Set(readers.map(({ agent }) => agent.id))];
}
