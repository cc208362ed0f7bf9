import { join } from "node:path";
import { formatNumber } from "../../src/text/wording.js";
import { git } from "./changes.js";
import { monorepo, type Size } from "./monorepo.js";
import { CLI, median, progress, type Row, ratio, shown, summary, timed } from "./timing.js";

const SMALL = { contextFiles: 200, paths: 20_000 };
const MANY_FILES = { ...SMALL, contextFiles: 2000 };
const LARGER = [MANY_FILES, { ...SMALL, paths: 200_000 }, { ...MANY_FILES, paths: 200_000 }];

/** A cold `context-review diff` on generated monorepos. Another build's CLI runs on that with many context files. */
export function atScale(scratch: string, runs: number, other?: string): Row[] {
  const time = (cli: string, directory: string) =>
    summary(
      Array.from({ length: runs }, () => timed([cli, "diff", "main~", "main"], directory, scratch)),
      median,
    );
  const small = time(CLI, generate(SMALL, scratch));
  const rows: Row[] = [{ measure: nameOf(SMALL), value: shown(small) }];
  for (const size of LARGER) {
    const directory = generate(size, scratch);
    const ours = time(CLI, directory);
    rows.push({ measure: nameOf(size), value: shown(ours), result: ratio(ours, small, 12) });
    if (size !== MANY_FILES) continue;
    rows.push({ measure: "its peak memory", value: "", result: { value: ours.megabytes, most: 500, unit: " MB" } });
    const theirs = other && time(other, directory);
    if (theirs)
      rows.push({ measure: "against the other build", value: shown(theirs), result: ratio(ours, theirs, 0.25) });
  }
  return rows;
}

function nameOf({ contextFiles, paths }: Size): string {
  return `${formatNumber(contextFiles)} context files, ${formatNumber(paths)} paths`;
}

function generate(size: Size, scratch: string): string {
  progress(nameOf(size));
  const directory = join(scratch, `${size.contextFiles}-${size.paths}.git`);
  const { base, head } = monorepo(size);
  git(scratch, ["init", "--bare", directory]);
  git(directory, ["fast-import", "--quiet"], commitOf(base) + commitOf(head));
  return directory;
}

function commitOf(files: Record<string, string>): string {
  const changes = Object.entries(files).map(
    ([path, text]) => `M 100644 inline ${path}\ndata ${Buffer.byteLength(text)}\n${text}\n`,
  );
  return `commit refs/heads/main\ncommitter bench <bench@example.com> 0 +0000\ndata 0\n${changes.join("")}\n`;
}
