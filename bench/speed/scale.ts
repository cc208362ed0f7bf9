import { join } from "node:path";
import { formatNumber } from "../../src/text/wording.js";
import { git } from "./changes.js";
import { monorepo, type Size } from "./monorepo.js";
import { CLI, median, progress, type Row, timed } from "./timing.js";

const SMALL = { contextFiles: 200, paths: 20_000 };
const LARGER = [
  { ...SMALL, contextFiles: 2000 },
  { ...SMALL, paths: 200_000 },
  { contextFiles: 2000, paths: 200_000 },
];
const REPORT_MEMORY = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

/** A cold `context-review diff` on generated monorepos, with the peak resident memory of its Node process. */
export function atScale(scratch: string, runs: number): Row[] {
  const small = measure(SMALL, scratch, runs);
  const larger = LARGER.map((size) => measure(size, scratch, runs));
  const peak = Math.max(...larger.map(({ megabytes }) => megabytes));
  return [
    small.row,
    ...larger.map(({ row, ms }) => ({ ...row, result: { value: ms / small.ms, most: 12, unit: "×" } })),
    { measure: "peak memory", value: "", result: { value: peak, most: 1000, unit: " MB" } },
  ];
}

function measure(size: Size, scratch: string, runs: number) {
  const name = `${formatNumber(size.contextFiles)} context files, ${formatNumber(size.paths)} paths`;
  progress(name);
  const directory = join(scratch, `${size.contextFiles}-${size.paths}.git`);
  const { base, head } = monorepo(size);
  git(scratch, ["init", "--bare", directory]);
  git(directory, ["fast-import", "--quiet"], commitOf(base) + commitOf(head));
  const args = ["--import", REPORT_MEMORY, CLI, "diff", "main~", "main"];
  const results = Array.from({ length: runs }, () => timed(args, directory, scratch));
  const ms = median(results.map((result) => result.ms));
  const megabytes = Math.round(Math.max(...results.map(({ stderr }) => Number(stderr) * 1024)) / 1e6);
  return { ms, megabytes, row: { measure: name, value: `${ms.toFixed(0)} ms, ${megabytes} MB` } };
}

function commitOf(files: Record<string, string>): string {
  const changes = Object.entries(files).map(
    ([path, text]) => `M 100644 inline ${path}\ndata ${Buffer.byteLength(text)}\n${text}\n`,
  );
  return `commit refs/heads/main\ncommitter bench <bench@example.com> 0 +0000\ndata 0\n${changes.join("")}\n`;
}
