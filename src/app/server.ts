import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { MAX_WEBHOOK_BYTES } from "../limits.js";
import type { Logger } from "./log.js";
import type { Metrics } from "./metrics.js";

export const WEBHOOK_PATH = "/api/github/webhooks";

// A signature can be checked only once the whole body is here, so this is what strangers can make us hold.
const MAX_BUFFERED_BYTES = 3 * MAX_WEBHOOK_BYTES;
const SMALL_BODY_BYTES = 256 * 1024;

export interface Delivery {
  id: string;
  event: string;
  signature: string;
  body: string;
}

export interface Answer {
  status: number;
  text: string;
  headers?: Record<string, string>;
}

export interface Routes {
  receive(delivery: Delivery): Promise<Answer>;
  /** Why no delivery can be taken now, if so. */
  whyNotReady(): Promise<string | undefined>;
  /** Brings gauges up to date. */
  beforeScrape(): Promise<void>;
}

export function createHttpServer(routes: Routes, metrics: Metrics, log: Logger): Server {
  const buffered = { bytes: 0 };
  const pages: Record<string, () => Promise<Answer>> = {
    "/healthz": async () => ({ status: 200, text: "ok" }),
    "/readyz": async () => {
      const whyNotReady = await routes.whyNotReady();
      return { status: whyNotReady ? 503 : 200, text: whyNotReady ?? "ok" };
    },
    "/metrics": async () => {
      await routes.beforeScrape();
      const text = (await metrics.registry.metrics()).trimEnd();
      return { status: 200, text, headers: { "content-type": metrics.registry.contentType } };
    },
  };

  async function takeDelivery(request: IncomingMessage): Promise<Answer> {
    const stopTimer = metrics.acknowledgement.startTimer();
    const delivery = await readDelivery(request, buffered);
    const answer = "status" in delivery ? delivery : await routes.receive(delivery);
    stopTimer();
    metrics.deliveries.inc({ status: answer.status });
    const fields = { delivery: label(request, "x-github-delivery"), event: label(request, "x-github-event") };
    log[answer.status < 400 ? "debug" : "warn"]({ ...fields, status: answer.status }, answer.text);
    return answer;
  }

  async function route(request: IncomingMessage): Promise<Answer> {
    const path = request.url?.split("?")[0] ?? "";
    const page = Object.hasOwn(pages, path) ? pages[path] : undefined;
    if (page) return request.method === "GET" || request.method === "HEAD" ? page() : onlyBy("GET, HEAD");
    if (path === WEBHOOK_PATH) return request.method === "POST" ? takeDelivery(request) : onlyBy("POST");
    return { status: 404, text: `Not found. Webhooks go to POST ${WEBHOOK_PATH}.` };
  }

  // Keep-alive outlasts the 60 s of common load balancers, which would otherwise send on a connection being closed.
  const timeouts = { headersTimeout: 10_000, requestTimeout: 30_000, keepAliveTimeout: 65_000 };
  return createServer({ ...timeouts, connectionsCheckingInterval: 5000 }, (request, response) => {
    route(request).then(
      (answer) => send(response, answer),
      (error) => {
        log.error({ delivery: label(request, "x-github-delivery"), err: error }, "A request failed");
        send(response, { status: 500, text: "Internal error." });
      },
    );
  });
}

async function readDelivery(request: IncomingMessage, buffered: { bytes: number }): Promise<Delivery | Answer> {
  const [id, event] = [label(request, "x-github-delivery"), label(request, "x-github-event")];
  const signature = request.headers["x-hub-signature-256"];
  const tooLarge = { status: 413, text: `The body is over the limit of ${MAX_WEBHOOK_BYTES / 1024 / 1024} MB.` };
  if (Number(request.headers["content-length"]) > MAX_WEBHOOK_BYTES) return tooLarge;
  if (!signature || typeof signature !== "string") return { status: 401, text: "X-Hub-Signature-256 is missing." };
  if (!id || !event) return { status: 400, text: "X-GitHub-Delivery or X-GitHub-Event is missing or malformed." };

  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      size += chunk.length;
      buffered.bytes += chunk.length;
      if (size > MAX_WEBHOOK_BYTES) return tooLarge;
      if (size > SMALL_BODY_BYTES && buffered.bytes > MAX_BUFFERED_BYTES) {
        return { status: 503, text: "Too many large deliveries at once." };
      }
      chunks.push(chunk);
    }
    return { id, event, signature, body: Buffer.concat(chunks).toString() };
  } catch {
    return { status: 400, text: "The body was cut off." };
  } finally {
    buffered.bytes -= size;
    // The rest is thrown away. Closing instead would hide the answer from a sender that is still writing.
    request.resume();
  }
}

/** A header that is fit for the log, although nothing about the request is verified yet. */
function label(request: IncomingMessage, name: string): string | undefined {
  const value = request.headers[name];
  return typeof value === "string" && /^[ -~]{1,128}$/.test(value) ? value : undefined;
}

function onlyBy(allow: string): Answer {
  return { status: 405, text: `Use ${allow}.`, headers: { allow } };
}

function send(response: ServerResponse, { status, text, headers }: Answer): void {
  response.writeHead(status, { "content-type": "text/plain; charset=utf-8", ...headers }).end(`${text}\n`);
}
