import PQueue from "p-queue";
import * as z from "zod";
import { MAX_FILE_BYTES } from "../../limits.js";
import { algorithmOf, blobId } from "../../tree/blob-id.js";
import type { BlobContent, BlobSource, TreeEntry } from "../../tree/tree.js";
import { cacheKey, queryRepository, type RepositoryApi } from "../client.js";
import { MalformedAnswer, optional } from "../failure.js";

const BATCH_BLOBS = 100;
const BATCH_BYTES = 2_000_000;
const GRAPHQL_CUTS_AT = 512_000;
const PARALLEL_REQUESTS = 4;

const textsSchema = z.record(z.string(), z.object({ text: z.string().nullish() }).nullable());

/** Reads blobs in GraphQL batches. What that garbles, cuts or fails to give comes through REST. */
export function apiBlobs(api: RepositoryApi): BlobSource {
  return {
    async read(entries) {
      const contents = new Map<string, BlobContent>();
      const keep = (id: string, bytes: Uint8Array) => {
        if (blobId(bytes, algorithmOf(id)) !== id) return false;
        // A small Buffer is a slice of a shared pool, which the cache would keep alive whole.
        const own = new Uint8Array(bytes);
        contents.set(id, own);
        api.cache.blobs.set(cacheKey(api, id), own);
        return true;
      };
      const wanted = new Map<string, number>();
      for (const { id, size = 0 } of entries) {
        const known = size > MAX_FILE_BYTES ? { size } : api.cache.blobs.get(cacheKey(api, id));
        if (known) contents.set(id, known);
        else wanted.set(id, size);
      }
      await inParallel(batchesOf(wanted), (ids) => optional(readBatch(api, ids, keep)));
      const rest = [...wanted.keys()].filter((id) => !contents.has(id));
      await inParallel(rest, (id) => readOne(api, id, keep));
      return contents;
    },
  };
}

/** False if the bytes do not have that id. */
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

async function readBatch(api: RepositoryApi, ids: string[], keep: Keep): Promise<void> {
  const query = {
    declarations: ids.map((_, index) => `$o${index}: GitObjectID!`).join(", "),
    selection: ids.map((_, index) => `b${index}: object(oid: $o${index}) { ... on Blob { text } }`).join(" "),
    variables: Object.fromEntries(ids.map((id, index) => [`o${index}`, id])),
  };
  const texts = await queryRepository(api, query, textsSchema);
  for (const [index, id] of ids.entries()) keep(id, Buffer.from(texts[`b${index}`]?.text ?? ""));
}

async function readOne(api: RepositoryApi, id: string, keep: Keep): Promise<void> {
  const { content = "" } = (await api.octokit.rest.git.getBlob({ ...api.repo, file_sha: id })).data;
  if (!keep(id, Buffer.from(content, "base64"))) throw new MalformedAnswer(`The blob ${id} does not match its hash.`);
}

async function inParallel<T>(items: T[], work: (item: T) => Promise<unknown>): Promise<void> {
  const queue = new PQueue({ concurrency: PARALLEL_REQUESTS });
  try {
    await queue.addAll(items.map((item) => () => work(item)));
  } finally {
    queue.clear();
  }
}
