import type { LoadedFile } from "../../agents/agent.js";
import { perSnapshot, type Snapshot } from "../../snapshot/snapshot.js";

const ANY_FILES = ["main.c", "src/app/index.ts", "docs/guide.md", "tools/run.py"];
const NEARLY_ALL = 0.9;
// Among fewer files, a glob for one folder or language matches nearly all by chance.
const FEWEST_FILES = 20;
const MOST_SAMPLES = 200;

const samplesOf = perSnapshot(({ entries }) => {
  const paths = entries.map(({ path }) => path).filter((path) => !/(^|\/)\./.test(path));
  const step = Math.ceil(paths.length / MOST_SAMPLES);
  return paths.length < FEWEST_FILES ? [] : paths.sort().filter((_, index) => index % step === 0);
});

/** Whether a scoped file's globs match nearly every file, so that it arrives in nearly every session. */
export function isBroad({ load, scope }: LoadedFile, snapshot: Snapshot): boolean {
  if (load !== "scoped" || scope.folder || !scope.globs.length) return false;
  return snapshot.memo(scope, () => {
    const samples = samplesOf(snapshot);
    const matching = samples.filter((path) => scope.matches(path)).length;
    return ANY_FILES.every((path) => scope.matches(path)) || matching >= NEARLY_ALL * (samples.length || Infinity);
  });
}
