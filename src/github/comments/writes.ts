import type { RepositoryApi } from "../api.js";
import { classifyFailure } from "../failure.js";
import type { Write } from "./commenter.js";

/** Gives the errors of writes that GitHub refused for good, as on a locked conversation. Any other failure throws. */
export async function performWrites(api: RepositoryApi, writes: readonly Write[], pauseMs = 0): Promise<unknown[]> {
  const refusals: unknown[] = [];
  for (const [index, write] of writes.entries()) {
    if (index && pauseMs) await api.pause(pauseMs);
    try {
      await write();
    } catch (error) {
      if (classifyFailure(error).retry) throw error;
      refusals.push(error);
    }
  }
  return refusals;
}
