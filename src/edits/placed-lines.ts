import type { Block } from "../markdown/blocks.js";
import { documentOf } from "../markdown/document.js";
import { perBlob } from "../snapshot/text-blob.js";

/** The heading that names a whole file: the only one of level 1, with nothing but comments and imports above it. */
export const titleOf = perBlob((blob): Block | undefined => {
  const { blocks } = documentOf(blob);
  const [title, ...others] = blocks.filter(({ level }) => level === 1);
  return others.length === 0 &&
    title === blocks.find(({ kind, text }) => kind !== "html" && !/^@\S+(\n@\S+)*$/.test(text))
    ? title
    : undefined;
});

/**
 * Each line together with the headings above it, so that two are equal only if they say the same in the same place.
 * Line `n` is at index `n - 1`. Blank lines, front matter and the title give "".
 */
export const placedLinesOf = perBlob((blob): string[] => {
  const { blocks, body } = documentOf(blob);
  const title = titleOf(blob);
  const headings = new Map(blocks.filter(({ kind }) => kind === "heading").map((block) => [block.line, block]));
  let place = "";
  return body.split("\n").map((text, index) => {
    const heading = headings.get(index + 1);
    if (heading) {
      const chain = [...heading.headings, heading].filter((one) => one !== title);
      place = chain.map((one) => one.text).join("\n");
      return place;
    }
    const said = text.trimEnd().replace(/^[-*+] +|\.$/g, "");
    return said && `${place}\0${said}`;
  });
});
