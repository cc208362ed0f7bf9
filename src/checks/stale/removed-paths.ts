import { caveatsAt } from "../../project/caveats.js";
import type { PathMention } from "../../project/path-mentions.js";
import { folderOf, isWithin, nameOf, relativePath } from "../../text/paths.js";
import type { Change, ContextFile } from "../repository.js";
import { formerTarget, hasAny, isIgnored, missingPathsIn, outlives } from "./missing-paths.js";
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

export function removedPathsIn(file: ContextFile, change: Change): RemovedPath[] {
  if (!namesVanishedPath(file, change)) return [];
  const [base, head] = [change.base.snapshot, change.head.snapshot];
  const formerFile = change.base.files.get(change.basePathOf(file.path)) ?? file;
  const removed = missingPathsIn(file, head).missing.flatMap(({ mention }): RemovedPath[] => {
    const former = formerTarget(mention, formerFile, base, head) ?? formerTarget(mention, file, base, head);
    if (!former || head.has(former.path)) return [];
    const isNew = change.addedLines(file.path).has(mention.line);
    if (mention.imported && (isNew || isImportedBy(formerFile, former.path, change))) return [];
    const successor = successorOf(former.path, change);
    if (outlives(mention, isNew) || isIgnored(former.path, head) !== isIgnored(former.path, base)) return [];
    if (!successor && hasAny(caveatsAt(mention), ["optional", "generated"]) && mention.form !== "tree") return [];
    const from = former.from === folderOf(formerFile.path) ? folderOf(file.path) : former.from;
    const replacement = successor && respell(mention, from, successor, former.path.slice(former.named.length));
    return [{ mention, path: former.path, successor, replacement }];
  });
  // In a tree diagram the branch stands for all that hangs on it.
  const branches = new Set(removed.filter(({ mention }) => mention.form === "tree").map(({ path }) => path));
  return removed.filter(({ mention, path }) => mention.form !== "tree" || !branches.has(folderOf(path)));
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
function isImportedBy(file: ContextFile, target: string, { base }: Change): boolean {
  const loads = base.files.get(target)?.loads ?? [];
  return loads.some(({ file: { arrival } }) => arrival.by === "import" && arrival.from === file.path);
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
