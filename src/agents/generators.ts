import type { Snapshot } from "../snapshot/snapshot.js";
import { nameOf } from "../text/paths.js";

const RULER_SOURCE = /^<!-- Source: (\S{1,500}) -->/;
const RULE_FOLDER = /^\.(?!rulesync)[\w-]+\/(rules|instructions|steering)\//;

/** The file from which a generator writes this line, and the command that does it. */
export function generatorOf(
  snapshot: Snapshot,
  path: string,
  line: number,
): { source: string; command: string } | undefined {
  if (snapshot.has(".ruler")) {
    const marker = snapshot
      .read(path)
      ?.lines.slice(0, line)
      .findLast((text) => RULER_SOURCE.test(text));
    const source = RULER_SOURCE.exec(marker ?? "")?.[1];
    if (source && snapshot.has(source)) return { source, command: "ruler apply" };
  }
  // rulesync leaves no marker, but its rules keep their names.
  const source = `.rulesync/rules/${nameOf(path).replace(/(\.instructions)?\.mdc?$/, "")}.md`;
  return RULE_FOLDER.test(path) && snapshot.has(source) ? { source, command: "rulesync generate" } : undefined;
}
