import { chainTo, folderOf, joinPath } from "../../text/paths.js";
import type { Check } from "../check.js";
import type { Change, ContextFile, Repository } from "../repository.js";

const PROSE = /\.(?:md|mdx|markdown|txt)$/i;

/** Makes `find` also see the documents in a skill's folder, which the model reads when the skill sends it there. */
export function withSkillFiles(find: NonNullable<Check["find"]>): NonNullable<Check["find"]> {
  return (repository, change) => {
    if (!change) return find(extended(repository));
    const wider = { ...change, base: extended(change.base, change), head: extended(change.head, change) };
    return find(wider[repository.side], wider);
  };
}

function extended(repository: Repository, change?: Change): Repository {
  const { snapshot, files, affected } = repository;
  const candidates = change
    ? [...change.added, ...change.edited, ...change.removed]
    : affected.flatMap(({ path, kind }) =>
        kind === "skill" && folderOf(path) ? snapshot.filesUnder(folderOf(path)) : [],
      );
  const documents = [...new Set(candidates)].flatMap((path): ContextFile[] => {
    if (!PROSE.test(path) || files.has(path) || snapshot.entry(path)?.kind !== "file") return [];
    const skill = chainTo(folderOf(path))
      .slice(1)
      .map((folder) => files.get(joinPath(folder, "SKILL.md")))
      .findLast((file) => file?.kind === "skill");
    const blob = skill && snapshot.read(path);
    return blob ? [{ path, blob, kind: "skill", agents: skill.agents, loads: [] }] : [];
  });
  if (!documents.length) return repository;
  const all = new Map([...files, ...documents.map((file) => [file.path, file] as const)]);
  return { ...repository, files: all, affected: [...affected, ...documents] };
}
