import { Readable } from "node:stream";
import type { ReadableStream } from "node:stream/web";
import { MAX_ARCHIVE_BYTES } from "../../limits.js";
import { sumBy } from "../../text/sum.js";
import type { TreeEntry } from "../../tree/tree.js";
import type { RepositoryApi } from "../client.js";
import { optional } from "../failure.js";

const TIMEOUT_MS = 60_000;
const MAX_BUFFERED_BYTES = 16 * 1024 * 1024;
// Files that the archive has not ruled out are fetched as blobs. With more than this, there is no search.
const MOST_FILES_LEFT = 2_000;

/**
 * The ids of a commit's blobs that hold none of the words, from one archive that is streamed and not kept. An archive
 * leaves out or rewrites what `.gitattributes` tells it to, so it only rules out files that arrive as they are listed.
 */
export async function ruleOutByArchive(
  api: RepositoryApi,
  commit: string,
  entries: readonly TreeEntry[],
  words: readonly string[],
): Promise<Set<string> | undefined> {
  const ruledOut = new Set<string>();
  const byPath = new Map(entries.map((entry) => [entry.path, entry]));
  const look = (path: string, bytes: Buffer) => {
    const entry = byPath.get(path);
    if (entry?.size === bytes.length && !words.some((word) => bytes.includes(word))) ruledOut.add(entry.id);
  };
  // Optional, since archives come from another host, which a firewall may close.
  if (sumBy(entries, ({ size = 0 }) => size) <= MAX_ARCHIVE_BYTES) await optional(readArchive(api, commit, look));
  return entries.filter(({ id }) => !ruledOut.has(id)).length <= MOST_FILES_LEFT ? ruledOut : undefined;
}

async function readArchive({ octokit, repo }: RepositoryApi, ref: string, look: (path: string, bytes: Buffer) => void) {
  const { Parser } = await import("tar/parse");
  const { data } = await octokit.rest.repos.downloadTarballArchive({
    ...repo,
    ref,
    request: { parseSuccessResponseBody: false },
  });
  const download = Readable.fromWeb(data as ReadableStream, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  const parser = new Parser({
    filter: (_, { size }) => size <= MAX_BUFFERED_BYTES,
    onReadEntry(file) {
      const chunks: Buffer[] = [];
      file.on("data", (chunk) => chunks.push(chunk));
      // Every path starts with a folder that is named for the commit.
      file.on("end", () => look(file.path.slice(file.path.indexOf("/") + 1), Buffer.concat(chunks)));
    },
  });
  parser.on("error", (error) => download.destroy(error));
  for await (const chunk of download) parser.write(chunk);
  parser.end();
}
