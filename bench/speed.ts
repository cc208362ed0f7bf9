import { execSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Command, Option } from "commander";
import { changesIn, commitsIn } from "./speed/changes.js";
import { onCommits } from "./speed/commits.js";
import { besidePeers } from "./speed/peers.js";
import { atScale } from "./speed/scale.js";
import { secondPush } from "./speed/second-push.js";
import { TABLE_HEAD, tableRow } from "./speed/table.js";
import { progress, type Row } from "./speed/timing.js";

const PARTS = ["peers", "commits", "push", "scale"];

interface Options {
  cases?: string;
  repos?: string;
  against?: string;
  sample?: number;
  runs: number;
  only: string[];
  build: boolean;
}

const fromCaller = (path: string) => resolve(process.env.INIT_CWD ?? ".", path);
const command = new Command("npm run bench --")
  .description(
    "Times the built CLI beside ctxlint and another build, a second push in the App, and generated monorepos.",
  )
  .argument("[dir]", "a folder of repositories, with or without a cases.json that lists { dir, base, head }")
  .option("--cases <file>", "a list of commits, as { repo, commit }", fromCaller)
  .option("--repos <dir>", "the folder that has their repositories, each at owner+name/repo", fromCaller)
  .option("--against <cli>", "the dist/cli/bin.js of another build, to compare with", fromCaller)
  .option("--sample <n>", "only this many changes, evenly spaced", Number)
  .option("--runs <n>", "runs of each command, of which the median counts", Number, 1)
  .option("--no-build", "use dist as it is")
  .addOption(new Option("--only <parts...>", "only these parts").choices(PARTS).default(PARTS))
  .parse();
const { cases, repos, against, sample, runs, only, build } = command.opts<Options>();
if (![sample ?? 1, runs].every((count) => Number.isInteger(count) && count > 0)) {
  command.error("--sample and --runs take a whole number above 0.");
}
const folder = command.args[0] && fromCaller(command.args[0]);
const changes = folder && existsSync(folder) ? changesIn(folder, sample) : [];
if (!changes.length && only.some((part) => part === "peers" || part === "push")) {
  command.error("Name a folder that holds git repositories, or pass --only scale.");
}
if (!cases !== !repos || (!cases && only.join() === "commits")) command.error("Pass both --cases and --repos.");
const commits = cases && repos && only.includes("commits") ? commitsIn(cases, repos, sample) : [];

if (build) execSync("npm run --silent build", { cwd: new URL("..", import.meta.url), stdio: "inherit" });
const scratch = mkdtempSync(join(tmpdir(), "context-review-bench-"));
const print = (rows: Row[]) => {
  progress("");
  console.log(rows.map(tableRow).join("\n"));
};
try {
  console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}\n\n${TABLE_HEAD}`);
  if (only.includes("peers")) print(besidePeers(changes, scratch, runs));
  if (commits.length) print(onCommits(commits, scratch, runs, against));
  if (only.includes("push")) print(await secondPush(changes));
  if (only.includes("scale")) print(atScale(scratch, runs, against));
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
