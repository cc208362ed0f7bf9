import { isUtf8 } from "node:buffer";
import type { TextBlob } from "../../snapshot/text-blob.js";

/**
 * The text that a model would get from a blob. One NUL byte makes git call a file binary and hide its diff, while an
 * agent reads on, so such a file is scanned like any other.
 */
export function scannedText({ encoding, text, bytes }: TextBlob): string {
  if (encoding !== "binary" || !isUtf8(bytes)) return text;
  const isMostlyText = bytes.filter((byte) => byte === 0).length < bytes.length / 4;
  return isMostlyText ? new TextDecoder().decode(bytes).replace(/\r\n?/g, "\n") : "";
}
