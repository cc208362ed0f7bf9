import { LRUCache } from "lru-cache";
import { parseDocument } from "yaml";
import { POLICY_PATH, type Policy } from "../../policy/policy.js";
import { memoryTree } from "../../tree/memory-tree.js";
import type { Tree, TreeEntry } from "../../tree/tree.js";
import type { RepositoryApi } from "../api.js";
import { ownerPolicy, ownPolicy } from "./policy-file.js";

// `isAdvisory` parses outside the workers, where nothing may take long.
const MOST_BYTES_UNGUARDED = 32_000;

interface PolicySource {
  /** Absent when the base's own policy is the one in force. */
  policyFrom?: Tree;
  /** The repository that the policy comes from, if it is another. */
  inheritedFrom?: string;
}

/** The policy at the tip of the base branch, so that no change can loosen its own gate; or else the owner's. */
export async function policySource(api: RepositoryApi, base: Tree, tip: Tree): Promise<PolicySource> {
  const [before, now] = await Promise.all([policyEntry(base), policyEntry(tip)]);
  const inherited = now ? undefined : await ownerPolicy(api);
  if (inherited) return { policyFrom: memoryTree({ [POLICY_PATH]: inherited.bytes }), inheritedFrom: inherited.from };
  return now?.id === before?.id && now?.kind !== "symlink" ? {} : { policyFrom: tip };
}

const lastModes = new LRUCache<string, Policy["mode"]>({ max: 10_000 });

export function rememberMode(api: RepositoryApi, branch: string, mode: Policy["mode"]): void {
  lastModes.set(api.cacheKey(branch), mode);
}

/**
 * Asked when a review has failed, so it needs no worker. If the policy cannot be read either, the last review's mode
 * counts, and without one the gate stays shut.
 */
export async function isAdvisory(api: RepositoryApi, branch: string): Promise<boolean> {
  return (await currentMode(api, branch).catch(() => lastModes.get(api.cacheKey(branch)))) === "advisory";
}

async function currentMode(api: RepositoryApi, branch: string): Promise<unknown> {
  const file = (await ownPolicy(api, branch)) ?? (await ownerPolicy(api))?.bytes;
  return parseDocument(new TextDecoder().decode(file?.subarray(0, MOST_BYTES_UNGUARDED))).get("mode");
}

async function policyEntry(tree: Tree): Promise<TreeEntry | undefined> {
  return (await tree.list()).find(({ path }) => path === POLICY_PATH);
}
