import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { Analyser } from "../../src/app/analyser.js";
import { ExpectedError } from "../../src/expected-error.js";
import { memoryTree, review } from "../../src/index.js";

function analyserWith(options = {}) {
  const analyser = new Analyser({ workers: 1, heapMb: 512, deadlineMs: 50_000, onAnalysed() {}, ...options });
  onTestFinished(() => analyser.close());
  return {
    review: (installation, base, head, policyFrom?) => analyser.analyse(installation, { base, head, policyFrom }),
  };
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
    const result = await analyser.review(1, base, head, policyFrom);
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
    for (const _push of [1, 2]) await analyser.review(1, { ...base, blobs }, { ...head, blobs });
    expect(batches).toEqual([2]);
  });

  test("has the main thread search the head", async () => {
    const [before, after] = ["def to_local_time(): pass\n", "\n"].map((source) =>
      memoryTree({ "CLAUDE.md": "Call `to_local_time()`.\n", "clock.py": source }),
    );
    const asked = [];
    const ruleOut = async (words) => {
      asked.push(words);
      return new Set();
    };
    const { findings } = await analyserWith().review(1, before, { ...after, ruleOut });
    expect([asked, findings]).toMatchObject([[["to_local_time"]], [{ check: "stale-name" }]]);
  });

  test("rejects with the very error of a failed read or listing", async () => {
    const error = Object.assign(new Error("Bad gateway"), { status: 502 });
    const fail = () => Promise.reject(error);
    const analyser = analyserWith();
    await expect(analyser.review(1, base, readingWith(head, fail))).rejects.toBe(error);
    await expect(analyser.review(1, base, { ...head, list: fail })).rejects.toBe(error);
  });

  test("stops at the deadline, names it, and goes on to the next review", async () => {
    const analyser = analyserWith({ deadlineMs: 2000 });
    const error = await analyser.review(1, base, stuck()).catch((error) => error);
    expect(error).toBeInstanceOf(ExpectedError);
    expect(error.message).toContain("limit of 2 s");
    expect((await analyser.review(1, base, base)).conclusion).toBe("success");
  });

  test("stops at the heap cap, names it, and goes on to the next review", async () => {
    const analyser = analyserWith({ heapMb: 48 });
    const rules = (file) => Array.from({ length: 30_000 }, (_, n) => `- Use \`tool${n}\` in ${file}.`).join("\n");
    const files = Array.from({ length: 40 }, (_, n) => [`.claude/rules/${n}.md`, rules(n)]);
    const error = await analyser.review(1, base, memoryTree(Object.fromEntries(files))).catch((error) => error);
    expect(error).toBeInstanceOf(ExpectedError);
    expect(error.message).toContain("48 MB");
    expect((await analyser.review(1, base, base)).conclusion).toBe("success");
  });

  test("starts no spare thread beside a review that is not slow", async () => {
    const analyser = analyserWith({ slowMs: 60_000 });
    const ended = [];
    const pausing = readingWith(head, (entries) => sleep(2000).then(() => head.blobs.read(entries)));
    await Promise.all([
      analyser.review(1, base, pausing).then(() => ended.push("first")),
      analyser.review(2, base, base).then(() => ended.push("second")),
    ]);
    expect(ended).toEqual(["first", "second"]);
  });

  test("keeps a thread free of an installation whose reviews hang", async () => {
    const analyser = analyserWith({ slowMs: 50 });
    for (const _pull of [1, 2, 3]) analyser.review(2, base, stuck()).catch(() => {});
    expect((await analyser.review(1, base, base)).conclusion).toBe("success");
  });
});
