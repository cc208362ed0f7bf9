import type { z } from "zod";
import type { Caller } from "./auth.js";
import type { LocalGitHub } from "./index.js";
import type { Pull } from "./pull.js";
import type { Repository } from "./repository.js";

/** An answer with an error status. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly details: { errors?: unknown[]; headers?: Record<string, string> } = {},
  ) {
    super(message);
  }
}

export interface Call {
  github: LocalGitHub;
  caller: Caller;
  url: URL;
  params: Record<string, string>;
  body: unknown;
  /** Those that the path names. */
  repository: Repository;
  pull: Pull;
  /** Of the answer. */
  headers: Record<string, string>;
}

export interface Route {
  /** The method and the path as GitHub's OpenAPI description spells them. */
  route: string;
  /** The app's JWT, any token, or a token with a permission. */
  needs: "jwt" | "token" | `${string}=${"read" | "write"}`;
  status?: number;
  answer(call: Call): unknown;
}

export function found<T>(value: T | undefined): T {
  if (value === undefined) throw new Refusal(404, "Not Found");
  return value;
}

export function invalid(...errors: string[]): Refusal {
  return new Refusal(422, "Validation Failed", { errors });
}

export function validated<T>(schema: z.ZodType<T>, body: unknown): T {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  throw invalid(...result.error.issues.map(({ path, message }) => `${path.join(".")}: ${message}`));
}

export function pageSize({ url }: Call): number {
  return Math.min(Number(url.searchParams.get("per_page")) || 30, 100);
}

export function linkTo({ url }: Call, relation: string, key: string, value: unknown): string {
  const target = new URL(url);
  target.searchParams.set(key, String(value));
  return `<${target}>; rel="${relation}"`;
}

export function page<T>(call: Call, items: readonly T[]): T[] {
  const [size, number] = [pageSize(call), Number(call.url.searchParams.get("page")) || 1];
  const last = Math.ceil(items.length / size);
  const links = [
    ...(number > 1 ? [linkTo(call, "prev", "page", number - 1)] : []),
    ...(number < last ? [linkTo(call, "next", "page", number + 1), linkTo(call, "last", "page", last)] : []),
  ];
  if (links.length) call.headers.link = links.join(", ");
  return items.slice((number - 1) * size, number * size);
}
