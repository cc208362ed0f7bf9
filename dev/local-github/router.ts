import type { IncomingMessage, ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { canSee, permit, verifyJwt } from "./auth.js";
import type { Fault } from "./faults.js";
import { type Call, found, Refusal } from "./http.js";
import type { LocalGitHub } from "./index.js";
import { meter } from "./rate-limits.js";
import { appRoutes } from "./routes/app.js";
import { archiveRoutes } from "./routes/archive.js";
import { checkRoutes } from "./routes/checks.js";
import { gitRoutes } from "./routes/git.js";
import { graphqlRoute } from "./routes/graphql.js";
import { pullRoutes } from "./routes/pulls.js";

export const ROUTES = [...appRoutes, ...gitRoutes, ...archiveRoutes, ...checkRoutes, ...pullRoutes, graphqlRoute].map(
  (route) => {
    const source = route.route
      .replace(/\{(ref|path|basehead|tree_sha)\}$/, "(?<$1>.+)")
      .replace(/\{(\w+)\}/g, "(?<$1>[^/]+)");
    return { ...route, pattern: new RegExp(`^${source}$`) };
  },
);

interface Answer {
  status: number;
  headers?: Record<string, string>;
  body?: unknown;
}

/** One request and its answer, for `github.observe`. */
export interface Exchange {
  route: string;
  request: IncomingMessage;
  requestBody: unknown;
  status: number;
  body: unknown;
}

export async function serve(github: LocalGitHub, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const url = new URL(request.url ?? "", github.webUrl);
  const line = `${request.method} ${apiPath(github, url).replace(/%2F/gi, "/")}`;
  const content = await text(request);
  github.requests.push(line);
  const fault = await github.faults.next(line, content);
  const takesEffect = !fault || /-after$|^cut$/.test(fault.kind);
  const real = takesEffect ? await answer(github, request, url, line, content).catch(ofError) : undefined;
  if (fault?.kind.startsWith("reset")) return void response.destroy();

  const { status, headers, body } = fault && fault.kind !== "cut" ? ofFault(fault, line) : (real as Answer);
  const bytes = Buffer.isBuffer(body) ? body : Buffer.from(JSON.stringify(body, github.reshape) ?? "");
  const type = bytes.length
    ? { "content-type": "application/json; charset=utf-8", "content-length": bytes.length }
    : {};
  response.writeHead(status, { ...type, ...headers });
  if (fault?.kind === "cut") response.write(bytes.subarray(0, bytes.length >> 1), () => response.destroy());
  else response.end(bytes);
}

// Enterprise Server has REST under /api/v3 and GraphQL at /api/graphql.
function apiPath({ apiUrl, webUrl }: LocalGitHub, { pathname }: URL): string {
  const prefix = apiUrl.slice(webUrl.length);
  if (pathname.endsWith("/graphql") && !pathname.includes("/repos/")) {
    return pathname === `${prefix.replace(/\/v3$/, "")}/graphql` ? "/graphql" : `?${pathname}`;
  }
  return pathname.startsWith(`${prefix}/`) ? pathname.slice(prefix.length) : `?${pathname}`;
}

async function answer(github: LocalGitHub, request: IncomingMessage, url: URL, line: string, content: string) {
  const { route, pattern, needs, status = 200, answer } = found(ROUTES.find((each) => each.pattern.test(line)));
  const groups = Object.entries(pattern.exec(line)?.groups ?? {});
  const params = Object.fromEntries(groups.map(([name, value]) => [name, decodeURIComponent(value)]));
  const call = { github, url, params, body: content ? parsed(content) : undefined, headers: {} } as Call;

  const token = request.headers.authorization?.replace(/^(bearer|token) /i, "") ?? "";
  if (needs === "jwt") verifyJwt(token, github.app.id);
  else call.caller = github.tokens.callerOf(token);
  meter(call, line);
  if (params.owner && params.repo) {
    const repository = found(github.repository(params.owner, params.repo));
    call.repository = found(canSee(call.caller, repository) ? repository : undefined);
    permit(call.caller, needs);
  }
  const number = params.pull_number ?? params.issue_number;
  if (number) call.pull = found(call.repository.pulls[Number(number) - 1]);

  const body = await answer(call);
  github.observe?.({ route, request, requestBody: call.body, status, body });
  return { status, headers: call.headers, body };
}

function parsed(content: string): unknown {
  try {
    return JSON.parse(content);
  } catch {
    throw new Refusal(400, "Problems parsing JSON");
  }
}

function ofError(error: Error): Answer {
  if (!(error instanceof Refusal)) return { status: 500, body: { message: `Local GitHub broke: ${error.stack}` } };
  const { status, message, details } = error;
  return { status, headers: details.headers, body: { message, errors: details.errors, status: String(status) } };
}

function ofFault({ kind, status = 502, seconds = 1 }: Fault, line: string): Answer {
  if (kind === "secondary-limit") {
    const body = { message: "You have exceeded a secondary rate limit." };
    return { status: 403, headers: { "retry-after": String(seconds) }, body };
  }
  if (kind !== "rate-limit") return { status, body: { message: "Injected fault" } };
  const headers = { "x-ratelimit-remaining": "0", "x-ratelimit-reset": String(Math.ceil(Date.now() / 1000) + seconds) };
  const message = "API rate limit exceeded";
  if (line === "POST /graphql") return { status: 200, headers, body: { errors: [{ type: "RATE_LIMITED", message }] } };
  return { status: 403, headers, body: { message } };
}
