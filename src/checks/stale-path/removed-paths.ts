import { isForeign } from "../../agents/ownership.js";
import { endingIn, existing, type Reading, readingsOf } from "../../project/locate.js";
import { hasExtension, type PathMention, pathMentionsOf } from "../../project/path-mentions.js";
import { hasCaveat, isHistory, isKindOfFile, mayBeAbsent, outlivesRemoval, wordsBefore } from "../../rules/caveats.js";
import { folderOf, isWithin, nameOf, relativePath } from "../../text/paths.js";
import { homesOf, isPortable } from "../homes.js";
import { sessionsOf } from "../loading/sessions.js";
import type { Change, ContextFile } from "../repository.js";
import { isIgnored } from "./missing-paths.js";
import { successorOf, vanishedPaths } from "./moves.js";

/** A mention that led somewhere at the base and that the change leaves leading nowhere. */
export interface RemovedPath {
  mention: PathMention;
  /** What it led to. */
  path: string;
  successor?: string;
  /** The successor, written the way the mention is. */
  replacement?: string;
}

/** A reading that leads somewhere: to `target`, which is its path unless that lacks an extension or passes a symlink. */
interface Resolved extends Reading {
  target: string;
}

export function removedPathsIn(file: ContextFile, change: Change): RemovedPath[] {
  if (!namesVanishedPath(file, change)) return [];
  const [base, head] = [change.base.snapshot, change.head.snapshot];
  const formerFile = change.base.files.get(change.basePathOf(file.path)) ?? file;
  const [formerHomes, homes] = [homesOf(formerFile), homesOf(file)];
  const removed = pathMentionsOf(file.blob).flatMap((mention): RemovedPath[] => {
    const former = formerReading(mention, formerHomes, change) ?? formerEnding(mention, file, change);
    if (!former || head.has(former.target) || !meansPath(mention, former, change)) return [];
    const { target } = former;
    const successor = successorOf(target, change);
    const remaining = readingsOf(mention, homes, head).flatMap(({ path }) => existing(path, mention, head) ?? []);
    // Where another reading still works, only a rename shows that the text meant the one that went.
    if (remaining.length && (!successor || remaining.some((path) => !base.has(path)))) return [];

    const isNewText = change.addedLines(file.path).has(mention.line);
    if (mention.imported && importLines(change).has(`${file.path}:${mention.line}`)) return [];
    if (outlivesRemoval(mention, isNewText) || (!successor && mayBeAbsent(mention))) return [];
    if (!successor && isIgnored(target, head)) return [];
    // New words that name both ends tell of the move.
    if (isNewText && successor && file.blob.lines[mention.line - 1]?.includes(successor)) return [];
    const from = former.from === folderOf(formerFile.path) ? folderOf(file.path) : former.from;
    const unwritten = target.startsWith(former.path) ? target.slice(former.path.length) : "";
    return [
      { mention, path: target, successor, replacement: successor && respell(mention, from, successor, unwritten) },
    ];
  });
  // In a tree diagram the branch stands for all that hangs on it.
  const branches = new Set(removed.filter(({ mention }) => mention.form === "tree").map(({ path }) => path));
  return removed.filter(({ mention, path }) => mention.form !== "tree" || !branches.has(folderOf(path)));
}

function formerReading(mention: PathMention, homes: string[], { base: { snapshot } }: Change): Resolved | undefined {
  return readingsOf(mention, homes, snapshot).flatMap((reading) => {
    const target = existing(reading.path, mention, snapshot);
    return target ? { ...reading, target } : [];
  })[0];
}

/** The only path of the base that ends in the mention, when no path of the head does. */
function formerEnding(mention: PathMention, file: ContextFile, { base, head }: Change): Resolved | undefined {
  const { path: written, form } = mention;
  const parts = written.replace(/^(?:\.{1,2}\/)+|\/$/g, "").split("/");
  if (form === "link" || written.startsWith("/") || (!written.includes("/") && !hasExtension(written)))
    return undefined;
  const matches = endingIn(written, base.snapshot);
  const [target] = matches;
  if (!target || matches.length > 1 || endingIn(written, head.snapshot).length) return undefined;
  // One name that happens to occur somewhere is weak evidence.
  const mayBeChance = isForeign(target) || isPortable(file) || written.startsWith("./") || isKindOfFile(mention);
  if (parts.length === 1 && (mayBeChance || hasCaveat(mention, ["example", "elsewhere"]))) return undefined;
  const from = target.split("/").slice(0, -parts.length);
  return { from: from.join("/"), path: [...from, ...parts].join("/"), target };
}

function meansPath(mention: PathMention, { target }: Resolved, { base, head }: Change): boolean {
  const { path: written, form } = mention;
  if (form === "link") return true;
  if (isHistory(mention)) return false;
  // "/users" is a route, even beside a folder of that name.
  if (written.startsWith("/")) return hasExtension(written) || written.endsWith("/");
  if (written.includes("/") || form === "tree") return true;
  if (form === "span" && /\b(?:lives?|is|are|go(?:es)?|kept|found) (?:in|under) `$/.test(wordsBefore(mention)))
    return true;
  // A plain word such as `test` or `docs` has too many other meanings.
  if (!/\.[A-Za-z]/.test(written) && !(nameOf(target) === written && base.snapshot.entry(target))) return false;
  return !isKindOfFile(mention) || endingIn(written, head.snapshot).length === 0;
}

/** A test of the raw text, which spares most files their parse. */
function namesVanishedPath({ blob }: ContextFile, change: Change): boolean {
  const stems = change.head.snapshot.memo(
    "vanished-stems",
    () => new Set([...vanishedPaths(change)].map((path) => wordsOf(nameOf(path))[0])),
  );
  if (stems.size < 50) return [...stems].some((stem) => blob.text.includes(stem ?? ""));
  return wordsOf(blob.text).some((word) => stems.has(word));
}

function wordsOf(text: string): string[] {
  return text.match(/[\w-]+/g) ?? [];
}

// A lost import is broken-import's to report.
function importLines({ head }: Change): Set<string> {
  return head.snapshot.memo("import-lines", () => {
    const imports = head.surveys.flatMap(sessionsOf).flatMap(({ loadout }) => loadout.imports);
    return new Set(imports.map(({ from, line }) => `${from}:${line}`));
  });
}

function respell({ path, form }: PathMention, from: string, successor: string, unwritten: string): string | undefined {
  const target = unwritten && successor.endsWith(unwritten) ? successor.slice(0, -unwritten.length) : successor;
  const end = path.endsWith("/") ? "/" : "";
  if (path.startsWith("/")) return `/${target}${end}`;
  if (form === "tree" && folderOf(relativePath(from, target)) !== folderOf(path.replace(/\/$/, ""))) return undefined;
  const keepsStart = isWithin(target, from) || form === "link" || path.startsWith(".");
  const relative = keepsStart ? relativePath(from, target) : target;
  return `${path.startsWith("./") && !relative.startsWith("../") ? "./" : ""}${relative}${end}`;
}
