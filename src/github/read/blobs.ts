import { LRUCache } from "lru-cache";
import PQueue from "p-queue";
import { z } from "zod";
import { MAX_FILE_BYTES } from "../../limits.js";
import { blobId } from "../../tree/blob-id.js";
import type { BlobContent, BlobSource, TreeEntry } from "../../tree/tree.js";
import type { RepositoryApi } from "../api.js";
import { classifyFailure, MalformedAnswer } from "../failure.js";

const BATCH_BLOBS = 100;
const BATCH_BYTES = 2_000_000;
const GRAPHQL_CUTS_AT = 512_000;
const PARALLEL_REQUESTS = 4;

const cache = new LRUCache<string, Uint8Array>({
  maxSize: 16 * 1024 * 1024,
  sizeCalculation: ({ length }) => length + 300,
});

const textsSchema = z.record(z.string(), z.object({ text: z.string().nullish() }).nullable());

/** Reads blobs in GraphQL batches. What that garbles or cuts, as its hash shows, comes through REST. */
export function apiBlobs(api: RepositoryApi): BlobSource {
  let hasGraphql = true;
  return {
    async read(entries) {
      const contents = new Map<string, BlobContent>();
      const keep = (id: string, bytes: Uint8Array) => {
        if (blobId(bytes, id.length > 40 ? "sha256" : "sha1") !== id) return false;
        // A small Buffer is a slice of a shared pool, which the cache would keep alive whole.
        const own = new Uint8Array(bytes);
        contents.set(id, own);
        cache.set(api.cacheKey(id), own);
        return true;
      };
      const wanted = new Map<string, number>();
      for (const { id, size = 0 } of entries) {
        const known = size > MAX_FILE_BYTES ? { size } : cache.get(api.cacheKey(id));
        if (known) contents.set(id, known);
        else wanted.set(id, size);
      }
      await inParallel(batchesOf(wanted), async (ids) => {
        if (hasGraphql && !(await readBatch(api, ids, keep))) hasGraphql = false;
      });
      const rest = [...wanted.keys()].filter((id) => !contents.has(id));
      await inParallel(rest, (id) => readOne(api, id, keep));
      return contents;
    },
  };
}

type Keep = (id: TreeEntry["id"], bytes: Uint8Array) => boolean;

function batchesOf(sizes: Map<string, number>): string[][] {
  const batches: string[][] = [];
  let bytes = 0;
  for (const [id, size] of sizes) {
    if (size > GRAPHQL_CUTS_AT) continue;
    const last = batches.at(-1);
    const fits = last && last.length < BATCH_BLOBS && bytes + size <= BATCH_BYTES;
    if (fits) last.push(id);
    else batches.push([id]);
    bytes = fits ? bytes + size : size;
  }
  return batches;
}

/** False if GraphQL is of no use for now. REST then serves the blobs, or names what is wrong. */
async function readBatch(api: RepositoryApi, ids: string[], keep: Keep): Promise<boolean> {
  try {
    const texts = await api.query(
      ids.map((_, index) => `$o${index}: GitObjectID!`).join(", "),
      ids.map((_, index) => `b${index}: object(oid: $o${index}) { ... on Blob { text } }`).join(" "),
      Object.fromEntries(ids.map((id, index) => [`o${index}`, id])),
      textsSchema,
    );
    for (const [index, id] of ids.entries()) keep(id, Buffer.from(texts[`b${index}`]?.text ?? ""));
    return true;
  } catch (error) {
    const { kind, waitMs } = classifyFailure(error);
    if (waitMs) throw error;
    if (kind !== "unavailable" || ids.length === 1) return false;
    // The query may have been too heavy.
    const half = ids.length >> 1;
    return (await readBatch(api, ids.slice(0, half), keep)) && readBatch(api, ids.slice(half), keep);
  }
}

async function readOne(api: RepositoryApi, id: string, keep: Keep): Promise<void> {
  const { content } = await api.get(`git/blobs/${id}`, z.object({ content: z.string() }));
  if (!keep(id, Buffer.from(content, "base64"))) throw new MalformedAnswer(`The blob ${id} does not match its hash.`);
}

async function inParallel<T>(items: T[], work: (item: T) => Promise<void>): Promise<void> {
  const queue = new PQueue({ concurrency: PARALLEL_REQUESTS });
  try {
    await queue.addAll(items.map((item) => () => work(item)));
  } finally {
    queue.clear();
  }
}
