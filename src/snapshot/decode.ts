import { isUtf8 } from "node:buffer";

export type Encoding = "utf-8" | "utf-16" | "latin-1" | "binary";

export interface Decoded {
  /** The text as its author sees it: no byte-order mark, and "\n" for every line ending. */
  text: string;
  encoding: Encoding;
  hasByteOrderMark: boolean;
}

// The same sniff as git's.
const BINARY_PROBE_BYTES = 8_000;

export function decode(content: Uint8Array): Decoded {
  const bytes = Buffer.from(content.buffer, content.byteOffset, content.length);
  const { raw, encoding } = readCharacters(bytes);
  const hasByteOrderMark = raw.startsWith("\uFEFF");
  return { text: raw.slice(hasByteOrderMark ? 1 : 0).replace(/\r\n?/g, "\n"), encoding, hasByteOrderMark };
}

function readCharacters(bytes: Buffer): { raw: string; encoding: Encoding } {
  const order = utf16Order(bytes);
  if (order) {
    const pairs = Buffer.from(bytes.subarray(0, bytes.length - (bytes.length % 2)));
    return { raw: (order === "big" ? pairs.swap16() : pairs).toString("utf16le"), encoding: "utf-16" };
  }
  if (isBinary(bytes)) return { raw: "", encoding: "binary" };
  if (isUtf8(bytes)) return { raw: bytes.toString("utf8"), encoding: "utf-8" };
  return { raw: bytes.toString("latin1"), encoding: "latin-1" };
}

// An agent reads on past a NUL, while GitHub hides the diff, so one such byte must not take a file out of the review.
function isBinary(bytes: Buffer): boolean {
  const probe = bytes.subarray(0, BINARY_PROBE_BYTES);
  if (!probe.includes(0)) return false;
  const isMostlyText = isUtf8(bytes) && 4 * probe.filter((byte) => byte === 0).length < probe.length;
  return !isMostlyText && !/(?: [a-z]{2,20}){4}/i.test(bytes.toString("latin1"));
}

/** By its byte-order mark, or by a start of plain characters that each have a NUL beside them. */
function utf16Order(bytes: Buffer): "little" | "big" | undefined {
  const start = bytes
    .toString("latin1", 0, 16)
    .replace(/[\t\n\r -~]/g, "a")
    .replaceAll("\0", "0");
  if (start.startsWith("\xff\xfe") || start === "a0".repeat(8)) return "little";
  return start.startsWith("\xfe\xff") || start === "0a".repeat(8) ? "big" : undefined;
}
