import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { Analyser } from "../../src/app/analysis/analyser.js";
import { WorkerPool } from "../../src/app/analysis/worker-pool.js";
import { ExpectedError } from "../../src/expected-error.js";
import { memoryTree, review } from "../../src/index.js";
import { stubServer } from "./support/fixtures.js";

function analyserWith(options = {}) {
  const analyser = new Analyser({ workers: 1, heapMb: 512, deadlineMs: 50_000, onAnalysed() {}, ...options });
  onTestFinished(() => analyser.close());
  return analyser;
}

const base = memoryTree({ "CLAUDE.md": "Run the tests.\n" });
const head = memoryTree({ "CLAUDE.md": "Run the tests.\n\n@./docs/missing.md\n" });
const readingWith = (tree, read) => ({ list: tree.list, blobs: { read } });
const stuck = () => readingWith(memoryTree({ "CLAUDE.md": "Never arrives." }), () => new Promise(() => {}));

describe("the analyser", () => {
  test("gives the library's review, under the policy of another tree", async () => {
    const times = [];
    const analyser = analyserWith({ onAnalysed: (milliseconds) => times.push(milliseconds) });
    const policyFrom = memoryTree({ ".github/context-review.yml": "mode: advisory\n" });
    const result = await analyser.review("acme/app", base, head, policyFrom);
    expect(result).toEqual(await review(base, head, { policyFrom }));
    expect(result.policy.mode).toBe("advisory");
    expect(times).toEqual([expect.any(Number)]);
  });

  test("reads trees that share a source in one batch, and no blob twice", async () => {
    const batches = [];
    const blobs = {
      async read(entries) {
        batches.push(entries.length);
        return new Map([...(await base.blobs.read(entries)), ...(await head.blobs.read(entries))]);
      },
    };
    const analyser = analyserWith();
    for (const _push of [1, 2]) await analyser.review("acme/app", { ...base, blobs }, { ...head, blobs });
    expect(batches).toEqual([2]);
  });

  test("rejects with the very error of a failed read or listing", async () => {
    const error = Object.assign(new Error("Bad gateway"), { status: 502 });
    const fail = () => Promise.reject(error);
    const analyser = analyserWith();
    await expect(analyser.review("acme/app", base, readingWith(head, fail))).rejects.toBe(error);
    await expect(analyser.review("acme/app", base, { ...head, list: fail })).rejects.toBe(error);
  });

  test("asks the judge once, whichever thread wants to know", async () => {
    const judge = await stubServer(() => ({ body: { choices: [{ message: { content: '{"conflicts":[]}' } }] } }));
    const files = { ".github/context-review.yml": "judge: true\n", "CLAUDE.md": "Keep functions short.\n" };
    const trees = [files, { ...files, "CLAUDE.md": "Keep functions short.\n\nWrite one long function.\n" }].map(
      memoryTree,
    );
    const analyser = analyserWith({ workers: 2, judge: { url: judge.url, model: "stub" } });
    const reviews = await Promise.all(["one", "other"].map((repository) => analyser.review(repository, ...trees)));
    expect(reviews.map(({ notes }) => notes)).toEqual([[], []]);
    expect(judge.requests.map(({ call }) => call)).toEqual(["POST /chat/completions"]);
  });

  test("stops at the deadline, names it, and goes on to the next review", async () => {
    const analyser = analyserWith({ deadlineMs: 5000 });
    const error = await analyser.review("acme/app", base, stuck()).catch((error) => error);
    expect(error).toBeInstanceOf(ExpectedError);
    expect(error.message).toContain("limit of 5 s");
    expect((await analyser.review("acme/app", base, base)).conclusion).toBe("success");
  });

  test("stops at the heap cap, names it, and goes on to the next review", async () => {
    const analyser = analyserWith({ heapMb: 48 });
    const rules = (file) => Array.from({ length: 30_000 }, (_, n) => `- Use \`tool${n}\` in ${file}.`).join("\n");
    const files = Array.from({ length: 40 }, (_, n) => [`.claude/rules/${n}.md`, rules(n)]);
    const error = await analyser
      .review("acme/app", base, memoryTree(Object.fromEntries(files)))
      .catch((error) => error);
    expect(error).toBeInstanceOf(ExpectedError);
    expect(error.message).toContain("48 MB");
    expect((await analyser.review("acme/app", base, base)).conclusion).toBe("success");
  });

  test("finishes a review while slow ones hold every worker", async () => {
    const analyser = analyserWith({ slowMs: 50 });
    for (const repository of ["slow/one", "slow/two"]) analyser.review(repository, base, stuck()).catch(() => {});
    expect((await analyser.review("acme/app", base, base)).conclusion).toBe("success");
  });
});

describe("the worker pool", () => {
  function poolWith(options) {
    const pool = new WorkerPool({ heapMb: 256, ...options });
    onTestFinished(() => pool.close());
    return (repository, milliseconds = 0) => pool.use(repository, (worker) => sleep(milliseconds, worker));
  }

  test("sends a repository back to the worker that served it", async () => {
    const workerFor = poolWith({ workers: 2 });
    const [one, other] = await Promise.all([workerFor("one"), workerFor("other")]);
    expect(one).not.toBe(other);
    for (const repository of ["other", "other", "one", "one", "other"]) {
      expect((await workerFor(repository)) === (repository === "one" ? one : other)).toBe(true);
    }
  });

  test("starts no more workers than it may, and shrinks again after a slow task", async () => {
    const workerFor = poolWith({ workers: 1, slowMs: 150, lingerMs: 10 });
    const distinct = async (tasks) => new Set(await Promise.all(tasks)).size;
    expect(await distinct([workerFor("a"), workerFor("b"), workerFor("c")])).toBe(1);
    expect(await distinct([workerFor("a", 2000), workerFor("b")])).toBe(2);
    await sleep(50);
    expect(await distinct([workerFor("a"), workerFor("b"), workerFor("c")])).toBe(1);
  });
});
