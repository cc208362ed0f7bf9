import { type Links, pathInUrl } from "../../report/links.js";
import type { Client, RepositoryApi } from "../client.js";
import { absentOn } from "../failure.js";

/** Where a pull request stands. `base.sha` is left out: it is neither the tip of the branch nor the merge base. */
export interface PullPosition {
  number: number;
  head: { sha: string };
  base: { ref: string };
  stack?: { base: { ref: string } } | null;
}

/** The part of GitHub's answer that a review uses. Servers differ in the optional fields. */
export interface Pull extends PullPosition {
  state: string;
  base: { ref: string; repo?: { html_url?: string } };
  updated_at?: string;
  html_url?: string;
  user?: { login: string } | null;
  review_comments?: number;
}

export async function readPull({ octokit, repo }: RepositoryApi, number: number): Promise<Pull> {
  return (await octokit.rest.pulls.get({ ...repo, pull_number: number })).data;
}

/** For another pull request than the job's own. GitHub deletes some, such as spam. */
export function findPull(api: RepositoryApi, number: number): Promise<Pull | undefined> {
  return absentOn([404], readPull(api, number));
}

/** Newest first, by the time of `sort`. */
export async function* openPulls({ octokit, repo }: RepositoryApi, sort: "created" | "updated") {
  const query = { ...repo, state: "open", sort, direction: "desc", per_page: 100 } as const;
  for await (const { data } of octokit.paginate.iterator(octokit.rest.pulls.list, query)) yield* data;
}

/** Those of the client's installation that are not archived. */
export async function liveRepositories(octokit: Client) {
  const all = await octokit.paginate(octokit.rest.apps.listReposAccessibleToInstallation, { per_page: 100 });
  return all.filter(({ archived }) => !archived);
}

/** Every layer of a stack is gated by the branch under the stack, since the layers below it are its author's. */
export function policyBranchOf({ base, stack }: PullPosition): string {
  return stack?.base.ref ?? base.ref;
}

export function isOpenAt(pull: Pull, sha: string): boolean {
  return pull.state === "open" && pull.head.sha === sha;
}

/** Whether it has been closed, pushed to or given another base since it was read. */
export async function hasMoved(api: RepositoryApi, pull: Pull): Promise<boolean> {
  const now = await readPull(api, pull.number);
  return !isOpenAt(now, pull.head.sha) || now.base.ref !== pull.base.ref;
}

export async function tipOf({ octokit, repo }: RepositoryApi, branch: string): Promise<string> {
  return (await octokit.rest.git.getRef({ ...repo, ref: `heads/${branch}` })).data.object.sha;
}

/** Through the base repository, which holds a fork's commits too and outlives the fork. */
export function linksOf({ docsUrl }: Pick<Links, "docsUrl">, { base, head }: Pull, sha = head.sha): Links {
  const files = base.repo?.html_url && `${base.repo.html_url}/blob`;
  return { docsUrl, headUrl: files && `${files}/${sha}`, baseUrl: files && `${files}/${pathInUrl(base.ref)}` };
}
