/** Doubles from `baseMs` up to `mostMs`. The jitter keeps jobs that failed together from coming back together. */
export function backoffMs(failures: number, baseMs: number, mostMs: number): number {
  return Math.round(Math.min(baseMs * 2 ** (failures - 1), mostMs) * (0.5 + Math.random() / 2));
}
