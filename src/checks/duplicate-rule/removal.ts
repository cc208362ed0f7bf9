import type { Replacement } from "../../edits/edit.js";
import { placedLinesOf } from "../../edits/placed-lines.js";
import type { Block } from "../../markdown/blocks.js";
import { documentOf, titleOf } from "../../markdown/document.js";
import { isTitleOfWhole, leansOnNeighbour, qualifiersOf, titlesOf } from "../../rules/self-contained.js";
import { perBlob } from "../../snapshot/text-blob.js";
import { groupBy } from "../../text/group.js";
import type { Rule } from "./same-rule.js";

interface Twins {
  dropped: Rule;
  kept: Rule;
}

const listsOf = perBlob((blob) => groupBy(documentOf(blob).blocks, ({ item }) => item?.listLine));

/** The edits that drop these rules from one file, or none unless every one can go without a change of meaning. */
export function removalOf(twins: Twins[]): Replacement[] | undefined {
  const [first] = twins;
  const twinOf = new Map(twins.map(({ dropped, kept }) => [dropped.block, kept]));
  // A personal file is about to leave the repository.
  if (twins.some(({ kept }) => kept.file.path.includes(".local."))) return undefined;
  // Copilot's review and its other editors read that file and not all the others that its agent does.
  const leavesCopilot = ({ dropped, kept }: Twins) =>
    dropped.file !== kept.file && dropped.file.path.endsWith("/copilot-instructions.md");
  if (twins.some(leavesCopilot)) return undefined;
  if (!first || !twins.every((pair) => isVerbatim(pair) && leavesRestWhole(pair, twinOf))) return undefined;

  const { path, blob } = first.dropped.file;
  const gone = new Set(twinOf.keys());
  const { blocks } = documentOf(blob);
  const stillUsed = new Set(
    blocks.flatMap((block) => (gone.has(block) || block.kind === "heading" ? [] : block.headings)),
  );
  const emptied = new Set([...gone].flatMap(({ headings }) => headings).filter((heading) => heading !== titleOf(blob)));
  for (const block of blocks)
    if (block.kind === "heading" && !emptied.has(block)) for (const above of block.headings) stillUsed.add(above);
  for (const heading of emptied) if (!stillUsed.has(heading)) gone.add(heading);

  const isBlank = (line: number) => !blob.lines[line - 1]?.trim();
  const edits: Replacement[] = [];
  for (const { line, endLine } of blocks.filter((block) => gone.has(block))) {
    const previous = edits.at(-1);
    const edit =
      previous?.endLine === line - 1 ? previous : { kind: "replace" as const, path, line, endLine, lines: [] };
    // Of the blank lines on both sides, one is enough.
    edit.endLine = endLine + Number(isBlank(edit.line - 1) && isBlank(endLine + 1) && endLine < blob.lines.length);
    if (edit !== previous) edits.push(edit);
  }
  const last = edits.at(-1);
  if (last?.endLine === blob.lines.length && last.line > 1 && isBlank(last.line - 1)) last.line -= 1;
  return edits;
}

/** Whether the twin has the very same lines under the very same titles. */
function isVerbatim({ dropped, kept }: Twins): boolean {
  const linesOf = ({ file, block }: Rule) =>
    placedLinesOf(file.blob)
      .slice(block.line - 1, block.endLine)
      .join("\n");
  const fileTitleOf = ({ file }: Rule) => titleOf(file.blob)?.text;
  const placeOf = (rule: Rule) =>
    [...titlesOf(rule).filter((title) => title !== fileTitleOf(rule)), ...qualifiersOf(rule)].join("\n");
  // The title of a rule file names its topic, while that of AGENTS.md or CLAUDE.md names only the project or folder.
  const isTitleAsWide = /(^|\/)(AGENTS|CLAUDE|GEMINI|copilot-instructions)\.md$/.test(kept.file.path);
  const sharesTitle = [undefined, fileTitleOf(dropped)].includes(fileTitleOf(kept));
  return linesOf(dropped) === linesOf(kept) && placeOf(dropped) === placeOf(kept) && (sharesTitle || isTitleAsWide);
}

/** Whether what stays around the rule still means what it did. */
function leavesRestWhole({ dropped, kept }: Twins, twinOf: Map<Block, Rule>): boolean {
  const { file, block } = dropped;
  const { blocks } = documentOf(file.blob);
  const next = blocks[blocks.indexOf(block) + 1];
  if (next?.leadIns.includes(block) || (block.item?.endLine ?? block.endLine) > block.endLine) return false;
  if (next && !twinOf.has(next) && next.kind !== "heading" && leansOnNeighbour(next.text)) return false;
  if (!block.item) return !leansOnNeighbour(block.text);

  const list = listsOf(file.blob).get(block.item.listLine) ?? [block];
  const twinList = kept.block.item ? listsOf(kept.file.blob).get(kept.block.item.listLine) : [];
  const hasLeadIn = titlesOf(dropped).length > block.headings.length;
  const goesWhole =
    list.length === twinList?.length && list.every((item, index) => twinOf.get(item)?.block === twinList[index]);
  const isLoose =
    !qualifiersOf(dropped).length &&
    !titlesOf(dropped).some(isTitleOfWhole) &&
    !file.blob.memo(list, () => list.some(({ text }) => leansOnNeighbour(text)));
  return !hasLeadIn && (goesWhole || isLoose);
}
