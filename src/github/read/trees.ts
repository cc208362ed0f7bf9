import PQueue from "p-queue";
import { ExpectedError } from "../../expected-error.js";
import { formatNumber } from "../../text/wording.js";
import { algorithmOf } from "../../tree/blob-id.js";
import type { BlobSource, Tree, TreeEntry } from "../../tree/tree.js";
import { cacheKey, type RepositoryApi } from "../client.js";
import { statusOf } from "../failure.js";
import { ruleOutByArchive } from "./archive.js";
import { apiBlobs } from "./blobs.js";
import { completeFolders, entriesOf, type Listing, listTree, treeId } from "./tree-listing.js";

const MOST_REQUESTS = 1_000;

/** The commits of one review, as trees that share their blob batches and the folders that they have in common. */
export class ApiTrees {
  readonly #api: RepositoryApi;
  readonly #blobs: BlobSource;
  readonly #listed = new Map<string, Promise<TreeEntry[]>>();
  readonly #queue = new PQueue({ concurrency: 6 });
  #requests = 0;
  wasSearched = false;

  constructor(api: RepositoryApi) {
    this.#api = api;
    this.#blobs = apiBlobs(api);
  }

  async at(commit: string): Promise<Tree> {
    const entries = await this.#entries(commit).catch(async (error) => {
      // GitHub answers 404 for the empty tree.
      if (statusOf(error) === 404 && (await this.#isEmpty(commit))) return [];
      throw error;
    });
    const ruleOut: Tree["ruleOut"] = (words) => {
      this.wasSearched = true;
      return ruleOutByArchive(this.#api, commit, entries, words);
    };
    return { list: async () => entries, blobs: this.#blobs, ruleOut };
  }

  #entries(sha: string): Promise<TreeEntry[]> {
    const entries = this.#listed.get(sha) ?? this.#read(sha);
    this.#listed.set(sha, entries);
    return entries;
  }

  async #read(sha: string): Promise<TreeEntry[]> {
    const key = cacheKey(this.#api, sha);
    const known = this.#api.cache.trees.get(key);
    if (known) return known;
    const listing = await this.#request(sha, { recursive: "1" });
    if (listing.truncated) return this.#inParts(sha, listing);
    const entries = entriesOf(listing.tree);
    this.#api.cache.trees.set(key, entries);
    return entries;
  }

  async #inParts(sha: string, truncated: Listing): Promise<TreeEntry[]> {
    const level = await this.#request(sha);
    if (level.truncated) throw new ExpectedError("One folder has more entries than GitHub lists.");
    const wholeBelow = completeFolders(truncated);
    const parts = level.tree.map(async (item) => {
      const items = item.type === "tree" ? wholeBelow(item) : [item];
      if (items) return entriesOf(items);
      return (await this.#entries(item.sha)).map((entry) => ({ ...entry, path: `${item.path}/${entry.path}` }));
    });
    return (await Promise.all(parts)).flat();
  }

  async #request(sha: string, query = {}): Promise<Listing> {
    try {
      this.#requests += 1;
      if (this.#requests > MOST_REQUESTS) {
        throw new ExpectedError(`Listing the repository's files takes over ${formatNumber(MOST_REQUESTS)} requests.`);
      }
      return await this.#queue.add(() => listTree(this.#api, sha, query));
    } catch (error) {
      // A 404 can still be an empty commit. After anything else, the parts that wait are of no use.
      if (statusOf(error) !== 404) this.#queue.clear();
      throw error;
    }
  }

  async #isEmpty(commit: string): Promise<boolean> {
    const { octokit, repo } = this.#api;
    const { tree } = (await octokit.rest.git.getCommit({ ...repo, commit_sha: commit })).data;
    return tree.sha === treeId([], algorithmOf(commit));
  }
}
