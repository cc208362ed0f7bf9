import type { JobContext } from "./job-context.js";

export async function lacksVerdict(
  _repository: { owner: string; repo: string },
  _pull: { number: number; head: { sha: string }; base: { ref: string } },
  _context: Pick<JobContext, "octokit" | "app" | "signal">,
): Promise<boolean> {
  throw new Error("provisional");
}
