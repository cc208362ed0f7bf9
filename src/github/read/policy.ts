import * as z from "zod";
import { ExpectedError } from "../../expected-error.js";
import { POLICY_PATH, POLICY_PATHS } from "../../policy/policy.js";
import type { OrgPolicy } from "../../review/read-policy.js";
import { Reader } from "../../snapshot/reader.js";
import { code } from "../../text/quote.js";
import { memoryTree } from "../../tree/memory-tree.js";
import { cacheKey, checked, OFTEN_ABSENT, type RepositoryApi } from "../client.js";
import { absentOn, optional } from "../failure.js";
import { apiBlobs } from "./blobs.js";
import { entriesOf, listTree } from "./tree-listing.js";

const OWNER_REPOSITORY = ".github";

export function isOwnerRepository(name: string): boolean {
  return name.toLowerCase() === OWNER_REPOSITORY;
}

/** The policy in the owner's `.github` repository. Its locks hold for a repository with a policy of its own too. */
export async function ownerPolicy(api: RepositoryApi): Promise<OrgPolicy | undefined> {
  const { owner, repo } = api.repo;
  if (isOwnerRepository(repo)) return undefined;
  const file = await policyFile({ ...api, repo: { owner, repo: OWNER_REPOSITORY } });
  return file && { name: `${owner}/${OWNER_REPOSITORY}`, content: file.bytes };
}

/**
 * Asked when a review has failed, so it needs no worker. If the policy cannot be read either, the last review's mode
 * counts, and without one the answer is no.
 */
export async function isAdvisory(api: RepositoryApi, branch: string): Promise<boolean> {
  try {
    const [file, orgPolicy] = [await policyFile(api, branch), await ownerPolicy(api)];
    // Loaded late, since it imports all the checks, which the main thread needs for nothing else.
    const { readPolicy } = await import("../../review/read-policy.js");
    const reader = new Reader();
    const snapshot = await reader.open(memoryTree(file ? { [file.path]: file.bytes } : {}));
    return (await readPolicy(reader, snapshot, orgPolicy)).policy.mode === "advisory";
  } catch {
    return api.cache.modes.get(cacheKey(api, branch)) === "advisory";
  }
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
  const root = await absentOn([404, 409], listTree(api, branch, OFTEN_ABSENT));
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
