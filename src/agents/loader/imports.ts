import type { Resolution } from "../../snapshot/snapshot.js";
import { hasWildcard } from "../../text/glob.js";
import { folderOf, isWithin, joinPath, resolvePath } from "../../text/paths.js";
import type { LoadedFile } from "../agent.js";
import type { Import } from "../losses.js";
import type { ImportSyntax, Mention, Plan, Visit } from "../source.js";
import { type Collection, deferred, scopeOf } from "./collection.js";
import { filesMatching } from "./glob-search.js";

// Files that all import each other arrive exponentially often. Past this, further copies go uncounted.
const MAX_REPEATS = 2_000;

interface Walk extends Visit {
  plan: Plan;
  syntax: ImportSyntax;
  collection: Collection;
}

/** Adds all that `root`, found at the path `link`, imports. */
export function followImports(root: LoadedFile, link: string, walk: Walk): void {
  const { snapshot, syntax, collection } = walk;
  const entered = new Set([root.path]);
  let repeats = 0;

  const enter = (importer: LoadedFile, found: string, trail: string[], isRepeat: boolean) => {
    const base = { link: folderOf(found), target: folderOf(importer.path), root: "" }[syntax.base];
    for (const record of isRepeat ? [] : overlookedIn(importer, base, walk)) collection.loadout.imports.push(record);
    for (const { written, line } of mentionsIn(importer, base, walk)) {
      const path = written.startsWith("/") ? written : joinPath(base, written);
      const target = snapshot.resolve(path);
      const status = statusOf(written, target, trail, walk);

      const record = { from: importer.path, line, written, base, target: target.path, syntax, status };
      if (!isRepeat) collection.loadout.imports.push(record);
      const file = status === "loaded" && !trail.includes(target.path) && importedFile(record, importer, walk);
      if (!file || !collection.isInPlay(file)) continue;

      const isKnown = entered.has(file.path);
      const earlier = collection.find(file.path, file);
      if (earlier && syntax.repeats === "once") continue;
      if (isKnown && (syntax.repeats === "once-per-root" || ++repeats > MAX_REPEATS)) continue;
      entered.add(file.path);
      const twin = earlier?.load === file.load ? earlier : undefined;
      if (twin) twin.copies += 1;
      else collection.add(file, file.path);
      enter(file, resolvePath("", path) ?? file.path, [...trail, file.path], isKnown);
    }
  };
  const start = syntax.isEager ? { load: deferred("always", walk.onDemand), scope: scopeOf(walk.folder) } : root;
  if (collection.isInPlay(start)) enter({ ...root, ...start }, link, [root.path], false);
}

function mentionsIn({ blob }: LoadedFile, base: string, { snapshot, syntax }: Walk): readonly Mention[] {
  const mentions = syntax.find(blob);
  if (!syntax.expandsGlobs) return mentions;
  const up = "../".repeat(base ? base.split("/").length : 0);
  return mentions.flatMap(({ written, line }) => {
    const glob = hasWildcard(written) && resolvePath(base, written);
    const paths = glob ? filesMatching(snapshot, glob).map((path) => up + path) : [written];
    return paths.map((path) => ({ written: path, line }));
  });
}

function overlookedIn({ path: from, blob }: LoadedFile, base: string, { snapshot, syntax }: Walk): Import[] {
  return (syntax.overlooks?.(blob) ?? []).flatMap(({ written, line }): Import[] => {
    const { status, path: target } = snapshot.resolve(joinPath(base, written));
    return status === "file" ? [{ from, line, written, base, target, syntax, status: "overlooked" }] : [];
  });
}

function statusOf(written: string, target: Resolution, trail: string[], walk: Walk): Import["status"] {
  const { syntax, plan, cwd } = walk;
  if (written.startsWith("~") || target.status === "submodule" || target.status === "pending") return "unknown";
  if (target.status !== "file") return target.status;
  if (trail.includes(target.path)) return "loaded";
  if (plan.excludes?.(target.path)) return "unknown";
  if (syntax.accepts?.(written) === false) return "unsupported";
  if (syntax.staysInLaunchFolder && !isWithin(target.path, cwd)) return "unapproved";
  return trail.length > syntax.hops ? "too-deep" : "loaded";
}

function importedFile({ from, line, target }: Import, importer: LoadedFile, walk: Walk): LoadedFile | undefined {
  const { snapshot, syntax } = walk;
  const blob = snapshot.read(target);
  if (!blob) return undefined;
  const [way] = syntax.read?.({ snapshot, path: target, blob }).ways ?? [];
  return {
    path: target,
    blob,
    kind: "instructions",
    load: way?.filter ? "scoped" : importer.load,
    text: way?.text ?? blob.text,
    copies: 1,
    arrival: { by: "import", from, line },
    scope: way?.filter ? scopeOf("", way.filter) : importer.scope,
  };
}
