import type { Check } from "../check.js";
import { copiesByChange, copyFindings } from "./copies.js";
import { driftFindings } from "./drift.js";
import { staleOutputs } from "./stale-outputs.js";

export const copyDrift: Check = {
  id: "copy-drift",
  severity: "warning",
  inCommit: (repository) => copyFindings(repository),
  inChange(change) {
    const { before, after } = copiesByChange(change);
    return { before, after: [...after, ...driftFindings(change), ...staleOutputs(change)] };
  },
};
