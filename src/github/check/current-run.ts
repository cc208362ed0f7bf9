// The run that one job reports on. Opening and concluding it can both be repeated without a trace.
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
  type Subject,
  startRun,
} from "./runs.js";

export interface CurrentRun {
  run: Run;
  subject: Subject;
}

/** Takes over the run of an earlier attempt, or keeps a standing verdict while it is checked, or starts a run. */
export async function openRun(api: AppApi, subject: Subject, runs: readonly Run[], force = false): Promise<CurrentRun> {
  const [newest] = runs;
  const stands = newest?.state?.digest !== undefined && newest.conclusion !== "cancelled" && !force;
  const kept = newest && isAbout(newest, subject) && (stands || !isFinished(newest)) ? newest : undefined;
  const run = kept ?? (await startRun(api, subject));
  await cancelRuns(
    api,
    runs.filter((other) => other !== kept && other.external_id === subject.externalId),
  );
  return { run, subject };
}

/** Leaves a standing run as it is if it shows the same. */
export async function reportOn(api: AppApi, { run, subject }: CurrentRun, result: RunResult, facts: Partial<RunState>) {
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
