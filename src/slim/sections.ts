// A file as sections, and each section as the passages that can move on their own.
import type { RootContent } from "mdast";
import { type Block, linesOf } from "../markdown/blocks.js";
import { documentOf, titleOf } from "../markdown/document.js";
import { continuesText } from "../rules/force.js";
import { isBindingTitle } from "../rules/section-titles.js";
import { perBlob, type TextBlob } from "../snapshot/text-blob.js";
import { groupBy } from "../text/group.js";
import { lineNumbersOf } from "../text/lines.js";
import { sumBy } from "../text/sum.js";

export interface Passage {
  line: number;
  /** With the blank lines below it. */
  endLine: number;
  tokens: number;
  blocks: Block[];
  /** It means what it says only in this file, or stands under a heading such as "Important". */
  isFixed: boolean;
}

export interface Section {
  title: string;
  /** 0 for the whole file. */
  level: number;
  line: number;
  /** The first line below its heading or, for the whole file, below its front matter and title. */
  bodyLine: number;
  endLine: number;
  tokens: number;
  /** Those above its first subsection. */
  passages: Passage[];
  children: Section[];
}

// An import and a tag work only in their own file.
const TIED_TO_FILE = /(?:^|\s)@[\w./~-]+\.\w|^<\/?[a-z][^>]*>$|<!--[^>]*\b(?:begin|start|end)\b/im;
const LABEL = /\[[^[\]]{1,200}\]/g;
const DEFINED_LABEL = /(?<=^[ >]{0,8})\[[^[\]]{1,200}\](?=:)/gm;

export const outlineOf = perBlob((blob): Section => {
  const { root, blocks } = documentOf(blob);
  const title = titleOf(blob);
  const nodes = root.children.filter((node) => linesOf(node).line > (title?.endLine ?? 0));
  const byLine = groupBy(blocks, ({ line }) => line);
  // A link by reference or a footnote needs its definition in the same file.
  const defined = new Set(labelsIn(blob.text, DEFINED_LABEL));
  const isTiedToFile = (text: string) =>
    TIED_TO_FILE.test(text.replace(/```[\s\S]*?```|`[^`\n]*`/g, "")) ||
    labelsIn(text, LABEL).some((label) => defined.has(label));

  const sectionOf = (
    head: Pick<Section, "title" | "level" | "line">,
    body: RootContent[],
    endLine: number,
    isUnderBindingTitle: boolean,
  ): Section => {
    const isBinding = isUnderBindingTitle || isBindingTitle(head.title);
    const groups: RootContent[][] = [[]];
    let depth = Number.POSITIVE_INFINITY;
    for (const node of body) {
      if (node.type === "heading" && node.depth <= depth) {
        depth = node.depth;
        groups.push([]);
      }
      groups.at(-1)?.push(node);
    }
    const endOf = (index: number) => (groups[index + 1]?.[0]?.position?.start.line ?? endLine + 1) - 1;
    const children = groups.flatMap(([heading, ...rest], index) => {
      if (heading?.type !== "heading") return [];
      const { line } = linesOf(heading);
      return sectionOf(
        { title: byLine.get(line)?.[0].text ?? "", level: heading.depth, line },
        rest,
        endOf(index),
        isBinding,
      );
    });
    const starts = passageStarts(groups[0] ?? [], blob);
    const passages = starts.map((line, index): Passage => {
      const last = (starts[index + 1] ?? endOf(0) + 1) - 1;
      const text = blob.lines.slice(line - 1, last).join("\n");
      const isFixed = isBinding || isTiedToFile(text);
      const inside = lineNumbersOf({ line, endLine: last }).flatMap((at) => byLine.get(at) ?? []);
      return { line, endLine: last, tokens: blob.tokens(text), blocks: inside, isFixed };
    });
    const tokens = blob.tokens(head.title) + sumBy([...passages, ...children], (part) => part.tokens);
    return { ...head, bodyLine: body[0] ? linesOf(body[0]).line : endLine + 1, endLine, tokens, passages, children };
  };
  return sectionOf({ title: title?.text ?? "", level: 0, line: 1 }, nodes, blob.lines.length, false);
});

function labelsIn(text: string, pattern: RegExp): string[] {
  return (text.match(pattern) ?? []).map((label) => label.toLowerCase().replace(/\s+/g, " "));
}

export function passagesIn({ passages, children }: Section): Passage[] {
  return [...passages, ...children.flatMap(passagesIn)];
}

/** A lead-in stays with what it introduces, steps with each other, and a remark with what it refers to. */
function passageStarts(nodes: RootContent[], { lines }: TextBlob): number[] {
  const continuesAbove = (node: Parameters<typeof linesOf>[0]) => continuesText(lines[linesOf(node).line - 1] ?? "");
  return nodes.flatMap((node, index) => {
    const previous = nodes[index - 1];
    const introduces = previous?.type === "html" || (previous?.type === "paragraph" && node.type !== "paragraph");
    const endsOpen = previous && /[:：]\W{0,20}$/.test(lines[linesOf(previous).endLine - 1] ?? "");
    if (previous && (introduces || endsOpen || node.type === "code" || continuesAbove(node))) return [];
    const parts = node.type === "list" && !node.ordered ? node.children : [node];
    return parts.filter((part, at) => at === 0 || !continuesAbove(part)).map((part) => linesOf(part).line);
  });
}
