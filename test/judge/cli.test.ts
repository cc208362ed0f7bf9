import { expect, test } from "vitest";
import { Checkout, cli } from "../support/checkout.js";
import { endpoint, finds, findsNothing, KEEP, PURGE } from "../support/judge.js";

const BOTH = { "AGENTS.md": `- ${KEEP}\n- ${PURGE}\n` };

test("diff keeps its answers under the git directory, and fix takes no suggestion", async () => {
  const model = await endpoint(finds(PURGE, KEEP, { replacement: "Archive old entries." }));
  const checkout = Checkout.of({ "AGENTS.md": `- ${KEEP}\n` }).write(BOTH);
  const run = async (...args) => (await checkout.cli(args, { env: { ...model.env, COLUMNS: "110" } })).stdout;
  expect(await run("--judge")).toMatch(/A model judges.*- Archive old entries\..*in 1 question/s);
  expect(await run("--judge")).toMatch(/A model judges.*asked nothing new/s);
  await run("fix");
  expect(model.requests).toHaveLength(1);
  expect(checkout.git("status", "--short")).toMatch(/^ ?M AGENTS.md$/);
  expect(checkout.git("diff")).toContain(PURGE);
});

test("audit says beforehand what it will cost", async () => {
  const model = await endpoint(finds(PURGE, KEEP));
  const { stdout, stderr } = await Checkout.of(BOTH).cli(["audit", "--judge", "-f", "json"], { env: model.env });
  expect(stderr).toMatch(/^context-review: the judge has 1 question to ask, of about \d+ tokens in all\.\n$/);
  expect(JSON.parse(stdout)).toMatchObject({ findings: [{ byModel: true, line: 2 }], judge: { status: "complete" } });
});

test("a model that never answers holds the verdict up only so long", async () => {
  const model = await endpoint(() => new Promise(() => {}));
  const env = { ...model.env, JUDGE_WAIT_SECONDS: "1" };
  const { status, stdout } = await Checkout.of({ a: "1" }).write(BOTH).cli(["--judge"], { env });
  expect([status, stdout]).toEqual([0, expect.stringContaining("no answer in 1 s")]);
});

test("check-judge tells a model that reads from one that does not", async () => {
  const faults = [
    finds("The tag is on", "never from"),
    finds("Delete the record of", "Never delete"),
    finds("which is three", "UPLOAD_TRIES = 8"),
  ];
  const reads = await endpoint(
    (question) => faults.map((find) => find(question)).find((text) => text.includes("line")) ?? findsNothing(),
  );
  expect(await cli(["check-judge"], { env: reads.env })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("is fit to judge"),
  });
  expect(reads.requests).toHaveLength(5);
  const sleeps = await endpoint(findsNothing);
  expect(await cli(["check-judge"], { env: sleeps.env })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("got 2 of 5"),
  });
});
