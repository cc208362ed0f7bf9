import { type Invocation, invocationsOf, mayInvoke } from "../../project/tasks/invocations.js";
import { allManifests, packageNameOf, reachOf } from "../../project/tasks/look-up.js";
import { familyOf, type Manifest, manifestAt } from "../../project/tasks/manifests.js";
import { dependsOn } from "../../project/tasks/script-tables.js";
import type { Family } from "../../project/tasks/task-table.js";
import { hasCaveat, isHistory, outlivesRemoval } from "../../rules/caveats.js";
import type { Snapshot } from "../../snapshot/snapshot.js";
import { chainTo, folderOf, joinPath, nameOf } from "../../text/paths.js";
import type { Location } from "../check.js";
import { commandHomesOf } from "../homes.js";
import type { Change, ContextFile } from "../repository.js";
import { successorOf } from "../stale-path/moves.js";

/** A command that worked at the base and that the change breaks. */
export interface RemovedTask {
  invocation: Invocation;
  /** What went: the task, or the package that the command selects. */
  subject: "task" | "package";
  name: string;
  /** Where the base defines it. */
  definition: Location;
  newName?: string;
  /** The manifest that defines it now. */
  movedTo?: string;
}

export function removedTasksIn(file: ContextFile, change: Change): RemovedTask[] {
  const { text } = file.blob;
  if (!changedManifests(change).length || !mayInvoke(text)) return [];
  const lost = lostNames(change).filter((name) => text.includes(name));
  if (lost.length === 0) return [];
  return invocationsOf(file.blob)
    .filter(({ name, packages }) => [name, ...packages.map(nameOf)].some((word) => lost.includes(word)))
    .filter((invocation) => !isHistory(invocation) && !hasCaveat(invocation, ["elsewhere"]))
    .filter((invocation) => !outlivesRemoval(invocation, change.addedLines(file.path).has(invocation.line)))
    .flatMap((invocation) => removalOf(invocation, file, change) ?? []);
}

function changedManifests({ edited, removed, head }: Change): [string, Family][] {
  return head.snapshot.memo("changed-manifests", () =>
    [...edited, ...removed].flatMap((path): [string, Family][] => {
      const family = familyOf(path);
      return family ? [[path, family]] : [];
    }),
  );
}

/** The names of the tasks and packages that some manifest no longer has. */
function lostNames(change: Change): string[] {
  const [base, head] = [change.base.snapshot, change.head.snapshot];
  const namesIn = (snapshot: Snapshot, path: string, family: Family) => [
    ...manifestAt(snapshot, path, family).tasks.keys(),
    ...(family === "package" ? [nameOf(packageNameOf(snapshot, path))] : []),
  ];
  const lostIn = ([path, family]: [string, Family]) => {
    const kept = new Set(namesIn(head, path, family));
    return namesIn(base, path, family).filter((name) => name && !kept.has(name));
  };
  return change.memo("lost-names", () => [...new Set(changedManifests(change).flatMap(lostIn))]);
}

function removalOf(invocation: Invocation, file: ContextFile, change: Change): RemovedTask | undefined {
  const { name, family, packages } = invocation;
  const [base, head] = [change.base.snapshot, change.head.snapshot];
  const before = reachOf(invocation, commandHomesOf(file, invocation.block, base), base);
  const after = reachOf(invocation, commandHomesOf(file, invocation.block, head), head);
  if (!before || !after) return undefined;
  const defines = ({ tasks }: Manifest) => tasks.has(name);
  const near = before.manifests.find(defines);
  const former = near ?? (before.isExact ? undefined : allManifests(base, family)?.find(defines));
  const task = former?.tasks.get(name);
  if (!former || !task) return undefined;

  const path = head.entry(former.path) ? former.path : successorOf(former.path, change);
  const [selector] = packages;
  if (selector && selector !== "*" && after.manifests.length === 0) {
    const newName = path && packageNameOf(head, path);
    // A filter that is a path is stale-path's to report.
    if (
      nameOf(packageNameOf(base, former.path)) !== nameOf(selector) ||
      (base.has(selector.replace(/^\.\//, "")) && selector.includes("/"))
    )
      return undefined;
    return { invocation, subject: "package", name: selector, definition: { path: former.path, line: 1 }, newName };
  }

  const current = path ? manifestAt(head, path, family) : undefined;
  const newName = current && renamedIn(former, current, name);
  const remaining = near ? after.manifests : (allManifests(head, family) ?? []);
  if (remaining.some(({ isRead }) => !isRead) || (current && !current.isRead)) return undefined;
  // Where another manifest answers too, only a rename in the nearest one shows that the text is out of date.
  if (remaining.some(defines) && !(newName && near && near === before.manifests[0] && !after.isExact)) return undefined;
  const isClosed = family === "python" || !after.manifests.some((manifest) => manifest.mayAccept(name));
  if (!newName && (!isClosed || isStillRunnable(invocation, former.path, head))) return undefined;

  const gains = ({ path: other }: Manifest) => !manifestAt(base, other, family).tasks.has(name);
  const movedTo = newName ? undefined : touchedManifests(change, family).filter(defines).find(gains)?.path;
  return { invocation, subject: "task", name, definition: { path: task.path, line: task.line() }, newName, movedTo };
}

function touchedManifests({ added, edited, head }: Change, family: Family): Manifest[] {
  return head.snapshot.memo(`touched-manifests:${family}`, () =>
    [...added, ...edited]
      .filter((path) => familyOf(path) === family)
      .map((path) => manifestAt(head.snapshot, path, family)),
  );
}

/** The one new task that runs what the old one ran. */
function renamedIn(former: Manifest, current: Manifest, name: string): string | undefined {
  const body = former.tasks.get(name)?.body;
  if (!body || current.tasks.has(name)) return undefined;
  const [match, ...rivals] = [...current.tasks].filter(
    ([other, task]) => task.body === body && !former.tasks.has(other),
  );
  return rivals.length === 0 ? match?.[0] : undefined;
}

/** Whether the runner has something else of that name: an installed program, a file, or npm's `server.js`. */
export function isStillRunnable(
  { name, family, mayBeProgram }: Invocation,
  manifest: string,
  snapshot: Snapshot,
): boolean {
  const folder = folderOf(manifest);
  if (family === "make") return snapshot.entry(joinPath(folder, name)) !== undefined;
  if (family !== "package") return false;
  if (name === "start" && snapshot.has(joinPath(folder, "server.js"))) return true;
  return (
    mayBeProgram && chainTo(folder).some((outer) => dependsOn(snapshot.read(joinPath(outer, "package.json")), name))
  );
}
