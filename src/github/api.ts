import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { classifyFailure, MalformedAnswer, statusOf } from "./failure.js";
import type { Client } from "./job-context.js";

const HEADERS = { "x-github-api-version": "2022-11-28" };
const READ_RETRY_MS = [100, 400];

type Query = Record<string, string | number>;

/** Encodes a branch name or a file's path for use in a URL's path. */
export function inUrl(path: string): string {
  return path.split("/").map(encodeURIComponent).join("/");
}

/** The API of one repository. Every answer is checked, since a gate must not read a broken one as an empty one. */
export class RepositoryApi {
  readonly #octokit: Client;
  readonly #signal?: AbortSignal;
  readonly owner: string;
  readonly repo: string;

  constructor({ octokit, signal }: { octokit: Client; signal?: AbortSignal }, place: { owner: string; repo: string }) {
    this.#octokit = octokit;
    this.#signal = signal;
    this.owner = place.owner;
    this.repo = place.repo;
  }

  /** Keeps what is cached for one repository from every other. */
  cacheKey(id: string): string {
    return `${this.#octokit.request.endpoint.DEFAULTS.baseUrl}/${this.owner}/${this.repo}/${id}`;
  }

  /** Another repository of the same owner. */
  neighbour(repo: string): RepositoryApi {
    return new RepositoryApi({ octokit: this.#octokit, signal: this.#signal }, { owner: this.owner, repo });
  }

  async get<T>(path: string, schema: z.ZodType<T>, query: Query = {}): Promise<T> {
    return (await this.#read(path, schema, query)).data;
  }

  /** Undefined for a 404, which means absent or not visible. */
  async find<T>(path: string, schema: z.ZodType<T>, query: Query = {}): Promise<T | undefined> {
    try {
      return await this.get(path, schema, query);
    } catch (error) {
      if (statusOf(error) === 404) return undefined;
      throw error;
    }
  }

  async *pages<T>(path: string, schema: z.ZodType<T[]>, query: Query = {}): AsyncGenerator<T[]> {
    for (let page = 1, hasMore = true; hasMore; page += 1) {
      const { data, link } = await this.#read(path, schema, { ...query, per_page: 100, page });
      hasMore = link.includes('rel="next"');
      yield data;
    }
  }

  async list<T>(path: string, schema: z.ZodType<T[]>, query: Query = {}): Promise<T[]> {
    const items: T[] = [];
    for await (const page of this.pages(path, schema, query)) items.push(...page);
    return items;
  }

  /** Never repeated here: a write that failed may have taken effect, so the whole job looks again. */
  async write(method: "POST" | "PATCH" | "DELETE", path: string, body: object = {}): Promise<unknown> {
    return (await this.#send(method, path, body)).data;
  }

  /** Runs `selection` on the repository. `$owner` and `$name` are declared already. */
  async query<T>(declarations: string, selection: string, variables: Query, schema: z.ZodType<T>): Promise<T> {
    this.#signal?.throwIfAborted();
    const data = await this.#octokit.graphql(
      `query($owner: String!, $name: String!, ${declarations}) { repository(owner: $owner, name: $name) { ${selection} } }`,
      { ...variables, owner: this.owner, name: this.repo, request: { signal: this.#signal } },
    );
    return shaped(z.object({ repository: schema }), data).repository;
  }

  /** A review makes many reads, so that one brief fault must not cost the whole job. */
  async retrying<T>(read: () => Promise<T>): Promise<T> {
    for (const delay of READ_RETRY_MS) {
      try {
        return await read();
      } catch (error) {
        const { kind, waitMs } = classifyFailure(error);
        if (kind !== "unavailable" || waitMs) throw error;
        await this.pause(delay * (0.5 + Math.random()));
      }
    }
    return read();
  }

  async pause(milliseconds: number): Promise<void> {
    await sleep(milliseconds, undefined, { signal: this.#signal });
  }

  #read<T>(path: string, schema: z.ZodType<T>, query: Query): Promise<{ data: T; link: string }> {
    return this.retrying(async () => {
      const { data, headers } = await this.#send("GET", path, query);
      return { data: shaped(schema, data), link: headers.link ?? "" };
    });
  }

  async #send(method: string, path: string, parameters: object) {
    this.#signal?.throwIfAborted();
    const url = `/repos/${encodeURIComponent(this.owner)}/${encodeURIComponent(this.repo)}/${path}`;
    const options = { ...parameters, headers: HEADERS, request: { signal: this.#signal } };
    return this.#octokit.request(`${method} ${url}`, options);
  }
}

export function shaped<T>(schema: z.ZodType<T>, data: unknown): T {
  const result = schema.safeParse(data);
  if (!result.success) throw new MalformedAnswer(`Unexpected answer at "${result.error.issues[0]?.path.join(".")}".`);
  return result.data;
}
