import { rmSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { type Change, git } from "./changes.js";
import { CLI, median, progress, type Row, spread, timed } from "./timing.js";

const CTXLINT = join(dirname(createRequire(import.meta.url).resolve("@yawlabs/ctxlint/package.json")), "dist/index.js");

/** Cold processes on a checkout of each change's head. ctxlint runs with its defaults, which use no network. */
export function besidePeers(changes: readonly Change[], scratch: string, runs: number): Row[] {
  const checkout = join(scratch, "checkout");
  const results = changes.map(({ dir, base, head }, index) => {
    progress(`change ${index + 1} of ${changes.length}`);
    if (dir !== changes[index - 1]?.dir) {
      rmSync(checkout, { recursive: true, force: true });
      git(scratch, ["clone", "--shared", "--no-checkout", dir, checkout]);
    }
    git(checkout, ["checkout", "--force", "--detach", head]);
    const time = (...args: string[]) => timed(args, checkout, scratch).ms;
    // In turns, so that a busy moment costs all three alike.
    const rounds = Array.from({ length: runs }, () => ({
      ours: time(CLI, "diff", base, head),
      ctxlint: time(CTXLINT),
      node: time("-e", ""),
    }));
    const of = (tool: "ours" | "ctxlint" | "node") => median(rounds.map((round) => round[tool]));
    return { ours: of("ours"), ctxlint: of("ctxlint"), node: of("node") };
  });
  const ours = results.map((result) => result.ours);
  const against = (measure: string, tool: "ctxlint" | "node", most: number): Row => {
    const theirs = results.map((result) => result[tool]);
    return { measure, value: spread(theirs), result: { value: median(ours) / median(theirs), most, unit: "×" } };
  };
  return [
    { measure: `context-review diff, median of ${changes.length} changes`, value: spread(ours) },
    against("against ctxlint", "ctxlint", 0.5),
    against('against node -e ""', "node", 15),
  ];
}
