import { setTimeout as sleep } from "node:timers/promises";
import { startLocalGitHub } from "../../dev/local-github/index.js";
import type { Pull } from "../../dev/local-github/pull.js";
import { atMost, type Figure } from "./figure.js";
import { startReplica } from "./replica.js";
import { notes, sampleFiles } from "./sample-files.js";

/** What single reviews cost in requests and analysis time. Each repository is new to the App, token and all. */
export async function measureCosts({ timeout }: { timeout: number }): Promise<Figure[]> {
  const github = await startLocalGitHub();
  const replica = await startReplica(github, { RECOVERY_INTERVAL_SECONDS: "0" });
  const deadline = Date.now() + timeout * 1000;

  async function review(pull: Pull, action: string) {
    const [requests, seconds] = [github.requests.length, await replica.metric("analysis_seconds_sum")];
    await github.deliver(pull.event(action));
    while ((await replica.metric("queue_depth")) > 0 && Date.now() < deadline) await sleep(100);
    if (!pull.checkRun?.conclusion) throw new Error(`The review of ${pull.htmlUrl} did not conclude.`);
    return {
      requests: github.requests.length - requests,
      milliseconds: ((await replica.metric("analysis_seconds_sum")) - seconds) * 1000,
    };
  }
  async function open(owner: string, rules: number, changes: Record<string, string>) {
    const repository = await github.createRepository(`${owner}/shop`, { files: sampleFiles(owner, rules) });
    return repository.openPull({ changes });
  }

  try {
    github.webhookUrl = replica.webhookUrl;
    await replica.printed(/accepts the App's credentials/);
    const edit = (n: number) => ({ "CLAUDE.md": `@AGENTS.md\n\n${notes(`push${n}`, 3)}\n@docs/missing.md\n` });
    const plain = await review(await open("plain", 10, { "src/new.ts": "export {};\n" }), "opened");
    const usual = await review(await open("usual", 10, edit(1)), "opened");
    const pull = await open("large", 598, edit(1));
    const first = await review(pull, "opened");
    await pull.push(edit(2));
    const second = await review(pull, "synchronize");
    const times = [first, second].map(({ milliseconds }) => Math.round(milliseconds));
    return [
      atMost("requests, a change that affects no agent", plain.requests, 14),
      atMost("requests, a finding among 12 context files", usual.requests, 20),
      atMost("requests, a finding among 600 context files", first.requests, 40),
      { label: "analysis of those 600, first / second push, ms", value: times.join(" / ") },
      atMost("second push as a share of the first", second.milliseconds / first.milliseconds, 0.2),
    ];
  } finally {
    await replica.stop();
    await github.stop();
  }
}
