import type { Scope } from "../../agents/agent.js";
import { filesMatching } from "../../agents/loader/glob-search.js";
import type { Change } from "../../context/repository.js";
import type { Edit } from "../../edits/edit.js";
import type { Snapshot } from "../../snapshot/snapshot.js";
import { hasWildcard } from "../../text/glob.js";
import { joinPath, relativePath } from "../../text/paths.js";

/** For each glob whose meaning is clear, the form that matches. `removed` are the paths that the scope matched. */
export function correctionsFor(
  scope: Scope,
  removed: string[],
  snapshot: Snapshot,
  change?: Change,
): Map<string, string> {
  return new Map(
    scope.globs.flatMap((glob) => {
      const corrected = afterRename(glob, scope, removed, change) ?? loosened(glob, scope, snapshot);
      return corrected ? [[glob, corrected] as const] : [];
    }),
  );
}

/** The folders before the first wildcard, or the whole of a plain path. */
export function fixedPart(glob: string): string {
  const parts = glob.replace(/^\.?\/|\/$/g, "").split("/");
  const wild = parts.findIndex(hasWildcard);
  return parts.slice(0, wild < 0 ? undefined : wild).join("/");
}

function afterRename(glob: string, { folder }: Scope, removed: string[], change?: Change): string | undefined {
  const fixed = fixedPart(glob);
  const old = joinPath(folder, fixed);
  const homes = removed
    .filter((path) => fixed && `${path}/`.startsWith(`${old}/`))
    .flatMap((path) => {
      const [renamed, rest] = [change?.renames.get(path), path.slice(old.length)];
      return renamed === undefined
        ? []
        : [renamed.endsWith(rest) ? renamed.slice(0, renamed.length - rest.length) : ""];
    });
  const [home] = homes;
  const moved = home && homes.every((other) => other === home) ? relativePath(folder, home) : "";
  return moved && !moved.startsWith("..") && !hasWildcard(moved) ? glob.replace(fixed, () => moved) : undefined;
}

/** The glob without a leading "./", or freed to match at any depth, where it then finds files. */
function loosened(glob: string, { folder }: Scope, snapshot: Snapshot): string | undefined {
  const bare = glob.replace(/^\.?\//, "");
  const forms = bare.includes("/") ? [bare] : [bare, `**/${bare}`];
  return forms.find((form) => form !== glob && filesMatching(snapshot, joinPath(folder, form)).length > 0);
}

export function globEdits(
  path: string,
  line: number,
  corrections: Map<string, string>,
  snapshot: Snapshot,
): Edit[] | undefined {
  const lines = corrections.size ? (snapshot.read(path)?.lines ?? []) : [];
  let endLine = line;
  while (/^\s*- |^\s+\S/.test(lines[endLine] ?? "")) endLine += 1;
  const written = lines.slice(line - 1, endLine);
  const fixed = written.map((text) =>
    text.replace(/(?<!\S)#.*|[^\s"',[\]{}]+(?:\{[^{}]*\}[^\s"',[\]{}]*)*/g, (glob) => corrections.get(glob) ?? glob),
  );
  return fixed.join() === written.join() ? undefined : [{ kind: "replace", path, line, endLine, lines: fixed }];
}
