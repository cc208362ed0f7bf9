import { rmSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { type Change, git } from "./changes.js";
import { CLI, median, progress, quantile, type Row, ratio, shown, summary, type Timing, timed } from "./timing.js";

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
    const time = (...args: string[]) => timed(args, checkout, scratch);
    // In turns, so that a busy moment costs both alike.
    const rounds = Array.from({ length: runs }, () => ({
      ours: time(CLI, "diff", base, head),
      ctxlint: time(CTXLINT),
    }));
    return { ours: medianOf(rounds, "ours"), ctxlint: medianOf(rounds, "ctxlint") };
  });
  const [ours, ctxlint] = [medianOf(results, "ours"), medianOf(results, "ctxlint")];
  const quickest = summary(
    results.map((result) => result.ours),
    (values) => quantile(values, 0.1),
  );
  return [
    { measure: `context-review diff, median of ${changes.length} changes`, value: shown(ours) },
    { measure: "against ctxlint", value: shown(ctxlint), result: ratio(ours, ctxlint, 0.3) },
    { measure: "our quickest tenth, which is mostly start-up", value: shown(quickest) },
  ];
}

function medianOf<Tool extends string>(results: Record<Tool, Timing>[], tool: Tool): Timing {
  return summary(
    results.map((result) => result[tool]),
    median,
  );
}
