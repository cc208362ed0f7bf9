import type { Root } from "mdast";
import { perBlob, type TextBlob, TooComplex } from "../snapshot/text-blob.js";
import { lineNumbersOf } from "../text/lines.js";
import { type Block, blocksOf } from "./blocks.js";
import { bodyOf } from "./body.js";
import { parseRefusal, withinDepth } from "./parse-work.js";
import { type ParsedSection, parsed, placed, type Section, sectionsOf } from "./sections.js";

interface Document {
  /** The text with its front matter turned into empty lines, so line numbers hold. Offsets in `root` count in it. */
  body: string;
  root: Root;
  blocks: readonly Block[];
}

/** The one parse of a blob. It is the costliest step of a review, so test the raw text first where that can spare it. */
export const documentOf = perBlob((blob): Document => {
  const body = bodyOf(blob.text);
  const whole = { text: body, line: 1, offset: 0, isLast: true };
  const sections = parseAll(sectionsOf(blob), blob) ?? parseAll([whole], blob) ?? [];
  const children = () => sections.flatMap((section) => section.nodes.map((node) => placed(node, section)));
  return {
    body,
    blocks: withinDepth(blob, () => blocksOf(sections)),
    // It weighs more than all else that is known of a file, so it is made only for those who ask.
    get root() {
      return blob.memo(placed, (): Root => ({ type: "root", children: withinDepth(blob, children) }));
    },
  };
});

function parseAll(sections: Section[], blob: TextBlob): ParsedSection[] | undefined {
  const refusal = parseRefusal(sections.map(({ text }) => text));
  if (refusal) throw new TooComplex(blob, refusal);
  const all = sections.flatMap((section) => parsed(section, blob) ?? []);
  return all.length === sections.length ? all : undefined;
}

/** The numbers of the lines that blocks of code take up, fences included. */
export const codeLinesOf = perBlob(
  (blob) =>
    new Set(
      documentOf(blob)
        .blocks.filter(({ kind }) => kind === "code")
        .flatMap(lineNumbersOf),
    ),
);

/** The heading that names a whole file: the only one of level 1, with nothing but comments and imports above it. */
export const titleOf = perBlob((blob): Block | undefined => {
  const { blocks } = documentOf(blob);
  const [title, ...others] = blocks.filter(({ level }) => level === 1);
  return others.length === 0 &&
    title === blocks.find(({ kind, text }) => kind !== "html" && !/^@\S+(\n@\S+)*$/.test(text))
    ? title
    : undefined;
});
