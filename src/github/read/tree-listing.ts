import { createHash } from "node:crypto";
import * as z from "zod";
import { groupBy } from "../../text/group.js";
import { folderOf, nameOf } from "../../text/paths.js";
import { algorithmOf } from "../../tree/blob-id.js";
import { entryOf } from "../../tree/git-raw-diff.js";
import type { TreeEntry } from "../../tree/tree.js";
import { checked, type RepositoryApi } from "../client.js";

const listingSchema = z.object({
  truncated: z.boolean(),
  tree: z.array(
    z.object({ path: z.string(), mode: z.string(), type: z.string(), sha: z.string(), size: z.number().nullish() }),
  ),
});

export type Listing = z.infer<typeof listingSchema>;
type Item = Listing["tree"][number];

/** `treeish` is a tree, a commit or a branch. */
export async function listTree(
  { octokit, repo }: RepositoryApi,
  treeish: string,
  options: { recursive?: "1"; request?: object } = {},
): Promise<Listing> {
  return checked(listingSchema, (await octokit.rest.git.getTree({ ...repo, tree_sha: treeish, ...options })).data);
}

/** The id of a tree with these items directly in it. */
export function treeId(items: readonly Item[], algorithm: "sha1" | "sha256"): string {
  const rows = items
    .map((item) => ({ item, order: Buffer.from(nameOf(item.path) + (item.type === "tree" ? "/" : "")) }))
    .sort((a, b) => Buffer.compare(a.order, b.order))
    .flatMap(({ item }) => [Buffer.from(`${Number(item.mode)} ${nameOf(item.path)}\0`), Buffer.from(item.sha, "hex")]);
  const body = Buffer.concat(rows);
  return createHash(algorithm).update(`tree ${body.length}\0`).update(body).digest("hex");
}

export function entriesOf(items: readonly Item[]): TreeEntry[] {
  return items
    .filter(({ type }) => type !== "tree")
    .map(({ path, mode, sha, size }) => ({ ...entryOf(path, mode, sha), size: size ?? undefined }));
}

/**
 * Gives everything below a folder if a truncated listing holds it whole. GitHub does not say where it cut, but a
 * folder's id is the hash of its items.
 */
export function completeFolders({ tree }: Listing): (folder: Item) => Item[] | undefined {
  const children = groupBy(tree, ({ path }) => folderOf(path));
  return function below({ path, sha }: Item): Item[] | undefined {
    const items = children.get(path) ?? [];
    if (treeId(items, algorithmOf(sha)) !== sha) return undefined;
    const parts = items.map((item) => (item.type === "tree" ? below(item) : [item]));
    return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
  };
}
