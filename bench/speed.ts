import { execSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Command, Option } from "commander";
import { changesIn } from "./speed/changes.js";
import { besidePeers } from "./speed/peers.js";
import { atScale } from "./speed/scale.js";
import { secondPush } from "./speed/second-push.js";
import { progress, type Row } from "./speed/timing.js";

const PARTS = ["peers", "push", "scale"];

const command = new Command("npm run bench --")
  .description("Times the built CLI beside ctxlint, a second push in the App, and generated monorepos.")
  .argument("[dir]", "a folder of repositories, with or without a cases.json that lists { dir, base, head }")
  .option("--sample <n>", "only this many changes, evenly spaced", Number)
  .option("--runs <n>", "runs of each command, of which the median counts", Number, 1)
  .option("--no-build", "use dist as it is")
  .addOption(new Option("--only <parts...>", "only these parts").choices(PARTS).default(PARTS))
  .parse();
const { sample, runs, only, build } = command.opts<{ sample?: number; runs: number; only: string[]; build: boolean }>();
if (![sample ?? 1, runs].every((count) => Number.isInteger(count) && count > 0)) {
  command.error("--sample and --runs take a whole number above 0.");
}
const folder = command.args[0] && resolve(process.env.INIT_CWD ?? ".", command.args[0]);
const changes = folder && existsSync(folder) ? changesIn(folder, sample) : [];
if (!changes.length && only.some((part) => part !== "scale")) {
  command.error("Name a folder that holds git repositories, or pass --only scale.");
}

if (build) execSync("npm run --silent build", { cwd: new URL("..", import.meta.url), stdio: "inherit" });
const scratch = mkdtempSync(join(tmpdir(), "context-review-bench-"));
try {
  const rows = [
    ...(only.includes("peers") ? besidePeers(changes, scratch, runs) : []),
    ...(only.includes("push") ? await secondPush(changes) : []),
    ...(only.includes("scale") ? atScale(scratch, runs) : []),
  ];
  progress("");
  console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}\n\n${tableOf(rows)}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

function tableOf(rows: Row[]): string {
  const header = ["Measure", "Time", "Result", "Target", "Met"];
  const body = rows.map(({ measure, value, result }) => {
    if (!result) return [measure, value, "", "", ""];
    const { most, unit } = result;
    return [
      measure,
      value,
      `${Number(result.value.toFixed(2))}${unit}`,
      `≤ ${most}${unit}`,
      result.value <= most ? "yes" : "no",
    ];
  });
  const widths = header.map((_, column) => Math.max(...[header, ...body].map((cells) => cells[column]?.length ?? 0)));
  return [header, widths.map((width) => "-".repeat(width)), ...body]
    .map((cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" | ")} |`)
    .join("\n");
}
