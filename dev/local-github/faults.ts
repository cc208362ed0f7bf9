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
    const modulus = 2 ** 31 - 1;
    let state = (seed * 1_000_003) % modulus || 1;
    const next = () => {
      state = (state * 48_271) % modulus;
      return state / modulus;
    };
    this.#draw = () => (next() < rate ? { kind: kinds[Math.floor(next() * kinds.length)] ?? "error" } : undefined);
  }

  clear(): void {
    this.#rules = [];
    this.#draw = undefined;
  }

  async next(line: string): Promise<Fault | undefined> {
    const rule = this.#rules.find(({ match, times }) => times > 0 && match.test(line));
    if (rule) rule.times -= 1;
    const action = rule?.action ?? this.#draw?.();
    if (typeof action === "function") await action();
    else if (action) this.injected += 1;
    return typeof action === "function" ? undefined : action;
  }
}
