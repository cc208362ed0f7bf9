import type { Block } from "../../markdown/blocks.js";
import { documentOf } from "../../markdown/document.js";
import { perBlob } from "../../snapshot/text-blob.js";
import { groupBy } from "../../text/group.js";
import { chainTo } from "../../text/paths.js";
import type { ContextFile, Repository } from "../repository.js";
import { keyedLinesOf, keyOf, wordsOf } from "./wording-keys.js";

export interface Statement {
  file: ContextFile;
  block: Block;
}

/** A rule that an agent gets again although `original` is in force wherever `repeat` is. */
export interface Repeat {
  key: string;
  agent: string;
  repeat: Statement;
  original: Statement;
}

interface InForce {
  file: ContextFile;
  folder: string;
  /** It holds for its whole folder, not only for some globs. */
  isGeneral: boolean;
}

/** The repeats that involve one of `paths`. */
export function repeatsIn(repository: Repository, paths: ReadonlySet<string>): Repeat[] {
  return repository.surveys.flatMap(({ agent }) => {
    const loaded = inForceFor(agent.id, repository);
    const general = groupBy(
      loaded.filter(({ isGeneral }) => isGeneral),
      ({ folder }) => folder,
    );
    const touched = new Set(
      [...general].filter(([, files]) => files.some(({ file }) => paths.has(file.path))).map(([folder]) => folder),
    );
    const holders = lineHolders(general);
    const order = new Map(loaded.map((entry, index) => [entry, index]));
    const comesFirst = (other: InForce, entry: InForce) =>
      other !== entry &&
      (!entry.isGeneral || other.folder !== entry.folder || (order.get(other) ?? 0) < (order.get(entry) ?? 0));

    return loaded.flatMap((entry) => {
      const { file } = entry;
      const chain = chainTo(entry.folder);
      if (!paths.has(file.path) && !chain.some((folder) => touched.has(folder))) return [];
      const sharers = new Set(
        [...keyedLinesOf(file.blob).keys()].flatMap((key) =>
          chain.flatMap(
            (folder) =>
              holders(folder)
                .get(key)
                ?.find((other) => comesFirst(other, entry)) ?? [],
          ),
        ),
      );
      const originals = [...sharers]
        .map((other) => other.file)
        .filter(({ path }) => paths.has(path) || paths.has(file.path));
      return [...(paths.has(file.path) ? withinFile(file) : []), ...acrossFiles(file, originals)].map((found) => ({
        ...found,
        agent: agent.id,
      }));
    });
  });
}

function inForceFor(agent: string, { files }: Repository): InForce[] {
  return [...files.values()].flatMap((file) => {
    const way = file.loads.find((load) => load.agent === agent && ["always", "scoped"].includes(load.file.load));
    if (!way || !["instructions", "rule"].includes(way.file.kind) || !isProse(file)) return [];
    const { scope, load } = way.file;
    return { file, folder: scope.folder, isGeneral: load === "always" || scope.globs.length === 0 };
  });
}

function isProse({ path }: ContextFile): boolean {
  return /(\.(mdc?|markdown|txt)|(^|\/)\.?[^./]+)$/i.test(path);
}

/** For a folder, the general files that hold each line. Raw lines pick the few files that are worth a parse. */
function lineHolders(general: Map<string, InForce[]>): (folder: string) => Map<string, InForce[]> {
  const indexes = new Map<string, Map<string, InForce[]>>();
  return (folder) => {
    let index = indexes.get(folder);
    if (!index) {
      const lines = (general.get(folder) ?? []).flatMap((entry) =>
        [...keyedLinesOf(entry.file.blob).keys()].map((key) => ({ key, entry })),
      );
      index = new Map(
        [...groupBy(lines, ({ key }) => key)].map(([key, group]) => [key, group.map(({ entry }) => entry)]),
      );
      indexes.set(folder, index);
    }
    return index;
  };
}

type Found = Omit<Repeat, "agent">;

const MIN_WORDS = 3;
const MIN_WORDS_APART = 6;
const MIN_COPIED_ITEMS = 3;
const DATE_STAMP = /^[^:：]{1,30}[:：].*\b20\d\d\b/;
const FIRM_WORD = /\b(always|never|must|do not|don't|avoid|prefer|use)\b/;

// A step belongs to its procedure, a lead-in to its list, and a label with a value to its own entry.
const statementsOf = perBlob((blob) =>
  groupBy(
    documentOf(blob).blocks.filter(
      ({ kind, item, leadIns, text, quoted }) =>
        kind === "paragraph" &&
        !quoted &&
        !item?.ordered &&
        !leadIns.some((leadIn) => leadIn.item) &&
        !/[:：]$|^@\S+$|^<[^\n]*>$/.test(text) &&
        wordsOf(keyOf(text)).length >= MIN_WORDS,
    ),
    ({ text }) => keyOf(text),
  ),
);

function leadInOf({ leadIns }: Block): string {
  return keyOf(leadIns.findLast(({ text }) => /[:：]$/.test(text))?.text ?? "");
}

function standsAlone(key: string): boolean {
  return !DATE_STAMP.test(key) && (wordsOf(key).length >= MIN_WORDS_APART || FIRM_WORD.test(key));
}

function withinFile(file: ContextFile): Found[] {
  return [...statementsOf(file.blob)].flatMap(([key, [first, ...later]]) =>
    later
      .filter((block) => {
        if (block.item && block.item.listLine === first.item?.listLine) return true;
        if (leadInOf(block) !== leadInOf(first) || !standsAlone(key)) return false;
        // Sections that follow one template, such as one for each package, each need their own line.
        const [here, there] = [block.headings, first.headings];
        const isNested = there.every((heading, index) => here[index] === heading);
        return (
          (isNested && (here.length > there.length || block.item !== undefined)) ||
          (later.length === 1 && /^(always|never|do not|don't)\b|\bmust\b/.test(key))
        );
      })
      .map((block) => ({ key, repeat: { file, block }, original: { file, block: first } })),
  );
}

function acrossFiles(file: ContextFile, originals: ContextFile[]): Found[] {
  if (!originals.length) return [];
  const found = [...statementsOf(file.blob)].flatMap(([key, [block]]) => {
    if (!standsAlone(key)) return [];
    for (const original of originals) {
      const twin = statementsOf(original.blob)
        .get(key)
        ?.find((other) => ["", leadInOf(block)].includes(leadInOf(other)));
      if (twin) return { key, repeat: { file, block }, original: { file: original, block: twin } };
    }
    return [];
  });
  // An item under a lead-in such as "Not for:" means something else in each file, unless the list itself was copied.
  return [...groupBy(found, ({ original }) => original.file).values()].flatMap((shared) =>
    shared.length >= MIN_COPIED_ITEMS ? shared : shared.filter(({ original }) => !leadInOf(original.block)),
  );
}
