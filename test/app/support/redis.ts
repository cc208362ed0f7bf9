import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { freePort } from "./free-port.js";

/** Whether `redis-server` is installed. Says so when it is not, and throws when REQUIRE_REDIS=1. */
export function hasRedis(): boolean {
  if (spawnSync("redis-server", ["--version"]).status === 0) return true;
  if (process.env.REQUIRE_REDIS === "1") throw new Error("REQUIRE_REDIS=1, but redis-server is not on the PATH.");
  process.stderr.write("Skipping the Redis tests: redis-server is not on the PATH.\n");
  return false;
}

/** A real server on loopback that keeps nothing on disk. */
export async function startRedis(port?: number) {
  port ??= await freePort();
  const args = ["--bind", "127.0.0.1", "--port", String(port), "--save", "", "--appendonly", "no"];
  const server = spawn("redis-server", args, { cwd: tmpdir(), stdio: ["ignore", "pipe", "inherit"] });
  const kill = () => server.kill("SIGKILL");
  process.once("exit", kill);
  const exited = once(server, "exit").finally(() => process.off("exit", kill));
  await new Promise((resolve, reject) => {
    server.stdout.on("data", (text) => /Ready to accept/i.test(text) && resolve(undefined));
    exited.then(() => reject(new Error("redis-server did not start.")), reject);
  });
  return {
    port,
    url: `redis://127.0.0.1:${port}`,
    /** Keeps its connections open and answers nothing, as a server behind a broken network does. */
    freeze: () => server.kill("SIGSTOP"),
    async stop() {
      kill();
      await exited;
    },
  };
}
