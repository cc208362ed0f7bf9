import { link } from "../../report/links.js";
import { groupBy } from "../../text/group.js";
import { code } from "../../text/quote.js";
import { findPull, isOpenAt, type Pull } from "../read/pull.js";
import {
  type AppApi,
  isAbout,
  isFinished,
  pullNumberOf,
  pullSubject,
  type Run,
  type RunResult,
  runsOn,
} from "./runs.js";

interface Sibling {
  pull: Pull;
  /** Its newest. */
  run: Run;
}

/**
 * Another open pull request on the same commit whose own verdict is a failure. Checks belong to commits, so without
 * this a pull request into a lax branch would turn one into a strict branch green.
 *
 * Call it after starting the own run. Of two racing jobs the later one, whose run counts, then sees the other, and
 * `fails` works out a verdict that is not stored yet.
 */
export async function failingSibling(
  api: AppApi,
  own: Pull,
  fails: (sibling: Pull, runs: Run[]) => Promise<boolean>,
): Promise<Sibling | undefined> {
  const runs = await runsOn(api, own.head.sha);
  for (const [number, [run]] of groupBy(runs, ({ external_id }) => pullNumberOf(external_id))) {
    if (number === undefined || number === own.number) continue;
    const pull = await findPull(api, number);
    if (!pull || !isOpenAt(pull, own.head.sha)) continue;
    const stored = isFinished(run) && isAbout(run, pullSubject(pull)) ? run.state?.conclusion : undefined;
    if (stored ? stored === "failure" : await fails(pull, runs)) return { pull, run };
  }
  return undefined;
}

export function failedBySibling(result: RunResult, { pull, run }: Sibling): RunResult {
  const other = `${link(`Pull request ${pull.number}`, pull.html_url)} into ${code(pull.base.ref)}`;
  const why = `❌ ${other} has the same head commit and ${link("does not pass", run.html_url ?? pull.html_url)}.`;
  const advice = "A commit has one check, so this one fails until that pull request passes or is closed.";
  return {
    ...result,
    conclusion: "failure",
    title: `Pull request ${pull.number} on the same commit does not pass`,
    summary: `${why} ${advice}\n\n${result.summary}`,
  };
}
