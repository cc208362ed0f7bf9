import type { Nodes } from "mdast";
import { perBlob } from "../snapshot/text-blob.js";
import { linesOf } from "./blocks.js";
import { documentOf } from "./document.js";

/** A `<!-- context-review-ignore CHECK: reason -->` comment, and the lines that it covers. */
interface InlineIgnore {
  checks: string[];
  reason: string;
  line: number;
  from: number;
  to: number;
}

const KEYWORD = "context-review-ignore";
const COMMENT = new RegExp(`^\\s*<!--\\s*${KEYWORD}\\s([^:>]*)(?::([^]*?))?-->`);

export const ignoresOf = perBlob((blob): InlineIgnore[] => {
  if (!blob.text.includes(KEYWORD)) return [];
  const { root, blocks } = documentOf(blob);
  const ignores: InlineIgnore[] = [];

  const visit = (parent: Nodes) => {
    if (!("children" in parent)) return;
    for (const [index, node] of parent.children.entries()) {
      const [, names, reason = ""] = (node.type === "html" && COMMENT.exec(node.value)) || [];
      visit(node);
      if (names === undefined) continue;
      const { line, endLine } = linesOf(node);
      const isInText = !["root", "listItem", "blockquote"].includes(parent.type);
      const sibling = parent.children
        .slice(index + 1)
        .find((next) => next.type !== "html" || !COMMENT.test(next.value));
      const following = blocks.find((block) => block.line > endLine && block.kind !== "html");
      const nextEnds = sibling ? linesOf(sibling).endLine : (following?.item?.endLine ?? following?.endLine ?? endLine);
      const { line: from, endLine: to } = isInText ? linesOf(parent) : { line, endLine: nextEnds };
      // Nothing may stand above front matter, so the first comment below it speaks for it too.
      const opensFile = parent === root && index === 0;
      ignores.push({
        checks: names.trim().split(/[\s,]+/),
        reason: reason.trim(),
        line,
        from: opensFile ? 1 : from,
        to,
      });
    }
  };
  visit(root);
  return ignores;
});
