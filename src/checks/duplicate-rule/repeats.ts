import { holdsRules } from "../../agents/agent.js";
import type { ContextFile, Repository } from "../../context/repository.js";
import { isUnmerged } from "../../edits/can-apply.js";
import { keyedLinesOf } from "../../rules/keyed-lines.js";
import { isFirm, qualifiersOf, standsAlone } from "../../rules/self-contained.js";
import { groupBy } from "../../text/group.js";
import { chainTo } from "../../text/paths.js";
import type { Compared } from "./compared-files.js";
import { isSameRule, type Rule, rulesIn } from "./same-rule.js";

/** A rule that an agent gets again although `original` is in force wherever `repeat` is. */
export interface Repeat {
  key: string;
  agent: string;
  repeat: Rule;
  original: Rule;
}

interface InForce {
  file: ContextFile;
  folder: string;
  /** It holds for its whole folder, not only for some globs. */
  isGeneral: boolean;
}

export function repeatsIn(repository: Repository, { within, across }: Compared): Repeat[] {
  return repository.surveys.flatMap(({ agent }) => {
    const loaded = inForceFor(agent.id, repository).filter(
      ({ file }) => within.has(file.path) || across.has(file.path),
    );
    const general = groupBy(
      loaded.filter(({ isGeneral }) => isGeneral),
      ({ folder }) => folder,
    );
    const holders = lineHolders(general);
    const order = new Map(loaded.map((entry, index) => [entry, index]));
    const comesFirst = (other: InForce, entry: InForce) =>
      other !== entry &&
      (!entry.isGeneral || other.folder !== entry.folder || (order.get(other) ?? 0) < (order.get(entry) ?? 0));

    return loaded.flatMap((entry) => {
      const { file } = entry;
      const chain = chainTo(entry.folder);
      const keys = across.has(file.path) ? [...keyedLinesOf(file.blob).keys()] : [];
      const sharers = new Set(
        keys.flatMap((key) =>
          chain.flatMap(
            (folder) =>
              holders(folder)
                .get(key)
                ?.find((other) => comesFirst(other, entry)) ?? [],
          ),
        ),
      );
      const originals = [...sharers].map((other) => other.file);
      return [
        ...(within.has(file.path) ? withinFile(file, repository) : []),
        ...acrossFiles(file, originals, repository),
      ].map((found) => ({
        ...found,
        agent: agent.id,
      }));
    });
  });
}

function inForceFor(agent: string, { files }: Repository): InForce[] {
  return [...files.values()].flatMap((file) => {
    const way = file.loads.find((load) => load.agent === agent && ["always", "scoped"].includes(load.file.load));
    if (!way || !holdsRules(way.file) || !isProse(file)) return [];
    const { scope, load, body } = way.file;
    // Of a rule that the model picks by its description, a touch loads only that.
    if (body !== undefined) return [];
    return { file, folder: scope.folder, isGeneral: load === "always" || scope.globs.length === 0 };
  });
}

// The two sides of an unresolved merge repeat each other, which is merge-markers' to say.
function isProse({ path, blob }: ContextFile): boolean {
  return !isUnmerged(blob) && /(\.(mdc?|markdown|txt)|(^|\/)\.?[^./]+)$/i.test(path);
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

const MIN_COPIED_ITEMS = 3;
// Only so many uses of one sentence are compared with each other.
const MOST_TWINS = 20;

function withinFile(file: ContextFile, { snapshot }: Repository): Found[] {
  return [...rulesIn(file.blob)].flatMap(([key, blocks]) =>
    blocks.slice(1).flatMap((block, index) => {
      const twin = blocks.slice(0, Math.min(index + 1, MOST_TWINS)).find((earlier) => {
        if (!isSameRule({ file, block }, { file, block: earlier }, snapshot)) return false;
        if (block.item && block.item.listLine === earlier.item?.listLine) return true;
        // Sections that follow one template, such as one for each package, each need their own line.
        const [here, there] = [block.headings, earlier.headings];
        const isNested = there.every((heading, depth) => here[depth] === heading);
        const isBelow = isNested && (here.length > there.length || block.item !== undefined);
        return standsAlone(key) && (isBelow || (blocks.length === 2 && isFirm(key)));
      });
      return twin ? { key, repeat: { file, block }, original: { file, block: twin } } : [];
    }),
  );
}

function acrossFiles(file: ContextFile, originals: ContextFile[], { snapshot }: Repository): Found[] {
  if (!originals.length) return [];
  const found = [...rulesIn(file.blob)].flatMap(([key, [block]]) => {
    const repeat = { file, block };
    const original = originals
      .flatMap((other) => (rulesIn(other.blob).get(key) ?? []).map((twin) => ({ file: other, block: twin })))
      .slice(0, MOST_TWINS)
      .find((twin) => standsAlone(key) && isSameRule(repeat, twin, snapshot));
    return original ? { key, repeat, original } : [];
  });
  // An item under a lead-in such as "Not for:" means something else in each file, unless the list itself was copied.
  const hasLeadIn = ({ original }: Found) => qualifiersOf(original).some((title) => /[:：]$/.test(title));
  return [...groupBy(found, ({ original }) => original.file).values()].flatMap((shared) =>
    shared.length >= MIN_COPIED_ITEMS ? shared : shared.filter((one) => !hasLeadIn(one)),
  );
}
