import { z } from "zod";
import { ExpectedError } from "../../expected-error.js";
import { POLICY_PATH } from "../../policy/policy.js";
import { code } from "../../text/quote.js";
import type { RepositoryApi } from "../api.js";
import { optional, statusOf } from "../failure.js";
import { apiBlobs } from "./blobs.js";
import { tipOf } from "./pull.js";
import { entriesOf, type Item, listingSchema } from "./tree-listing.js";

const OWNER_REPOSITORY = ".github";

/** The policy on the default branch of the owner's `.github` repository. A failed read throws. */
export async function ownerPolicy(api: RepositoryApi): Promise<{ bytes: Uint8Array; from: string } | undefined> {
  const owner = api.neighbour(OWNER_REPOSITORY);
  const answer = await optional(policyByPath(owner).then((bytes) => ({ bytes })));
  const bytes = answer ? answer.bytes : await policyByTrees(owner, "HEAD");
  return bytes && { bytes, from: `${owner.owner}/${owner.repo}` };
}

/** The policy on a branch, by two ways: this is asked when calls are failing, and a 404 may be for the call itself. */
export async function ownPolicy(api: RepositoryApi, branch: string): Promise<Uint8Array | undefined> {
  const byTrees = tipOf(api, branch).then((tip) => policyByTrees(api, tip));
  const answers = await Promise.allSettled([policyByPath(api, branch), byTrees]);
  const read = answers.filter((answer) => answer.status === "fulfilled");
  return read.length ? read.find(({ value }) => value)?.value : byTrees;
}

/** In one request. */
async function policyByPath(api: RepositoryApi, branch?: string): Promise<Uint8Array | undefined> {
  const schema = z.object({ encoding: z.literal("base64"), content: z.string() });
  const file = await api.find(`contents/${POLICY_PATH}`, schema, branch ? { ref: branch } : {});
  return file && Buffer.from(file.content, "base64");
}

/** With only the calls that every review needs, one folder at a time. */
async function policyByTrees(api: RepositoryApi, commit: string): Promise<Uint8Array | undefined> {
  const root = await api.get(`git/trees/${commit}`, listingSchema).catch((error) => {
    // No such repository, or an empty one.
    if (statusOf(error) !== 404 && statusOf(error) !== 409) throw error;
  });
  const [folderName, fileName] = POLICY_PATH.split("/");
  const itemIn = (items: Item[] = [], name?: string) => items.find(({ path }) => path === name);
  const folder = itemIn(root?.tree, folderName);
  if (folder?.type !== "tree") return undefined;
  const file = itemIn((await api.get(`git/trees/${folder.sha}`, listingSchema)).tree, fileName);
  if (!file) return undefined;
  const entries = entriesOf([file]).filter(({ kind }) => kind === "file");
  const content = (await apiBlobs(api).read(entries)).get(file.sha);
  if (content instanceof Uint8Array) return content;
  throw new ExpectedError(`${code(POLICY_PATH)} in ${code(`${api.owner}/${api.repo}`)} is not a file of up to 1 MiB.`);
}
