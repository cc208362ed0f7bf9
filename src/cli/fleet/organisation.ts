import { setTimeout as sleep } from "node:timers/promises";
import { ExpectedError } from "../../expected-error.js";
import { createReadCache } from "../../github/client.js";
import { absentOn, backoffMs, classifyFailure, limitWaitMs } from "../../github/failure.js";
import { isOwnerRepository, ownerPolicy } from "../../github/read/policy.js";
import { tipOf } from "../../github/read/pull.js";
import { ApiTrees } from "../../github/read/trees.js";
import { profile } from "../../review/fleet.js";
import type { OrgPolicy } from "../../review/read-policy.js";
import { code } from "../../text/quote.js";
import { plural } from "../../text/wording.js";
import { causeOf, tokenClient } from "../github-token.js";
import type { Host } from "../host.js";
import { printRemark } from "../output.js";
import type { Member } from "./member.js";

const ACCESS = "read access to the contents of the organisation's repositories";
const MOST_FAULTS = 3;
const MOST_WAITS = 12;

/** The organisation's repositories that the token can see, archived ones apart, each at its default branch. */
export async function membersOf(org: string, host: Host, orgPolicy?: OrgPolicy): Promise<Member[]> {
  const octokit = await tokenClient(host);
  const cache = createReadCache();
  const apiFor = (repo: string) => ({ octokit, cache, repo: { owner: org, repo } });
  const retrying = <T>(work: () => Promise<T>) => withRetries(work, host);

  const listed = await retrying(() =>
    absentOn([404], octokit.paginate(octokit.rest.repos.listForOrg, { org, per_page: 100 })),
  );
  if (!listed) throw new ExpectedError(`The organisation ${code(org)} does not exist, or the token cannot see it.`);
  const headOf = ({ name, default_branch: branch = "main" }: (typeof listed)[number]) =>
    retrying(() => absentOn([409], tipOf(apiFor(name), branch)));

  // The owner's policy is known by its repository's head, so a run that audits nothing need not read it.
  const ownerRepository = orgPolicy ? undefined : listed.find(({ name }) => isOwnerRepository(name));
  const policyHead = ownerRepository && (await headOf(ownerRepository));
  let owners: Promise<OrgPolicy | undefined> | undefined;
  const policyFor = async (name: string) => {
    if (!policyHead || name === ownerRepository.name) return orgPolicy;
    owners ??= retrying(() => ownerPolicy(apiFor(name)));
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
        return { key: [url, commit, policyHead], profile: () => retrying(audited) };
      },
    }));
}

/** Sits out rate limits and repeats after a passing fault. What was read before it comes from the cache. */
async function withRetries<T>(work: () => Promise<T>, host: Host): Promise<T> {
  for (let [faults, waits] = [0, 0]; ; ) {
    try {
      return await work();
    } catch (error) {
      const failure = classifyFailure(error);
      if (failure.kind === "rate-limit" && waits < MOST_WAITS) {
        const pauseMs = limitWaitMs(failure, ++waits);
        const minutes = plural(Math.ceil(pauseMs / 60_000), "minute");
        if (pauseMs > 10_000) printRemark(host, `waiting ${minutes} for GitHub's rate limit.`);
        await sleep(pauseMs);
      } else if (failure.kind === "unavailable" && faults < MOST_FAULTS) {
        await sleep(Math.max(failure.waitMs ?? 0, backoffMs(++faults, 250, 1000)));
      } else throw new ExpectedError(causeOf(error, ACCESS));
    }
  }
}
