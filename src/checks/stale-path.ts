import { endingIn } from "../project/locate.js";
import type { PathMention } from "../project/path-mentions.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { groupBy } from "../text/group.js";
import { nameOf } from "../text/paths.js";
import { code } from "../text/quote.js";
import { listOf, plural } from "../text/wording.js";
import type { Check, Hit } from "./check.js";
import type { Change, ContextFile, Repository } from "./repository.js";
import { isLog, isPortable } from "./stale/homes.js";
import { isClaimed, isClearPath, type MissingPath, missingPathsIn } from "./stale/missing-paths.js";
import { successorOf, vanishedRoot } from "./stale/moves.js";
import { once } from "./stale/once.js";
import { isSilencedAt, placesOf } from "./stale/places.js";
import { type RemovedPath, removedPathsIn } from "./stale/removed-paths.js";
import { editsFor, escapeRegExp, type Rewrite } from "./stale/rewrite.js";
import { type Suspect, standingFaults } from "./stale/standing-faults.js";

const ID = "stale-path";
const MAX_LISTED = 3;

export const stalePath: Check = {
  id: ID,
  severity: "warning",
  followsText: true,
  find(repository, change) {
    const standing = standingFaults(ID, (side) => suspectsIn(side, change), repository, change);
    if (!change?.removed.size || repository.side === "base") return standing;
    return [...standing, ...[...repository.files.values()].flatMap((file) => brokenBy(change, file))];
  },
};

function removedIn(file: ContextFile, change: Change): RemovedPath[] {
  if (isLog(file)) return [];
  const work = () => file.blob.analyse(() => removedPathsIn(file, change));
  return once(change, `removed-paths:${file.path}`, work);
}

/** One hit for each file or folder that went, or one for all when the change takes many away. */
function brokenBy(change: Change, file: ContextFile): Hit[] {
  const removed = removedIn(file, change).filter(({ mention }) => !isSilencedAt(file, mention.line, ID));
  const byRoot = groupBy(removed, ({ path }) => vanishedRoot(path, change));
  const groups = byRoot.size > MAX_LISTED ? groupBy(removed, () => "") : byRoot;
  return [...groups].map(([root, group]) => {
    const [first] = group;
    const paths = [...new Map(group.map((one) => [one.path, one.successor]))];
    const edits = editsFor(
      file,
      group.map(({ mention, replacement }) => rewriteOf(mention, replacement)),
    );
    const movedRoot = root && paths.length > 1 ? successorOf(root, change) : undefined;
    const fates = movedRoot && edits ? [[root, movedRoot] as const] : paths;
    const [cause = first.path] = change.base.snapshot.filesUnder(first.path);
    return {
      ...placesOf(
        file,
        group.map(({ mention }) => mention.line),
      ),
      subject: `removed ${root}`,
      cause: { path: cause, side: "base" },
      edits,
      explain: (agents) => ({
        what: `This change ${describe(fates, change.base.snapshot)}.`,
        consequence: `The text still sends ${listOf(agents)} to the old ${paths.length > 1 ? "paths" : "path"}.`,
        fix:
          paths.length > 1
            ? `Update ${edits ? "" : "or remove "}the ${plural(group.length, "reference")}.`
            : first.successor
              ? `Change it to ${code(first.replacement ?? first.successor)}.`
              : "Name what replaces it, or remove the reference.",
      }),
    };
  });
}

function describe(fates: (readonly [string, string | undefined])[], base: Snapshot): string {
  const listed = fates.slice(0, MAX_LISTED).map(([from, to]) => {
    const end = base.isFolder(from) ? "/" : "";
    if (!to) return `removes ${code(from + end)}`;
    return `${nameOf(from) === nameOf(to) ? "moves" : "renames"} ${code(from + end)} to ${code(to + end)}`;
  });
  const rest = fates.length - listed.length;
  return listOf(rest ? [...listed, `takes away ${plural(rest, "more path")} named here`] : listed);
}

function rewriteOf({ path, line, partial }: PathMention, to?: string): Rewrite | undefined {
  if (!to) return undefined;
  const bare = (text: string) => text.replace(/\/$/, "");
  const rest = partial ? "(?![\\w.-])" : "(?![\\w-]|[./]\\w)";
  return { line, to: bare(to), find: new RegExp(`(?<![\\w.-]|[\\w.-]/)${escapeRegExp(bare(path))}${rest}`, "g") };
}

function suspectsIn({ affected, snapshot, side }: Repository, change?: Change): Suspect[] {
  return affected
    .filter((file) => !isLog(file))
    .flatMap((file) =>
      file.blob.analyse(() => {
        const removed = new Set(
          (change && side === "head" ? removedIn(file, change) : []).map(({ mention }) => mention),
        );
        const { missing, found } = missingPathsIn(file, snapshot);
        const clear = missing.filter(({ mention }) => isClearPath(mention) && !removed.has(mention));
        const lost = clear.filter(({ mention }) => !endingIn(mention.path, snapshot).length).length;
        // A text whose paths mostly lead nowhere describes some other project.
        const isAboutThis = isPortable(file) ? found >= Math.max(3, lost * 2) : lost <= MAX_LISTED || found >= lost;
        return [...groupBy(clear, ({ mention }) => mention.path).values()].map((group) => ({
          hit: missingHit(file, group, snapshot),
          isProven:
            (isAboutThis || group[0].mention.form === "link") && group.every((one) => isClaimed(one, file, snapshot)),
        }));
      }),
    );
}

function missingHit(file: ContextFile, group: [MissingPath, ...MissingPath[]], snapshot: Snapshot): Hit {
  const { path } = group[0].mention;
  const [namesake, ...others] = snapshot.named(nameOf(path.replace(/\/$/, "")));
  return {
    ...placesOf(
      file,
      group.map(({ mention }) => mention.line),
    ),
    subject: path,
    explain: (agents) => ({
      what: `${code(path)} does not exist.`,
      consequence: `The text sends ${listOf(agents)} to look for it.`,
      fix:
        namesake && others.length === 0
          ? `Correct the path or remove it; the only one of that name is ${code(namesake)}.`
          : "Correct the path or remove it.",
    }),
  };
}
