import type { PathMention } from "../project/path-mentions.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { groupBy } from "../text/group.js";
import { folderOf, nameOf, relativePath, resolvePath } from "../text/paths.js";
import { code } from "../text/quote.js";
import { listOf, plural } from "../text/wording.js";
import type { Check, DraftFinding, Wording } from "./check.js";
import { isLog } from "./homes.js";
import { towardsSource } from "./loading/generated.js";
import { isSilencedAt, placesOf } from "./places.js";
import type { Change, ContextFile, Repository } from "./repository.js";
import { editsFor, escapeRegExp, type Rewrite } from "./rewrite.js";
import { type Suspect, standingFaults } from "./stale/standing-faults.js";
import { type MissingPath, missingPathsIn } from "./stale-path/missing-paths.js";
import { successorOf, vanishedRoot } from "./stale-path/moves.js";
import { type RemovedPath, removedPathsIn } from "./stale-path/removed-paths.js";

const ID = "stale-path";
const MAX_LISTED = 3;

export const stalePath: Check = {
  id: ID,
  severity: "warning",
  followsText: true,
  find(repository, change) {
    const standing = standingFaults({ id: ID, suspectsIn, wordMany }, repository, change);
    const files = change?.removed.size && repository.side === "head" ? [...repository.files.values()] : [];
    const broken = files.flatMap((file) => (change ? brokenBy(change, file) : []));
    return [...standing, ...broken].map((hit) => towardsSource(hit, repository));
  },
};

function removedIn(file: ContextFile, change: Change): RemovedPath[] {
  if (isLog(file)) return [];
  const work = () => removedPathsIn(file, change);
  return change.memo(`removed-paths:${file.path}`, work);
}

/** One hit for each file or folder that went, or one for all when the change takes many away. */
function brokenBy(change: Change, file: ContextFile): DraftFinding[] {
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
    const rootMove = root && paths.length > 1 ? successorOf(root, change) : undefined;
    const sharesFate = root && paths.length > 1 && paths.every(([, to]) => rootMove || !to);
    const fates = sharesFate ? [[root, rootMove] as const] : paths;
    return {
      ...placesOf(
        file,
        group.map(({ mention }) => mention.line),
      ),
      subject: `removed ${root}`,
      cause: { path: firstFileOf(first.path, change.base.snapshot), side: "base" },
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

function firstFileOf(path: string, snapshot: Snapshot): string {
  return snapshot.isFolder(path) ? firstFileOf(`${path}/${snapshot.children(path)[0]}`, snapshot) : path;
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
  if (!to || to.includes(" ")) return undefined;
  const bare = (text: string) => text.replace(/\/$/, "");
  const rest = partial ? "(?![\\w.-])" : "(?![\\w-]|[./]\\w)";
  return { line, to: bare(to), find: new RegExp(`(?<![\\w.-]|[\\w.-]/)${escapeRegExp(bare(path))}${rest}`, "g") };
}

function suspectsIn({ affected, snapshot, side }: Repository, change?: Change): Suspect[] {
  return affected
    .filter((file) => !isLog(file))
    .flatMap((file) => {
      const removed = new Set(
        (change && side === "head" ? removedIn(file, change) : []).map(({ mention }) => mention.path),
      );
      return missingPathsIn(file, snapshot)
        .filter(({ mentions }) => !removed.has(mentions[0].path))
        .map(({ mentions, isProven }) => ({
          file,
          name: mentions[0].path,
          hit: missingHit(file, mentions, snapshot, change),
          isProven,
        }));
    });
}

function wordMany(names: string, agents: readonly string[]): Wording {
  const consequence = `The text sends ${listOf(agents)} to look for them.`;
  return { what: `${names} do not exist.`, consequence, fix: "Correct the paths or remove them." };
}

function missingHit(
  file: ContextFile,
  mentions: MissingPath["mentions"],
  snapshot: Snapshot,
  change?: Change,
): DraftFinding {
  const [{ path }] = mentions;
  const namesakes = snapshot.named(nameOf(path.replace(/\/$/, "")));
  const namesake = namesakes.length === 1 ? namesakes[0] : undefined;
  const meant = spelledOtherwise(path, namesake) ?? leftBehind(path, file, snapshot, change);
  return {
    ...placesOf(
      file,
      mentions.map(({ line }) => line),
    ),
    subject: path,
    edits: editsFor(
      file,
      mentions.map((mention) => rewriteOf(mention, meant)),
    ),
    explain: (agents) => ({
      what: `${code(path)} does not exist.`,
      consequence: `The text sends ${listOf(agents)} to look for it.`,
      fix: meant
        ? `Change it to ${code(meant)}.`
        : `Correct the path or remove it${namesake ? `; the only one of that name is ${code(namesake)}` : ""}.`,
    }),
  };
}

/** The same path in the letter case that the repository has. */
function spelledOtherwise(path: string, namesake = ""): string | undefined {
  const [, start = "", rest = ""] = /^([./]*\/)?(.*?)\/?$/s.exec(path) ?? [];
  const tail = namesake.slice(-rest.length);
  return tail !== rest && tail.toLowerCase() === rest.toLowerCase() ? start + tail : undefined;
}

/** The way from a moved file to what it pointed at from its old place. */
function leftBehind(path: string, file: ContextFile, snapshot: Snapshot, change?: Change): string | undefined {
  const target = change && resolvePath(folderOf(change.basePathOf(file.path)), path);
  return target && snapshot.has(target) ? relativePath(folderOf(file.path), target) : undefined;
}
