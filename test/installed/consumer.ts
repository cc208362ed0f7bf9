// A user's program. .ci/installed compiles and runs it beside an installed package.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { type Explanation, explain, gitTree, memoryTree, type Review, review } from "context-review";

const BIN = resolve("node_modules/.bin/context-review");
const BROKEN = "Be brief.\n\n@./gone.md\n";
const checksOf = ({ findings }: Review) => findings.map(({ check }) => check);

function useCli(): void {
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"];
  const git = (...args: string[]) => execFileSync("git", ["-C", "shop", ...identity, ...args], { stdio: "pipe" });
  execFileSync("git", ["init", "--quiet", "--initial-branch=main", "shop"]);
  writeFileSync("shop/CLAUDE.md", "Be brief.\n");
  git("add", ".");
  git("commit", "--message", "Start");
  writeFileSync("shop/CLAUDE.md", BROKEN);
  const { status, stdout, stderr } = spawnSync(BIN, ["diff", "-C", "shop", "--format", "json"], { encoding: "utf8" });
  assert.equal(status, 1, stderr);
  assert.deepEqual(checksOf(JSON.parse(stdout)), ["broken-import"]);
  for (const args of [["--version"], ["explain"], ["history"], ["fix", "--dry-run"]]) {
    assert.notEqual(execFileSync(BIN, args, { cwd: "shop", encoding: "utf8" }), "");
  }
}

async function useLibrary(): Promise<void> {
  const head = memoryTree({ "CLAUDE.md": BROKEN });
  const result = await review(await gitTree("shop", "main"), head);
  assert.deepEqual(checksOf(result), ["broken-import"]);
  // @ts-expect-error The types are real: this is no conclusion.
  assert(result.conclusion !== "maybe");
  const { agents }: Explanation = await explain(head, { agent: "claude-code" });
  assert.equal(agents[0]?.files[0]?.load, "always");
}

async function listening(server: Server): Promise<number> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return (server.address() as AddressInfo).port;
}

async function useServe(): Promise<void> {
  const github = createServer(({ url }, response) => {
    response.setHeader("content-type", "application/json");
    response.end(JSON.stringify(url === "/app" ? { id: 1, slug: "context-review" } : []));
  });
  const spare = createServer();
  const port = await listening(spare);
  await once(spare.close(), "close");
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const env = {
    PATH: process.env.PATH,
    APP_ID: "1",
    PRIVATE_KEY: privateKey.export({ type: "pkcs1", format: "pem" }).toString(),
    WEBHOOK_SECRET: "for this test only",
    GITHUB_API_URL: `http://127.0.0.1:${await listening(github)}`,
    HOST: "127.0.0.1",
    PORT: String(port),
    LOG_LEVEL: "warn",
    NO_SMEE_SETUP: "true",
  };
  const app = spawn(BIN, ["serve"], { env, stdio: "inherit" });
  const exit = once(app, "exit");
  try {
    const isReady = async () => (await fetch(`http://127.0.0.1:${port}/readyz`).catch(() => undefined))?.ok;
    for (let tries = 0; !(await isReady()); tries += 1) {
      assert(tries < 300 && app.exitCode === null, "serve did not become ready");
      await setTimeout(200);
    }
  } finally {
    app.kill("SIGTERM");
    await exit;
    github.close();
  }
  assert.equal(app.exitCode, 0);
}

useCli();
await useLibrary();
await useServe();
console.log("The CLI, the library and serve work.");
