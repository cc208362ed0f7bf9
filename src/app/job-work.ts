import { giveUp } from "../github/give-up.js";
import type { Job } from "../github/job.js";
import type { JobContext } from "../github/job-context.js";
import { runJob } from "../github/run-job.js";
import type { Analyser } from "./analysis/analyser.js";
import type { GitHubApp } from "./github-app.js";
import type { Logger } from "./log.js";

export interface JobWork {
  /** Runs the job, queues what follows from it, and gives its outcome. */
  run(job: Job, delivery: string, log: Logger): Promise<string>;
  giveUp(job: Job, cause: string, log: Logger): Promise<void>;
  forgetToken(installationId: number): void;
}

interface Parts {
  github: GitHubApp;
  analyser: Analyser;
  writePauseMs: number;
  enqueue(job: Job, delivery: string): Promise<void>;
}

/** Joins the GitHub adapter to the App's clients and worker threads. */
export function jobWork({ github, analyser, writePauseMs, enqueue }: Parts): JobWork {
  const contextOf = async (job: Job, log: Logger): Promise<JobContext> => ({
    octokit: await github.client(job.installationId),
    app: await github.identity(),
    analyse: (base, head, { policyFrom }) => analyser.review(`${job.owner}/${job.repo}`, base, head, policyFrom),
    writePauseMs,
    log,
  });
  return {
    async run(job, delivery, log) {
      const { outcome, next } = await runJob(job, await contextOf(job, log));
      for (const following of next) await enqueue(following, delivery);
      return outcome;
    },
    giveUp: async (job, cause, log) => giveUp(job, cause, await contextOf(job, log)),
    forgetToken: (installationId) => github.forgetToken(installationId),
  };
}
