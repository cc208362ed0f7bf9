import { setTimeout as sleep } from "node:timers/promises";
import { seeded } from "../../dev/local-github/faults.js";
import type { LocalGitHub } from "../../dev/local-github/index.js";
import type { Pull } from "../../dev/local-github/pull.js";
import type { Repository } from "../../dev/local-github/repository.js";
import type { Delivery, WebhookEvent } from "../../dev/local-github/webhooks.js";
import { notes, sampleFiles } from "./sample-files.js";

export interface TrafficOptions {
  deliveries: number;
  pulls: number;
  installations: number;
  basePushes: number;
  seconds: number;
  seed: number;
}

export interface Outcome {
  pull: Pull;
  /** The missing file that the newest commit imports, if it should fail. */
  brokenImport?: string;
}

/** Base branches gain and lose this file, and the verdicts of the pull requests that import it must follow. */
const COMES_AND_GOES = "docs/missing-1.md";
const DUPLICATE_SHARE = 0.2;
const LATENESS_SHARE = 0.15;

export async function createRepositories(github: LocalGitHub, count: number): Promise<Repository[]> {
  const repositories = [];
  for (let n = 0; n < count; n++) {
    repositories.push(await github.createRepository(`team${n}/shop`, { files: sampleFiles(`team${n}`, 10) }));
  }
  return repositories;
}

/** Opens pull requests and pushes to them, half the time breaking an import. Webhooks come late, shuffled and twice. */
export async function playTraffic(github: LocalGitHub, repositories: Repository[], options: TrafficOptions) {
  const random = seeded(options.seed);
  const spanMs = options.seconds * 1000;
  const events = Math.max(options.pulls, Math.round(options.deliveries * (1 - DUPLICATE_SHARE)));
  const lateness = () => random() * spanMs * LATENESS_SHARE;
  const plans = Array.from({ length: events }, (_, n) => ({
    pull: n % options.pulls,
    atMs: random() * spanMs * (1 - LATENESS_SHARE),
    // One of two, so that a finding often outlives a push, and sometimes comes back after a fix.
    brokenImport: random() < 0.5 ? `docs/missing-${Math.floor(random() * 2)}.md` : undefined,
    delaysMs: [lateness()],
  }));
  for (let n = events; n < options.deliveries; n++) plans[Math.floor(random() * events)]?.delaysMs.push(lateness());

  const started = Date.now();
  const outcomes: Outcome[] = [];
  const sending: Promise<Delivery[]>[] = [];
  const basesWithFile = new Set<Repository>();
  async function pushToBases() {
    for (let n = 0; n < options.basePushes; n++) {
      await sleep(started + (spanMs * (n + 1)) / (options.basePushes + 1) - Date.now());
      const repository = repositories[Math.floor(random() * repositories.length)] as Repository;
      const hadFile = basesWithFile.delete(repository);
      if (!hadFile) basesWithFile.add(repository);
      const changes = {
        [COMES_AND_GOES]: hadFile ? null : notes(`base${n}`, 1),
        ".claude/rules/news.md": notes(`news${n}`, 1),
      };
      sending.push(send(github, await repository.push("main", changes), [lateness()]));
    }
  }
  const pushingToBases = pushToBases();
  for (const [n, plan] of plans.sort((a, b) => a.atMs - b.atMs).entries()) {
    await sleep(started + plan.atMs - Date.now());
    const { brokenImport } = plan;
    const changes = {
      "CLAUDE.md": `@AGENTS.md\n\n${notes(`push${n}`, 3)}\n${brokenImport ? `@${brokenImport}\n` : ""}`,
    };
    const existing = outcomes[plan.pull]?.pull;
    await existing?.push(changes);
    const pull =
      existing ?? (await (repositories[plan.pull % repositories.length] as Repository).openPull({ changes }));
    outcomes[plan.pull] = { pull, brokenImport };
    sending.push(send(github, pull.event(existing ? "synchronize" : "opened"), plan.delaysMs));
  }
  await pushingToBases;
  for (const outcome of outcomes) {
    if (outcome.brokenImport === COMES_AND_GOES && basesWithFile.has(outcome.pull.repository))
      outcome.brokenImport = undefined;
  }
  return { outcomes, deliveries: (await Promise.all(sending)).flat() };
}

async function send(github: LocalGitHub, event: WebhookEvent, delaysMs: number[]): Promise<Delivery[]> {
  const deliveries: Delivery[] = [];
  const started = Date.now();
  for (const delay of delaysMs.toSorted((a, b) => a - b)) {
    await sleep(started + delay - Date.now());
    deliveries.push(await (deliveries[0] ? github.redeliver(deliveries[0]) : github.deliver(event)));
  }
  return deliveries;
}
