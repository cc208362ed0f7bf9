import type { Agent, Survey } from "../agents/agent.js";
import { surveyOf } from "../agents/index.js";
import type { Change, ContextFile, Repository } from "../context/repository.js";
import { stepBetween } from "../context/steps.js";
import type { Policy } from "../policy/policy.js";
import { createMemo } from "../snapshot/memo.js";
import type { Reader } from "../snapshot/reader.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { addedLinesBetween } from "../text/line-map.js";
import type { FileChange } from "../tree/tree.js";
import { contextFilesOf, isOwn } from "./context-files.js";
import { findRenames } from "./renames.js";

interface Commit {
  snapshot: Snapshot;
  surveys: readonly Survey[];
}

/** With the files that are not the repository's own, such as fixtures, and without them. */
export type Views<T> = Record<"whole" | "own", T>;

export async function readRepository(
  reader: Reader,
  snapshot: Snapshot,
  agents: readonly Agent[],
  policy: Policy,
): Promise<Views<Repository>> {
  const whole = repositoryOf(await reader.settle(() => commitOf(snapshot, agents)), policy);
  return { whole, own: withoutForeignFiles(whole) };
}

export async function readChange(
  reader: Reader,
  [before, after]: [Snapshot, Snapshot],
  agents: readonly Agent[],
  policy: Policy,
): Promise<Views<Change>> {
  const commits = await reader.settle<[Commit, Commit]>(() => [commitOf(before, agents), commitOf(after, agents)]);
  const whole = changeBetween(...commits, policy);
  return { whole, own: { ...whole, base: withoutForeignFiles(whole.base), head: withoutForeignFiles(whole.head) } };
}

export function commitOf(snapshot: Snapshot, agents: readonly Agent[]): Commit {
  return { snapshot, surveys: agents.map((agent) => surveyOf(agent, snapshot)) };
}

/** One commit, with foreign files and with every file counted as affected. */
function repositoryOf({ snapshot, surveys }: Commit, policy: Policy): Repository {
  const files = contextFilesOf(surveys);
  return { snapshot, policy, surveys, files, affected: [...files.values()] };
}

function withoutForeignFiles(repository: Repository): Repository {
  const files = new Map([...repository.files].filter(([, file]) => isOwn(file, repository.snapshot)));
  return { ...repository, files, affected: repository.affected.filter(({ path }) => files.has(path)) };
}

/** What differs between two commits, foreign files included. */
function changeBetween(baseCommit: Commit, headCommit: Commit, policy: Policy): Change {
  const base = repositoryOf(baseCommit, policy);
  const head = repositoryOf(headCommit, policy);
  const { added, removed, edited } = comparePaths(base.snapshot, head.snapshot);
  const renames = findRenames({ ...base, only: removed }, { ...head, only: added });
  const origins = new Map([...renames].map(([from, to]) => [to, from]));
  const basePathOf = (path: string) => origins.get(path) ?? path;

  const memo = createMemo(head.snapshot.progress);
  const isAffected = ({ path }: ContextFile) => !loadsAlike(base.files.get(path), head.files.get(path));
  const addedLines = (path: string) =>
    memo(`added-lines:${path}`, () => {
      const [before, after] = [base.snapshot.read(basePathOf(path)), head.snapshot.read(path)];
      return before === after ? new Set<number>() : addedLinesBetween(before?.lines ?? [], after?.lines ?? []);
    });

  return {
    base: { ...base, affected: base.affected.filter(isAffected) },
    head: { ...head, affected: head.affected.filter(isAffected) },
    added,
    removed,
    edited,
    renames,
    basePathOf,
    addedLines,
    memo,
  };
}

function comparePaths(base: Snapshot, head: Snapshot): Pick<Change, "added" | "removed" | "edited"> {
  const { changes } = stepBetween(base, head);
  const pathsWhere = (holds: (change: FileChange) => unknown) => new Set(changes.filter(holds).map(({ path }) => path));
  return {
    added: pathsWhere(({ before }) => !before),
    removed: pathsWhere(({ after }) => !after),
    edited: pathsWhere(({ before, after }) => before && after),
  };
}

function loadsAlike(before?: ContextFile, after?: ContextFile): boolean {
  const ways = ({ loads }: ContextFile) =>
    loads
      .map(({ agent, startedIn, file: { load, text, copies, scope } }) =>
        [agent, startedIn, load, text.length, copies, scope.folder, ...scope.globs].join("\0"),
      )
      .join("\n");
  return !!before && !!after && before.blob.id === after.blob.id && ways(before) === ways(after);
}
