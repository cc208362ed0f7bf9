import { sessionsOf } from "../../agents/sessions.js";
import { isGeneric, isPortable } from "../../context/applicability.js";
import { homesOf } from "../../context/homes.js";
import type { ContextFile, Repository } from "../../context/repository.js";
import type { LineAge, Step } from "../../context/steps.js";
import { excerptOf } from "../../markdown/excerpt.js";
import { endingIn, existing, readingsOf } from "../../project/locate.js";
import { hasExtension, type PathMention, pathMentionsOf } from "../../project/path-mentions.js";
import { hasCaveat, isNearRemoval, mayBeAbsent, outlivesRemoval } from "../../rules/caveats.js";
import { chainTo, folderOf, isWithin, nameOf } from "../../text/paths.js";
import { code } from "../../text/quote.js";
import type { DeadReference } from "../dead-references.js";
import { type FormerPaths, successorOf, vanishedRoot } from "./former-paths.js";
import { formerTarget, meansPath, vanishedPathTest } from "./former-readings.js";
import { isIgnoredByGit, mayNotExist } from "./missing-paths.js";
import { type Move, moveOf, removedBy } from "./moves.js";
import { respell, rewriteOf } from "./respelling.js";

/** A mention that once led somewhere and now leads nowhere. */
export interface RemovedPath extends DeadReference {
  mention: PathMention;
}

export function removedPathsIn(file: ContextFile, paths: FormerPaths, repository: Repository): RemovedPath[] {
  const formerFile = paths.formerFileOf(file);
  const formerHomes = homesOf(formerFile);
  const namesVanished = vanishedPathTest(file, formerHomes, paths);
  if (!namesVanished(file.blob.text)) return [];
  const removed = pathMentionsOf(excerptOf(file.blob, namesVanished)).flatMap((mention) => {
    const reading = formerTarget(mention, file, formerHomes, paths);
    const step = reading && paths.vanished.get(reading.target);
    if (!reading || !step || !meansPath(mention, reading, paths)) return [];
    if (mention.imported && importLines(repository).has(`${file.path}:${mention.line}`)) return [];
    const { target } = reading;
    const move = successorOf(target, paths);
    if (!isStale(file, mention, { target, step, move }, paths)) return [];
    const from = reading.from === folderOf(formerFile.path) ? folderOf(file.path) : reading.from;
    const unwritten = target.startsWith(reading.path) ? target.slice(reading.path.length) : "";
    const written = move && respell(mention, from, move.to, unwritten);
    const reference: RemovedPath = {
      file,
      mention,
      line: mention.line,
      step,
      ...causeOf(target, move, paths),
      origin: { path: removedBy(step).filesUnder(target)[0] ?? target, side: "base" },
      replacement: written ?? move?.to,
      rewrite: move?.isCertain ? rewriteOf(file, mention, written) : undefined,
    };
    return { reference, target };
  });
  // In a tree diagram, a removed folder is reported without the entries below it.
  const branches = new Set(
    removed.flatMap(({ reference, target }) => (reference.mention.form === "tree" ? target : [])),
  );
  return removed
    .filter(({ reference, target }) => reference.mention.form !== "tree" || !branches.has(folderOf(target)))
    .map(({ reference }) => reference);
}

function isStale(
  file: ContextFile,
  mention: PathMention,
  { target, step, move }: { target: string; step: Step; move?: Move },
  paths: FormerPaths,
): boolean {
  const { former, now, lineAgeOf } = paths;
  const remaining = readingsOf(mention, homesOf(file), now).flatMap(({ path }) => existing(path, mention, now) ?? []);
  // Where another reading still works, only a rename shows that the text meant the one that went.
  if (remaining.length && (!move || step.commit || remaining.some((path) => !former.has(path)))) return false;
  if (!move && (mayBeAbsent(mention) || isIgnoredByGit(target, now))) return false;
  const lineAge = lineAgeOf(file, mention, step);
  if (outlivesRemoval(mention, lineAge !== "older")) return false;
  // New words that name both ends tell of the move.
  if (lineAge !== "older" && move && file.blob.lines[mention.line - 1]?.includes(move.to)) return false;
  return !step.commit || mention.form === "link" || isNoCoincidence(file, mention, { target, lineAge }, paths);
}

/** History holds so many paths that any short one may be among them. */
function isNoCoincidence(
  file: ContextFile,
  mention: PathMention,
  { target, lineAge }: { target: string; lineAge: LineAge },
  { former, now }: FormerPaths,
): boolean {
  const { path, form } = mention;
  const parts = path.split("/").filter((part) => /\w/.test(part)).length;
  const isFromRoot = parts > 1 && target.startsWith(path.replace(/^\.?\/|\/$/g, ""));
  const isBundled = file.kind === "skill" && isWithin(target, folderOf(file.via?.from ?? file.path));
  if (isPortable(file) && !isBundled && (isGeneric(file, former) || (!isFromRoot && form !== "span"))) return false;
  // In a repository of packages, `src/lib.rs` may be any package's.
  if (endingIn(path, now).length > 1 && hasExtension(path)) return false;
  // A name alone may as well mean the file that still bears it.
  if (parts === 1 && form !== "tree" && hasExtension(path) && endingIn(path, now).length) return false;
  if (lineAge === "older") return parts > 1 || hasExtension(path) || !isPortable(file);
  const isSpecific = parts > 1 || !!mention.branch || (lineAge === "reworded" && hasExtension(path));
  if (!isSpecific || isIgnoredByGit(target, now) || isNearRemoval(mention) || hasCaveat(mention, ["elsewhere"]))
    return false;
  return lineAge === "reworded" || (!mayNotExist(mention) && !endingIn(path, now).length);
}

/** The folder whose removal or move explains the path's, where there is one. */
function causeOf(target: string, move: Move | undefined, paths: FormerPaths): Pick<RemovedPath, "cause" | "fate"> {
  const root = vanishedRoot(target, paths);
  const explains = (outer: string) => {
    const outerMove = successorOf(outer, paths);
    return move ? `${outerMove?.to}${target.slice(outer.length)}` === move.to : !outerMove;
  };
  const from = chainTo(target).find((outer) => isWithin(outer, root) && explains(outer)) ?? target;
  return { cause: root, fate: fateOf(from, paths) };
}

function fateOf(from: string, paths: FormerPaths): string {
  const shown = (path: string) => code(paths.former.isFolder(from) ? `${path}/` : path);
  const move = successorOf(from, paths);
  if (!move) {
    const step = paths.vanished.get(from);
    return step && moveOf(from, step)?.isCertain ? `moves ${shown(from)} (removed since)` : `removes ${shown(from)}`;
  }
  if (!move.isCertain) return `removes ${shown(from)} and adds ${shown(move.to)}`;
  return `${nameOf(from) === nameOf(move.to) ? "moves" : "renames"} ${shown(from)} to ${shown(move.to)}`;
}

// A lost import is broken-import's to report.
function importLines({ snapshot, surveys }: Repository): Set<string> {
  return snapshot.memo(importLines, () => {
    const imports = surveys.flatMap(sessionsOf).flatMap(({ loadout }) => loadout.imports);
    return new Set(imports.map(({ from, line }) => `${from}:${line}`));
  });
}
