import { isForeign } from "../../agents/ownership.js";
import { sessionsOf } from "../../agents/sessions.js";
import { isGeneric, isPortable } from "../../context/applicability.js";
import { homesOf } from "../../context/homes.js";
import type { ContextFile, Repository } from "../../context/repository.js";
import type { Step, Vintage } from "../../context/steps.js";
import { type Rewrite, rewriteAt } from "../../edits/rewrite.js";
import { endingIn, existing, existingPart, type Reading, readingsOf } from "../../project/locate.js";
import { hasExtension, type PathMention, pathMentionsOf } from "../../project/path-mentions.js";
import {
  hasCaveat,
  isHistory,
  isKindOfFile,
  isNearRemoval,
  mayBeAbsent,
  outlivesRemoval,
} from "../../rules/caveats.js";
import { isSpokenOfAsFolder } from "../../rules/reference-wording.js";
import { escapeRegExp } from "../../text/matches.js";
import { chainTo, folderOf, isWithin, nameOf, relativePath } from "../../text/paths.js";
import { code } from "../../text/quote.js";
import type { DeadReference } from "../dead-references.js";
import { type FormerPaths, successorOf, vanishedRoot } from "./former-paths.js";
import { isIgnored, isQualified } from "./missing-paths.js";
import { type Move, moveOf, removedBy } from "./moves.js";

/** A mention that once led somewhere and now leads nowhere. */
export interface RemovedPath extends DeadReference {
  mention: PathMention;
}

/** A reading that leads somewhere: to `target`, which is its path unless that lacks an extension or passes a symlink. */
interface Resolved extends Reading {
  target: string;
}

export function removedPathsIn(file: ContextFile, paths: FormerPaths, repository: Repository): RemovedPath[] {
  if (!namesVanishedPath(file, paths)) return [];
  const formerFile = paths.formerFileOf(file);
  const formerHomes = homesOf(formerFile);
  const removed = pathMentionsOf(file.blob).flatMap((mention) => {
    const reading =
      formerReading(mention, formerHomes, paths) ??
      formerEnding(mention, file, paths) ??
      formerNamesake(mention, formerHomes, paths);
    const step = reading && paths.vanished.get(reading.target)?.[0];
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
  // In a tree diagram the branch stands for all that hangs on it.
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
  const { former, now, vintageOf } = paths;
  const remaining = readingsOf(mention, homesOf(file), now).flatMap(({ path }) => existing(path, mention, now) ?? []);
  // Where another reading still works, only a rename shows that the text meant the one that went.
  if (remaining.length && (!move || step.commit || remaining.some((path) => !former.has(path)))) return false;
  if (!move && (mayBeAbsent(mention) || isIgnored(target, now))) return false;
  const vintage = vintageOf(file, mention, step);
  if (outlivesRemoval(mention, vintage !== "older")) return false;
  // New words that name both ends tell of the move.
  if (vintage !== "older" && move && file.blob.lines[mention.line - 1]?.includes(move.to)) return false;
  return !step.commit || mention.form === "link" || isNoCoincidence(file, mention, { target, vintage }, paths);
}

/** History holds so many paths that any short one may be among them. */
function isNoCoincidence(
  file: ContextFile,
  mention: PathMention,
  { target, vintage }: { target: string; vintage: Vintage },
  { former, now }: FormerPaths,
): boolean {
  const { path, form } = mention;
  const parts = path.split("/").filter((part) => /\w/.test(part)).length;
  const isFromRoot = parts > 1 && target.startsWith(path.replace(/^\.?\/|\/$/g, ""));
  const isBundled = file.kind === "skill" && isWithin(target, folderOf(file.via?.from ?? file.path));
  if (isPortable(file) && !isBundled && (isGeneric(file, former) || (!isFromRoot && form !== "span"))) return false;
  // In a repository of packages, `src/lib.rs` may be any package's.
  if (endingIn(path, now).length > 1 && hasExtension(path)) return false;
  if (vintage === "older") return parts > 1 || hasExtension(path) || !isPortable(file);
  const isSpecific = parts > 1 || !!mention.branch || (vintage === "reworded" && hasExtension(path));
  if (!isSpecific || isIgnored(target, now) || isNearRemoval(mention) || hasCaveat(mention, ["elsewhere"]))
    return false;
  return vintage === "reworded" || (!isQualified(mention) && !endingIn(path, now).length);
}

/** The folder whose removal or move explains the path's, where there is one. */
function causeOf(target: string, move: Move | undefined, paths: FormerPaths): Pick<RemovedPath, "cause" | "fate"> {
  const root = vanishedRoot(target, paths);
  const explains = (outer: string) => {
    const outerMove = successorOf(outer, paths);
    return move ? `${outerMove?.to}${target.slice(outer.length)}` === move.to : !outerMove;
  };
  const from = chainTo(target).find((outer) => isWithin(outer, root) && explains(outer)) ?? target;
  const to = successorOf(from, paths);
  const shown = (path: string) => code(paths.former.isFolder(from) ? `${path}/` : path);
  const step = paths.vanished.get(from)?.[0];
  if (!to && step && moveOf(from, step)?.isCertain)
    return { cause: root, fate: `moves ${shown(from)} (removed since)` };
  if (!to) return { cause: root, fate: `removes ${shown(from)}` };
  if (!to.isCertain) return { cause: root, fate: `removes ${shown(from)} and adds ${shown(to.to)}` };
  return {
    cause: root,
    fate: `${nameOf(from) === nameOf(to.to) ? "moves" : "renames"} ${shown(from)} to ${shown(to.to)}`,
  };
}

export function rewriteOf(file: ContextFile, mention: PathMention, to: string | undefined): Rewrite | undefined {
  if (!to || to.includes(" ")) return undefined;
  const [old = "", bare = ""] = [mention.path, to].map((text) => text.replace(/\/$/, ""));
  if (mention.form !== "link") return rewriteAt(file, mention, old, bare);
  // A link's text often repeats its target.
  const find = new RegExp(
    `(?<=\\]\\(<?(?:mdc:)?|\\]: *|\\[\`?)${escapeRegExp(old)}(?=/?(?:[)>#?\\s]|$|\`?\\]\\())`,
    "g",
  );
  return { line: mention.line, find, to: bare };
}

function formerReading(mention: PathMention, homes: string[], { former: snapshot }: FormerPaths): Resolved | undefined {
  return readingsOf(mention, homes, snapshot).flatMap((reading) => {
    const target = existing(reading.path, mention, snapshot);
    return target ? { ...reading, target } : [];
  })[0];
}

/** The last path that ended in the mention, when none does now. */
function formerEnding(
  mention: PathMention,
  file: ContextFile,
  { former, now, vanished }: FormerPaths,
): Resolved | undefined {
  const { path: written, form } = mention;
  const parts = written.replace(/^(?:\.{1,2}\/)+|\/$/g, "").split("/");
  if (form === "link" || written.startsWith("/") || (!written.includes("/") && !hasExtension(written)))
    return undefined;
  // In running text, "setup/status" is two words.
  if (form === "word" && mention.block.kind !== "code" && !hasExtension(written) && !written.endsWith("/"))
    return undefined;
  if (endingIn(written, now).length) return undefined;
  const ageOf = (path: string) => vanished.get(path)?.[0].age ?? 0;
  const [target, rival] = endingIn(written, former).toSorted((a, b) => ageOf(a) - ageOf(b));
  if (!target || (rival && ageOf(rival) === ageOf(target))) return undefined;
  // One name that happens to occur somewhere is weak evidence.
  const mayBeChance = isForeign(target) || isPortable(file) || written.startsWith("./") || isKindOfFile(mention);
  if (parts.length === 1 && (mayBeChance || hasCaveat(mention, ["example", "elsewhere"]))) return undefined;
  if (isForeign(target) && isPortable(file)) return undefined;
  const from = target.split("/").slice(0, -parts.length);
  if (mention.branch && nameOf(mention.branch) !== from.at(-1)) return undefined;
  return { from: from.join("/"), path: [...from, ...parts].join("/"), target };
}

/** A path that skips a level still meant the only file of that name in its folder. */
function formerNamesake(
  mention: PathMention,
  homes: string[],
  { former, now, vanished }: FormerPaths,
): Resolved | undefined {
  if (mention.form !== "span" || !hasExtension(mention.path) || endingIn(mention.path, now).length) return undefined;
  return readingsOf(mention, homes, former).flatMap((reading) => {
    const folder = existingPart(reading.path, former);
    const [target, rival] = former.named(nameOf(reading.path)).filter((path) => isWithin(path, folder));
    return folder.length > reading.from.length && target && !rival && vanished.has(target)
      ? { ...reading, target }
      : [];
  })[0];
}

function meansPath(mention: PathMention, { target }: Resolved, { former, now }: FormerPaths): boolean {
  const { path: written, form } = mention;
  if (form === "link") return true;
  if (isHistory(mention)) return false;
  // "/users" is a route, even beside a folder of that name.
  if (written.startsWith("/")) return hasExtension(written) || written.endsWith("/");
  if (written.includes("/") || form === "tree") return true;
  if (form === "span" && isSpokenOfAsFolder(mention)) return endingIn(written, now).length === 0;
  // A plain word such as `test` or `docs` has too many other meanings.
  if (!/\.[A-Za-z]/.test(written) && !(nameOf(target) === written && former.entry(target))) return false;
  return !isKindOfFile(mention) || endingIn(written, now).length === 0;
}

/** A test of the raw text, which spares most files their parse. */
function namesVanishedPath({ blob }: ContextFile, { now, vanished }: FormerPaths): boolean {
  const stems = now.memo(vanished, () => new Set([...vanished.keys()].map((path) => wordsOf(nameOf(path))[0])));
  if (stems.size < 50) return [...stems].some((stem) => blob.text.includes(stem ?? ""));
  return wordsOf(blob.text).some((word) => stems.has(word));
}

function wordsOf(text: string): string[] {
  return text.match(/[\w-]+/g) ?? [];
}

// A lost import is broken-import's to report.
function importLines({ snapshot, surveys }: Repository): Set<string> {
  return snapshot.memo(importLines, () => {
    const imports = surveys.flatMap(sessionsOf).flatMap(({ loadout }) => loadout.imports);
    return new Set(imports.map(({ from, line }) => `${from}:${line}`));
  });
}

function respell(
  { path, form, branch }: PathMention,
  from: string,
  successor: string,
  unwritten: string,
): string | undefined {
  const target = unwritten && successor.endsWith(unwritten) ? successor.slice(0, -unwritten.length) : successor;
  const end = path.endsWith("/") ? "/" : "";
  if (path.startsWith("/")) return `/${target}${end}`;
  // An entry of a tree diagram cannot leave its branch.
  if (form === "tree" && (from || branch) && folderOf(relativePath(from, target)) !== folderOf(path.replace(/\/$/, "")))
    return undefined;
  const keepsStart = isWithin(target, from) || form === "link" || path.startsWith(".");
  const relative = keepsStart ? relativePath(from, target) : target;
  return `${path.startsWith("./") && !relative.startsWith("../") ? "./" : ""}${relative}${end}`;
}
