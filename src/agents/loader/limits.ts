import { frontMatterOf } from "../../markdown/front-matter.js";
import type { TextBlob } from "../../snapshot/text-blob.js";
import { decode } from "../../text/decode.js";
import { groupBy } from "../../text/group.js";
import { sumBy } from "../../text/sum.js";
import type { LoadedFile, Loadout } from "../agent.js";
import type { Limit } from "../losses.js";
import type { Plan } from "../source.js";

/** Takes from the loadout what the agent's size limits take, and records it. */
export function applyLimits(loadout: Loadout, { limits = [] }: Plan, touch?: string): void {
  for (const { covers, ...limit } of limits) {
    // Scoped files share a limit only with those that the same touch brings.
    const occasionOf = ({ load, scope }: LoadedFile) => (load === "scoped" && !touch ? `/${scope.folder}` : load);
    const dropped = new Set<LoadedFile>();
    for (const files of groupBy(loadout.files.filter(covers), occasionOf).values()) {
      // A list is sorted by name before it is cut.
      if (limit.of === "listing") files.sort((a, b) => ((a.listing?.name ?? "") < (b.listing?.name ?? "") ? -1 : 1));
      // A list keeps every name, so the descriptions share what the names leave.
      let used = limit.of === "listing" ? sumBy(files, ({ listing }) => `- ${listing?.name}: \n`.length) : 0;
      for (const file of files) {
        const size = sizeOf(file, limit);
        used = size + (limit.of === "file" ? 0 : used);
        if (used <= limit.size || size === 0) continue;
        const room = limit.drops ? 0 : (limit.preview ?? Math.max(size - (used - limit.size), 0));
        const { text, line } = shorten(file, limit, room);
        const { path, blob, load } = file;
        loadout.cuts.push({ path, blob, load, line, limit, used, lost: size - room, isWhole: room === 0 });
        if (limit.onlyWith) continue;
        Object.assign(file, { text, cut: { line } });
        if (!text && room === 0) dropped.add(file);
      }
    }
    if (dropped.size) loadout.files = loadout.files.filter((file) => !dropped.has(file));
  }
}

function sizeOf({ blob, text, listing, load, body }: LoadedFile, limit: Limit): number {
  if (limit.of === "listing") return listing && text.includes(listing.description) ? listing.description.length : 0;
  if (limit.unit === "bytes" || blob.unread) return blob.size;
  return (load === "listed" ? (body ?? text) : text).length;
}

function shorten(file: LoadedFile, limit: Limit, room: number): { text: string; line: number } {
  const { blob, text, listing, load, body = text } = file;
  if (limit.of === "listing") {
    const line = frontMatterOf(blob).fields.get("description")?.line ?? 1;
    return { text: text.replace(listing?.description ?? "", ""), line };
  }
  if (limit.unit === "bytes") {
    const kept = firstBytes(blob, room);
    return { text: kept, line: kept.split("\n").length };
  }
  const kept = (load === "listed" ? body : text).slice(0, room);
  return { text: load === "listed" ? text : kept, line: lineAfter(blob, kept) };
}

function firstBytes({ bytes }: TextBlob, count: number): string {
  let end = count;
  while (end > 0 && ((bytes[end] ?? 0) & 0xc0) === 0x80) end -= 1;
  return decode(bytes.subarray(0, end));
}

// The agent's text is the file's lines with some left out, so walking both finds the line in the file.
function lineAfter({ lines }: TextBlob, kept: string): number {
  const keptLines = kept.split("\n");
  let at = 0;
  for (const line of keptLines) {
    while (at < lines.length && !lines[at]?.includes(line)) at += 1;
    at += 1;
  }
  return Math.max(Math.min(at, lines.length), 1);
}
