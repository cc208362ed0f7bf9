import { inflateRawSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { startLocalGitHub } from "../../dev/local-github/index.js";
import { startApp } from "../../src/app/app.js";
import { settingsFrom } from "../../src/app/settings.js";
import { readState } from "../../src/github/check/run-state.js";
import { endpoint, finds, findsNothing, KEEP, PURGE } from "../support/judge.js";
import { eventually } from "./support/fixtures.js";

const BASE = { ".github/context-review.yml": "judge: true\n", "AGENTS.md": `- ${KEEP}\n` };
const CHANGES = { "AGENTS.md": `- ${KEEP}\n- ${PURGE}\n` };

async function world(answer, env = {}) {
  const [github, model] = await Promise.all([startLocalGitHub(), endpoint(answer)]);
  onTestFinished(() => github.stop());
  const repository = await github.createRepository("acme/shop", { files: BASE });
  const quiet = { LOG_LEVEL: "silent", RECOVERY_INTERVAL_SECONDS: "0", WRITE_PAUSE_MS: "0" };
  /** Starts a replica, and gives the means to send it an event and wait for the verdict. */
  async function replica() {
    const app = await startApp(settingsFrom({ ...github.appEnv, ...quiet, ...model.env, ...env }));
    onTestFinished(() => app.stop());
    return async (event) => {
      github.webhookUrl = app.webhookUrl;
      await github.deliver(event);
      await app.idle();
    };
  }
  return { repository, model, replica };
}

test("another replica neither pays again nor changes its mind after a push, and the state holds no file text", async () => {
  let answer = finds(PURGE, KEEP, { replacement: "Archive old entries." });
  const { repository, model, replica } = await world((question) => answer(question));
  const pull = await repository.openPull({ changes: CHANGES });
  await (await replica())(pull.event("opened"));
  expect(pull.reviewComments).toMatchObject([
    { line: 2, body: expect.stringMatching(/A model judges.*```suggestion\n- Archive old entries\.\n```$/s) },
  ]);

  answer = findsNothing;
  await pull.push({ "src/main.ts": "export {};\n" });
  await (await replica())(pull.event("synchronize"));
  expect(model.requests).toHaveLength(1);
  expect(pull.checkRun.output.summary).toMatch(/A model judges.*asked nothing new/s);
  const stored = inflateRawSync(Buffer.from(readState(pull.checkRun.output.text).judged, "base64")).toString();
  expect(stored).toContain("They differ.");
  expect(stored).not.toMatch(/ledger/i);
});

test("the verdict goes out without a slow model, whose answer is published when it comes", async () => {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  const slow = (question) => held.then(() => finds(PURGE, KEEP)(question));
  const { repository, model, replica } = await world(slow, { JUDGE_WAIT_SECONDS: "1" });
  const pull = await repository.openPull({ changes: CHANGES });
  await (await replica())(pull.event("opened"));
  expect(pull.checkRun).toMatchObject({
    conclusion: "success",
    output: { summary: expect.stringContaining("no answer in 1 s") },
  });

  release();
  await eventually(() => expect(pull.checkRun.output.summary).toContain("A model judges"));
  expect([model.requests.length, pull.reviewComments.length]).toEqual([1, 1]);
});

test("an installation's day has a cap", async () => {
  const { repository, model, replica } = await world(findsNothing, { JUDGE_DAILY_TOKENS: "1,200" });
  const send = await replica();
  const first = await repository.openPull({ changes: CHANGES });
  await send(first.event("opened"));
  const second = await repository.openPull({ changes: { "AGENTS.md": `- ${KEEP}\n- Prices include tax.\n` } });
  await send(second.event("opened"));
  expect(model.requests).toHaveLength(1);
  expect(second.checkRun.conclusion).toBe("success");
  expect(second.checkRun.output.summary).toContain("cap of 1,200 tokens a day");
});
