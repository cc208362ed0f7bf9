import type { FileGrowth } from "../../context/growth.js";
import type { Change } from "../../context/repository.js";
import { groupBy } from "../../text/group.js";
import { sumBy } from "../../text/sum.js";
import type { DraftFinding, Location } from "../check.js";

export interface GrowthCause extends Location {
  /** The file that brings the most tokens. */
  file: FileGrowth;
  /** Whether the line is an import or setting that brings `file` in. */
  isReference: boolean;
  cause?: DraftFinding["cause"];
}

/** The line behind most of the growth of these files. */
export function mainCause(
  files: FileGrowth[],
  growthOf: (file: FileGrowth) => number,
  change: Change,
): GrowthCause | undefined {
  const byPath = new Map(files.map((file) => [file.path, file]));
  const causes = files
    .filter((file) => growthOf(file) > 0)
    .sort((a, b) => growthOf(b) - growthOf(a))
    .map((file): GrowthCause => {
      const reference = newReferenceTo(file, byPath, change);
      return { file, isReference: !!reference, ...(reference ?? ownLine(file, files, change)) };
    });
  const weigh = (group: GrowthCause[]) => sumBy(group, ({ file }) => growthOf(file));
  const groups = [...groupBy(causes, ({ path, line }) => `${path}:${line}`).values()];
  return groups.sort((a, b) => weigh(b) - weigh(a))[0]?.[0];
}

/** The added line nearest the root in the chain of imports that newly loads `file`. */
function newReferenceTo(file: FileGrowth, byPath: Map<string, FileGrowth>, change: Change): Location | undefined {
  const seen = new Set<FileGrowth>();
  let reference: Location | undefined;
  let link: FileGrowth | undefined = file;
  while (link && link.load.base !== link.load.head && "from" in link.arrival && !seen.has(link)) {
    seen.add(link);
    const { from, line }: { from: string; line: number } = link.arrival;
    if (change.addedLines(from).has(line)) reference = { path: from, line };
    link = byPath.get(from);
  }
  return reference;
}

function ownLine({ path }: FileGrowth, files: FileGrowth[], change: Change): Location & Pick<GrowthCause, "cause"> {
  const added = change.addedLines(path);
  if (added.size) return { path, line: startOfLongestRun(added, change.head.files.get(path)?.blob.lines ?? []) };
  // An untouched file starts to load when the one that hid it goes.
  const gone = files.find((file) => change.removed.has(file.path));
  return { path, line: 1, ...(gone && { cause: { path: gone.path, side: "base" } }) };
}

function startOfLongestRun(added: ReadonlySet<number>, lines: readonly string[]): number {
  let best = { start: 1, size: -1 };
  let run = best;
  for (const line of added) {
    const size = lines[line - 1]?.trim().length ?? 0;
    if (!added.has(line - 1) || run.size <= 0) run = { start: line, size: 0 };
    run.size += size;
    if (run.size > best.size) best = run;
  }
  return best.start;
}
