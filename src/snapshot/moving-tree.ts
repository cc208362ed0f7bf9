import { chainTo, folderOf, nameOf } from "../text/paths.js";
import type { FileChange, TreeEntry } from "../tree/tree.js";
import type { Snapshot } from "./snapshot.js";

const QUESTIONS = ["entry", "has", "isFolder", "children", "named"] as const;

/**
 * The paths of one commit after another. It knows what an analysis asked about them, and so whether a commit can
 * change the answer. Most cannot, which is what makes a long history quick.
 */
export class MovingTree {
  readonly #entries = new Map<string, TreeEntry>();
  /** For each path that exists, the number of entries at or below it. */
  readonly #fileCounts = new Map<string, number>();
  readonly #asked = {
    paths: new Set<string>(),
    folders: new Set<string>(),
    names: new Set<string>(),
    everything: false,
  };

  constructor(entries: readonly TreeEntry[]) {
    this.advance(entries.map((entry) => ({ path: entry.path, after: entry })));
  }

  entries(): TreeEntry[] {
    return [...this.#entries.values()];
  }

  /** Notes every question that is put to `snapshot` from now on, in place of the earlier ones. */
  watch(snapshot: Snapshot): void {
    const { paths, folders, names } = this.#asked;
    for (const asked of [paths, folders, names]) asked.clear();
    this.#asked.everything = false;
    const { entries } = snapshot;
    const get = () => {
      this.#asked.everything = true;
      return entries;
    };
    Object.defineProperty(snapshot, "entries", { get });
    for (const question of QUESTIONS) {
      const answer = snapshot[question].bind(snapshot);
      const watched = (key: string) => {
        if (question === "named") names.add(key.toLowerCase());
        else (question === "children" ? folders : paths).add(key);
        return answer(key);
      };
      Object.assign(snapshot, { [question]: watched });
    }
  }

  /** Moves to the next commit, and tells whether any question has another answer there. */
  advance(changes: readonly FileChange[]): boolean {
    let matters = false;
    for (const { path, before, after } of changes) {
      if (after) this.#entries.set(path, { path, kind: after.kind, id: after.id });
      else this.#entries.delete(path);
      const cameOrWent = before && after ? [] : this.#recount(path, after ? 1 : -1);
      matters ||= this.#asked.paths.has(path) || cameOrWent.some((place) => this.#wasAskedAbout(place));
    }
    return matters;
  }

  /** Counts a file in or out. Gives the file itself and the folders that appear or vanish with it. */
  #recount(path: string, step: number): string[] {
    return chainTo(path).filter((place) => {
      const before = this.#fileCounts.get(place) ?? 0;
      this.#fileCounts.set(place, before + step);
      return place === path || before === 0 || before + step === 0;
    });
  }

  #wasAskedAbout(path: string): boolean {
    const { paths, folders, names, everything } = this.#asked;
    return everything || paths.has(path) || folders.has(folderOf(path)) || names.has(nameOf(path).toLowerCase());
  }
}
