import { LRUCache } from "lru-cache";
import { pino } from "pino";
import { Probot, ProbotOctokit } from "probot";
import { MalformedAnswer, optional } from "../github/failure.js";
import type { JobContext } from "../github/job-context.js";
import { strictFetch } from "../github/strict-fetch.js";
import type { Metrics } from "./metrics.js";
import type { Settings } from "./settings.js";

const API_VERSION = "2022-11-28";
const TOKEN_LIFE_MS = 55 * 60_000;

export type Octokit = InstanceType<typeof ProbotOctokit>;

type Identity = JobContext["app"];

/** The App as GitHub knows it: its webhooks, its identity and its clients. */
export class GitHubApp {
  readonly probot: Probot;
  /** By installation id. Ours, since Probot's own cache cannot be told that a token was revoked. */
  readonly #tokens = new LRUCache<string, string>({ max: 15_000, ttl: TOKEN_LIFE_MS });
  readonly #appId: number;
  #identity?: Promise<Identity>;
  #disconnected = false;

  constructor(
    { appId, privateKey, webhookSecret, apiUrl }: Settings,
    private readonly metrics: Metrics,
  ) {
    this.#appId = appId;
    this.probot = new Probot({
      appId,
      privateKey,
      secret: webhookSecret,
      baseUrl: apiUrl,
      // Probot logs payloads and request bodies.
      log: pino({ level: "silent" }),
      request: { fetch: (url: string, init?: RequestInit) => this.#fetch(url, init) },
      // Retrying one POST can double a comment, and the throttle sleeps while it holds a slot. The queue does both jobs.
      Octokit: ProbotOctokit.defaults((options: { auth?: object }) => ({
        ...options,
        auth: { ...options.auth, cache: this.#tokens },
        retry: { enabled: false },
        throttle: { enabled: false },
      })),
    });
  }

  /** Without an installation, the client acts as the App itself. */
  client(installationId?: number): Promise<Octokit> {
    return this.probot.auth(installationId);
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
    return (await optional(this.confirmedIdentity())) ?? { id: this.#appId };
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
    const { data } = await (await this.client()).request("GET /app");
    if (!data?.id || !data.slug) throw new MalformedAnswer("GET /app gave no id or slug.");
    return { id: data.id, slug: data.slug };
  }

  async #fetch(url: string, init?: RequestInit): Promise<Response> {
    if (this.#disconnected) throw new Error("The App has stopped.");
    const headers = new Headers(init?.headers);
    headers.set("x-github-api-version", API_VERSION);
    let status = 0;
    try {
      const response = await strictFetch(url, { ...init, headers });
      status = response.status;
      return response;
    } finally {
      this.metrics.requests.inc({ status });
    }
  }
}
