// Files that an agent passes over because another file exists.
import type { Agent, Survey } from "../../agents/agent.js";
import { AGENTS } from "../../agents/index.js";
import { isForeign } from "../../agents/ownership.js";
import { sessionsOf } from "../../agents/sessions.js";
import { followsImportsIn } from "../../context/pointers.js";
import type { Change, Repository, Sides } from "../../context/repository.js";
import { joinSides, surveysOf } from "../../context/sides.js";
import type { Edit } from "../../edits/edit.js";
import { frontMatterOf } from "../../markdown/front-matter.js";
import type { TextBlob } from "../../snapshot/text-blob.js";
import { groupBy } from "../../text/group.js";
import { chainTo, folderOf, isWithin, joinPath, nameOf, relativePath } from "../../text/paths.js";
import { code } from "../../text/quote.js";
import { sumBy } from "../../text/sum.js";
import { agentsDo, listOfFirst, plural } from "../../text/wording.js";
import type { DraftFinding } from "../check.js";
import { onlyPointsTo, restatedShare } from "./restatement.js";
import { linkTextIn } from "./unreadable-files.js";

interface Hidden {
  path: string;
  by: string;
  startedIn: string;
  blob: TextBlob;
  /** The files that the agent gets in its place. */
  loaded: TextBlob[];
}

// From this share on, a hidden file is a copy of what loads. Copies that drift apart are copy-drift's.
const COPY_SHARE = 0.6;
// From this share on, an import would tell the agent much of the text twice.
const REPEATING_SHARE = 0.35;

/** One finding for each agent, however many files are hidden from it. */
export function hiddenFiles(repository: Repository): DraftFinding[] {
  return repository.surveys.flatMap((survey) =>
    findingsOf(hiddenFrom(survey, repository).filter(isNoCopy), survey.agent, repository),
  );
}

/** The head reports what is newly hidden, and the base counts as mended only once nothing is. */
export function hiddenByChange(change: Change): Sides<DraftFinding[]> {
  const { base, head } = change;
  const byAgent = surveysOf(change).map(({ before, after }) => {
    const sides = [hiddenFrom(before, base), hiddenFrom(after, head)];
    // The test for a copy is costly, so it is skipped when both sides have the same files.
    const [was = [], is = []] = new Set(sides.map(keyOf)).size > 1 ? sides.map((side) => side.filter(isNoCopy)) : [];
    const known = new Set(was.map(({ path }) => path));
    const fresh = is.filter(({ path }) => !known.has(change.basePathOf(path)));
    return {
      before: findingsOf(is.length ? [] : was, after.agent, base),
      after: findingsOf(fresh, after.agent, head, change),
    };
  });
  return joinSides(byAgent);
}

function isNoCopy({ blob, loaded }: Hidden): boolean {
  return restatedShare(blob, loaded) < COPY_SHARE;
}

function keyOf(hidden: Hidden[]): string {
  return hidden.map(({ path, blob, loaded }) => [path, ...[blob, ...loaded].map(({ id }) => id)]).join();
}

function hiddenFrom(survey: Survey, { snapshot }: Repository): Hidden[] {
  const judged = new Set<string>();
  return sessionsOf(survey).flatMap(({ agent, startedIn, loadout }) => {
    const shadowed = loadout.omissions.filter((omission) => omission.why === "shadowed");
    if (!shadowed.length) return [];
    const byFolder = groupBy(
      loadout.files.filter(({ listing }) => !listing),
      ({ scope }) => scope.folder,
    );
    const imported = new Set(
      loadout.imports.flatMap(({ target, status }) => (status === "too-deep" || status === "overlooked" ? [] : target)),
    );
    return shadowed.flatMap(({ path, by }): Hidden[] => {
      const isOwn = !isForeign(by, snapshot) && !isForeign(path, snapshot);
      const blob = !judged.has(path) && isOwn && isMeantFor(agent, path) ? snapshot.read(path) : undefined;
      judged.add(path);
      if (!blob || imported.has(snapshot.resolve(path).path) || linkTextIn(snapshot, by) || linkTextIn(snapshot, path))
        return [];
      const loaded = [...chainTo(folderOf(path)), startedIn].flatMap((folder) => byFolder.get(folder) ?? []);
      if (onlyPointsTo(blob, by) || isForAnother(blob, agent)) return [];
      return [{ path, by, startedIn, blob, loaded: [...new Set(loaded.map((file) => file.blob))] }];
    });
  });
}

// AGENTS.md is for every agent, unless it is part of a skill. Another agent's own file is a mere fallback.
function isMeantFor(agent: Agent, path: string): boolean {
  return !/(^|\/)skills\//.test(path) && (nameOf(path) === "AGENTS.md" || agent.owns(path));
}

/** Whether its title addresses another agent, as "# Instructions for Codex" does. */
function isForAnother({ lines }: TextBlob, { name }: Agent): boolean {
  const words = lines.find((line) => line.startsWith("#"))?.split(/\W+/) ?? [];
  const isNamed = (other: string) => words.includes(other.split(" ")[0] ?? other);
  return !isNamed(name) && AGENTS.some((other) => other.basis.evidence === "observed" && isNamed(other.name));
}

function findingsOf(hidden: Hidden[], agent: Agent, repository: Repository, change?: Change): DraftFinding[] {
  const [first] = hidden;
  if (!first) return [];
  const { by, startedIn } = first;
  const isTouched = (path: string) =>
    !change || change.added.has(path) || change.edited.has(path) || change.removed.has(path);
  const path = isTouched(by) || !isTouched(first.path) ? by : first.path;
  const hasImports = followsImportsIn(by, agent, repository.snapshot);
  const repeats = hidden.some(({ blob, loaded }) => restatedShare(blob, loaded) >= REPEATING_SHARE);
  const bridges = hasImports && !startedIn && !repeats ? hidden.map((one) => bridgeTo(one, repository)) : [];
  const paths = hidden.map((one) => code(one.path));
  const names = listOfFirst(3, paths, "more file");
  const lines = sumBy(hidden, ({ blob }) => blob.lines.length);
  const when = startedIn ? `Started in ${code(`${startedIn}/`)}, ` : "";
  const finding: DraftFinding = {
    path,
    line: 1,
    subject: `hidden from ${agent.id}`,
    agents: [agent.id],
    amount: hidden.length,
    edits: bridges.length && bridges.every((edit) => edit !== undefined) ? bridges : undefined,
    explain: (agents) => ({
      what: `${code(by)} ${hidden.every((one) => one.by === by) ? "hides" : "and files like it hide"} ${names}.`,
      consequence: `${when}${agentsDo(agents, "load")} none of ${hidden.length > 1 ? "their" : "its"} ${plural(lines, "line")}.`,
      fix: hasImports
        ? `${repeats ? "First remove what both files say, so that it does not load twice. " : ""}${bridgeAdvice(first, hidden.length > 1)}`
        : `Move the text into one file, or make ${code(by)} a symlink to the other.`,
    }),
  };
  return [finding];
}

function isBeside({ path, by }: Hidden): boolean {
  return isWithin(by, folderOf(path)) && !/^[^.].*\//.test(relativePath(folderOf(path), by));
}

function bridgeAdvice(hidden: Hidden, hasOthers: boolean): string {
  const { path, by, startedIn } = hidden;
  const bridge = code(`@${relativePath(folderOf(by), path)}`);
  if (startedIn) return `Rename ${code(by)} to ${code(nameOf(path))}, or merge it into one.`;
  const below = `a ${code(nameOf(by).replace(".local", ""))} that holds ${code(`@${nameOf(path)}`)} beside`;
  if (!isBeside(hidden)) return `Put ${below} ${hasOthers ? "each" : "it"}.`;
  return `Add the line ${bridge} to ${code(by)}${hasOthers ? `, and put ${below} each of the others` : ""}.`;
}

function bridgeTo(hidden: Hidden, { snapshot }: Repository): Edit | undefined {
  const { path, by } = hidden;
  const importer = isBeside(hidden) ? by : joinPath(folderOf(path), nameOf(by));
  const bridge = `@${relativePath(folderOf(importer), path)}`;
  // To an agent without imports, `@src/app.ts` only names a file. Behind a bridge, all of that file would load.
  const wouldImport = [...hidden.blob.text.matchAll(/(?<!\S)@([\w./-]*\w)/g)].some(([, written = ""]) =>
    snapshot.leadsToFile(joinPath(folderOf(path), written)),
  );
  if (wouldImport || nameOf(by).includes(".local.")) return undefined;
  if (!snapshot.has(importer)) return { kind: "create", path: importer, lines: [bridge] };
  const blob = snapshot.entry(importer)?.kind === "file" ? snapshot.read(importer) : undefined;
  const [firstLine] = blob?.lines ?? [];
  if (!blob || firstLine === undefined || frontMatterOf(blob).status !== "absent") return undefined;
  return { kind: "replace", path: importer, line: 1, endLine: 1, lines: [bridge, "", firstLine] };
}
