import { type AgentSetupFile, setupFilesOf } from "../../agents/setup/index.js";
import { pathNamedBy } from "../../agents/setup/program-paths.js";
import type { SetupEntry } from "../../agents/setup/setup.js";
import type { Change, Repository } from "../../context/repository.js";
import { commandsIn, scriptOf } from "../../text/command-line.js";
import { code } from "../../text/quote.js";
import { listOf } from "../../text/wording.js";
import { type Difference, pairUp } from "./difference.js";

interface Placed {
  entry: SetupEntry;
  file: AgentSetupFile;
}

/** The permissions, hooks and servers that differ. One that only moves to another file does not. */
export function setupDifferences(change: Change): Difference[] {
  const homeOf = ({ entry, file }: Placed) => `${file.agent.id}\0${file.folder}\0${entry.kind}`;
  const idOf = (one: Placed) => `${homeOf(one)}\0${one.entry.id}`;
  const versionOf = (one: Placed) => `${idOf(one)}\0${one.entry.value}`;
  // A hook's id holds its command, so one whose command is edited is known only by when it runs.
  const occasionOf = (one: Placed) =>
    one.entry.kind === "hook" ? `${homeOf(one)}\0${one.entry.event}\0${one.entry.matcher}` : idOf(one);
  const entriesOf = (side: Repository) => {
    const all = setupFilesOf(side).flatMap((file) => file.entries.map((entry) => ({ entry, file })));
    return [...new Map(all.map((one) => [versionOf(one), one])).values()];
  };
  const { pairs, removed, added } = pairUp(entriesOf(change.base), entriesOf(change.head), versionOf, idOf, occasionOf);
  const rejected = setupFilesOf(change.head).filter(({ flaws }) => flaws.some(({ loses }) => loses !== "entry"));
  const isRejected = ({ path, agent }: AgentSetupFile) =>
    rejected.some((file) => file.path === path && file.agent === agent);

  return [
    ...removed.map((old) => differenceOf(old, "removed", isRejected(old.file) ? "the file is now rejected" : "")),
    ...pairs.flatMap(({ old, now }): Difference[] => {
      const files = scriptsOf(now.entry).filter((path) => change.edited.has(path));
      if (versionOf(old) === versionOf(now) && !files.length) return [];
      const was = textOf(old.entry);
      const options = was === textOf(now.entry) ? "its options change" : "";
      const detail = files.length ? `${listOf(files.map((path) => code(path)))} is edited` : options;
      return [{ ...differenceOf(now, "changed", detail), was, files, sources: [old.file.blob, now.file.blob] }];
    }),
    ...added.map((now) => {
      const detail = now.entry.kind === "server" ? `for a server, it ${now.entry.cost}` : "";
      return { ...differenceOf(now, "added", detail), files: scriptsOf(now.entry) };
    }),
  ];
}

function differenceOf({ entry, file }: Placed, change: Difference["change"], detail: string): Difference {
  const { kind, line } = entry;
  const { path, blob, agent } = file;
  // Switching a plugin on permits all that it brings.
  return {
    kind: kind === "plugin" ? "permission" : kind,
    change,
    path,
    line,
    text: textOf(entry),
    detail,
    agent: agent.id,
    sources: [blob],
  };
}

// A server's address often carries its key, under any name.
function textOf({ kind, description }: SetupEntry): string {
  return kind === "permission" ? description : description.replace(/\?[\w-]+=[^\s"']+/g, "?…");
}

function scriptsOf(entry: SetupEntry): string[] {
  const program = "runs" in entry && entry.runs;
  if (!program) return [];
  return commandsIn(program.command).flatMap(({ words }) => {
    const script = scriptOf(words);
    return (script && pathNamedBy(script, program)) || [];
  });
}
