import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import { ExpectedError } from "../../expected-error.js";
import { strictFetch } from "../../github/network.js";
import { assertWritable, saveInEnvFile } from "../env-file.js";
import { listen } from "../listen.js";
import { manifestFor, readManifest, registrationUrl } from "./manifest.js";
import { confirmPage, problemPage, startPage } from "./pages.js";

interface RegistrationOptions {
  port: number;
  apiUrl: string;
  envFile: string;
}

type Page = { status: number; html: string } | { installUrl: string };

const HEADERS = {
  "content-type": "text/html; charset=utf-8",
  "content-security-policy": "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'",
  "cache-control": "no-store",
};

/**
 * GitHub's manifest flow, on loopback. `done` resolves when the credentials are saved and the port is free again.
 * Probot's own set-up reads app.yml from the working folder, routes webhooks through smee.io and checks no `state`.
 */
export async function startRegistration({ port, apiUrl, envFile }: RegistrationOptions) {
  assertWritable(envFile);
  const manifest = readManifest();
  // Keeps another site from steering the browser into saving the credentials of an App that is not the user's.
  const state = randomUUID();

  async function pageFor(request: IncomingMessage): Promise<Page> {
    if (!isDirect(request)) throw new ExpectedError("Open this page as 127.0.0.1, not through a tunnel or proxy.");
    const { pathname, searchParams, origin } = new URL(request.url ?? "/", `http://${request.headers.host}`);
    const field = (name: string) => searchParams.get(name)?.trim() ?? "";
    // People who know Probot look at /probot.
    if (pathname === "/" || pathname === "/probot") return { status: 200, html: startPage(manifest, state) };
    if (pathname !== "/confirm" && pathname !== "/registered") {
      return { status: 404, html: problemPage("The App is not registered yet.") };
    }
    if (field("state") !== state) throw new ExpectedError("This link belongs to another registration.");
    if (pathname === "/registered") return { installUrl: await register(field("code"), apiUrl, envFile) };
    const action = registrationUrl(apiUrl, field("organisation"), state);
    return { status: 200, html: confirmPage(manifestFor(manifest, field("address"), `${origin}/registered`), action) };
  }

  const server = createServer(async (request, response) => {
    const page = await pageFor(request).catch((error: Error) => ({ status: 400, html: problemPage(error.message) }));
    if ("html" in page) return void response.writeHead(page.status, HEADERS).end(page.html);
    response.writeHead(302, { location: page.installUrl }).end(() => server.close().closeAllConnections());
  });
  const url = await listen(server, "127.0.0.1", port);
  return { url, done: once(server, "close") };
}

/** The tunnel that is meant for webhooks may be open already, and it also arrives by loopback. */
function isDirect({ headers }: IncomingMessage): boolean {
  const isForwarded = headers.forwarded || headers["x-forwarded-for"];
  return !isForwarded && /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(headers.host ?? "");
}

/** Trades GitHub's one-time code for the App's credentials, saves them, and gives the page that installs the App. */
async function register(code: string, apiUrl: string, envFile: string): Promise<string> {
  if (!/^[\w-]+$/.test(code)) throw new ExpectedError("GitHub sent no code.");
  const response = await strictFetch(`${apiUrl}/app-manifests/${code}/conversions`, {
    method: "POST",
    headers: { accept: "application/vnd.github+json", "user-agent": "context-review" },
  }).catch(() => {
    throw new ExpectedError("GitHub could not be reached. Reload this page within the hour to try again.");
  });
  const app = (response.ok ? await response.json() : {}) as Record<string, string | number | undefined>;
  if (!app.id || !app.pem || !app.webhook_secret) {
    throw new ExpectedError(`GitHub gave no credentials (${response.status}). Its code works once, within an hour.`);
  }
  saveInEnvFile(envFile, { APP_ID: `${app.id}`, PRIVATE_KEY: `${app.pem}`, WEBHOOK_SECRET: `${app.webhook_secret}` });
  return `${app.html_url}/installations/new`;
}
