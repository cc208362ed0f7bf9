import { setTimeout as sleep } from "node:timers/promises";
import { ExpectedError } from "../../expected-error.js";
import { createReadCache } from "../../github/client.js";
import { absentOn, classifyFailure } from "../../github/failure.js";
import { isOwnerRepository, ownerPolicy } from "../../github/read/policy.js";
import { tipOf } from "../../github/read/pull.js";
import { ApiTrees } from "../../github/read/trees.js";
import { profile } from "../../review/fleet.js";
import type { OrgPolicy } from "../../review/read-policy.js";
import { code } from "../../text/quote.js";
import { plural } from "../../text/wording.js";
import { apiAddress, causeOf, tokenClient } from "../github-token.js";
import type { Host } from "../host.js";
import { printRemark } from "../output.js";
import type { Member } from "./member.js";

const ACCESS = "read access to the contents of the organisation's repositories";
const MOST_FAULTS = 3;
const MOST_WAITS = 12;

/** The organisation's repositories that the token can see, archived ones apart, each at its default branch. */
export async function membersOf(org: string, host: Host, orgPolicy?: OrgPolicy): Promise<Member[]> {
  const octokit = await tokenClient(host, apiAddress(host.env.GITHUB_API_URL).href);
  const cache = createReadCache();
  const apiFor = (repo: string) => ({ octokit, cache, repo: { owner: org, repo } });
  const patiently = <T>(work: () => Promise<T>) => withRetries(work, (remark) => printRemark(host, remark));

  const listed = await patiently(() =>
    absentOn([404], octokit.paginate(octokit.rest.repos.listForOrg, { org, per_page: 100 })),
  );
  if (!listed) throw new ExpectedError(`The organisation ${code(org)} does not exist, or the token cannot see it.`);
  const headOf = ({ name, default_branch: branch = "main" }: (typeof listed)[number]) =>
    patiently(() => absentOn([409], tipOf(apiFor(name), branch)));

  // The owner's policy is known by its repository's head, so a run that audits nothing need not read it.
  const home = orgPolicy ? undefined : listed.find(({ name }) => isOwnerRepository(name));
  const policyHead = home && (await headOf(home));
  let owners: Promise<OrgPolicy | undefined> | undefined;
  const policyFor = async (name: string) => {
    if (!policyHead || name === home.name) return orgPolicy;
    owners ??= patiently(() => ownerPolicy(apiFor(name)));
    return owners;
  };

  return listed
    .filter(({ archived }) => !archived)
    .map((repository) => ({
      name: repository.full_name,
      async open() {
        const { name, html_url: url } = repository;
        const commit = await headOf(repository);
        if (!commit) throw new ExpectedError("It has no commit.");
        const audited = async () =>
          profile(await new ApiTrees(apiFor(name)).at(commit), { commit, orgPolicy: await policyFor(name) });
        return { key: [url, commit, policyHead], profile: () => patiently(audited) };
      },
    }));
}

/** Sits out rate limits and repeats after a passing fault. What was read before it comes from the cache. */
async function withRetries<T>(work: () => Promise<T>, remark: (text: string) => void): Promise<T> {
  for (let [faults, waits] = [0, 0]; ; ) {
    try {
      return await work();
    } catch (error) {
      const { kind, waitMs = 0, isSecondaryLimit } = classifyFailure(error);
      if (kind === "rate-limit" && waits < MOST_WAITS) {
        const pauseMs = waitMs * (isSecondaryLimit ? waits + 1 : 1);
        waits += 1;
        if (pauseMs > 10_000)
          remark(`waiting ${plural(Math.ceil(pauseMs / 60_000), "minute")} for GitHub's rate limit.`);
        await sleep(pauseMs);
      } else if (kind === "unavailable" && faults < MOST_FAULTS) await sleep(Math.max(waitMs, 250 * 2 ** faults++));
      else throw new ExpectedError(causeOf(error, ACCESS));
    }
  }
}
