import { createContext, Script } from "node:vm";
import { MAX_ANALYSIS_MS } from "../limits.js";
import { type Guard, NestedTooDeeply, type TextBlob } from "../snapshot/text-blob.js";

/** Work on one blob ran out of time or stack. */
export class AnalysisLimit extends Error {
  constructor(
    readonly blob: TextBlob,
    reason: string,
  ) {
    super(reason);
  }
}

class SharedTimerSpent extends Error {}

/**
 * A script's timeout is the one way to stop synchronous code, a runaway pattern included, without paying for a worker.
 * The script is only a call of our own function: no repository text is ever run.
 */
export class Deadline {
  readonly #sandbox = createContext({});
  readonly #call = new Script("work()");
  /** The innermost blob at work. No `finally` resets it, so after a throw it names the one at fault. */
  #current?: TextBlob;
  /** Until when work on a blob may start under the timer of its task. */
  #sharedUntil?: number;

  constructor(private readonly milliseconds = MAX_ANALYSIS_MS) {}

  readonly guard: Guard = (blob, work) => {
    const outer = this.#current;
    const tracked = () => {
      this.#current = blob;
      const result = work();
      this.#current = outer;
      return result;
    };
    if (outer) return tracked();
    if (this.#sharedUntil === undefined) return this.#timed(tracked, this.milliseconds);
    if (performance.now() > this.#sharedUntil) throw new SharedTimerSpent();
    return tracked();
  };

  /**
   * Each timer starts a thread, so the many short steps of a task share one. A task that turns out long runs again with
   * a timer for each step, which costs little since its analyses are cached.
   */
  task<T>(work: () => T): T {
    const sharedMs = this.milliseconds / 10;
    this.#sharedUntil = performance.now() + sharedMs;
    try {
      return this.#timed(work, this.milliseconds + sharedMs);
    } catch (error) {
      if (!(error instanceof SharedTimerSpent || isTimeout(error))) throw error;
    } finally {
      this.#sharedUntil = undefined;
    }
    return work();
  }

  #timed<T>(work: () => T, timeout: number): T {
    this.#sandbox.work = work;
    try {
      return this.#call.runInContext(this.#sandbox, { timeout: Math.ceil(timeout) }) as T;
    } catch (error) {
      const reason = this.#limitBehind(error);
      throw reason && this.#current ? new AnalysisLimit(this.#current, reason) : error;
    } finally {
      this.#current = undefined;
      this.#sandbox.work = undefined;
    }
  }

  #limitBehind(error: unknown): string | undefined {
    const overflows = error instanceof RangeError && /call stack/i.test(error.message);
    if (overflows || error instanceof NestedTooDeeply) return "it is nested too deeply to analyse";
    return isTimeout(error) ? `it takes over the limit of ${this.milliseconds / 1000} s to analyse` : undefined;
  }
}

function isTimeout(error: unknown): boolean {
  return (error as NodeJS.ErrnoException | undefined)?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
}
