import { createHash } from "node:crypto";
import { closeSync, constants, lstatSync, openSync, readFileSync, readlinkSync, readSync } from "node:fs";
import { sep } from "node:path";
import { MAX_FILE_BYTES } from "../limits.js";
import type { BlobContent } from "./tree.js";

const NO_FOLLOW = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;

/** A file's bytes or a link's target, never what the link leads to. Undefined where git would record nothing. */
export function readWorkFile(file: string): { isLink: boolean; content: BlobContent } | undefined {
  const stats = lstatSync(file, { throwIfNoEntry: false });
  if (stats?.isSymbolicLink()) return { isLink: true, content: Buffer.from(readlinkSync(file).replaceAll(sep, "/")) };
  if (!stats?.isFile()) return undefined;
  if (stats.size > MAX_FILE_BYTES) return { isLink: false, content: { size: stats.size } };
  return { isLink: false, content: whileOpen(file, (descriptor) => readFileSync(descriptor)) };
}

/** The id that git gives a file, read piece by piece. */
export function largeFileId(file: string, size: number, algorithm: string): string {
  const hash = createHash(algorithm).update(`blob ${size}\0`);
  const piece = Buffer.allocUnsafe(MAX_FILE_BYTES);
  return whileOpen(file, (descriptor) => {
    for (let length = readSync(descriptor, piece); length; length = readSync(descriptor, piece)) {
      hash.update(piece.subarray(0, length));
    }
    return hash.digest("hex");
  });
}

function whileOpen<T>(file: string, use: (descriptor: number) => T): T {
  const descriptor = openSync(file, NO_FOLLOW);
  try {
    return use(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
