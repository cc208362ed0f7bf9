// A generator's source that changes while the committed files made from it do not.
import { commandFor } from "../../agents/generators.js";
import type { Change, ContextFile, Repository } from "../../context/repository.js";
import { frontMatterOf } from "../../markdown/front-matter.js";
import { globsOf } from "../../markdown/front-matter-fields.js";
import { keyedLinesOf } from "../../rules/keyed-lines.js";
import type { TextBlob } from "../../snapshot/text-blob.js";
import { groupBy } from "../../text/group.js";
import { code } from "../../text/quote.js";
import { agentsDo, listOfFirst, plural } from "../../text/wording.js";
import type { DraftFinding } from "../check.js";

// rulesync marks no output, so one is known by holding this share of a source's lines.
const OUTPUT_SHARE = 0.8;
const MOST_NAMED = 3;

interface Stale {
  source: string;
  line: number;
  verb: "edits" | "adds" | "removes";
  outputs: ContextFile[];
}

/** One finding for each generator, since one run of it mends all. */
export function staleOutputs(change: Change): DraftFinding[] {
  const sources = [...change.edited, ...change.added, ...change.removed].filter(commandFor);
  const stale = sources.flatMap((source) => staleFrom(source, change)).filter(({ outputs }) => outputs.length);
  const byCommand = groupBy(stale, ({ source }) => commandFor(source) ?? "");
  return [...byCommand].map(([command, [first, ...others]]) => findingOf(first, others, command));
}

function staleFrom(source: string, change: Change): Stale[] {
  const { base, head } = change;
  if (change.renames.has(source)) return [];
  const [was, is] = [base.snapshot.read(change.basePathOf(source)), head.snapshot.read(source)];
  if (!was) return is ? [{ source, line: 1, verb: "adds", outputs: outputsLacking(source, is, change) }] : [];

  const [before, after] = [keyedLinesOf(was), is && keyedLinesOf(is)];
  const added = [...(after ?? [])].filter(([key]) => !before.has(key));
  // Another source may still say it, as when a rule moves from one to the next.
  const others = [...change.edited, ...change.added]
    .filter(commandFor)
    .flatMap((path) => head.snapshot.read(path) ?? []);
  const removed = [...before.keys()].filter((key) => !others.some((blob) => keyedLinesOf(blob).has(key)));
  const [oldGlobs = [], newGlobs = []] = [was, is].map(
    (blob) => blob && globsOf(frontMatterOf(blob).fields.get("globs")),
  );

  const outputs = outputsOf(was, base).flatMap(({ path, blob: old }) => {
    const output = head.files.get(change.renames.get(path) ?? path);
    if (!output) return [];
    const lines = keyedLinesOf(output.blob);
    const lacksText =
      added.some(([key]) => !lines.has(key)) || (output.blob === old && removed.some((key) => lines.has(key)));
    const hasOldScope =
      oldGlobs.join() !== newGlobs.join() && output.blob === old && oldGlobs.some((glob) => old.text.includes(glob));
    return lacksText || hasOldScope ? output : [];
  });
  return [{ source, line: added[0]?.[1].line ?? 1, verb: is ? "edits" : "removes", outputs }];
}

function outputsOf(source: TextBlob, { files }: Repository): ContextFile[] {
  const keys = [...keyedLinesOf(source).keys()];
  const isOutput = ({ path, blob }: ContextFile) =>
    !commandFor(path) && keys.filter((key) => keyedLinesOf(blob).has(key)).length >= OUTPUT_SHARE * keys.length;
  return keys.length ? [...files.values()].filter(isOutput) : [];
}

/** A new source has no output yet, so those of its neighbours show that outputs are committed. */
function outputsLacking(source: string, blob: TextBlob, { base, head }: Change): ContextFile[] {
  const folder = /^.*?\.(?:ruler|rulesync\/[^/]+)(?=\/)/.exec(source)?.[0];
  if (!folder || !keyedLinesOf(blob).size || outputsOf(blob, head).length) return [];
  const targetsOf = (one: TextBlob) => globsOf(frontMatterOf(one).fields.get("targets")).join() || "*";
  const neighbours = base.snapshot
    .filesUnder(folder)
    .filter(commandFor)
    .flatMap((path) => base.snapshot.read(path) ?? [])
    .filter((neighbour) => targetsOf(blob) === "*" || targetsOf(neighbour) === targetsOf(blob));
  return neighbours.flatMap((neighbour) => outputsOf(neighbour, head));
}

function findingOf(first: Stale, others: Stale[], command: string): DraftFinding {
  const { source, line, verb, outputs } = first;
  const paths = [...new Set(outputs.map(({ path }) => path))];
  const shown = verb === "adds" ? [] : paths.slice(0, MOST_NAMED);
  const quoted = paths.map((path) => code(path));
  const names = shown.length ? listOfFirst(MOST_NAMED, quoted, "more file") : "the committed files";
  const isRemoved = verb === "removes";
  return {
    path: isRemoved ? (paths[0] ?? source) : source,
    line,
    subject: `not generated: ${command}`,
    agents: [first, ...others].flatMap((stale) => stale.outputs.flatMap(({ agents }) => agents)),
    related: shown.slice(isRemoved ? 1 : 0).map((path) => ({ path, line: 1 })),
    cause: isRemoved ? { path: source, side: "base" } : undefined,
    explain: (agents) => ({
      what: `This change ${verb} ${code(source)}${others.length ? ` and alters ${plural(others.length, "other source")}` : ""} without generating ${names} again.`,
      consequence: `${agentsDo(agents, "still get")} the old text.`,
      fix: `Run ${code(command)} and commit the result.`,
    }),
  };
}
