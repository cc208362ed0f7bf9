import type { Change } from "./changes.js";
import { CLI, median, progress, type Row, ratio, shown, summary, type Timing, timed } from "./timing.js";

/** Cold processes on commits of whole repositories, beside another build's CLI if one is named. */
export function onCommits(changes: readonly Change[], scratch: string, runs: number, other?: string): Row[] {
  const [ours, theirs]: [Timing[], Timing[]] = [[], []];
  for (const [index, { dir, base, head }] of changes.entries()) {
    progress(`commit ${index + 1} of ${changes.length}`);
    const time = (cli: string) =>
      summary(
        Array.from({ length: runs }, () => timed([cli, "diff", base, head], dir, scratch)),
        median,
      );
    ours.push(time(CLI));
    if (other) theirs.push(time(other));
  }
  const [ourMean, theirMean] = [summary(ours, mean), summary(theirs, mean)];
  const slowest = summary(ours, (values) => Math.max(...values));
  const against = {
    measure: "against the other build",
    value: shown(theirMean),
    result: ratio(ourMean, theirMean, 1 / 3),
  };
  return [
    { measure: `context-review diff, mean of ${changes.length} commits`, value: shown(ourMean) },
    ...(other ? [against] : []),
    { measure: "the slowest, against our mean", value: shown(slowest), result: ratio(slowest, ourMean, 4) },
  ];
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
