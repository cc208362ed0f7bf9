// Raw lines tell the few files in which a change can add or remove a repeat, which spares the others their parse.
import { holdsRules } from "../../agents/agent.js";
import { twinOf } from "../../context/changed-parts.js";
import { lineKeysOf } from "../../context/known-lines.js";
import type { Change, Repository } from "../../context/repository.js";
import { perBlob } from "../../snapshot/text-blob.js";
import { groupBy } from "../../text/group.js";

/** The paths of the files that are to be compared with themselves, and with each other. */
export type Compared = Record<"within" | "across", ReadonlySet<string>>;

// Two copies of a rule may be wrapped differently.
const LINE_START = 24;
const NO_RULE = /^\s*(?:```|#|\||\d+[.)] )|[:：{};]$/;

const linesByStart = perBlob((blob) => {
  const keys = lineKeysOf(blob);
  const lines = blob.lines.flatMap((text, index) => (keys[index] && !NO_RULE.test(text) ? { text, index } : []));
  return groupBy(lines, ({ index }) => keys[index]?.slice(0, LINE_START));
});

/** The same for both sides, so that an old repeat is seen on both or on neither. */
export function filesToCompare({ base, head }: Change): Compared {
  const changed = new Set([...changedStarts(base, head), ...changedStarts(head, base)]);
  const holders = (changed.size ? [base, head] : []).flatMap(({ files }) => {
    const held = [...files.values()]
      .filter(holdsRules)
      .flatMap(({ path, blob }) =>
        [...linesByStart(blob)].flatMap(([start, { length }]) => (changed.has(start) ? { path, start, length } : [])),
      );
    return [...groupBy(held, ({ start }) => start).values()];
  });
  return {
    within: new Set(holders.flat().flatMap(({ path, length }) => (length > 1 ? path : []))),
    across: new Set(holders.flatMap((same) => (same.length > 1 ? same.map(({ path }) => path) : []))),
  };
}

function changedStarts({ affected }: Repository, other: Repository): (string | undefined)[] {
  const textOf = (lines: readonly { text: string }[] = []) => lines.map(({ text }) => text).join("\n");
  return affected.filter(holdsRules).flatMap((file) => {
    const twin = twinOf(file, other);
    const kept = twin && linesByStart(twin.blob);
    return [...linesByStart(file.blob)].flatMap(([start, lines]) =>
      textOf(lines) === textOf(kept?.get(start)) ? [] : [start],
    );
  });
}
