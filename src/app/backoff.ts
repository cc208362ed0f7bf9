import type { Failure } from "../github/failure.js";

const LONGEST_SLOWDOWN_MS = 15 * 60_000;

/** Doubles from `baseMs` up to `mostMs`. The jitter keeps jobs that failed together from coming back together. */
export function backoffMs(failures: number, baseMs: number, mostMs: number): number {
  return Math.round(Math.min(baseMs * 2 ** (failures - 1), mostMs) * (0.5 + Math.random() / 2));
}

/** The wait that GitHub names, doubled for each further time that a secondary limit is met, as it asks. */
export function limitWaitMs({ waitMs = 0, isSecondaryLimit }: Partial<Failure>, timesMet: number): number {
  return isSecondaryLimit ? Math.max(waitMs, Math.min(waitMs * 2 ** (timesMet - 1), LONGEST_SLOWDOWN_MS)) : waitMs;
}
