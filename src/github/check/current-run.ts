// The run that one job reports on. Opening and concluding it can both be repeated without further effect.
import { isDeepStrictEqual } from "node:util";
import { digestOf } from "../marker.js";
import { type RunState, readState, stateText } from "./run-state.js";
import {
  type AppApi,
  cancelRuns,
  concludeRun,
  isAbout,
  isFinished,
  type Run,
  type RunResult,
  restateRun,
  runsOf,
  type Subject,
  startRun,
} from "./runs.js";

/**
 * Takes over the run of an earlier attempt, or starts one. Without `force`, a finished run is kept too, so that its
 * verdict stands while the review is repeated.
 */
export async function openRun(api: AppApi, subject: Subject, runs: readonly Run[], { force = false }): Promise<Run> {
  const [newest] = runs;
  const keepsVerdict = newest?.state?.digest !== undefined && newest.conclusion !== "cancelled" && !force;
  const isKept = newest && isAbout(newest, subject) && (keepsVerdict || !isFinished(newest));
  const run = isKept ? newest : await startRun(api, subject);
  const others = runsOf(subject, runs).filter((other) => other !== run);
  await cancelRuns(api, others);
  return run;
}

/** Leaves a finished run as it is if it shows the same. */
export async function reportOn(api: AppApi, subject: Subject, run: Run, result: RunResult, facts: Partial<RunState>) {
  const digest = digestOf([result, facts.conclusion, facts.offer]);
  const state = { ...subject.state, ...facts, digest };
  const isSame = run.state?.digest === digest;
  if (isSame && isFinished(run)) {
    const kept = { ...state, acceptedBy: run.state?.acceptedBy };
    if (!isDeepStrictEqual(readState(stateText(kept)), run.state)) await restateRun(api, run, kept);
    return;
  }
  // Annotations cannot be taken back, so a different result needs a new run.
  const count = run.output.annotations_count;
  const hasNone = !count && run.state?.digest === undefined;
  const isUsable = !isFinished(run) && (hasNone || (isSame && typeof count === "number"));
  if (!isUsable) await cancelRuns(api, [run]);
  await concludeRun(api, isUsable ? run : await startRun(api, subject), result, state);
}
