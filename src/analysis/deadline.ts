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

/**
 * A script's timeout is the one way to stop synchronous code, a runaway pattern included, without paying for a worker.
 * The script is only a call of our own function: no repository text is ever run.
 */
export function deadlineGuard(milliseconds = MAX_ANALYSIS_MS): Guard {
  const sandbox = createContext({});
  const call = new Script("work()");
  let depth = 0;
  let current: TextBlob;

  return <T>(blob: TextBlob, work: () => T): T => {
    const outer = current;
    current = blob;
    if (depth > 0) {
      // No `finally`: after a throw, `current` must still name the blob at fault.
      const result = work();
      current = outer;
      return result;
    }
    depth += 1;
    sandbox.work = work;
    try {
      return call.runInContext(sandbox, { timeout: milliseconds }) as T;
    } catch (error) {
      const reason = limitBehind(error, milliseconds);
      throw reason ? new AnalysisLimit(current, reason) : error;
    } finally {
      depth = 0;
      sandbox.work = undefined;
    }
  };
}

function limitBehind(error: unknown, milliseconds: number): string | undefined {
  const overflows = error instanceof RangeError && /call stack/i.test(error.message);
  if (overflows || error instanceof NestedTooDeeply) return "it is nested too deeply to analyse";
  const timedOut = (error as NodeJS.ErrnoException | undefined)?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
  return timedOut ? `it takes over the limit of ${milliseconds / 1000} s to analyse` : undefined;
}
