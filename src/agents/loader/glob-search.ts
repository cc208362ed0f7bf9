import type { Snapshot } from "../../snapshot/snapshot.js";
import { expandBraces } from "../../text/braces.js";
import { globMatcher, hasWildcard } from "../../text/glob.js";
import { joinPath } from "../../text/paths.js";

/** The files that a glob matches from the repository root. */
export function filesMatching(snapshot: Snapshot, glob: string): string[] {
  return snapshot.memo(`glob:${glob}`, () =>
    [...new Set(candidatesFor(snapshot, glob, ""))].filter(globMatcher([glob], "rooted")).sort(),
  );
}

/** Files among which lie all matches of a glob below `folder`, in any style. The indexes spare a scan of every path. */
export function* candidatesFor(snapshot: Snapshot, glob: string, folder: string): Generator<string> {
  for (const pattern of expandBraces(glob)) {
    // Every match holds the pattern's longest plain stretch, and looking for that costs far less than matching.
    const stretches = /[[(\\]/.test(pattern) ? [] : (pattern.toLowerCase().match(/[\w-][\w.-]*/g) ?? []);
    const longest = stretches.reduce((best, stretch) => (stretch.length > best.length ? stretch : best), "");
    for (const path of indexed(snapshot, pattern, folder)) if (path.toLowerCase().includes(longest)) yield path;
  }
}

function* indexed(snapshot: Snapshot, pattern: string, folder: string): Generator<string> {
  const names = pattern.split("/").filter((part) => /^(?!\.+$)[ -~]+$/.test(part) && !hasWildcard(part));
  // Of names that are equally rare, the deepest has the fewest files below it.
  const [rarest] = names
    .reverse()
    .map((name) => snapshot.named(name))
    .sort((a, b) => a.length - b.length);
  const extension = /\.\w+$/.exec(pattern)?.[0].toLowerCase();
  if (rarest) for (const path of rarest) yield* filesAt(snapshot, path);
  else if (extension) yield* byExtension(snapshot).get(extension) ?? [];
  else yield* filesAt(snapshot, folder);
}

function* filesAt(snapshot: Snapshot, path: string): Generator<string> {
  if (!snapshot.isFolder(path)) yield path;
  else for (const name of snapshot.children(path)) yield* filesAt(snapshot, joinPath(path, name));
}

function byExtension(snapshot: Snapshot): Map<string, string[]> {
  return snapshot.memo("extensions", () => {
    const index = new Map<string, string[]>();
    for (const { path } of snapshot.entries) {
      // A folder's extension counts too: "*.xcodeproj" takes in what lies below it.
      for (const extension of path.toLowerCase().match(/\.\w+(?=\/|$)/g) ?? []) {
        const paths = index.get(extension);
        if (paths) paths.push(path);
        else index.set(extension, [path]);
      }
    }
    return index;
  });
}
