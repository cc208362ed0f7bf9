// Files whose name or place comes close to what an agent looks for.
import { filesBelow, foldersHolding } from "../../agents/loader/find.js";
import { isPage } from "../../agents/ownership.js";
import type { Source } from "../../agents/source.js";
import type { Snapshot } from "../../snapshot/snapshot.js";
import { chainTo, folderOf, joinPath, nameOf } from "../../text/paths.js";

export interface NearMiss {
  path: string;
  /** Where the agent would find it. */
  to: string;
  differs: "name" | "extension" | "format" | "place";
  /** Notes and supporting files lie in such places too, so it takes more to show that it was meant to load. */
  mayBeNote?: boolean;
}

/** Stands in `to` for a name that only the author can give. */
export const UNNAMED = "<name>";
const TEXT_ENDING = /\.(md|mdc|mdx|markdown|txt)$/i;
const TEXT_ENDINGS = /(\.(md|mdc|mdx|markdown|txt))+$/i;

export function nearMisses(snapshot: Snapshot, source: Source, homes: readonly string[]): NearMiss[] {
  if (!source.holds) return misnamed(snapshot, source, homes).filter(({ to }) => !snapshot.has(to));
  const folders = source.reach === "root" ? [""] : foldersHolding(snapshot, source);
  const misses = folders.flatMap((folder) => {
    const place = joinPath(folder, source.path);
    const paths = filesBelow(snapshot, place, 8).filter(
      (path) => TEXT_ENDING.test(path) && !/^readme\./i.test(nameOf(path)),
    );
    const inside =
      source.kind === "skill" ? misplacedSkills(snapshot, source, place, paths) : wrongEndings(source, paths);
    return [...inside, ...besideFolder(snapshot, source, place)];
  });
  return [...misses, ...inRunTogetherFolder(snapshot, source)].filter(({ to }) => !snapshot.has(to));
}

// ".cursor-rules.md", "Claude.markdown" and "copilot_instruction.md" all give the same as the name that was meant.
function looseNameOf(name: string): string {
  return name
    .toLowerCase()
    .replace(TEXT_ENDINGS, "")
    .replace(/[-_. ]/g, "")
    .replace(/s$/, "");
}

function misnamed(snapshot: Snapshot, { path: wanted, reach }: Source, homes: readonly string[]): NearMiss[] {
  const name = nameOf(wanted);
  const isText = (other: string) =>
    !TEXT_ENDING.test(name) ||
    (TEXT_ENDING.test(other) && other !== "agents.txt") ||
    other === name.replace(TEXT_ENDING, "");
  const respelt = snapshot
    .children(folderOf(wanted))
    .filter((other) => other !== name && looseNameOf(other) === looseNameOf(name) && isText(other))
    .map((other): NearMiss => ({ path: joinPath(folderOf(wanted), other), to: wanted, differs: "name" }));
  const elsewhere = [...homes, ...(wanted.includes("/") ? [""] : [])]
    .map((home): NearMiss => ({ path: joinPath(home, name), to: wanted, differs: "place" }))
    .filter(({ path }) => path !== wanted);
  const nested = (reach === "root" || wanted.includes("/") ? [] : snapshot.named(name))
    .filter((path) => folderOf(path) && nameOf(path) !== name && !isPage(snapshot, path))
    .map((path): NearMiss => ({ path, to: joinPath(folderOf(path), name), differs: "name", mayBeNote: true }));
  return [...respelt, ...elsewhere, ...nested].filter(({ path }) => snapshot.entry(path));
}

function wrongEndings({ holds }: Source, paths: string[]): NearMiss[] {
  const [ending = "", ...others] = holds?.endings ?? [];
  if (!ending) return [];
  const differs = TEXT_ENDING.test(ending) ? "extension" : "format";
  return paths
    .filter((path) => ![ending, ...others].some((end) => path.endsWith(end)))
    .map((path) => {
      const stem = path
        .replace(TEXT_ENDINGS, "")
        .replace(/[._-](instructions?|prompts?)$/i, (end) => (ending.split(".").length > 2 ? "" : end));
      return { path, to: stem + ending, differs, mayBeNote: true };
    });
}

function misplacedSkills(snapshot: Snapshot, { holds }: Source, place: string, paths: string[]): NearMiss[] {
  return paths.flatMap((path): NearMiss[] => {
    const [folder, name] = [folderOf(path), nameOf(path)];
    const levels = path.slice(place.length).split("/").length - 1;
    const isSupporting = chainTo(folderOf(folder)).some(
      (above) =>
        above.length > place.length &&
        ["SKILL.md", ".claude-plugin"].some((file) => snapshot.resolve(joinPath(above, file)).status !== "absent"),
    );
    if (isSupporting) return [];
    if (levels === 1) {
      const skill = looseNameOf(name) === "skill" ? UNNAMED : name.replace(/([._-]skill)?\.\w+$/i, "");
      return /^(AGENTS|CLAUDE|GEMINI)\./.test(name)
        ? []
        : [{ path, to: `${place}/${skill}/SKILL.md`, differs: "place", mayBeNote: true }];
    }
    if (looseNameOf(name) !== "skill") return [];
    if (levels > (holds?.depth ?? 0))
      return [{ path, to: `${place}/${nameOf(folder)}/SKILL.md`, differs: "place", mayBeNote: true }];
    return name === "SKILL.md" ? [] : [{ path, to: `${folder}/SKILL.md`, differs: "name" }];
  });
}

/** Files in `.claude/skill` for `.claude/skills`, rules and skills that lie one folder too high, and a file for the folder. */
function besideFolder(snapshot: Snapshot, source: Source, place: string): NearMiss[] {
  const { holds, kind } = source;
  const home = folderOf(place);
  return snapshot.children(home).flatMap((name): NearMiss[] => {
    const other = joinPath(home, name);
    const isNamesake = home !== "" && looseNameOf(name) === looseNameOf(nameOf(place));
    if (!snapshot.isFolder(other)) {
      if (isNamesake && kind === "rule") {
        const to = `${place}/${nameOf(place)}${holds?.endings[0] || ".md"}`;
        return [{ path: other, to, differs: "place", mayBeNote: true }];
      }
      const isDistinctive =
        fits(source, other) && !holds?.endings.includes(".md") && /\.(mdc|\w+\.md)$/.test(name) && name !== "SKILL.md";
      return isDistinctive ? [{ path: other, to: joinPath(place, name), differs: "place", mayBeNote: true }] : [];
    }
    if (other === place) return [];
    if (isNamesake) return movedInto(place, other, snapshot, source);
    const skill = `${other}/SKILL.md`;
    const isLooseSkill = kind === "skill" && home !== "" && snapshot.entry(skill);
    return isLooseSkill ? [{ path: skill, to: `${place}/${name}/SKILL.md`, differs: "place" }] : [];
  });
}

/** Rules in a folder `.cursorrules` for `.cursor/rules`. */
function inRunTogetherFolder(snapshot: Snapshot, source: Source): NearMiss[] {
  const folder = source.path.replace("/", "");
  return folder !== source.path && snapshot.isFolder(folder) ? movedInto(source.path, folder, snapshot, source) : [];
}

function movedInto(place: string, folder: string, snapshot: Snapshot, source: Source): NearMiss[] {
  return snapshot
    .filesUnder(folder)
    .filter((path) => fits(source, path))
    .map((path) => ({ path, to: place + path.slice(folder.length), differs: "place", mayBeNote: true }));
}

function fits({ holds }: Source, path: string): boolean {
  return holds?.endings.some((end) => end && path.endsWith(end)) ?? false;
}
