import { parseDocument } from "yaml";
import { z } from "zod";
import { ExpectedError } from "../../expected-error.js";
import { POLICY_PATH } from "../../policy/policy.js";
import { code } from "../../text/quote.js";
import { memoryTree } from "../../tree/memory-tree.js";
import type { Tree } from "../../tree/tree.js";
import { cacheKey, checked, OFTEN_ABSENT, type RepositoryApi } from "../client.js";
import { optional, unless } from "../failure.js";
import { apiBlobs } from "./blobs.js";
import { entriesOf, listTree } from "./tree-listing.js";

const POLICY_PATHS = [POLICY_PATH, ".github/context-review.yaml"];
// `isAdvisory` parses outside the workers, where nothing may take long.
const MOST_BYTES_UNGUARDED = 32_000;

interface PolicySource {
  policyFrom: Tree;
  /** The file and its repository, in Markdown, if the policy is the owner's. */
  inherited?: string;
}

/** The policy at the tip of the gating branch, so that no change can loosen its own gate; or else the owner's. */
export async function policySource(api: RepositoryApi, tip: Tree): Promise<PolicySource> {
  const hasOwn = (await tip.list()).some(({ path }) => POLICY_PATHS.includes(path));
  const file = hasOwn ? undefined : await policyFile(ownerOf(api));
  if (!file) return { policyFrom: tip };
  const inherited = `${code(file.path)} of ${code(`${api.repo.owner}/.github`)}`;
  return { policyFrom: memoryTree({ [file.path]: file.bytes }), inherited };
}

/**
 * Asked when a review has failed, so it needs no worker. If the policy cannot be read either, the last review's mode
 * counts, and without one the gate stays shut.
 */
export async function isAdvisory(api: RepositoryApi, branch: string): Promise<boolean> {
  try {
    const file = (await policyFile(api, branch)) ?? (await policyFile(ownerOf(api)));
    const text = new TextDecoder().decode(file?.bytes.subarray(0, MOST_BYTES_UNGUARDED));
    return String(parseDocument(text).get("mode")).toLowerCase() === "advisory";
  } catch {
    return api.cache.modes.get(cacheKey(api, branch)) === "advisory";
  }
}

function ownerOf(api: RepositoryApi): RepositoryApi {
  return { ...api, repo: { owner: api.repo.owner, repo: ".github" } };
}

/** On a branch, or the default one. A failed read throws. */
async function policyFile(api: RepositoryApi, branch?: string) {
  return (await optional(underUsualName(api, branch))) ?? underAnyName(api, branch);
}

async function underUsualName({ octokit, repo }: RepositoryApi, ref?: string) {
  const { data } = await octokit.rest.repos.getContent({ ...repo, path: POLICY_PATH, ref, ...OFTEN_ABSENT });
  const { content } = checked(z.object({ encoding: z.literal("base64"), content: z.string() }), data);
  return { path: POLICY_PATH, bytes: Buffer.from(content, "base64") };
}

async function underAnyName(api: RepositoryApi, branch = "HEAD") {
  // No such repository, or an empty one.
  const root = await unless([404, 409], listTree(api, branch, OFTEN_ABSENT));
  const folder = root?.tree.find(({ path, type }) => path === ".github" && type === "tree");
  const entries = folder ? entriesOf((await listTree(api, folder.sha)).tree) : [];
  const [file] = POLICY_PATHS.flatMap((path) => entries.filter((entry) => `.github/${entry.path}` === path));
  if (!file) return undefined;
  const path = `.github/${file.path}`;
  const bytes = file.kind === "file" && (await apiBlobs(api).read([file])).get(file.id);
  if (bytes instanceof Uint8Array) return { path, bytes };
  throw new ExpectedError(
    `${code(path)} in ${code(`${api.repo.owner}/${api.repo.repo}`)} is not a file of up to 1 MiB.`,
  );
}
