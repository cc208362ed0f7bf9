import { posix } from "node:path";
import { ExpectedError } from "../expected-error.js";
import { blobId } from "./blob-id.js";
import type { Tree, TreeEntry } from "./tree.js";

type MemoryFile = string | Uint8Array | { symlink: string };

export function memoryTree(files: Record<string, MemoryFile>): Tree {
  const contents = new Map<string, Uint8Array>();
  const entries = Object.entries(files).map(([path, file]): TreeEntry => {
    const bytes = bytesOf(path, file);
    const id = blobId(bytes);
    contents.set(id, bytes);
    const isLink = typeof file !== "string" && "symlink" in file;
    return { path: repositoryPath(path), kind: isLink ? "symlink" : "file", id, size: bytes.length };
  });
  return { list: async () => entries, blobs: { read: async () => contents } };
}

function bytesOf(path: string, file: MemoryFile): Uint8Array {
  if (typeof file === "string") return Buffer.from(file);
  if (file instanceof Uint8Array) return file;
  if (typeof file?.symlink === "string") return Buffer.from(file.symlink);
  throw new ExpectedError(`memoryTree: ${JSON.stringify(path)} must be a string, a Uint8Array or { symlink }.`);
}

function repositoryPath(path: string): string {
  const normal = posix.normalize(path);
  if (/^(\/|\.\.?(\/|$))|\/$/.test(normal)) {
    throw new ExpectedError(`memoryTree: ${JSON.stringify(path)} is not the path of a file inside the repository.`);
  }
  return normal;
}
