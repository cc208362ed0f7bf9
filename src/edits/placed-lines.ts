import { documentOf, titleOf } from "../markdown/document.js";
import { perBlob } from "../snapshot/text-blob.js";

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
