import { setTimeout as sleep } from "node:timers/promises";
import { classifyFailure } from "../github/failure.js";
import { Analyser } from "./analyser.js";
import { attempt } from "./attempt.js";
import { handleEvents, receive } from "./events.js";
import { GitHubApp } from "./github-app.js";
import { listen } from "./listen.js";
import { createLog, type Logger } from "./log.js";
import { createMetrics } from "./metrics.js";
import { JobQueue, type QueuedJob } from "./queue/job-queue.js";
import { MemoryQueue } from "./queue/memory-queue.js";
import type { Handler, Queue } from "./queue/queue.js";
import { startRecovery } from "./recovery/recovery.js";
import { createHttpServer, type Routes, WEBHOOK_PATH } from "./server.js";
import type { Settings } from "./settings.js";
import { SharedJudge } from "./shared-judge.js";

interface RunningApp {
  url: string;
  webhookUrl: string;
  /** Resolves once the first round of recovery is over and no job is waiting, delayed or running. */
  idle(): Promise<void>;
  /** Takes no more deliveries, finishes its work within the time allowed, and lets go of everything. */
  stop(): Promise<void>;
}

/** A delivery goes from the server to `handleEvents`, through the queue to `attempt`, and from there to `runJob`. */
export async function startApp(settings: Settings, log = createLog(settings.logLevel)): Promise<RunningApp> {
  const stopping = new AbortController();
  const metrics = createMetrics();
  const github: GitHubApp = new GitHubApp(settings, metrics, (name, milliseconds) => queue.claim(name, milliseconds));
  const analyser = new Analyser({
    ...settings.analysis,
    onAnalysed: (milliseconds) => metrics.analysisTime.observe(milliseconds / 1000),
  });

  const judge =
    settings.judge && new SharedJudge(settings.judge, settings.judgeLimits, (...count) => queue.tally(...count));

  const routes: Routes = {
    receive: async (delivery) =>
      stopping.signal.aborted ? { status: 503, text: "The App is stopping." } : receive(github.probot, delivery),
    async whyNotReady() {
      if (stopping.signal.aborted) return "The App is stopping.";
      return (await queue.isReachable()) ? undefined : "Redis cannot be reached.";
    },
    beforeScrape: async () => metrics.backlog.set(await queue.depth().catch(() => Number.NaN)),
  };

  await Promise.all([github.probot.ready(), analyser.warmUp()]);
  const queue: Queue<QueuedJob> = await openQueue((queued, crashes) =>
    attempt(queued, crashes, { settings, github, analyser, judge, jobs, metrics, log }),
  );
  const jobs: JobQueue = new JobQueue(queue, log);
  handleEvents(github.probot, jobs);
  const server = createHttpServer(routes, metrics, log);
  const url = await listen(server, settings.host, settings.port).catch(async (error) => {
    await release(0);
    throw error;
  });
  log.info({ url, queue: settings.redisUrl ? "redis" : "memory", judge: Boolean(settings.judge) }, "Listening");

  const started = Promise.all([
    checkCredentials(github, log),
    startRecovery({ settings, github, queue, jobs, metrics, log, signal: stopping.signal }),
  ]);

  async function openQueue(handler: Handler<QueuedJob>): Promise<Queue<QueuedJob>> {
    const { redisUrl: url, appId, concurrency } = settings;
    if (!url) return new MemoryQueue(handler, concurrency);
    const { RedisQueue } = await import("./queue/redis-queue.js");
    return RedisQueue.open(handler, { url, prefix: `context-review:${appId}`, concurrency, log });
  }

  async function release(drainMs: number): Promise<void> {
    stopping.abort();
    // The server stays up meanwhile, so that a liveness probe does not cut the drain short.
    if (!(await queue.close(drainMs))) log.warn("Stopping with work left, for another replica or the next start");
    server.close();
    server.closeAllConnections();
    github.disconnect();
    await analyser.close();
  }

  let stopped: Promise<void> | undefined;
  return {
    url,
    webhookUrl: url + WEBHOOK_PATH,
    async idle() {
      await started;
      while ((await queue.depth()) > 0) await sleep(10);
    },
    stop: () => (stopped ??= release(settings.shutdownMs)),
  };
}

/** Only a warning, since GitHub being away must not keep the App from taking deliveries. */
async function checkCredentials(github: GitHubApp, log: Logger): Promise<void> {
  try {
    log.info({ app: (await github.confirmedIdentity()).slug }, "GitHub accepts the App's credentials");
  } catch (error) {
    const { kind, cause } = classifyFailure(error);
    const suspects = kind === "unavailable" ? "GITHUB_API_URL" : "APP_ID, PRIVATE_KEY, GITHUB_API_URL and the clock";
    log.error({ err: error }, `${cause} If that lasts, check ${suspects}`);
  }
}
