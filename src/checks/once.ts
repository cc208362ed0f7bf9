import type { Change } from "./repository.js";

/** Like a snapshot's `memo`, for work that reads both sides: it is kept only when neither side lacked a blob. */
export function once<T>({ base, head }: Pick<Change, "base" | "head">, key: string, compute: () => T): T {
  const kept = head.snapshot.memo("once", () => new Map<string, unknown>());
  if (kept.has(key)) return kept.get(key) as T;
  const gaps = () => base.snapshot.gaps + head.snapshot.gaps;
  const gapsBefore = gaps();
  const value = compute();
  if (gaps() === gapsBefore) kept.set(key, value);
  return value;
}
