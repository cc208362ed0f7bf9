// Files in the right place from which an agent still does not get the text.

import { foldersHolding } from "../../agents/loader/find.js";
import { isForeign } from "../../agents/ownership.js";
import { sessionsOf } from "../../agents/sessions.js";
import { canImport } from "../../context/pointers.js";
import type { Change, Repository } from "../../context/repository.js";
import { mayBeGitIgnored } from "../../snapshot/git-ignore.js";
import type { Snapshot } from "../../snapshot/snapshot.js";
import { folderOf, joinPath, relativePath } from "../../text/paths.js";
import { code } from "../../text/quote.js";
import { agentsDo, listOf } from "../../text/wording.js";
import type { DraftFinding } from "../check.js";

export function brokenLinks({ snapshot, surveys }: Repository, change?: Change): DraftFinding[] {
  return surveys.flatMap(sessionsOf).flatMap(({ agent, loadout }) =>
    loadout.omissions.flatMap((omission): DraftFinding[] => {
      if (omission.why !== "broken-link") return [];
      const { path, target, status } = omission;
      // A link to what a set-up step installs is whole on a developer's machine.
      if (status === "absent" && mayBeGitIgnored(snapshot, target)) return [];
      const entry = snapshot.entry(path);
      const written = code((entry && snapshot.blobOf(entry)?.text) ?? target);
      const gone = change?.base.snapshot.has(target)
        ? (change.base.snapshot.filesUnder(target)[0] ?? target)
        : undefined;
      const renamed = change?.renames.get(target);
      const problem = {
        absent: "which does not exist",
        outside: "outside the repository",
        loop: "which leads in a circle",
      }[status];
      return [
        {
          path,
          line: 1,
          subject: "broken link",
          agents: [agent.id],
          cause: gone && change?.removed.has(gone) ? { path: gone, side: "base" } : undefined,
          explain: (agents) => ({
            what: `This symlink points to ${written}, ${problem}.`,
            consequence: `In a fresh clone ${agentsDo(agents, "get")} nothing from it.`,
            fix: renamed
              ? `Point it at ${code(relativePath(folderOf(path), renamed))}.`
              : "Point it at a path in the repository, or remove it.",
          }),
        },
      ];
    }),
  );
}

/** What a file holds when it is only the path of another, as a symlink is in a checkout without symlinks. */
export function linkTextIn(snapshot: Snapshot, path: string): string | undefined {
  const blob = snapshot.entry(path)?.kind === "file" ? snapshot.read(path) : undefined;
  const text = blob && blob.size < 500 ? blob.text.trim() : "";
  if (/[\s@]/.test(text) || !/\w/.test(text) || !/[./]/.test(text)) return undefined;
  const { status, path: target } = snapshot.resolve(joinPath(folderOf(path), text));
  return target !== path && (status === "file" || status === "folder") ? text : undefined;
}

export function linksAsText(repository: Repository): DraftFinding[] {
  const { snapshot, surveys, files } = repository;
  const inPlaceOfFolders = surveys.flatMap(({ agent }) =>
    agent
      .sources(snapshot, "")
      .filter(({ holds }) => holds)
      .flatMap((source) =>
        foldersHolding(snapshot, source).flatMap((folder) => {
          const place = joinPath(folder, source.path);
          const inside = source.kind === "skill" ? snapshot.children(place).filter((name) => !name.includes(".")) : [];
          return [place, ...inside.map((name) => joinPath(place, name))].map((path) => ({ path, agents: [agent.id] }));
        }),
      ),
  );
  return [...files.values(), ...inPlaceOfFolders].flatMap(({ path, agents }): DraftFinding[] => {
    const target = isForeign(path, snapshot) ? undefined : linkTextIn(snapshot, path);
    if (!target) return [];
    const importsIt = canImport(path, repository);
    return [
      {
        path,
        line: 1,
        subject: "link as text",
        agents,
        edits: importsIt ? [{ kind: "replace", path, line: 1, endLine: 1, lines: [`@${target}`] }] : undefined,
        explain: (names) => ({
          what: `This file holds only the path ${code(target)}, as a symlink does when it is committed as text.`,
          consequence: `${agentsDo(names, "do", "does")} not follow it.`,
          fix: importsIt
            ? `Write ${code(`@${target}`)}, which works without symlinks.`
            : "Commit it as a symlink again, with `core.symlinks` on.",
        }),
      },
    ];
  });
}

export function misencodedFiles({ affected }: Repository): DraftFinding[] {
  return affected.flatMap(({ path, blob, agents }): DraftFinding[] => {
    const isWide = blob.isUtf16;
    if (blob.isUtf8 && !isWide) return [];
    return [
      {
        path,
        line: isWide ? 1 : blob.lines.findIndex((text) => text.includes("\ufffd")) + 1,
        subject: isWide ? "utf-16" : "latin-1",
        agents,
        severity: isWide ? undefined : "notice",
        explain: (names) => ({
          what: isWide
            ? "This file is saved as UTF-16, not as UTF-8."
            : "This file is not valid UTF-8: this line has a stray byte, or the file is in an encoding such as Latin-1.",
          consequence: `${isWide ? "Its text reaches" : "Such bytes reach"} ${listOf(names)} garbled.`,
          fix: "Save it as UTF-8.",
        }),
      },
    ];
  });
}
