import { digestOf } from "../marker.js";
import { type CheckRuns, isAbout, isFinished, type Run, type RunResult, type Subject } from "./check-runs.js";
import type { RunState } from "./run-state.js";

/** The run that one job reports on. Opening and concluding it can both be repeated without a trace. */
export class CurrentRun {
  private constructor(
    readonly checks: CheckRuns,
    readonly subject: Subject,
    readonly run: Run,
  ) {}

  /** Takes over the run of an earlier attempt, or keeps a standing verdict while it is checked, or starts a run. */
  static async open(checks: CheckRuns, subject: Subject, runs: readonly Run[], force = false): Promise<CurrentRun> {
    const [newest] = runs;
    const stands = newest?.state?.digest !== undefined && newest.conclusion !== "cancelled" && !force;
    const kept = newest && isAbout(newest, subject) && (stands || !isFinished(newest)) ? newest : undefined;
    const run = kept ?? (await checks.start(subject));
    await checks.cancel(runs.filter((other) => other !== kept && other.external_id === subject.externalId));
    return new CurrentRun(checks, subject, run);
  }

  async conclude(result: Omit<RunResult, "state">, own: Pick<RunState, "conclusion" | "offer" | "commentsDue">) {
    const { checks, subject, run } = this;
    const digest = digestOf([result, own.conclusion, own.offer]);
    const state = { ...subject.state, ...own, digest };
    const isSame = run.state?.digest === digest;
    if (isSame && isFinished(run)) {
      if (run.state?.commentsDue !== own.commentsDue) {
        await checks.restate(run, { ...state, acceptedBy: run.state?.acceptedBy });
      }
      return;
    }
    // Annotations cannot be taken back, so a different result needs a new run.
    const count = run.output.annotations_count;
    const hasNone = !count && run.state?.digest === undefined;
    const isUsable = !isFinished(run) && (hasNone || (isSame && typeof count === "number"));
    if (!isUsable) await checks.cancel([run]);
    await checks.conclude(isUsable ? run : await checks.start(subject), { ...result, state });
  }

  cancel(): Promise<void> {
    return this.checks.cancel([this.run]);
  }
}
