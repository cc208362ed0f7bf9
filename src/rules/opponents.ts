import { chainTo } from "../text/paths.js";
import type { Claim } from "./claim.js";
import { rootsOf } from "./kinship.js";
import { foldersOf, isForOneTask, type Source } from "./together.js";
import { termsOf } from "./words.js";

// Under a common word each rule meets this many opponents at most, which keeps the work linear. A rare word finds the rest.
const MAX_OPPONENTS = 16;

interface Stance {
  file: Source;
  claim: Claim;
}

interface Entry<T> {
  rule: T;
  position: number;
  keys: readonly string[];
  /** Where it is filed: its folders, or a place of its own if its file is for one task. */
  realms: readonly string[];
  /** It looks in its own realms and in the folders above, so siblings never see each other. */
  reach: readonly string[];
}

/** By realm and key. The entries of one side stand together. */
type Index<T> = Map<string, Map<string, Entry<T>[][]>>;

/** Each pair of rules, once, that take two sides on one subject within sight of each other, with one of them affected. */
export function* opponentsAmong<T extends Stance>(
  rules: readonly T[],
  isAffected: (rule: T) => boolean,
): Generator<{ rule: T; other: T; isFirst: boolean }> {
  const entries = entriesOf(rules);
  const affected = entries.filter(({ rule }) => isAffected(rule));
  const inReach = new Set(affected.flatMap(({ reach }) => reach));
  const indexes = { all: indexOf(entries, (realm) => inReach.has(realm)), affected: indexOf(affected, () => true) };
  const compared = new Set<number>();
  for (const entry of entries) {
    const { rule, position } = entry;
    for (const other of opponentsOf(entry, isAffected(rule) ? indexes.all : indexes.affected)) {
      const pair = Math.min(position, other.position) * rules.length + Math.max(position, other.position);
      if (compared.has(pair)) continue;
      compared.add(pair);
      yield { rule, other: other.rule, isFirst: position < other.position };
    }
  }
}

function entriesOf<T extends Stance>(rules: readonly T[]): Entry<T>[] {
  const places = new Map<Source, Pick<Entry<T>, "realms" | "reach">>();
  return rules.map((rule, position) => {
    const place = places.get(rule.file) ?? placeOf(rule.file);
    places.set(rule.file, place);
    return { rule, position, keys: keysOf(rule.claim), realms: place.realms, reach: place.reach };
  });
}

function placeOf(file: Source): { realms: string[]; reach: string[] } {
  const folders = foldersOf(file);
  const realms = isForOneTask(file) ? [`\0${file.path}`] : folders;
  return { realms, reach: [...new Set([...realms, ...folders.flatMap(chainTo)])] };
}

function keysOf({ kind, family, qualifiers }: Claim): string[] {
  const terms = termsOf(qualifiers);
  // Acts are one family, and most claims, so their terms are keys as they stand.
  if (kind === "act") {
    for (const word of qualifiers) for (const root of rootsOf(word)) terms.add(root);
    return [...terms];
  }
  const keys = [...terms].map((term) => `\0${family}\0${term}`);
  return kind === "assignment" ? keys : [`\0${family}`, ...keys];
}

function indexOf<T extends Stance>(entries: readonly Entry<T>[], isSought: (realm: string) => boolean): Index<T> {
  const index: Index<T> = new Map();
  for (const entry of entries) {
    for (const realm of entry.realms.filter(isSought)) {
      const byKey = index.get(realm) ?? new Map<string, Entry<T>[][]>();
      index.set(realm, byKey);
      for (const key of entry.keys) {
        const sides = byKey.get(key);
        const same = sides?.find(([first]) => first?.rule.claim.side === entry.rule.claim.side);
        if (!sides) byKey.set(key, [[entry]]);
        else if (sides.length >= MAX_OPPONENTS) continue;
        else if (!same) sides.push([entry]);
        else if (same.length < MAX_OPPONENTS) same.push(entry);
      }
    }
  }
  return index;
}

function opponentsOf<T extends Stance>({ rule, keys, reach }: Entry<T>, index: Index<T>): Set<Entry<T>> {
  const found = new Set<Entry<T>>();
  for (const realm of reach) {
    const byKey = index.get(realm);
    for (const key of byKey ? keys : [])
      for (const side of byKey?.get(key) ?? [])
        if (side[0]?.rule.claim.side !== rule.claim.side) for (const entry of side) found.add(entry);
  }
  return found;
}
