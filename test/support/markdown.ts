import { documentOf } from "../../src/markdown/document.js";
import { blobOfText } from "../../src/snapshot/text-blob.js";

export function parseMarkdown(text) {
  return documentOf(blobOfText(text));
}
