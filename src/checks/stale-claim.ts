import type { Check } from "./check.js";

/** A statement that the changed code makes false. Only the judge reports it: see src/review/consult-judge.ts. */
export const staleClaim: Check = { id: "stale-claim", severity: "warning" };
