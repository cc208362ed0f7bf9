export interface Place {
  /** The tasks of one lane run one at a time, oldest first, on all replicas together. */
  lane: string;
  /** Groups take turns, and no group gets more than half of a replica's slots. */
  group: string;
}

export interface Task<Body> extends Place {
  /** A task replaces the one of the same name that waits in its lane, and goes to the back. */
  name: string;
  /** Plain JSON. */
  body: Body;
}

export interface Retry<Body> {
  body: Body;
  afterMs: number;
  /** Nothing else of this group starts until then either. */
  holdGroup?: boolean;
}

/** Runs one task and never rejects. `crashes` counts the replicas that died while they worked on this lane. */
export type Handler<Body> = (body: Body, crashes: number) => Promise<Retry<Body> | undefined>;

export interface Queue<Body> {
  /** Resolves once the task is stored. With `ifEmpty`, a lane that already has work is left as it is. */
  add(task: Task<Body>, options?: { ifEmpty?: boolean }): Promise<void>;
  /** Forgets a lane's tasks. One that is running goes on, but is not retried. */
  drop(place: Place): Promise<void>;
  /** How many lanes have work waiting, delayed or running. */
  depth(): Promise<number>;
  isReachable(): Promise<boolean>;
  /** True for only one of the replicas that ask within `milliseconds`. */
  claim(name: string, milliseconds: number): Promise<boolean>;
  /** Adds to a count that all replicas share, and gives its total. It is forgotten `milliseconds` after its last use. */
  tally(name: string, amount: number, milliseconds: number): Promise<number>;
  /** Finishes the work that no other replica could take over, within `milliseconds`. False if some is left. */
  close(milliseconds: number): Promise<boolean>;
}

export function slotsPerGroup(concurrency: number): number {
  return Math.ceil(concurrency / 2);
}
