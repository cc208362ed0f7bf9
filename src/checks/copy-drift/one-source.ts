import { folderServedBy } from "../../context/homes.js";
import { canImport } from "../../context/pointers.js";
import type { ContextFile, Repository } from "../../context/repository.js";
import type { Edit } from "../../edits/edit.js";
import { documentOf, titleOf } from "../../markdown/document.js";
import { frontMatterOf } from "../../markdown/front-matter.js";
import type { TextBlob } from "../../snapshot/text-blob.js";
import { lineOfOffset } from "../../text/lines.js";
import { folderOf, joinPath, relativePath } from "../../text/paths.js";
import { code } from "../../text/quote.js";

export const SOURCE_NAME = "AGENTS.md";

/**
 * How to keep one source for these copies. There is an edit only where each copy holds the source's whole text in one
 * piece. An import then takes that piece's place, so nothing changes its order or its headings.
 */
export function oneSourceFor(
  copies: [ContextFile, ...ContextFile[]],
  repository: Repository,
): { advice: string; edits?: Edit[] } {
  const [first] = copies;
  if (copies.some(({ kind }) => kind !== "instructions")) {
    return { advice: "Keep one file, and make the others symlinks to it." };
  }
  const path = joinPath(folderServedBy(first), SOURCE_NAME);
  const advice = `Keep the shared text in ${code(path)}, and import it or link to it with a symlink.`;
  const existing = copies.find((copy) => copy.path === path);
  const [shortest = first] = copies.toSorted((a, b) => a.blob.text.length - b.blob.text.length);
  const { blob } = existing ?? shortest;
  const others = copies.filter((copy) => copy !== existing);
  if (copies.some((copy) => frontMatterOf(copy.blob).status !== "absent")) return { advice };

  // A title such as "# CLAUDE.md" belongs to its own file.
  const sharesTitle = copies.every((copy) => titleOf(copy.blob)?.text === titleOf(blob)?.text);
  const shared = withoutBlankEnds(blob.lines.slice(sharesTitle ? 0 : (titleOf(blob)?.endLine ?? 0)));
  const bridges = others.flatMap((copy) => (canImport(copy.path, repository) && bridgeIn(copy, shared, path)) || []);
  if (bridges.length < others.length) return { advice };
  return { advice, edits: existing ? bridges : [{ kind: "create", path, lines: shared }, ...bridges] };
}

function bridgeIn({ path, blob }: ContextFile, shared: string[], source: string): Edit | undefined {
  const range = rangeOf(shared, blob);
  const hasRelativePaths = shared.some((text) => /\]\((?!\w+:|#)|\]: |(^|\s)@|\.\.?\//.test(text));
  if (!range || (hasRelativePaths && folderOf(path) !== folderOf(source))) return undefined;
  const { line, endLine } = range;
  const { blocks } = documentOf(blob);
  const before = blocks.findLast((block) => block.line < line);
  const after = blocks.find((block) => block.endLine > endLine);
  // An imported file arrives as a text of its own, so nothing around it may lead into it or go on from it.
  const standsApart =
    (!before || (before.endLine < line && !/[:：]$/.test(before.text))) && (!after || after.kind === "heading");
  const isUnderHeading = blocks
    .find((block) => block.line >= line)
    ?.headings.some((heading) => heading !== titleOf(blob));
  if (!standsApart || isUnderHeading) return undefined;
  const gap = (text?: string) => (text?.trim() ? [""] : []);
  const lines = [...gap(blob.lines[line - 2]), `@${relativePath(folderOf(path), source)}`, ...gap(blob.lines[endLine])];
  return { kind: "replace", path, line, endLine, lines };
}

/** Where the blob has exactly these lines in a row. */
function rangeOf(lines: string[], blob: TextBlob): { line: number; endLine: number } | undefined {
  const joined = (texts: readonly string[]) => `\n${texts.map((text) => text.trimEnd()).join("\n")}\n`;
  const whole = joined(blob.lines);
  const at = whole.indexOf(joined(lines));
  const line = lineOfOffset(whole, at);
  return at < 0 ? undefined : { line, endLine: line + lines.length - 1 };
}

function withoutBlankEnds(lines: readonly string[]): string[] {
  const says = (text: string) => text.trim() !== "";
  return lines.slice(lines.findIndex(says), lines.findLastIndex(says) + 1);
}
