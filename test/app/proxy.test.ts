import { once } from "node:events";
import { createServer } from "node:http";
import { getGlobalDispatcher, setGlobalDispatcher } from "undici";
import { expect, onTestFinished, test } from "vitest";
import { useProxy } from "../../src/github/network.js";
import { Checkout } from "../support/checkout.js";
import { KEEP, PURGE } from "../support/judge.js";
import { spawnApp } from "./support/app-process.js";
import { PRIVATE_KEY, stubServer, temporaryFolder } from "./support/fixtures.js";

test("the App reaches GitHub through HTTPS_PROXY", async () => {
  const proxy = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => void proxy.close());
  await once(proxy, "listening");
  const { host } = new URL((await stubServer(() => undefined)).url);
  const credentials = { APP_ID: "7", PRIVATE_KEY, WEBHOOK_SECRET: "hush", PORT: "0" };
  const addresses = { GITHUB_API_URL: `https://${host}`, HTTPS_PROXY: `127.0.0.1:${proxy.address().port}` };
  const app = spawnApp({ ...credentials, ...addresses }, temporaryFolder());
  onTestFinished(() => app.stop());
  const [request, socket] = await once(proxy, "connect");
  socket.destroy();
  expect(request.url).toBe(host);
});

test("the CLI reaches the judge through HTTPS_PROXY", async () => {
  const asked = new Set();
  const proxy = createServer().listen(0, "127.0.0.1");
  proxy.on("connect", (request, socket) => {
    asked.add(request.url);
    socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });
  const direct = getGlobalDispatcher();
  onTestFinished(() => {
    setGlobalDispatcher(direct);
    proxy.close();
  });
  await once(proxy, "listening");
  const { host } = new URL((await stubServer(() => undefined)).url);
  const env = { JUDGE_URL: `https://${host}/v1`, JUDGE_MODEL: "any", HTTPS_PROXY: `127.0.0.1:${proxy.address().port}` };
  await Checkout.of({ "AGENTS.md": `- ${KEEP}\n- ${PURGE}\n` }).cli(["audit", "--judge"], { env });
  expect([...asked]).toEqual([host]);
});

test("a proxy of another kind is refused by its variable's name", async () => {
  await expect(useProxy({ HTTPS_PROXY: "socks5://127.0.0.1:1" })).rejects.toThrow("HTTPS_PROXY must be");
});
