import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import { pino } from "pino";
import { Probot, ProbotOctokit } from "probot";
import { type Client, createReadCache, prepareClient, turnsApart } from "../github/client.js";
import { MalformedAnswer, optional } from "../github/failure.js";
import type { JobContext } from "../github/job.js";
import { strictFetch } from "../github/network.js";
import type { Metrics } from "./metrics.js";
import type { Settings } from "./settings.js";

const TOKEN_LIFE_MS = 55 * 60_000;

type Identity = JobContext["app"];

/** The App as GitHub knows it: its webhooks, its identity and its clients. */
export class GitHubApp {
  readonly probot: Probot;
  readonly cache = createReadCache();
  /** By installation id. It replaces Probot's cache, which cannot be told that a token was revoked. */
  readonly #tokens = new LRUCache<string, string>({ max: 15_000, ttl: TOKEN_LIFE_MS });
  /** By installation id, and 0 for the App itself. */
  readonly #turnsToWrite: LRUCache<number, () => Promise<void>>;
  #ownClient?: Client;
  #identity?: Promise<Identity>;
  #disconnected = false;

  constructor(
    private readonly settings: Settings,
    private readonly metrics: Metrics,
    /** True for only one of the replicas that ask within `milliseconds`. */
    private readonly claim: (name: string, milliseconds: number) => Promise<boolean>,
  ) {
    const { appId, privateKey, webhookSecret, apiUrl, writePauseMs } = settings;
    this.#turnsToWrite = new LRUCache({ max: 15_000, memoMethod: () => turnsApart(writePauseMs) });
    this.probot = new Probot({
      appId,
      privateKey,
      secret: webhookSecret,
      baseUrl: apiUrl,
      // Probot logs payloads and request bodies.
      log: pino({ level: "silent" }),
      request: { fetch: (url: string, init?: RequestInit) => this.#fetch(url, init) },
      // Its retry can double a comment, and its throttle sleeps out a rate limit while the job holds a slot.
      Octokit: ProbotOctokit.defaults((options: { auth?: object }) => ({
        ...options,
        auth: { ...options.auth, cache: this.#tokens },
        retry: { enabled: false },
        throttle: { enabled: false },
      })),
    });
  }

  /** Without an installation, the client acts as the App itself. */
  async client(installationId?: number): Promise<Client> {
    const octokit = await this.probot.auth(installationId);
    const turnToWrite = () => this.#turnToWrite(installationId ?? 0);
    if (installationId) return prepareClient(octokit, turnToWrite);
    // Probot keeps one client for the App, and makes a new one for each call with an installation.
    this.#ownClient ??= prepareClient(octokit, turnToWrite);
    return this.#ownClient;
  }

  forgetToken(installationId: number): void {
    this.#tokens.delete(String(installationId));
  }

  /** Fails all later requests. A job that the drain cut off is then left to be retried, and cannot fail its check. */
  disconnect(): void {
    this.#disconnected = true;
  }

  /** A review needs no more than the id, so it goes on when GitHub will not confirm that. */
  async identity(): Promise<Identity> {
    return (await optional(this.confirmedIdentity())) ?? { id: this.settings.appId };
  }

  /** Asked once, unless that fails. */
  confirmedIdentity(): Promise<Identity> {
    this.#identity ??= this.#readIdentity().catch((error) => {
      this.#identity = undefined;
      throw error;
    });
    return this.#identity;
  }

  async #readIdentity(): Promise<Identity> {
    const { data } = await (await this.client()).rest.apps.getAuthenticated();
    if (!data?.id || !data.slug) throw new MalformedAnswer("GET /app gave no id or slug.");
    return { id: data.id, slug: data.slug };
  }

  /** GitHub asks for a pause between an installation's writes, whichever job or replica makes them. */
  async #turnToWrite(installationId: number): Promise<void> {
    const { writePauseMs } = this.settings;
    if (!writePauseMs) return;
    await this.#turnsToWrite.memo(installationId)();
    // While Redis is down, this process's own turns must do.
    const claimTurn = () => this.claim(`write:${installationId}`, writePauseMs).catch(() => true);
    while (!(await claimTurn())) await sleep(writePauseMs / 10);
  }

  async #fetch(url: string, init?: RequestInit): Promise<Response> {
    if (this.#disconnected) throw new Error("The App has stopped.");
    let status = 0;
    try {
      const response = await strictFetch(url, init);
      status = response.status;
      return response;
    } finally {
      this.metrics.requests.inc({ status });
    }
  }
}
