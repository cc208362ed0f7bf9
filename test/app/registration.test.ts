import { existsSync, readFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { withEnvFile } from "../../src/app/env-file.js";
import { HANDLED_EVENTS } from "../../src/app/events.js";
import { manifestFor, readManifest, registrationUrl } from "../../src/app/registration/manifest.js";
import { startRegistration } from "../../src/app/registration/registration.js";
import { settingsFrom } from "../../src/app/settings.js";
import { PRIVATE_KEY, stubServer, temporaryFolder } from "./support/fixtures.js";

const fieldIn = (html, name) => new RegExp(`name="${name}" value="([^"]*)"`).exec(html)[1].replaceAll("&quot;", '"');

test("registers an App from app.yml, and takes credentials only from that registration", async () => {
  const app = { id: 7, pem: PRIVATE_KEY, webhook_secret: "hush", html_url: "https://git.example.com/apps/ours" };
  const github = await stubServer((call) =>
    call === "POST /app-manifests/good/conversions" ? { status: 201, body: app } : undefined,
  );
  const envFile = join(temporaryFolder(), ".env");
  const { url, done } = await startRegistration({ port: 0, apiUrl: github.url, envFile });
  const get = (path, query = {}) => fetch(`${url}${path}?${new URLSearchParams(query)}`, { redirect: "manual" });
  expect(new URL(url).hostname).toBe("127.0.0.1");

  const state = fieldIn(await (await get("/")).text(), "state");
  const confirm = await (
    await get("/confirm", { state, address: "https://r.example.com", organisation: "acme" })
  ).text();
  expect(confirm).toContain(`action="${github.url}/organizations/acme/settings/apps/new?state=${state}"`);
  expect(JSON.parse(fieldIn(confirm, "manifest"))).toEqual({
    ...parse(readFileSync("app.yml", "utf8")),
    url: "https://r.example.com",
    hook_attributes: { url: "https://r.example.com/api/github/webhooks" },
    redirect_url: `${url}/registered`,
  });

  const statusWith = (headers) =>
    new Promise((resolve) => request(url, { headers }, (response) => resolve(response.resume().statusCode)).end());
  expect(await statusWith({ host: "tunnel.example.com" })).toBe(400);
  expect(await statusWith({ "x-forwarded-for": "192.0.2.1" })).toBe(400);
  expect((await get("/readyz")).status).toBe(404);
  expect((await get("/confirm", { state, address: "nonsense" })).status).toBe(400);
  expect((await get("/registered", { state: "another", code: "good" })).status).toBe(400);
  expect(await (await get("/registered", { state, code: "used" })).text()).toContain("no credentials (404)");
  expect(existsSync(envFile)).toBe(false);

  const registered = await get("/registered", { state, code: "good" });
  expect(registered.headers.get("location")).toBe("https://git.example.com/apps/ours/installations/new");
  await done;
  expect(settingsFrom(withEnvFile(envFile, {}))).toMatchObject({ appId: 7, webhookSecret: "hush" });
});

test.each([
  ["https://api.github.com", "https://github.com"],
  ["https://api.acme.ghe.com", "https://acme.ghe.com"],
  ["https://api.example.com/api/v3", "https://api.example.com"],
])("finds the site of %s", (apiUrl, site) => {
  expect(registrationUrl(apiUrl, "", "s")).toBe(`${site}/settings/apps/new?state=s`);
});

test("leaves the address of a relay's channel as it is", () => {
  const { hook_attributes } = manifestFor(readManifest(), "https://relay.example.com/channel", "");
  expect(hook_attributes.url).toBe("https://relay.example.com/channel");
});

test("app.yml subscribes to the events that are handled, and cannot write code", () => {
  const manifest = readManifest();
  expect(new Set(manifest.default_events)).toEqual(new Set(HANDLED_EVENTS.map((event) => event.split(".")[0])));
  expect(manifest).toMatchObject({ public: false, default_permissions: { contents: "read" } });
});
