import type { Agent, LoadedFile, Survey } from "../agents/agent.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import type { TextBlob } from "../snapshot/text-blob.js";
import { groupBy } from "../text/group.js";
import { nameOf } from "../text/paths.js";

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
  /** The lines on which some agent finds an import. Moved elsewhere, they would stop loading what they name. */
  importLines: ReadonlySet<number>;
}

/** The files that load with every request. */
export function originsIn(surveys: readonly Survey[]): Origin[] {
  const readers = surveys.flatMap(({ agent, root }) =>
    root.files.filter(({ load }) => load === "always").map((file) => ({ agent, file })),
  );
  const imports = surveys.flatMap(({ root }) => root.imports).filter(({ status }) => status !== "absent");
  const importsByFile = groupBy(imports, ({ from }) => from);
  return [...groupBy(readers, ({ file }) => file.path)].map(([path, all]) => ({
    path,
    blob: all[0].file.blob,
    others: surveys.map(({ agent }) => agent).filter((agent) => !all.some((reader) => reader.agent === agent)),
    readers: all,
    importLines: new Set(importsByFile.get(path)?.map(({ line }) => line)),
  }));
}

export function isMarkdown({ path }: Origin): boolean {
  return /(?:\.(?:mdc?|markdown)|rules)$/i.test(path);
}

/** Whether the file may hold rules, unlike data or code. */
export function isProse(origin: Origin): boolean {
  return isMarkdown(origin) || /\.(?:mdx|txt|rst|adoc)$|^\.?[^.]+$/i.test(nameOf(origin.path));
}

export function agentsOf({ readers }: Origin): string[] {
  return [...new Set(readers.map(({ agent }) => agent.id))];
}
