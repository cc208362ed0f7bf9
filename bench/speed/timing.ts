import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const CLI = fileURLToPath(new URL("../../dist/cli/bin.js", import.meta.url));

export interface Row {
  measure: string;
  value: string;
  /** The ratio or amount that is held to the target. `cpu` is the same ratio in processor time. */
  result?: { value: number; cpu?: number; most: number; unit: string };
}

/** One process. Its processor time leaves out git's, and suffers less from a busy machine than `ms` does. */
export interface Timing {
  ms: number;
  cpu: number;
  megabytes: number;
}

const REPORT_USAGE = `data:text/javascript,process.on("exit",()=>console.error("\\n"+JSON.stringify(process.resourceUsage())))`;

/** Runs Node to its end. No setting of the machine applies, and git may reach no remote. */
export function timed(args: string[], cwd: string, home: string): Timing {
  const env = { PATH: process.env.PATH, HOME: home, GIT_CONFIG_NOSYSTEM: "1", GIT_ALLOW_PROTOCOL: "none" };
  const options = { cwd, env, encoding: "utf8", maxBuffer: 2 ** 30 } as const;
  const started = performance.now();
  const { status, stderr } = spawnSync(process.execPath, ["--import", REPORT_USAGE, ...args], options);
  const ms = performance.now() - started;
  // Status 1 is a verdict from either tool, unless it comes with a stack trace.
  if ((status !== 0 && status !== 1) || /^\s+at /m.test(stderr)) {
    throw new Error(`node ${args.join(" ")} ended with status ${status} in ${cwd}:\n${stderr}`);
  }
  const usage: NodeJS.ResourceUsage = JSON.parse(stderr.trim().split("\n").at(-1) ?? "");
  return { ms, cpu: (usage.userCPUTime + usage.systemCPUTime) / 1000, megabytes: (usage.maxRSS * 1024) / 1e6 };
}

/** One figure for many runs, such as their median. */
export function summary(timings: readonly Timing[], of: (values: number[]) => number): Timing {
  const each = (key: keyof Timing) => of(timings.map((timing) => timing[key]));
  return { ms: each("ms"), cpu: each("cpu"), megabytes: each("megabytes") };
}

export function ratio(ours: Timing, theirs: Timing, most: number): Row["result"] {
  return { value: ours.ms / theirs.ms, cpu: ours.cpu / theirs.cpu, most, unit: "×" };
}

export function shown({ ms, megabytes }: Timing): string {
  return `${ms.toFixed(0)} ms, ${megabytes.toFixed(0)} MB`;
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
