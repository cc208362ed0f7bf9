import { ExpectedError } from "../expected-error.js";
import { judgeEndpointFrom } from "../judge/endpoint.js";
import type { ReviewOptions } from "../review/review.js";
import type { Host } from "./host.js";

/** With `--judge`, the endpoint that the environment names. The flag counts as the repository's consent too. */
export function judgeFor({ env }: Host, { judge }: { judge?: boolean }): ReviewOptions["judge"] {
  if (!judge) return undefined;
  const endpoint = judgeEndpointFrom(env);
  if (!endpoint) throw new ExpectedError("`--judge` needs a model. Set JUDGE_URL and JUDGE_MODEL.");
  return { ...endpoint, always: true };
}
