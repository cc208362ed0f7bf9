import { joinPath } from "../../text/paths.js";
import { filesBelow } from "../loader/find.js";
import type { Reach, Read, Source, Visit } from "../source.js";

export const asWritten: Read = ({ blob }) => ({ ways: [{ load: "always", text: blob.text }] });

export const onRequest: Read = ({ blob }) => ({ ways: [{ load: "manual", text: blob.text }] });

/** A file of plain instructions. */
export function file(path: string, reach: Reach, options: Partial<Source> = {}): Source {
  return { kind: "instructions", path, reach, read: asWritten, ...options };
}

/** Sources of which, in each folder, only the first that exists loads. */
export function firstOf(...sources: Source[]): Source[] {
  return sources.map((source, index) => ({ ...source, hiddenBy: (visit) => firstIn(visit, sources.slice(0, index)) }));
}

/** The first file that these sources name in the visited folder. */
export function firstIn({ snapshot, folder }: Pick<Visit, "snapshot" | "folder">, sources: readonly Source[]) {
  for (const { path, holds } of sources) {
    const place = joinPath(folder, path);
    const [found] = holds ? filesBelow(snapshot, place, holds.depth) : snapshot.leadsToFile(place) ? [place] : [];
    if (found !== undefined) return found;
  }
  return undefined;
}
