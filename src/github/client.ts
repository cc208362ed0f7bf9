import { setTimeout as sleep } from "node:timers/promises";
import type { Octokit } from "@octokit/rest";
import { LRUCache } from "lru-cache";
import PQueue from "p-queue";
import * as z from "zod";
import type { Policy } from "../policy/policy.js";
import type { TreeEntry } from "../tree/tree.js";
import { classifyFailure, MalformedAnswer } from "./failure.js";

/** Probot's client and the CLI's both fit. Give either `strictFetch`, and pass it through `prepareClient`. */
export type Client = Pick<Octokit, "rest" | "paginate" | "graphql" | "hook">;

export interface RepositoryApi {
  octokit: Client;
  repo: { owner: string; repo: string };
  cache: ReturnType<typeof createReadCache>;
}

const API_VERSION = "2022-11-28";
const REPEAT_AFTER_MS = [100, 400];

/** Marks a read whose 404 is an ordinary answer, and so not worth repeating. */
export const OFTEN_ABSENT = { request: { isOftenAbsent: true } };

/**
 * Makes every write wait for its turn, and repeats a call after a brief fault or a late 404, so that one such call does
 * not fail the whole job. A write that may have taken effect is not repeated: the job's next attempt looks first.
 */
export function prepareClient<T extends Client>(
  octokit: T,
  turnToWrite: () => Promise<void>,
  repeatAfterMs = REPEAT_AFTER_MS,
): T {
  octokit.hook.wrap("request", async (request, options) => {
    options.headers["x-github-api-version"] = API_VERSION;
    const isQuery = options.url.endsWith("/graphql");
    const isWrite = options.method !== "GET" && !isQuery;
    const mayBeLate = !isQuery && !options.request?.isOftenAbsent;
    async function send() {
      if (isWrite) await turnToWrite();
      return request(options);
    }
    for (const milliseconds of repeatAfterMs) {
      try {
        return await send();
      } catch (error) {
        const { kind, waitMs } = classifyFailure(error);
        const isWorthRepeating = kind === "missing" ? mayBeLate : kind === "unavailable" && !isWrite && !waitMs;
        if (!isWorthRepeating) throw error;
        await sleep(milliseconds * (0.5 + Math.random()));
      }
    }
    return send();
  });
  return octokit;
}

/** Gives a function whose calls resolve in order, `pauseMs` apart. */
export function turnsApart(pauseMs: number): () => Promise<void> {
  const turns = new PQueue(pauseMs ? { interval: pauseMs, intervalCap: 1, strict: true } : {});
  return () => turns.add(() => {});
}

/** What outlives one review. Keys come from `cacheKey`. */
export function createReadCache() {
  return {
    blobs: new LRUCache<string, Uint8Array>({
      maxSize: 16 * 1024 * 1024,
      sizeCalculation: ({ length }) => length + 300,
    }),
    trees: new LRUCache<string, TreeEntry[]>({ maxSize: 200_000, sizeCalculation: ({ length }) => length + 2 }),
    /** By branch, as of its last review. */
    modes: new LRUCache<string, Policy["mode"]>({ max: 10_000 }),
  };
}

/** Keeps what is cached for one repository from every other. */
export function cacheKey({ repo }: RepositoryApi, id: string): string {
  return `${repo.owner}/${repo.repo}/${id}`;
}

/** Runs `selection` on the repository. `$owner` and `$repo` are declared already. */
export async function queryRepository<T>(
  { octokit, repo }: RepositoryApi,
  { declarations, selection, variables }: { declarations: string; selection: string; variables: object },
  schema: z.ZodType<T>,
): Promise<T> {
  const data = await octokit.graphql(
    `query($owner: String!, $repo: String!, ${declarations}) { repository(owner: $owner, name: $repo) { ${selection} } }`,
    { ...variables, ...repo },
  );
  return checked(z.object({ repository: schema }), data).repository;
}

/** For answers that have no types, and those that must not pass for empty when they are broken. */
export function checked<T>(schema: z.ZodType<T>, data: unknown): T {
  const result = schema.safeParse(data);
  if (!result.success) throw new MalformedAnswer(`Unexpected answer at "${result.error.issues[0]?.path.join(".")}".`);
  return result.data;
}
