import type { Snapshot } from "../../snapshot/snapshot.js";
import { hasWildcard } from "../../text/glob.js";
import { folderOf, joinPath, nameOf, resolvePath } from "../../text/paths.js";
import type { Arrival, Load, LoadedFile, Loadout } from "../agent.js";
import type { Plan, Source, Visit, Way } from "../source.js";
import { Collection, deferred, scopeOf } from "./collection.js";
import { filesBelow, isBrokenLink, pathsOf } from "./find.js";
import { filesMatching } from "./glob-search.js";
import { followImports } from "./imports.js";
import { applyLimits } from "./limits.js";

export interface Stop extends Visit {
  source: Source;
}

const LOAD_ORDER: Load[] = ["always", "listed", "scoped", "manual"];

/** What an agent gets from looking for these sources in these folders. */
export function gather(plan: Plan, stops: readonly Stop[], touch?: string): Loadout {
  const collection = new Collection(touch);
  for (const stop of stops) {
    if (stop.source.appliesTo?.(stop) === false) continue;
    const { snapshot, source, folder } = stop;
    const paths = source.setting?.expands ? pathsInSetting(stop, collection) : pathsOf(snapshot, source, folder);
    if (source.lastWins) paths.reverse();
    for (const path of paths) if (path !== source.except) take(path, stop, plan, collection);
  }
  const { loadout } = collection;
  loadout.files.sort((a, b) => LOAD_ORDER.indexOf(a.load) - LOAD_ORDER.indexOf(b.load));
  applyLimits(loadout, plan, touch);
  return loadout;
}

function take(found: string, stop: Stop, plan: Plan, collection: Collection): void {
  const { snapshot, source } = stop;
  const { kind } = source;
  const { omissions, misreadings } = collection.loadout;
  const { status, path, links } = snapshot.resolve(found);
  if (status === "absent" || status === "outside" || status === "loop") {
    const link = links.length > 0 && isBrokenLink(snapshot, found) && ownPath(snapshot, found);
    if (link) omissions.push({ path: link, kind, why: "broken-link", target: path, status });
  }
  if (status !== "file") return;
  const by = source.hiddenBy?.(stop);
  if (by !== undefined) return void omissions.push({ path: found, kind, why: "shadowed", by });
  if (plan.excludes?.(found)) return void omissions.push({ path: found, kind, why: "excluded" });

  const blob = snapshot.read(path);
  if (!blob) return;
  const { ways, misread } = source.read({ snapshot, path: found, blob });
  if (misread) misreadings.push({ path, blob, kind, ...misread });
  const { setting } = source;
  const named: Arrival = links[0] === undefined ? { by: "name" } : { by: "symlink", link: links[0] };
  const arrival: Arrival = setting ? { by: "setting", from: setting.from, line: setting.line } : named;
  // A rule that is found on demand arrives with its text, which leaves no use for its entry in a list.
  for (const way of stop.onDemand ? ways.slice(-1) : ways)
    admit({ path, blob, kind, arrival }, way, found, stop, plan, collection);
}

function admit(
  { path, blob, kind, arrival }: Pick<LoadedFile, "path" | "blob" | "kind" | "arrival">,
  way: Way,
  found: string,
  stop: Stop,
  plan: Plan,
  collection: Collection,
): void {
  const { text, body, listing, honours, filter, overflow } = way;
  const { imports: syntax, setting } = stop.source;
  const scope = scopeOf(setting?.expands ? "" : stop.folder, filter);
  const load = deferred(way.load, stop.onDemand);
  const file: LoadedFile = {
    path,
    blob: way.blob ?? blob,
    kind,
    arrival,
    copies: 1,
    load,
    text,
    body,
    listing,
    honours,
    scope,
  };
  const entry = plan.skipsCopies && !file.listing ? `entry\0${blob.id}` : `entry\0${path}`;
  if (collection.find(entry, file)) return;

  // A skill and a command of one name are one slash command.
  const name = file.listing && `name\0${kind === "subagent"}\0${stop.folder}\0${file.listing.name}`;
  const namesake = name && collection.find(name, file);
  if (namesake && !(plan.keepsNamesakes && kind === "subagent"))
    return void collection.loadout.omissions.push({ path: found, kind, why: "same-name", by: namesake.path });

  const imported = collection.find(path, file);
  if (imported && (!syntax || syntax.repeats === "once")) return;
  if (imported?.load === file.load) {
    imported.copies += 1;
    collection.remember(entry, imported);
  } else if (collection.isInPlay(file)) collection.add(file, entry, path, ...(name ? [name] : []));
  if (overflow) {
    const lost = overflow.used - overflow.limit.size;
    collection.loadout.cuts.push({ path, blob, load: file.load, ...overflow, lost, isWhole: false });
    file.cut = { line: overflow.line };
  }
  if (syntax && way.load !== "listed") followImports(file, found, { ...stop, plan, syntax, collection });
}

function pathsInSetting({ snapshot, source, folder: base }: Stop, { loadout }: Collection): string[] {
  const { path: written, setting } = source;
  if (!setting || /^(~|https?:)/.test(written)) return [];
  if (setting.expands === "globs" && hasWildcard(written)) {
    const glob = resolvePath(base, written);
    return (glob && filesMatching(snapshot, glob)) || [];
  }
  const { status, path: target } = snapshot.resolve(written.startsWith("/") ? written : joinPath(base, written));
  if (status === "submodule" || status === "pending") return [];
  const isTaken = status === "file" || (status === "folder" && setting.expands === "folders");
  const { from, line } = setting;
  loadout.imports.push({ from, line, written, base, target, status: isTaken ? "loaded" : status });
  if (!isTaken) return [];
  return status === "file" ? [target] : filesBelow(snapshot, target, Infinity);
}

/** The entry itself, when the folders on the way to it may be links. */
function ownPath(snapshot: Snapshot, found: string): string {
  return joinPath(snapshot.resolve(folderOf(found)).path, nameOf(found));
}
