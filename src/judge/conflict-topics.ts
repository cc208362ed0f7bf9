// What to ask about contradictions: each changed passage, with the passages that speak of the same things.
import { groupBy } from "../text/group.js";
import { folderOf, isWithin, nameOf } from "../text/paths.js";
import { isChanged, textOf } from "./excerpt.js";
import type { Instructions, Passage } from "./passages.js";
import type { Topic } from "./question.js";
import { isName, type Match, type PassageIndex, termsOf } from "./search.js";

const MOST_MATCHES = 150;
const WEIGHT = { replaced: 1.5, changed: 1, unchanged: 0.4, name: 1.5 };
const BOOST = { sameFile: 1.5, related: 1.5, everywhere: 1.8, standing: 1.3, other: 0.8 };

/** The passages in which the change says something new or takes something back. Of several copies, the first. */
export function changedPassages(files: readonly Instructions[]): Passage[] {
  const seen = new Set<string>();
  return files
    .flatMap(({ passages }) => passages)
    .filter(({ rows }) => rows.some((row) => isChanged(row) && /[\p{L}\p{N}]/u.test(row.text)))
    .filter(({ rows }) => !seen.has(textOf(rows)) && seen.add(textOf(rows)));
}

export function conflictTopics(
  changed: readonly Passage[],
  files: readonly Instructions[],
  index: PassageIndex,
): Topic[] {
  return [...groupBy(changed, ({ source }) => source)].flatMap(([source, passages]) => {
    const boosts = new Map(files.map((other) => [other, boostBetween(source, other)]));
    const inForce = files.filter((other) => other.file.use === "standing" && shareFolder(source, other));
    return passages.map((passage): Topic => {
      const boostOf = (other: Passage) => (other === passage ? 0 : (boosts.get(other.source) ?? 0));
      const matches = index.search(queryFor(passage), boostOf).slice(0, MOST_MATCHES);
      // A rule's own summary, count or example is often next to it, in other words.
      const at = source.passages.indexOf(passage);
      const neighbours = [source.passages[at - 1], source.passages[at + 1]].flatMap((neighbour): Match[] =>
        neighbour ? [{ passage: neighbour, score: matches[0]?.score ?? 1 }] : [],
      );
      return { kind: "conflicts", excerpt: passage, matches: [...neighbours, ...matches], nearby: [source], inForce };
    });
  });
}

function queryFor({ rows, above }: Passage): Map<string, number> {
  const weighted = (text: string, weight: number) =>
    termsOf(text).map((term) => [term, weight * (isName(term) ? WEIGHT.name : 1)] as const);
  return new Map([
    ...weighted(textOf([...above.slice(-1), ...rows]), WEIGHT.unchanged),
    ...weighted(textOf(rows.filter(isChanged)), WEIGHT.changed),
    // A passage that still states the old rule has the removed words.
    ...weighted(textOf(rows.filter(({ mark }) => mark === "-")), WEIGHT.replaced),
  ]);
}

function boostBetween(changed: Instructions, other: Instructions): number {
  if (changed === other) return BOOST.sameFile;
  if (!shareFolder(changed, other)) return 0;
  const { use, folder, globs } = other.file;
  if (use === "standing" && !folder && !globs.length) return BOOST.everywhere;
  if (leadsTo(changed, other) || leadsTo(other, changed)) return BOOST.related;
  return use === "standing" ? BOOST.standing : BOOST.other;
}

/** The rules of two packages are never in force for the same file. */
function shareFolder({ file: one }: Instructions, { file: other }: Instructions): boolean {
  return isWithin(one.folder, other.folder) || isWithin(other.folder, one.folder);
}

/** Whether one file names the other, or is the skill that holds it. */
function leadsTo({ path, file }: Instructions, other: Instructions): boolean {
  if (nameOf(path) === "SKILL.md" && isWithin(other.path, folderOf(path))) return true;
  const name = nameOf(other.path);
  return file.after.includes(name === "SKILL.md" ? nameOf(folderOf(other.path)) : name);
}
