// gpt-tokenizer rebuilds a map of 200,000 strings at every start, which takes longer than a whole review. The build
// stores its ranks as a hash table instead, which is ready as soon as the file is read.
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { packageFile } from "./package-files.js";

/** The rank of the token with these bytes, or Infinity when there is none. */
export type RankOf = (bytes: Uint8Array, start: number, end: number) => number;

export const TOKEN_TABLE = packageFile("dist/o200k_base.bin");

const TOKENS = 199_998;
const SLOTS = 2 ** 19;
const INDEX_BYTES = 4 * (SLOTS + TOKENS + 1);

/** Slots that hold a rank plus one, then where each token's bytes start, then those bytes. */
function partsOf({ buffer, byteOffset, length }: Uint8Array) {
  return {
    slots: new Uint32Array(buffer, byteOffset, SLOTS),
    starts: new Uint32Array(buffer, byteOffset + 4 * SLOTS, TOKENS + 1),
    text: new Uint8Array(buffer, byteOffset + INDEX_BYTES, length - INDEX_BYTES),
  };
}

export function buildTokenTable(): Uint8Array {
  const source = createRequire(import.meta.url).resolve("gpt-tokenizer/data/o200k_base.tiktoken");
  const rows = readFileSync(source, "latin1").trimEnd().split("\n");
  const tokens = rows.map((row) => Buffer.from(row.slice(0, row.indexOf(" ")), "base64"));
  const table = new Uint8Array(tokens.reduce((size, { length }) => size + length, INDEX_BYTES));
  const { slots, starts, text } = partsOf(table);
  let offset = 0;
  for (const [rank, token] of tokens.entries()) {
    let slot = slotOf(token, 0, token.length);
    while (slots[slot]) slot = (slot + 1) % SLOTS;
    slots[slot] = rank + 1;
    text.set(token, offset);
    offset += token.length;
    starts[rank + 1] = offset;
  }
  return table;
}

export function loadRanks(): RankOf {
  // Only source that is run without a build lacks the file.
  const { slots, starts, text } = partsOf(existsSync(TOKEN_TABLE) ? readFileSync(TOKEN_TABLE) : buildTokenTable());
  return (bytes, start, end) => {
    for (let slot = slotOf(bytes, start, end); slots[slot]; slot = (slot + 1) % SLOTS) {
      const rank = (slots[slot] ?? 0) - 1;
      let at = starts[rank] ?? 0;
      if (at + end - start !== starts[rank + 1]) continue;
      let index = start;
      while (index < end && bytes[index] === text[at++]) index += 1;
      if (index === end) return rank;
    }
    return Number.POSITIVE_INFINITY;
  };
}

/** FNV-1a. */
function slotOf(bytes: Uint8Array, start: number, end: number): number {
  let hash = 0x811c9dc5;
  for (let index = start; index < end; index += 1) hash = Math.imul(hash ^ (bytes[index] ?? 0), 0x01000193);
  return (hash >>> 8) % SLOTS;
}
