import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { privateKey, Tokens } from "./auth.js";
import { Faults } from "./faults.js";
import type { Changes } from "./git-store.js";
import { type Installation, type Permissions, Repository } from "./repository.js";
import { type Exchange, serve } from "./router.js";
import { userJson } from "./shapes.js";
import { type Delivery, deliver, type WebhookEvent } from "./webhooks.js";

const APP_PERMISSIONS: Permissions = {
  checks: "write",
  contents: "read",
  metadata: "read",
  pull_requests: "write",
  merge_queues: "read",
};

/** Starts a stand-in for GitHub on loopback, with one registered App. `prefix: "/api/v3"` gives Enterprise Server. */
export async function startLocalGitHub({ prefix = "" } = {}): Promise<LocalGitHub> {
  // Longer than clients keep a connection, so that only injected faults reset one.
  const server = createServer({ keepAliveTimeout: 120_000 }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return new LocalGitHub(server, prefix);
}

export class LocalGitHub {
  readonly webUrl: string;
  readonly apiUrl: string;
  readonly directory = mkdtempSync(join(tmpdir(), "local-github-"));
  readonly app = {
    id: 4242,
    slug: "context-review",
    permissions: APP_PERMISSIONS,
    webhookSecret: randomBytes(20).toString("hex"),
    lastWriteAt: 0,
  };
  readonly installations: Installation[] = [];
  readonly repositories = new Map<string, Repository>();
  readonly tokens = new Tokens();
  readonly faults = new Faults();
  readonly limits = {
    treeEntries: 100_000,
    /** A comparison or a list of files with more changed files than this is refused. */
    diffFiles: Number.POSITIVE_INFINITY,
    /** A write that follows another of its installation sooner meets the secondary rate limit. */
    writeGapMs: 0,
  };
  /** Every API request so far, as `GET /app`. */
  readonly requests: string[] = [];
  readonly deliveries: Delivery[] = [];
  /** Where webhooks go; a function can spread them over replicas. Without one, a delivery is logged as failed. */
  webhookUrl?: string | (() => string | undefined);
  observe?: (exchange: Exchange) => void;
  /** A JSON replacer for every answer, to play a server that leaves fields out. */
  reshape?: (key: string, value: unknown) => unknown;
  readonly #server: Server;
  #lastId = 1000;

  constructor(server: Server, prefix: string) {
    this.#server = server;
    this.webUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    this.apiUrl = this.webUrl + prefix;
    server.on("request", (request, response) => serve(this, request, response).catch(() => response.destroy()));
  }

  /** The settings that point the App at this server. */
  get appEnv() {
    return {
      APP_ID: String(this.app.id),
      PRIVATE_KEY: privateKey(),
      WEBHOOK_SECRET: this.app.webhookSecret,
      GITHUB_API_URL: this.apiUrl,
      HOST: "127.0.0.1",
      PORT: "0",
    };
  }

  /** Each owner has one installation. `main` starts with `files`, unless the objects are `borrowed` from a git directory. */
  async createRepository(fullName: string, { files = {}, borrowed }: { files?: Changes; borrowed?: string } = {}) {
    const [owner = "", name = ""] = fullName.split("/");
    let installation = this.installations.find((each) => each.owner === owner);
    if (!installation) {
      installation = { id: this.nextId(), owner, permissions: { ...APP_PERMISSIONS }, createdAt: Date.now() - 60_000 };
      this.installations.push(installation);
    }
    const repository = new Repository(this, installation, owner, name, borrowed);
    this.repositories.set(fullName.toLowerCase(), repository);
    if (!borrowed) await repository.commit("main", files);
    return repository;
  }

  repository(owner: string, name: string): Repository | undefined {
    return this.repositories.get(`${owner}/${name}`.toLowerCase());
  }

  uninstall(installation: Installation): void {
    this.installations.splice(this.installations.indexOf(installation), 1);
    this.tokens.revoke(installation);
  }

  installationToken(installation: Installation, app: { id: number; slug: string } = this.app): string {
    return this.tokens.issue({ login: `${app.slug}[bot]`, permissions: installation.permissions, app, installation });
  }

  /** Sees every repository, and cannot write check runs. */
  personalToken(login: string, pullRequests: "read" | "write" = "write"): string {
    const permissions = { contents: "read", metadata: "read", checks: "read", pull_requests: pullRequests } as const;
    return this.tokens.issue({ login, permissions });
  }

  deliver(event: WebhookEvent): Promise<Delivery> {
    return deliver(this, event);
  }

  redeliver({ event, guid }: Delivery): Promise<Delivery> {
    return deliver(this, event, guid);
  }

  user(login: string) {
    return userJson(this, login);
  }

  nextId(): number {
    return ++this.#lastId;
  }

  async stop(): Promise<void> {
    for (const { git } of this.repositories.values()) git.close();
    const closed = once(this.#server.close(), "close");
    this.#server.closeAllConnections();
    await closed;
    rmSync(this.directory, { recursive: true, force: true });
  }
}
