import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const BIN = fileURLToPath(new URL("../../../dist/cli/bin.js", import.meta.url));

/** The built `context-review serve` as a child, with no variable but those in `env`. */
export function spawnApp(env: Record<string, string>, cwd: string, flags: string[] = []) {
  const child = spawn(process.execPath, [BIN, "serve", ...flags], { cwd, env, stdio: ["ignore", "pipe", "pipe"] });
  const kill = () => child.kill("SIGKILL");
  process.once("exit", kill);
  const exited = once(child, "close").then(([code]) => {
    process.off("exit", kill);
    return code as number | null;
  });
  const output: string[] = [];
  for (const input of [child.stdout, child.stderr]) createInterface({ input }).on("line", (line) => output.push(line));

  /** The first group of the first line that matches, once it is printed. */
  async function printed(pattern: RegExp): Promise<string> {
    for (;;) {
      const hasExited = await Promise.race([exited.then(() => true), new Promise((wake) => setTimeout(wake, 20))]);
      const match = output.map((line) => pattern.exec(line)).find(Boolean);
      if (match) return match[1] ?? match[0];
      if (hasExited) throw new Error(`The App exited before it printed ${pattern}:\n${output.join("\n")}`);
    }
  }

  return {
    pid: child.pid as number,
    output,
    exited,
    printed,
    listening: () => printed(/"url":"([^"]+)".*"Listening"/),
    /** Gives the exit status. */
    stop(signal: NodeJS.Signals = "SIGKILL") {
      child.kill(signal);
      return exited;
    },
  };
}

/** The value of one series at `/metrics`, or 0 while it has none. */
export async function metric(url: string, series: string): Promise<number> {
  const lines = (await (await fetch(`${url}/metrics`)).text()).split("\n");
  return Number(lines.find((line) => line.startsWith(`${series} `))?.slice(series.length) ?? 0);
}
