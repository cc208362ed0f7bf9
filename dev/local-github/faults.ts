/** Those ending in `-after`, and `cut`, happen once the request has taken effect. */
export const TRANSIENT_FAULTS = ["error", "error-after", "reset", "reset-after", "cut"] as const;

export interface Fault {
  kind: (typeof TRANSIENT_FAULTS)[number] | "rate-limit" | "secondary-limit";
  /** Of an error. Default: 502. */
  status?: number;
  /** The wait that a limit names. Default: 1. */
  seconds?: number;
}

interface Rule {
  match: RegExp;
  times: number;
  action: Fault | (() => unknown);
}

/** Patterns are tested on lines such as `POST /repos/acme/shop/check-runs`. */
export class Faults {
  injected = 0;
  #rules: Rule[] = [];
  #refused: RegExp[] = [];
  #isLate?: (line: string) => boolean;
  #draw?: () => Fault | undefined;

  /** Fails the next `times` matching requests. */
  add(match: RegExp, { times = 1, ...fault }: Fault & { times?: number }): void {
    this.#rules.push({ match, times, action: fault });
  }

  /** Holds the next matching request until `work` is done, to change the world in the middle of a review. */
  before(match: RegExp, work: () => unknown): void {
    this.#rules.push({ match, times: 1, action: work });
  }

  /** Fails a share of all requests. */
  random({
    rate,
    seed = 1,
    kinds = TRANSIENT_FAULTS,
  }: {
    rate: number;
    seed?: number;
    kinds?: readonly Fault["kind"][];
  }) {
    const next = seeded(seed);
    this.#draw = () => (next() < rate ? { kind: kinds[Math.floor(next() * kinds.length)] ?? "error" } : undefined);
  }

  /** Answers 404 for a share of pull requests, commits, runs and comments, from the first request that names one. */
  lateNotFound({ rate, milliseconds, seed = 1 }: { rate: number; milliseconds: number; seed?: number }): void {
    const next = seeded(seed);
    const visibleFrom = new Map<string, number>();
    this.#isLate = (line) => {
      if (!/^(GET|PATCH) \/repos\/.*\/(\d+|[0-9a-f]{40})\b/.test(line)) return false;
      if (!visibleFrom.has(line)) visibleFrom.set(line, next() < rate ? Date.now() + milliseconds : 0);
      return Date.now() < (visibleFrom.get(line) ?? 0);
    };
  }

  /** Answers 422 to every request whose body matches, as GitHub does to content that it will not take. */
  refuse(body: RegExp): void {
    this.#refused.push(body);
  }

  clear(): void {
    this.#refused = [];
    this.#isLate = undefined;
    this.#rules = [];
    this.#draw = undefined;
  }

  async next(line: string, body: string): Promise<Fault | undefined> {
    const rule = this.#rules.find(({ match, times }) => times > 0 && match.test(line));
    if (rule) rule.times -= 1;
    const action = rule?.action ?? this.#statusFault(line, body) ?? this.#draw?.();
    if (typeof action === "function") await action();
    else if (action) this.injected += 1;
    return typeof action === "function" ? undefined : action;
  }

  #statusFault(line: string, body: string): Fault | undefined {
    if (this.#refused.some((pattern) => pattern.test(body))) return { kind: "error", status: 422 };
    return this.#isLate?.(line) ? { kind: "error", status: 404 } : undefined;
  }
}

/** Repeatable numbers from 0 to 1. */
export function seeded(seed: number): () => number {
  const modulus = 2 ** 31 - 1;
  let state = (seed * 1_000_003) % modulus || 1;
  return () => {
    state = (state * 48_271) % modulus;
    return state / modulus;
  };
}
