// A command that worked at the base and that the change breaks.

import { isCurrent } from "../../context/applicability.js";
import { commandHomesOf } from "../../context/homes.js";
import type { Change, ContextFile } from "../../context/repository.js";
import type { TaskKind } from "../../project/ecosystem.js";
import { type Invocation, invocationsOf } from "../../project/invocations.js";
import { allManifests, definesKind, type Manifest, manifestAt, TASK_KINDS } from "../../project/manifests.js";
import { type Reach, reachOf } from "../../project/reach.js";
import { hasCaveat, isHistory, outlivesRemoval } from "../../rules/caveats.js";
import { folderOf, nameOf } from "../../text/paths.js";
import type { Location } from "../check.js";

export interface RemovedTask {
  file: ContextFile;
  invocation: Invocation;
  /** What went: the task, or the package that the command selects. */
  lost: "task" | "package";
  name: string;
  /** Where the base defines it. */
  definition: Location;
  newName?: string;
  /** The manifest that defines it now. */
  movedTo?: string;
}

type Removal = Omit<RemovedTask, "file" | "invocation">;

/** For each kind, the names of the tasks and packages that some manifest no longer has. It reads only changed files. */
export function lostNames(change: Change): ReadonlyMap<TaskKind, ReadonlySet<string>> {
  const namesIn = ({ tasks, packageName }: Manifest) => [
    ...tasks.keys(),
    ...(packageName ? [nameOf(packageName)] : []),
  ];
  const lostIn = (path: string, kind: TaskKind) => {
    const kept = new Set(namesIn(manifestAt(change.head.snapshot, path, kind)));
    return namesIn(manifestAt(change.base.snapshot, path, kind)).filter((name) => name && !kept.has(name));
  };
  return change.memo(lostNames, () => {
    const paths = [...change.edited, ...change.removed];
    const lost = TASK_KINDS.map((kind) => {
      const names = paths.filter((path) => definesKind(path, kind)).flatMap((path) => lostIn(path, kind));
      return [kind, new Set(names)] as const;
    });
    return new Map(lost.filter(([, names]) => names.size));
  });
}

export function removedTasksIn(change: Change): RemovedTask[] {
  const lost = lostNames(change);
  const names = [...new Set([...lost.values()].flatMap((set) => [...set]))];
  const files = [...change.head.files.values()].filter(
    (file) => isCurrent(file, change.head.files) && names.some((name) => file.blob.text.includes(name)),
  );
  return files.flatMap((file) =>
    invocationsOf(file.blob)
      .filter(({ kind, name, packages }) => [name, ...packages.map(nameOf)].some((word) => lost.get(kind)?.has(word)))
      .filter((invocation) => !isHistory(invocation) && !hasCaveat(invocation, ["elsewhere"]))
      .flatMap((invocation) => {
        const isNewText = change.addedLines(file.path).has(invocation.line);
        // Whoever writes `npx jest` as they remove jest knows that it comes from elsewhere now.
        if (outlivesRemoval(invocation, isNewText) || (isNewText && invocation.kind.isOpen)) return [];
        const removal = removalOf(invocation, file, change);
        return removal ? { ...removal, file, invocation } : [];
      }),
  );
}

function removalOf(invocation: Invocation, file: ContextFile, change: Change): Removal | undefined {
  const { name, kind, packages } = invocation;
  const [base, head] = [change.base.snapshot, change.head.snapshot];
  const [before, after] = [base, head].map((side) =>
    reachOf(invocation, commandHomesOf(file, invocation.block, side), side),
  );
  if (!before || !after) return undefined;
  const defines = ({ tasks }: Manifest) => tasks.has(name);
  const near = before.manifests.find(defines);
  const former = near ?? (before.isExact ? undefined : allManifests(base, kind)?.find(defines));
  const task = former?.tasks.get(name);
  if (!former || !task) return undefined;
  const [selector] = packages;
  if (selector && selector !== "*" && kind.scope !== "repository" && after.manifests.length === 0)
    return lostPackage(selector, former, kind, change);

  const touched = touchedManifests(change, kind);
  const remaining = near ? after.manifests : allManifests(head, kind);
  if (!remaining || touched.some(({ isRead }) => !isRead)) return undefined;
  const newName = renamedTo(name, former, kind, change);
  // Where another manifest answers too, only a rename in the nearest one shows that the text is out of date.
  if (remaining.some(defines) && !(newName && near === before.manifests[0] && !after.isExact)) return undefined;
  if (!newName && mayStillRun(invocation, former, after, change)) return undefined;

  const gains = (manifest: Manifest) => defines(manifest) && !defines(manifestAt(base, manifest.path, kind));
  const movedTo = newName ? undefined : touched.find(gains)?.path;
  return { lost: "task", name, definition: { path: task.path, line: task.line() }, newName, movedTo };
}

function lostPackage(selector: string, former: Manifest, kind: TaskKind, change: Change): Removal | undefined {
  // A filter that is a path is stale-path's to report.
  const isPath = selector.includes("/") && change.base.snapshot.has(selector.replace(/^\.\//, ""));
  if (isPath || nameOf(former.packageName ?? "") !== nameOf(selector)) return undefined;
  const current = manifestAt(change.head.snapshot, former.path, kind);
  if (!current.isRead && change.head.snapshot.has(former.path)) return undefined;
  return { lost: "package", name: selector, definition: { path: former.path, line: 1 }, newName: current.packageName };
}

function touchedManifests({ added, edited, head, memo }: Change, kind: TaskKind): Manifest[] {
  return memo(kind, () =>
    [...added, ...edited]
      .filter((path) => definesKind(path, kind))
      .map((path) => manifestAt(head.snapshot, path, kind)),
  );
}

/** Whether the name may come from somewhere else now: a pattern, an installed program, or a plugin that is new. */
function mayStillRun(invocation: Invocation, former: Manifest, { manifests }: Reach, change: Change): boolean {
  const { name, kind } = invocation;
  const isAddedTo = ({ path, plugins }: Manifest) =>
    plugins.some((plugin) => !manifestAt(change.base.snapshot, path, kind).plugins.includes(plugin));
  // Among all files of a repository, one that does not parse is a template or a fixture.
  const answering = manifests.filter(({ isRead }) => isRead || kind.scope !== "repository");
  return (
    answering.some((manifest) => manifest.mayAccept(name)) ||
    !!kind.hasOther?.(invocation, folderOf(former.path), change.head.snapshot) ||
    touchedManifests(change, kind).some(isAddedTo)
  );
}

/** The one new task that runs what the old one ran. */
function renamedTo(name: string, former: Manifest, kind: TaskKind, change: Change): string | undefined {
  const body = former.tasks.get(name)?.body;
  const same = manifestAt(change.head.snapshot, change.renames.get(former.path) ?? former.path, kind);
  if (!body || same.tasks.has(name)) return undefined;
  const matches = (kind.scope === "repository" ? touchedManifests(change, kind) : [same]).flatMap(({ path, tasks }) => {
    const old = path === same.path ? former : manifestAt(change.base.snapshot, path, kind);
    return [...tasks].filter(([other, task]) => task.body === body && !old.tasks.has(other));
  });
  return matches.length === 1 ? matches[0]?.[0] : undefined;
}
