import type { Edit } from "../checks/check.js";
import { decode } from "../snapshot/decode.js";

type Replacement = Pick<Extract<Edit, { kind: "replace" }>, "line" | "endLine" | "lines">;

interface Codec {
  read(bytes: Buffer): string;
  write(text: string): Buffer;
}

const plain = (encoding: BufferEncoding): Codec => ({
  read: (bytes) => bytes.toString(encoding),
  write: (text) => Buffer.from(text, encoding),
});

const UTF_16_BE: Codec = {
  read: (bytes) => Buffer.from(bytes).swap16().toString("utf16le"),
  write: (text) => Buffer.from(text, "utf16le").swap16(),
};

function codecOf(bytes: Uint8Array): Codec | undefined {
  const { encoding } = decode(bytes);
  if (encoding === "binary" || (encoding === "utf-16" && bytes.length % 2)) return undefined;
  if (encoding === "utf-16") return bytes[0] === 0xfe ? UTF_16_BE : plain("utf16le");
  return plain(encoding === "latin-1" ? "latin1" : "utf8");
}

/** The line ending that a file starts with. */
export function lineEndingOf(bytes: Uint8Array): string {
  return /\r\n?|\n/.exec(codecOf(bytes)?.read(Buffer.from(bytes)) ?? "")?.[0] ?? "\n";
}

/**
 * Replaces ranges of lines that do not overlap, and keeps every other byte. An `endLine` before `line` inserts.
 * Undefined when the lines are not there, or the file's encoding cannot hold the new text.
 */
export function replaceLines(bytes: Uint8Array, replacements: readonly Replacement[]): Uint8Array | undefined {
  const codec = codecOf(bytes);
  if (!codec) return undefined;
  const whole = codec.read(Buffer.from(bytes));
  const mark = whole.startsWith("\uFEFF") ? "\uFEFF" : "";
  const usualEnding = lineEndingOf(bytes);
  const isOpenEnded = /[^\r\n]/.test(whole.slice(mark.length).slice(-1));
  const old: string[] =
    (whole.slice(mark.length) + (isOpenEnded ? usualEnding : "")).match(/[^\r\n]*(\r\n?|\n)/g) ?? [];
  const endingOf = (line = "") => /(\r\n?|\n)$/.exec(line)?.[0] ?? usualEnding;

  const pieces: string[] = [];
  let done = 0;
  for (const { line, endLine, lines } of replacements.toSorted((a, b) => a.line - b.line || a.endLine - b.endLine)) {
    if (line <= done || endLine < line - 1 || endLine > old.length) return undefined;
    const ending = (index: number) => endingOf(old[Math.min(line + index, endLine) - 1]);
    pieces.push(old.slice(done, line - 1).join(""), lines.map((text, index) => text + ending(index)).join(""));
    done = endLine;
  }
  const body = pieces.join("") + old.slice(done).join("");
  const text = mark + (isOpenEnded ? body.replace(/([^\r\n])(\r\n?|\n)$/, "$1") : body);
  const result = codec.write(text);
  return codec.read(result) === text ? result : undefined;
}
