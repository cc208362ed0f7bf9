import fc from "fast-check";
import { expect, test } from "vitest";
import { changedFiles, hunkShowing } from "../../dev/local-github/diff.js";
import { readState, stateText } from "../../src/github/check/run-state.js";
import { PullDiff } from "../../src/github/comments/pull-diff.js";
import { jobKey, lockKey, parseJob } from "../../src/github/job.js";
import { readMarker } from "../../src/github/marker.js";
import { world } from "./world.js";

const SEEDED = { seed: 1, numRuns: 300 };
const anyText = fc.string({ unit: "binary" });
const runText = (version, json) => `<!-- context-review:${version} run ${Buffer.from(json).toString("base64url")} -->`;

// What version 1 has left on GitHub and in queues. Add cases for later versions and change none of these.
test("reads the state of version 1", () => {
  const json =
    '{"base":"main","conclusion":"failure","offer":{"to":"writers","blockers":{"0a":12}},"acceptedBy":"dana"}';
  expect(readState(runText(1, json))).toEqual(JSON.parse(json));
  expect(readMarker("summary", "<!-- context-review:1 summary -->\n\nText")).toEqual([]);
  expect(readMarker("summary", "<!-- context-review:1 summary 0a1b 2c3d -->")).toEqual(["0a1b", "2c3d"]);
  expect(readMarker("finding", "<!-- context-review:1 finding 0a fixed -->")).toEqual(["0a", "fixed"]);
  const job = { version: 1, installationId: 1, owner: "acme", repo: "shop", kind: "review", number: 2 };
  expect(parseJob(job)).toEqual(job);
  expect(() => parseJob({ ...job, version: 2 })).toThrow("later release");
});

test("reads what it knows of a later version's state", () => {
  expect(readState(runText(2, '{"base":"main","added":true}'))).toEqual({ base: "main" });
});

test("a marker counts only at the very start, and for its own kind", () => {
  expect(readMarker("summary", "Quoted: <!-- context-review:1 summary -->")).toBeUndefined();
  expect(readMarker("summary", "\n<!-- context-review:1 summary -->")).toBeUndefined();
  expect(readMarker("summary", "<!-- context-review:1 finding 0a -->")).toBeUndefined();
});

test("state survives any branch name, and no text makes the reader throw", () => {
  const roundTrip = (base) => readState(stateText({ base }))?.base === base;
  fc.assert(fc.property(anyText, roundTrip), SEEDED);
  const isRefused = (text) => !readState(text) && !readState(runText(1, text));
  fc.assert(fc.property(anyText, isRefused), SEEDED);
});

test("a click shares its pull request's lock, but no other job can stand for it", () => {
  const review = { version: 1, installationId: 1, owner: "acme", repo: "shop", kind: "review", number: 2 };
  const accept = { ...review, owner: "Acme", kind: "accept", checkRunId: 3, user: "dana" };
  const jobs = [review, { ...review, force: true }, { ...review, quiet: true }, accept];
  expect([new Set(jobs.map(lockKey)).size, new Set(jobs.map(jobKey)).size]).toEqual([1, 4]);
});

test("anchors exactly the lines that git's patch shows", async () => {
  const { git } = (await world()).repository;
  const line = fc.constantFrom("a", "b", "c", "", "@@ -1,99 +1,99 @@", "+", "-", "\\", "x\r");
  const lines = fc.array(line, { maxLength: 40, size: "max" });
  const agrees = async (before, at, inserted) => {
    const base = await git.commit(undefined, { file: before.join("\n") });
    const head = await git.commit(base, { file: before.toSpliced(at, 2, ...inserted.slice(0, 3)).join("\n") });
    const files = await changedFiles(git, base, head);
    const diff = new PullDiff(files);
    for (const side of ["LEFT", "RIGHT"]) {
      for (let n = 0; n < 46; n += 1) {
        expect(Boolean(diff.lines("file", side, n))).toBe(Boolean(hunkShowing(files[0]?.patch, side, n)));
      }
    }
  };
  await fc.assert(fc.asyncProperty(lines, fc.nat(40), lines, agrees), { ...SEEDED, numRuns: 60 });
});
