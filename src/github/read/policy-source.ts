import { LRUCache } from "lru-cache";
import { parseDocument } from "yaml";
import { z } from "zod";
import { ExpectedError } from "../../expected-error.js";
import { POLICY_PATH, type Policy } from "../../policy/policy.js";
import { code } from "../../text/quote.js";
import { memoryTree } from "../../tree/memory-tree.js";
import type { Tree, TreeEntry } from "../../tree/tree.js";
import type { RepositoryApi } from "../api.js";

const OWNER_REPOSITORY = ".github";
// `isAdvisory` parses outside the workers, where nothing may take long.
const MOST_BYTES_UNGUARDED = 32_000;

export interface PolicySource {
  /** Absent when the base's own policy is the one in force. */
  policyFrom?: Tree;
  /** The repository that the policy comes from, if it is another. */
  inheritedFrom?: string;
}

/** The policy at the tip of the base branch, so that no change can loosen its own gate; or else the owner's. */
export async function policySource(api: RepositoryApi, base: Tree, tip: Tree): Promise<PolicySource> {
  const [before, now] = await Promise.all([policyEntry(base), policyEntry(tip)]);
  const inherited = now ? undefined : await policyFile(api.neighbour(OWNER_REPOSITORY));
  if (inherited) {
    return { policyFrom: memoryTree({ [POLICY_PATH]: inherited }), inheritedFrom: `${api.owner}/${OWNER_REPOSITORY}` };
  }
  return now?.id === before?.id && now?.kind !== "symlink" ? {} : { policyFrom: tip };
}

const lastModes = new LRUCache<string, Policy["mode"]>({ max: 10_000 });

export function rememberMode(api: RepositoryApi, branch: string, mode: Policy["mode"]): void {
  lastModes.set(api.cacheKey(branch), mode);
}

/**
 * Needs no tree, batch or worker, since it is asked when one of those has failed. If the policy cannot be read either,
 * the last review's mode counts, and without one the gate stays shut.
 */
export async function isAdvisory(api: RepositoryApi, branch: string): Promise<boolean> {
  return (await currentMode(api, branch).catch(() => lastModes.get(api.cacheKey(branch)))) === "advisory";
}

async function currentMode(api: RepositoryApi, branch: string): Promise<unknown> {
  const file = (await policyFile(api, { ref: branch })) ?? (await policyFile(api.neighbour(OWNER_REPOSITORY)));
  return parseDocument(file?.toString("utf8", 0, MOST_BYTES_UNGUARDED) ?? "").get("mode");
}

async function policyEntry(tree: Tree): Promise<TreeEntry | undefined> {
  return (await tree.list()).find(({ path }) => path === POLICY_PATH);
}

const contentsSchema = z.union([
  z.object({ encoding: z.literal("base64"), content: z.string() }),
  z.object({ type: z.string() }),
  z.array(z.unknown()),
]);

async function policyFile(api: RepositoryApi, query = {}): Promise<Buffer | undefined> {
  const file = await api.find(`contents/${POLICY_PATH}`, contentsSchema, query);
  if (!file || "content" in file) return file && Buffer.from(file.content, "base64");
  throw new ExpectedError(`${code(POLICY_PATH)} in ${code(`${api.owner}/${api.repo}`)} is not a file of up to 1 MiB.`);
}
