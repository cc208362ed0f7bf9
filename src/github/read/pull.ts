import { z } from "zod";
import { ExpectedError } from "../../expected-error.js";
import type { Links } from "../../report/links.js";
import { code } from "../../text/quote.js";
import { inUrl, type RepositoryApi } from "../api.js";

const pullSchema = z.object({
  number: z.int(),
  state: z.string(),
  html_url: z.string().nullish(),
  user: z.object({ login: z.string() }).nullish(),
  head: z.object({ sha: z.string() }),
  // `base.sha` is left out on purpose: it is neither the tip of the branch nor the merge base.
  base: z.object({ ref: z.string(), repo: z.object({ html_url: z.string().nullish() }).nullish() }),
  review_comments: z.int().nullish(),
});

export type Pull = z.infer<typeof pullSchema>;

export function readPull(api: RepositoryApi, number: number): Promise<Pull> {
  return api.get(`pulls/${number}`, pullSchema);
}

/** For another pull request than the job's own. GitHub deletes some, such as spam. */
export function findPull(api: RepositoryApi, number: number): Promise<Pull | undefined> {
  return api.find(`pulls/${number}`, pullSchema);
}

export function isOpenAt(pull: Pull, sha: string): boolean {
  return pull.state === "open" && pull.head.sha === sha;
}

/** Whether it has been closed, pushed to or given another base since it was read. */
export async function hasMoved(api: RepositoryApi, pull: Pull): Promise<boolean> {
  const now = await readPull(api, pull.number);
  return !isOpenAt(now, pull.head.sha) || now.base.ref !== pull.base.ref;
}

export async function tipOf(api: RepositoryApi, branch: string): Promise<string> {
  const ref = await api.find(`git/ref/heads/${inUrl(branch)}`, z.object({ object: z.object({ sha: z.string() }) }));
  if (!ref) throw new ExpectedError(`GitHub did not find the base branch ${code(branch)}.`);
  return ref.object.sha;
}

/** Through the base repository, which holds a fork's commits too and outlives the fork. */
export function linksOf({ base, head }: Pull, sha = head.sha): Links {
  return base.repo?.html_url ? { headUrl: `${base.repo.html_url}/blob/${sha}` } : {};
}
