import type { Snapshot } from "../snapshot/snapshot.js";
import type { TextBlob } from "../snapshot/text-blob.js";
import { groupBy } from "../text/group.js";
import { joinPath, nameOf } from "../text/paths.js";
import type { Declaration } from "./ecosystem.js";
import { ECOSYSTEMS } from "./ecosystems/index.js";
import { manifestsMatching, textAt } from "./readers/manifest.js";

export interface Dependency extends Declaration {
  /** The manifest. */
  path: string;
  /** The version in the notation of npm's semver, as far as it can be put so. */
  range?: string;
}

const FORMATS = ECOSYSTEMS.flatMap(({ dependencies = [] }) => dependencies);

export function isDependencyFile(path: string): boolean {
  return FORMATS.some(({ paths }) => paths.test(path));
}

/** What a manifest with this path and content declares. Undefined when it does not parse. */
export function declaredIn(path: string, blob: TextBlob): Dependency[] | undefined {
  const format = FORMATS.find(({ paths }) => paths.test(path));
  const rangeOf = (version?: string) => version && (format?.asRange?.(version.slice(0, 100)) ?? version);
  return format?.read(blob)?.map((found) => ({ ...found, path, range: rangeOf(found.version) }));
}

/** Undefined for a file that is absent, is no manifest or does not parse. */
export function dependenciesIn(snapshot: Snapshot, path: string): Dependency[] | undefined {
  if (!isDependencyFile(path)) return undefined;
  return snapshot.memo(`dependencies:${path}`, () => {
    const blob = textAt(snapshot, path);
    return blob && declaredIn(path, blob);
  });
}

/** What the manifests directly in `folder` declare. */
export function dependenciesInFolder(snapshot: Snapshot, folder: string): Dependency[] {
  return snapshot.memo(`dependencies-in:${folder}`, () =>
    snapshot.children(folder).flatMap((name) => dependenciesIn(snapshot, joinPath(folder, name)) ?? []),
  );
}

/** What all manifests declare, without those that do not parse. Undefined when there are too many to read. */
export function allDependencies(snapshot: Snapshot): Dependency[] | undefined {
  return snapshot.memo("all-dependencies", () =>
    manifestsMatching(snapshot, isDependencyFile)?.flatMap((path) => dependenciesIn(snapshot, path) ?? []),
  );
}

const PRODUCTS = ECOSYSTEMS.flatMap(({ products = {} }) => Object.entries(products));
const PRODUCTS_BY_PACKAGE = groupBy(PRODUCTS, ([, name]) => name);
const PRODUCT_NAMES = new Set(PRODUCTS.map(([spelling]) => spelling));

/** Whether the words, in lower case, are the name of a well-known package. */
export function isProduct(words: string): boolean {
  return PRODUCT_NAMES.has(words);
}

/** What prose may call a package, in lower case: "@tanstack/react-query" is also "tanstack react query". */
export function spellingsOf({ name }: Declaration): string[] {
  const lower = name.toLowerCase();
  const short = lower.startsWith("@") ? lower.slice(1) : lastPartOf(lower);
  const known = PRODUCTS_BY_PACKAGE.get(name)?.map(([spelling]) => spelling) ?? [];
  return [lower, short, short.replace(/[-/_]/g, " "), ...known];
}

/** Of "owner/action", "group:artifact" or a Go module. */
export function lastPartOf(name: string): string {
  return nameOf(name.replace(/\/v\d+$/, "").replaceAll(":", "/"));
}
