import type { Snapshot } from "../snapshot/snapshot.js";
import { folderOf, isWithin, nameOf, resolvePath } from "../text/paths.js";
import type { Agent, Arrival, LoadedFile, Survey } from "./agent.js";

function reader(id: string, name: string, fileName: string, followsImports: boolean): Agent {
  return {
    id,
    name,
    markers: (snapshot) => snapshot.named(fileName),
    load(snapshot, cwd) {
      const files = new Map<string, LoadedFile>();
      const add = (link: string, folder: string, arrival: Arrival) => {
        const blob = snapshot.read(link);
        const { path } = snapshot.resolve(link);
        if (!blob || files.has(path)) return;
        const scope = { folder, globs: [], matches: (other: string) => isWithin(other, folder) };
        const load = isWithin(cwd, folder) ? "always" : "scoped";
        files.set(path, { path, blob, kind: "instructions", load, text: blob.text, copies: 1, arrival, scope });
        blob.lines.forEach((line, index) => {
          const target = followsImports && /(?:^|\s)@(\S+)/.exec(line)?.[1];
          const imported = target && resolvePath(folderOf(path), target);
          if (imported) add(imported, folder, { by: "import", from: path, line: index + 1 });
        });
      };
      for (const path of snapshot.named(fileName))
        if (nameOf(path) === fileName) add(path, folderOf(path), { by: "name" });
      return { files: [...files.values()] };
    },
  };
}

export const AGENTS: readonly Agent[] = [
  reader("claude-code", "Claude Code", "CLAUDE.md", true),
  reader("codex", "Codex", "AGENTS.md", false),
];

export function surveyOf(agent: Agent, snapshot: Snapshot): Survey {
  return snapshot.memo(`survey:${agent.id}`, () => ({ agent, root: agent.load(snapshot, ""), folders: new Map() }));
}
