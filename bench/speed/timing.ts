import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const CLI = fileURLToPath(new URL("../../dist/cli/bin.js", import.meta.url));

export interface Row {
  measure: string;
  value: string;
  /** The ratio or amount that is held to the target. */
  result?: { value: number; most: number; unit: string };
}

/** Runs Node to its end. No setting of the machine applies, and git may reach no remote. */
export function timed(args: string[], cwd: string, home: string): { ms: number; stderr: string } {
  const env = { PATH: process.env.PATH, HOME: home, GIT_CONFIG_NOSYSTEM: "1", GIT_ALLOW_PROTOCOL: "none" };
  const started = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, { cwd, env, encoding: "utf8", maxBuffer: 2 ** 30 });
  const ms = performance.now() - started;
  // Status 1 is a verdict from either tool, unless it comes with a stack trace.
  if ((status !== 0 && status !== 1) || /^\s+at /m.test(stderr)) {
    throw new Error(`node ${args.join(" ")} ended with status ${status} in ${cwd}:\n${stderr}`);
  }
  return { ms, stderr };
}

export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))] ?? Number.NaN;
}

export function median(values: readonly number[]): number {
  return quantile(values, 0.5);
}

export function spread(times: readonly number[]): string {
  return `${median(times).toFixed(0)} ms (p90 ${quantile(times, 0.9).toFixed(0)})`;
}

export function progress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\u001b[K${text}`);
}
