// The judge's answers for one pull request, kept in the state of its check runs, which only the App can write.
import { deflateRawSync, inflateRawSync } from "node:zlib";
import type { Answers } from "../../judge/options.js";
import { type Answer, storedEntry } from "../../judge/stored-answer.js";
import type { PullPosition } from "../read/pull.js";
import { runsInHistory, type StoredRun } from "./run-history.js";
import { type AppApi, pullNumberOf } from "./runs.js";

// A run's text holds 65,535 characters, and the state grows by a third on its way there.
const MOST_CHARACTERS = 24_000;
const MOST_RUNS = 3;

export class RunAnswers implements Answers {
  /** Only those that this review has used, so that the state does not grow from push to push. */
  readonly #used = new Map<string, Answer>();
  #earlier?: Promise<Map<string, Answer>>;

  /** `find` gives what earlier reviews have packed, oldest first. It is called only if the judge has something to ask. */
  constructor(private readonly find: () => Promise<string[]>) {}

  async recall(keys: readonly string[]): Promise<Map<string, Answer>> {
    this.#earlier ??= this.find().then((packs) => new Map(packs.flatMap(unpack)));
    const earlier = await this.#earlier;
    for (const key of keys) {
      const answer = this.#used.get(key) ?? earlier.get(key);
      if (answer) this.#used.set(key, answer);
    }
    return new Map(this.#used);
  }

  keep(answers: ReadonlyMap<string, Answer>): void {
    for (const [key, answer] of answers) this.#used.set(key, answer);
  }

  /** Where they do not all fit, those with findings stay. */
  pack(): string | undefined {
    const entries = [...this.#used].sort(
      ([a, one], [b, other]) => Number(!one.claims) - Number(!other.claims) || (a < b ? -1 : 1),
    );
    for (let count = entries.length; count > 0; count = Math.floor(count * 0.8)) {
      const packed = deflateRawSync(JSON.stringify(entries.slice(0, count))).toString("base64");
      if (packed.length <= MOST_CHARACTERS) return packed;
    }
    return undefined;
  }
}

/** What the latest reviews of a pull request have packed: in `known` runs, or else on its earlier commits. */
export async function packsOf(api: AppApi, pull: PullPosition, known: readonly StoredRun[]): Promise<string[]> {
  const packsIn = (runs: readonly StoredRun[]) =>
    runs
      .filter((run) => pullNumberOf(run.external_id) === pull.number)
      .sort((a, b) => a.id - b.id)
      .flatMap(({ state }) => state?.judged ?? [])
      .slice(-MOST_RUNS);
  const packs = packsIn(known);
  return packs.length ? packs : packsIn(await runsInHistory(api, pull));
}

function unpack(packed: string): [string, Answer][] {
  try {
    const json = inflateRawSync(Buffer.from(packed, "base64")).toString();
    return storedEntry.array().parse(JSON.parse(json));
  } catch {
    return [];
  }
}
