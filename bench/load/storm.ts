import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { type LocalGitHub, startLocalGitHub } from "../../dev/local-github/index.js";
import { startRedis } from "../../test/app/support/redis.js";
import { quantile } from "../speed/timing.js";
import { atMost, type Figure, none } from "./figure.js";
import { type Replica, startReplica } from "./replica.js";
import { createRepositories, type Outcome, playTraffic, type TrafficOptions } from "./traffic.js";

export interface StormOptions extends TrafficOptions {
  faultRate: number;
  lateRate: number;
  timeout: number;
}

/** How long deliveries go on reaching for a killed process. */
const OUTAGE_MS = 1000;

/** With Redis there are two replicas, and a killed one stays dead. Without, the one process is started again. */
export async function runStorm(options: StormOptions, mode: { redis: boolean; kill: boolean }): Promise<Figure[]> {
  const github = await startLocalGitHub();
  const redis = mode.redis ? await startRedis() : undefined;
  const relay = fork(new URL("./relay.ts", import.meta.url));
  const [relayUrl] = await once(relay, "message");
  const all: Replica[] = [];
  const serving: Replica[] = [];
  async function addReplica() {
    const replica = await startReplica(github, redis && { QUEUE_REDIS_URL: redis.url });
    for (const list of [all, serving]) list.push(replica);
  }
  async function killMidway() {
    await sleep(options.seconds * 500);
    const victim = serving[0] as Replica;
    await victim.sampleMemory();
    await victim.stop("SIGKILL");
    await sleep(OUTAGE_MS);
    serving.shift();
    if (!redis) await addReplica();
  }

  try {
    const repositories = await createRepositories(github, options.installations);
    await Promise.all([addReplica(), redis && addReplica()]);
    let turn = 0;
    github.webhookUrl = () => {
      const replica = serving[turn++ % serving.length];
      return replica && `${relayUrl}/?${encodeURIComponent(replica.webhookUrl)}`;
    };
    github.faults.random({ rate: options.faultRate, seed: options.seed });
    github.faults.lateNotFound({ rate: options.lateRate, milliseconds: 1000, seed: options.seed });

    const started = Date.now();
    const [{ outcomes, deliveries }] = await Promise.all([
      playTraffic(github, repositories, options),
      mode.kill && killMidway(),
    ]);
    let left = await workLeft(github, serving);
    while ((left > 0 || !outcomes.every(isRight)) && Date.now() < started + options.timeout * 1000) {
      await sleep(500);
      left = await workLeft(github, serving);
    }

    const times = (await (await fetch(relayUrl)).json()) as number[];
    const unanswered = deliveries.filter(({ status }) => status !== 202).length;
    const logged = (text: string) => all.flatMap(({ output }) => output).filter((line) => line.includes(text)).length;
    return [
      { label: "deliveries / pull requests", value: `${deliveries.length} / ${outcomes.length}` },
      { label: "API requests / made to fail", value: `${github.requests.length} / ${github.faults.injected}` },
      {
        label: "pushes to a base / reviews that followed",
        value: `${options.basePushes} / ${logged('/base-moved","msg":"Queued"')}`,
      },
      { label: "jobs that failed and ran again", value: logged("The job failed") },
      { label: "seconds until settled", value: Math.round((Date.now() - started) / 1000) },
      mode.kill ? { label: "deliveries that met no App", value: unanswered } : none("deliveries refused", unanswered),
      none("jobs and deliveries left over", left),
      none("newest commits with a wrong verdict or no comment", outcomes.filter((each) => !isRight(each)).length),
      none("pull requests with a doubled comment", outcomes.filter(hasDoubledComment).length),
      none("check runs left in progress", repositories.flatMap((each) => each.checkRuns).filter(isOpen).length),
      none("log lines with file text or a token", logged(" for region ") + logged("ghs_")),
      { label: "acknowledgement, median ms", value: quantile(times, 0.5).toFixed(1) },
      atMost("acknowledgement, p99 ms", quantile(times, 0.99), 100),
      atMost("peak memory of one process, MB", Math.max(...all.map(({ peakMb }) => peakMb)), 500),
    ];
  } finally {
    relay.disconnect();
    await Promise.all(all.map((replica) => replica.stop()));
    await Promise.all([redis?.stop(), github.stop()]);
  }
}

async function workLeft(github: LocalGitHub, replicas: Replica[]): Promise<number> {
  await Promise.all(replicas.map((replica) => replica.sampleMemory()));
  const arrived = new Set(github.deliveries.filter(({ status }) => status === 202).map(({ guid }) => guid));
  const missed = new Set(github.deliveries.map(({ guid }) => guid).filter((guid) => !arrived.has(guid)));
  return missed.size + (await (replicas[0] as Replica).metric("queue_depth"));
}

/** A failure counts only if it is about the import: one from giving up does not. */
function isRight({ pull, brokenImport }: Outcome): boolean {
  if (!brokenImport) return pull.checkRun?.conclusion === "success";
  const texts = [pull.checkRun?.output.summary, pull.issueComments[0]?.body];
  return (
    pull.checkRun?.conclusion === "failure" &&
    texts.every((text) => text?.includes(brokenImport)) &&
    pull.reviewComments.some(({ body }) => body.includes(brokenImport))
  );
}

function hasDoubledComment({ pull }: Outcome): boolean {
  const subjects = pull.reviewComments.map(({ body }) => /docs\/missing-\d/.exec(body)?.[0] ?? body);
  return pull.issueComments.length > 1 || new Set(subjects).size < subjects.length;
}

function isOpen({ status }: { status: string }): boolean {
  return status !== "completed";
}
