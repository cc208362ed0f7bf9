/** How far the reading of one review has come. All its snapshots share this. */
export interface Progress {
  /** Rises whenever work meets something that is not fetched, so work is complete if it leaves this unchanged. */
  gaps: number;
  /** Rises with each batch that is fetched. */
  round: number;
  /** Rises when a blob is set aside as unread, after which nothing computed so far holds. */
  attempt: number;
}

export function noProgress(): Progress {
  return { gaps: 0, round: 0, attempt: 0 };
}

/** Computes a value once for each key. */
export type Memo = <T>(key: unknown, compute: () => T) => T;

interface Kept {
  value: unknown;
  attempt: number;
  /** The round in which it met a gap. */
  incompleteIn?: number;
}

/** The one cache of the core, on blobs, snapshots and changes. A value that met a gap lasts only until the next fetch. */
export function createMemo(progress = noProgress()): Memo {
  const values = new Map<unknown, Kept>();
  return <T>(key: unknown, compute: () => T): T => {
    const { gaps, round, attempt } = progress;
    const kept = values.get(key);
    if (kept?.attempt === attempt && (kept.incompleteIn ?? round) === round) {
      if (kept.incompleteIn !== undefined) progress.gaps += 1;
      return kept.value as T;
    }
    const value = compute();
    values.set(key, { value, attempt, incompleteIn: progress.gaps === gaps ? undefined : round });
    return value;
  };
}
