import type { LocalGitHub } from "../dev/local-github/index.js";
import type { WebhookEvent } from "../dev/local-github/webhooks.js";
import { ExpectedError } from "../src/expected-error.js";

export type Send = (event: WebhookEvent) => Promise<number>;

const built = (path: string) => import(new URL(`../dist/${path}`, import.meta.url).href);

/** Runs the built App against a local GitHub. `send` waits until a webhook is dealt with, and counts its API requests. */
export async function withApp<T>(github: LocalGitHub, work: (send: Send) => Promise<T>, judgeEnv = {}): Promise<T> {
  const { startApp }: typeof import("../src/app/app.js") = await built("app/app.js");
  const { settingsFrom }: typeof import("../src/app/settings.js") = await built("app/settings.js");
  const env = { LOG_LEVEL: "silent", RECOVERY_INTERVAL_SECONDS: "0", WRITE_PAUSE_MS: "0", MAX_ATTEMPTS: "2" };
  const app = await startApp(settingsFrom({ ...github.appEnv, ...env, ...judgeEnv }));
  try {
    github.webhookUrl = app.webhookUrl;
    await app.idle();
    return await work(async (event) => {
      const before = github.requests.length;
      const { status } = await github.deliver(event);
      if (status < 200 || status > 299) throw new ExpectedError(`The App answered the webhook with status ${status}.`);
      await app.idle();
      return github.requests.length - before;
    });
  } finally {
    await app.stop();
  }
}
