import type { Agent } from "../../agents/agent.js";
import { isForeign } from "../../agents/ownership.js";
import type { Source } from "../../agents/source.js";
import { isPointedTo } from "../../context/pointers.js";
import type { Repository } from "../../context/repository.js";
import type { Edit } from "../../edits/edit.js";
import { frontMatterOf } from "../../markdown/front-matter.js";
import { folderOf, nameOf } from "../../text/paths.js";
import { code } from "../../text/quote.js";
import { agentsDo } from "../../text/wording.js";
import type { DraftFinding } from "../check.js";
import { type NearMiss, nearMisses, UNNAMED } from "./near-misses.js";
import { linkTextIn } from "./unreadable-files.js";

const VERBS = { name: "Rename", extension: "Rename", format: "Convert", place: "Move" };
const AGENT_KEYS = ["description", "paths", "globs", "applyTo", "alwaysApply", "trigger", "inclusion"];

/** Files that are meant for an agent, under a name or in a place where it does not look. */
export function strayFiles(repository: Repository): DraftFinding[] {
  const { snapshot, surveys } = repository;
  return surveys.flatMap(({ agent }) => {
    const sources = agent
      .sources(snapshot, "")
      .filter(({ path, setting, replacedBy }) => agent.owns(path) && !setting && !(replacedBy && path.includes("/")));
    const homes = agent.markers(snapshot).filter((path) => path.startsWith(".") && snapshot.isFolder(path));
    const isKnown = (path: string) => sources.some((source) => !source.holds && source.path === path);
    return sources.flatMap((source) =>
      nearMisses(snapshot, source, homes)
        .filter(
          (miss) => !isForeign(miss.path, snapshot) && !isKnown(miss.path) && isMeantToLoad(miss, agent, repository),
        )
        .map((miss) => findingOf(miss, agent, source, repository)),
    );
  });
}

function isMeantToLoad({ path, mayBeNote }: NearMiss, agent: Agent, repository: Repository): boolean {
  const { snapshot, files } = repository;
  const real = snapshot.resolve(path).path;
  // `.codex/AGENTS.md` counts as the nested file of a folder in which nobody works.
  const loads = files.get(real)?.loads.filter(({ file }) => !nameOf(file.scope.folder).startsWith(".")) ?? [];
  const blob = loads.some((load) => load.agent === agent.id) ? undefined : snapshot.read(path);
  if (!blob || !/\S/.test(blob.text) || linkTextIn(snapshot, path)) return false;
  if (!mayBeNote) return loads.length === 0;
  const isOtherwiseUsed = loads.length > 0 || isPointedTo(path, repository);
  return !isOtherwiseUsed || (agent.owns(path) && AGENT_KEYS.some((key) => frontMatterOf(blob).fields.has(key)));
}

function findingOf(miss: NearMiss, agent: Agent, source: Source, repository: Repository): DraftFinding {
  const { path, to, differs } = miss;
  const ending = source.holds?.endings[0] ?? "";
  const reason = {
    name: `This file is named ${code(nameOf(path))}, not ${code(nameOf(to))}.`,
    extension: `Files in ${code(`${source.path}/`)} must end in ${code(ending)}.`,
    format: `Files in ${code(`${source.path}/`)} must be ${code(ending)} files.`,
    place:
      source.kind === "skill"
        ? `A skill must be ${code(`${source.path}/<name>/SKILL.md`)}.`
        : `This file belongs in ${folderOf(to) ? code(`${folderOf(to)}/`) : "the repository root"}.`,
  }[differs];
  const needsMore = differs !== "format" && needsFrontMatter(miss, source, repository);
  const differsInCase = differs === "name" && path.toLowerCase() === to.toLowerCase();
  return {
    path,
    line: 1,
    subject: "stray",
    agents: [agent.id],
    edits: needsMore ? undefined : renameOf(miss, repository),
    explain: (agents) => ({
      what: reason,
      consequence: `${agentsDo(agents, "do", "does")} not ${source.kind === "skill" ? "list" : "load"} this one${differsInCase ? " on a case-sensitive file system" : ""}.`,
      fix: `${VERBS[differs]} it to ${code(to)}${needsMore ? " and give it front matter that says when it applies" : ""}.`,
    }),
  };
}

function needsFrontMatter({ path, to }: NearMiss, source: Source, { snapshot }: Repository): boolean {
  const blob = snapshot.read(path);
  if (!blob || !source.holds) return false;
  const { ways, misread } = source.read({ snapshot, path: to, blob });
  const isSilent =
    source.kind !== "command" && !frontMatterOf(blob).fields.size && ways.every(({ load }) => load !== "always");
  return misread !== undefined || isSilent;
}

function renameOf({ path, to, differs }: NearMiss, repository: Repository): Edit[] | undefined {
  const { snapshot, files } = repository;
  if (differs === "format" || to.includes(UNNAMED) || to.startsWith(`${path}/`)) return undefined;
  // A move would leave a skill's supporting files behind, and change where relative paths lead.
  const isSelfContained =
    folderOf(path) === folderOf(to) || (nameOf(path) !== "SKILL.md" && !/@|\]\(/.test(snapshot.read(path)?.text ?? ""));
  const isFree = !files.has(path) && !isPointedTo(path, repository);
  return isSelfContained && isFree ? [{ kind: "rename", path, to }] : undefined;
}
