import { isDeepStrictEqual } from "node:util";
import type { LoadedFile } from "../../agents/agent.js";
import { holdsRules } from "../../agents/agent.js";
import type { Change, Repository, Way } from "../../context/repository.js";
import { bodyOf } from "../../markdown/body.js";
import { frontMatterOf } from "../../markdown/front-matter.js";
import { groupBy } from "../../text/group.js";
import { chainTo, folderOf, joinPath, nameOf } from "../../text/paths.js";
import { code } from "../../text/quote.js";
import { listOf, plural } from "../../text/wording.js";
import { type Difference, pairUp } from "./difference.js";

/** The skills, commands and sub-agents that differ. `paths` are all that the change touches. */
export function skillDifferences({ base, head, renames }: Change, paths: readonly string[]): Difference[] {
  const skillOf = (path: string) =>
    chainTo(folderOf(path))
      .map((folder) => joinPath(folder, "SKILL.md"))
      .findLast((skill) => skill !== "SKILL.md" && (head.files.has(skill) || base.files.has(skill)));
  const otherFiles = groupBy(
    paths.filter((path) => nameOf(path) !== "SKILL.md"),
    skillOf,
  );
  const waysIn = ({ affected, files }: Repository) =>
    [...new Set([...affected.map(({ path }) => path), ...otherFiles.keys()])]
      .flatMap((path) => files.get(path ?? "")?.loads ?? [])
      .filter(({ file }) => !holdsRules(file));
  const idOf = ({ agent, file }: Way) => [agent, file.kind, file.scope.folder, titleOf(file)].join("\0");
  const { pairs, removed, added } = pairUp(waysIn(base), waysIn(head), (way) => idOf(way) + way.file.path, idOf);

  const differenceOf = ({ agent, file }: Way, change: Difference["change"]): Difference => {
    const { kind, path, blob, load } = file;
    const common = { change, path, line: 1, text: textOf(file), load, agent, sources: [blob] };
    return { ...common, kind: kind === "instructions" ? "rule" : kind, files: otherFiles.get(path) };
  };
  return [
    ...added.map((way) => differenceOf(way, "added")),
    ...removed.map((way) => differenceOf(way, "removed")),
    ...pairs.flatMap(({ old: { file: old }, now }): Difference[] => {
      const formerly = (path: string) => folderOf(old.path) + path.slice(folderOf(now.file.path).length);
      const isMoved = (path: string) => path !== formerly(path) && renames.get(formerly(path)) === path;
      const others = (otherFiles.get(now.file.path) ?? []).filter((path) => !isMoved(path));
      const parts = [
        ...changedKeys(old, now.file).map((key) => code(key)),
        ...(wordsOf(old) === wordsOf(now.file) ? [] : ["its text"]),
        ...(old.load === now.file.load ? [] : ["when it loads"]),
        ...(others.length > 2 ? [plural(others.length, "other file")] : others.map((path) => code(nameOf(path)))),
      ];
      const changed = { was: textOf(old), detail: `changes in ${listOf(parts)}`, sources: [old.blob, now.file.blob] };
      return parts.length ? [{ ...differenceOf(now, "changed"), ...changed }] : [];
    }),
  ];
}

function titleOf({ listing, path }: LoadedFile): string {
  return listing?.name ?? nameOf(path).replace(/\..*/, "");
}

function textOf(file: LoadedFile): string {
  return [titleOf(file), file.listing?.description].filter(Boolean).join(": ");
}

function wordsOf({ blob }: LoadedFile): string {
  return bodyOf(blob.text).replace(/\s+/g, " ").trim();
}

function changedKeys(old: LoadedFile, now: LoadedFile): string[] {
  const [before, after] = [frontMatterOf(old.blob).fields, frontMatterOf(now.blob).fields];
  const differs = (key: string) => !isDeepStrictEqual(before.get(key)?.value, after.get(key)?.value);
  return [...new Set([...before.keys(), ...after.keys()])].filter(differs).slice(0, 5);
}
