import { isLog, isPortable } from "../../context/applicability.js";
import { affectedFor, namesMovedPath } from "../../context/changed-parts.js";
import { homesOf } from "../../context/homes.js";
import type { Change, ContextFile, Repository, Sides } from "../../context/repository.js";
import { editsFor } from "../../edits/rewrite.js";
import { existing, readingsOf } from "../../project/locate.js";
import type { PathMention } from "../../project/path-mentions.js";
import { hasCaveat } from "../../rules/caveats.js";
import type { Snapshot } from "../../snapshot/snapshot.js";
import { folderOf, nameOf, relativePath, resolvePath } from "../../text/paths.js";
import { code } from "../../text/quote.js";
import { listOf } from "../../text/wording.js";
import { type Candidate, provenOnEitherSide } from "../candidates.js";
import type { DraftFinding } from "../check.js";
import { isSilencedAt, type Named, placesOf, withManyMerged } from "../grouping.js";
import { type MissingPath, missingPathsIn } from "./missing-paths.js";
import type { RemovedPath } from "./removed-paths.js";
import { rewriteOf } from "./respelling.js";

type Missing = Candidate & Named;

export function missingInCommit(files: ContextFile[], snapshot: Snapshot, removed: RemovedPath[]): DraftFinding[] {
  return merged(missingIn(files, snapshot, removed).filter(({ isProven }) => isProven));
}

export function missingInChange(change: Change, removed: RemovedPath[]): Sides<DraftFinding[]> {
  const pathsIn = (part: ContextFile, { snapshot }: Repository) =>
    isLog(part) ? [] : missingPathsIn(part, snapshot).map(({ path }) => path);
  const files = affectedFor(change, pathsIn, namesMovedPath(change));
  const before = missingIn(files.before, change.base.snapshot, []);
  const after = missingIn(files.after, change.head.snapshot, removed, change);
  const proven = provenOnEitherSide({ before, after }, change);
  return { before: proven.before, after: merged(proven.after, new Set(before.map(({ subject }) => subject))) };
}

function missingIn(files: ContextFile[], snapshot: Snapshot, removed: RemovedPath[], change?: Change): Missing[] {
  const explained = new Set(removed.map(({ file, mention }) => `${file.path}\0${mention.path}`));
  return files.flatMap((file) =>
    snapshot
      .memo(file, () => missingPathsIn(file, snapshot))
      .filter(({ path }) => !explained.has(`${file.path}\0${path}`))
      .map((missing) => findingOf(missing, file, snapshot, change)),
  );
}

/** Many new ones in one file become one finding. */
function merged(missing: Missing[], old = new Set<string>()): DraftFinding[] {
  const staysApart = ({ file, subject, edits, line }: Missing) =>
    old.has(subject) || !!edits || isSilencedAt(file, line, "stale-path");
  return withManyMerged(missing, staysApart, (paths, agents) => ({
    what: `${paths} do not exist.`,
    consequence: `The text sends ${listOf(agents)} to look for them.`,
    fix: "Correct the paths or remove them.",
  }));
}

function findingOf(
  { path, mentions, isProven }: MissingPath,
  file: ContextFile,
  snapshot: Snapshot,
  change?: Change,
): Missing {
  const respelled = spelledOtherwise(file, mentions[0], snapshot);
  const meant = respelled ?? leftBehind(path, file, change?.basePathOf(file.path) ?? file.path, snapshot);
  // A file that differs only in letter case shows that the path is meant for this repository.
  const isSlip =
    !!respelled && !isPortable(file) && !hasCaveat(mentions[0], ["negated", "example", "absent", "elsewhere"]);
  const [namesake, rival] = snapshot.named(nameOf(path.replace(/\/$/, "")));
  return {
    ...placesOf(file, mentions),
    file,
    name: path,
    subject: path,
    isProven: isProven || isSlip,
    edits: editsFor(
      file,
      mentions.map((mention) => rewriteOf(file, mention, meant)),
    ),
    explain: (agents) => ({
      what: `${code(path)} does not exist.`,
      consequence: `The text sends ${listOf(agents)} to look for it.`,
      fix: meant
        ? `Change it to ${code(meant)}.`
        : `Correct the path or remove it${namesake && !rival ? `; the only one of that name is ${code(namesake)}` : ""}.`,
    }),
  };
}

/** The same path in the letter case that the repository has, if that makes it lead somewhere from this file. */
function spelledOtherwise(file: ContextFile, mention: PathMention, snapshot: Snapshot): string | undefined {
  const [, start = "", rest = ""] = /^([./]*\/)?(.*?)\/?$/s.exec(mention.path) ?? [];
  const homes = mention.form === "link" ? [folderOf(file.path)] : homesOf(file);
  const tails = snapshot.named(nameOf(rest)).map((path) => path.slice(-rest.length));
  const [match, ...rivals] = [...new Set(tails)]
    .filter((tail) => tail !== rest && tail.toLowerCase() === rest.toLowerCase())
    .map((tail) => ({ ...mention, path: start + tail }))
    .filter((other) => readingsOf(other, homes, snapshot).some(({ path }) => existing(path, other, snapshot)));
  return rivals.length ? undefined : match?.path;
}

/** The way from a moved file to what it pointed at from its old place. */
function leftBehind(path: string, file: ContextFile, basePath: string, snapshot: Snapshot): string | undefined {
  const target = resolvePath(folderOf(basePath), path);
  return target && snapshot.has(target) ? relativePath(folderOf(file.path), target) : undefined;
}
