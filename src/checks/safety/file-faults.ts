import type { TextBlob } from "../../snapshot/text-blob.js";
import type { Change, ContextFile, Repository } from "../repository.js";

const MOST_PER_FILE = 20;

/** The same file on the other side of the change. */
export function counterpartOf(path: string, { side }: Repository, change?: Change): ContextFile | undefined {
  return side === "head"
    ? change?.base.files.get(change.basePathOf(path))
    : change?.head.files.get(change.renames.get(path) ?? path);
}

/**
 * The faults of a file, by subject. Of a flood only the first are kept, once those that both sides have are left out,
 * so that old faults cannot crowd out a new one.
 */
export function boundedFaults<T>(
  faultsOf: (blob: TextBlob) => ReadonlyMap<string, T>,
  file: ContextFile,
  counterpart?: ContextFile,
): [subject: string, fault: T][] {
  const own = faultsOf(file.blob);
  if (!own.size) return [];
  const other = counterpart && faultsOf(counterpart.blob);
  if (Math.max(own.size, other?.size ?? 0) <= MOST_PER_FILE) return [...own];
  return [...own].filter(([subject]) => !other?.has(subject)).slice(0, MOST_PER_FILE);
}
