import { readFileSync } from "node:fs";
import { join } from "node:path";

/** The git repositories that `corpus/cases.json` lists as `{ dir, head }`, each once, at its last listed commit. */
export function repositoriesIn(corpus: string): [dir: string, head: string][] {
  const cases: { dir: string; head: string }[] = JSON.parse(readFileSync(join(corpus, "cases.json"), "utf8"));
  return [...new Map(cases.map(({ dir, head }) => [dir, head]))];
}
