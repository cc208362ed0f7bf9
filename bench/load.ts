import { existsSync } from "node:fs";
import { availableParallelism, cpus, loadavg } from "node:os";
import { Command, InvalidArgumentError, Option } from "commander";
import { hasRedis } from "../test/app/support/redis.js";
import { measureCosts } from "./load/costs.js";
import type { Figure } from "./load/figure.js";
import { runStorm, type StormOptions } from "./load/storm.js";

const SCENARIOS: Record<string, (options: StormOptions) => Promise<Figure[]>> = {
  memory: (options) => runStorm(options, { redis: false, kill: false }),
  "memory-killed": (options) => runStorm(options, { redis: false, kill: true }),
  redis: (options) => runStorm(options, { redis: true, kill: false }),
  "redis-killed": (options) => runStorm(options, { redis: true, kill: true }),
  costs: measureCosts,
};

function number(text: string): number {
  if (!/^\d+(\.\d+)?$/.test(text)) throw new InvalidArgumentError("It must be a number.");
  return Number(text);
}

const { only, ...options } = new Command("npm run bench:load --")
  .description("Runs the built App, with its default settings, against a local stand-in for GitHub.")
  .option("--deliveries <count>", "webhook deliveries, a fifth of them duplicates", number, 1000)
  .option("--pulls <count>", "pull requests", number, 200)
  .option("--installations <count>", "installations", number, 20)
  .option("--seconds <count>", "the time over which the deliveries are spread", number, 20)
  .option("--fault-rate <share>", "the share of API calls that fail", number, 0.1)
  .option(
    "--late-rate <share>",
    "the share of new pull requests, commits, runs and comments not found for a second",
    number,
    0.05,
  )
  .option("--base-pushes <count>", "pushes to base branches that change verdicts", number, 40)
  .option("--timeout <seconds>", "how long a scenario may take to settle", number, 300)
  .option("--seed <number>", "for the traffic and the faults", number, 1)
  .addOption(new Option("--only <scenarios...>").choices(Object.keys(SCENARIOS)).default(Object.keys(SCENARIOS), "all"))
  .parse()
  .opts<StormOptions & { only: string[] }>();

function refuse(problem: string): never {
  console.error(problem);
  process.exit(2);
}
if (!existsSync(new URL("../dist/cli/bin.js", import.meta.url))) refuse("Run `npm run build` first.");
if (options.installations < 1 || options.pulls < 1 || options.deliveries < options.pulls) {
  refuse("There must be an installation, a pull request, and a delivery for each pull request.");
}
if (only.some((name) => name.startsWith("redis")) && !hasRedis()) {
  refuse("Install redis-server, or pass --only memory memory-killed costs.");
}
// Through `exit`, which ends the children.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(130));

console.log(`Node ${process.version}, ${availableParallelism()} cores (${cpus()[0]?.model})`);
for (const name of only) {
  console.log(`\n${name} (load average before: ${loadavg()[0]?.toFixed(1)})`);
  for (const { label, value, target, met = true } of (await SCENARIOS[name]?.(options)) ?? []) {
    console.log(`  ${met ? "    " : "MISS"} ${label.padEnd(52)} ${value}${target ? `  (${target})` : ""}`);
    if (!met) process.exitCode = 1;
  }
}
