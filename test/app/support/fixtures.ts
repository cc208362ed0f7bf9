import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { createLog } from "../../../src/app/log.js";

export const PRIVATE_KEY = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({
  type: "pkcs1",
  format: "pem",
}) as string;

/** Waits until an assertion holds, for long enough on a busy machine. */
export const eventually = (assertion) => vi.waitFor(assertion, { timeout: 30_000, interval: 10 });

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "context-review-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** The App's logger at its most talkative, writing to `lines`. */
export function recordedLog() {
  const lines = [];
  return { lines, log: createLog("trace", { write: (line) => lines.push(JSON.parse(line)) }) };
}

/** A JSON server for one test. `answer` gets "METHOD /path" and the URL, and gives `{ status, headers, body }`. */
export async function stubServer(answer) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const url = new URL(request.url, `http://${request.headers.host}`);
    const call = `${request.method} ${url.pathname}`;
    requests.push({ call, headers: request.headers });
    const { status = 200, headers, body = {} } = (await answer(call, url, request)) ?? { status: 404 };
    response.writeHead(status, { "content-type": "application/json", ...headers });
    response.end(typeof body === "string" ? body : JSON.stringify(body));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}
