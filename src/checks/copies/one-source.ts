import type { Block } from "../../markdown/blocks.js";
import { documentOf } from "../../markdown/document.js";
import type { TextBlob } from "../../snapshot/text-blob.js";
import { folderOf, joinPath, nameOf, relativePath } from "../../text/paths.js";
import { code } from "../../text/quote.js";
import { listOf } from "../../text/wording.js";
import type { Edit } from "../check.js";
import type { ContextFile, Repository } from "../repository.js";
import { isRewording, keyedLinesOf } from "./wording-keys.js";

export const SOURCE_NAME = "AGENTS.md";

/** What the copies become, by path: new text, or null for a deleted file. */
type Plan = Map<string, TextBlob | null>;

/**
 * How to keep one source for these copies. Each route is tried on the agents' own loaders, and only one that takes no
 * line from any agent in use is offered.
 */
export function oneSourceFor(copies: ContextFile[], repository: Repository): { advice: string; edits?: Edit[] } {
  const [first] = copies;
  if (!first || copies.some(({ kind }) => kind !== "instructions")) {
    return { advice: "Keep one file, and make the others symlinks to it." };
  }
  const folder = first.loads[0]?.file.scope.folder ?? "";
  const sourcePath = joinPath(folder, SOURCE_NAME);
  const source = copies.find(({ path }) => path === sourcePath);
  const others = copies.filter((copy) => copy !== source);
  const fallback = {
    advice: `Keep the shared text in ${code(sourcePath)}, and import it or link to it with a symlink.`,
  };
  if (!source && repository.snapshot.has(sourcePath)) return fallback;

  const shared = (source ?? first).blob;
  const plan: Plan = new Map(source ? [] : [[sourcePath, shared]]);
  for (const copy of others) {
    const own = ownLines(copy.blob, shared);
    if (!own) return fallback;
    const bridge = shared.withText([`@${relativePath(folderOf(copy.path), sourcePath)}`, ...own, ""].join("\n"));
    const [best] = [bridge]
      .map((route) => ({ route, reach: reachOf(new Map([...plan, [copy.path, route]]), copy, folder, repository) }))
      .filter(({ reach }) => reach >= 0)
      .sort((a, b) => b.reach - a.reach);
    if (!best) return fallback;
    plan.set(copy.path, best.route);
  }
  const steps = others.map(({ path }) =>
    plan.get(path) ? `replace the shared text of ${code(path)} with an import of it` : `delete ${code(path)}`,
  );
  return {
    advice: `Keep ${code(sourcePath)} as the one source, and ${listOf(steps)}: no agent in use loses a line.`,
    edits: [...plan].map(([path, blob]) => editFor(path, blob, repository)),
  };
}

/** How many other files the copy's readers would load, or -1 if an agent would lose a line or keep a dead import. */
function reachOf(plan: Plan, copy: ContextFile, folder: string, { snapshot, surveys }: Repository): number {
  const after = snapshot.with(plan);
  let reach = 0;
  for (const { agent } of surveys) {
    const [had, has] = [snapshot, after].map((commit) => agent.load(commit, folder).files);
    const linesOf = (files = had) => files?.flatMap(({ blob }) => [...keyedLinesOf(blob).keys()]) ?? [];
    const kept = new Set(linesOf(has));
    if (!linesOf(had).every((key) => kept.has(key))) return -1;
    reach += new Set(has?.map(({ path }) => path).filter((path) => path !== copy.path)).size;
  }
  // A bridge that no agent follows is a dead line, where deleting the file does as well.
  const isFollowed = surveys.some(({ agent }) =>
    agent
      .load(after, folder)
      .files.some(
        ({ path, arrival }) => nameOf(path) === SOURCE_NAME && arrival.by === "import" && arrival.from === copy.path,
      ),
  );
  return 2 * reach + Number(isFollowed === (plan.get(copy.path) !== null));
}

/** The blocks that only `copy` has, under their headings. Undefined where a person has to choose or rearrange. */
function ownLines(copy: TextBlob, source: TextBlob): string[] | undefined {
  const [keys, sourceKeys] = [keyedLinesOf(copy), keyedLinesOf(source)];
  const extra = [...keys].filter(([key]) => !sourceKeys.has(key));
  const missing = [...sourceKeys.keys()].filter((key) => !keys.has(key));
  if (extra.some(([key]) => missing.some((other) => isRewording(key, other)))) return undefined;

  const { blocks } = documentOf(copy);
  const extraLines = extra.map(([, { line }]) => line);
  const own = blocks.filter(
    ({ line, endLine, text }) =>
      extraLines.some((at) => line <= at && at <= endLine) || (/^@\S+$/m.test(text) && !source.text.includes(text)),
  );
  if (own.some(({ kind, leadIns }) => kind === "row" || leadIns.some((leadIn) => !own.includes(leadIn))))
    return undefined;
  const kept = new Set(own.flatMap((block) => [...block.headings.slice(-1), block]));
  return blocks
    .filter((block) => kept.has(block))
    .flatMap((block, index, all) => [
      ...(followsAtOnce(all[index - 1], block) ? [] : [""]),
      ...copy.lines.slice(block.line - 1, block.endLine),
    ]);
}

function followsAtOnce(previous: Block | undefined, block: Block): boolean {
  return !!previous?.item && !!block.item;
}

function editFor(path: string, blob: TextBlob | null, { files }: Repository): Edit {
  const existing = files.get(path)?.blob;
  const lines = [...(blob?.lines ?? [])];
  return existing
    ? { kind: "replace", path, line: 1, endLine: existing.lines.length, lines }
    : { kind: "create", path, lines };
}
