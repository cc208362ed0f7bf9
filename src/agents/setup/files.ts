import type { Snapshot } from "../../snapshot/snapshot.js";
import { joinPath } from "../../text/paths.js";
import { isOpaque } from "../formats/yaml-reading.js";
import { filesBelow, foldersHolding } from "../loader/find.js";
import { isForeign } from "../ownership.js";
import { Setting } from "./setting.js";
import type { Fact, Flaw, SetupFile } from "./setup.js";
import { type Syntax, strictJson } from "./syntaxes.js";

export interface Site {
  snapshot: Snapshot;
  folder: string;
}

/** How one agent reads one kind of file. */
export interface Format extends Pick<SetupFile, "evidence" | "isCommon"> {
  syntax: Syntax;
  /** What a syntax error costs. Default: the file. */
  syntaxErrorLoses?: "start" | "nothing";
  /** The file serves other ends too, and is part of the set-up only if it says something about that. */
  isIncidental?: boolean;
  read(root: Setting, site: Site, file: Pick<SetupFile, "path" | "blob">): Fact[];
}

/** `settings` is what the agent takes from the file, so nothing if it rejects it. */
export type ReadFile = SetupFile & { settings: Setting };

/** The file at `name` in one folder, if there is one. */
export function readIn({ snapshot, folder }: Site, name: string, format: Format): ReadFile[] {
  const { path } = snapshot.resolve(joinPath(folder, name));
  const blob = snapshot.read(path);
  if (!blob) return [];
  const { root, error, repeats = [] } = blob.memo(format.syntax, () => format.syntax(blob));
  const facts = format.read(root, { snapshot, folder }, { path, blob });
  if (format.isIncidental && !facts.length) return [];
  const { evidence, isCommon, syntaxErrorLoses: loses = "file" } = format;
  const all: Flaw[] =
    error && loses !== "nothing"
      ? [{ kind: "flaw", name: "", loses, ...error }]
      : [...facts.filter((fact) => fact.kind === "flaw"), ...(format.isIncidental ? [] : repeats)];
  const fatal = all.filter((flaw) => flaw.loses !== "entry");
  const entries = facts.filter((fact) => fact.kind !== "flaw");
  const outcome = fatal.length
    ? { entries: [], lost: entries, flaws: isOpaque(blob) ? [] : fatal, settings: new Setting(undefined) }
    : { entries, lost: [], flaws: all, settings: root };
  return [{ path, blob, folder, evidence, isCommon, ...outcome }];
}

/** The files at `name` in every folder in which someone may start the agent. */
export function readEverywhere(snapshot: Snapshot, name: string, format: Format): ReadFile[] {
  return foldersWith(snapshot, name).flatMap((folder) => readIn({ snapshot, folder }, name, format));
}

/** The files with this ending below `name`. */
export function readBelow(site: Site, name: string, ending: string, format: Format, depth = 1): ReadFile[] {
  return filesBelow(site.snapshot, joinPath(site.folder, name), depth)
    .filter((path) => path.endsWith(ending))
    .flatMap((path) => readIn(site, site.folder ? path.slice(site.folder.length + 1) : path, format));
}

export function foldersWith(snapshot: Snapshot, name: string): string[] {
  const isOwn = (folder: string) => !/(^|\/)\./.test(folder) && !isForeign(joinPath(folder, name), snapshot);
  return foldersHolding(snapshot, { path: name }).filter(isOwn);
}

/** A format that is known from its vendor's documentation alone. */
export function documented(syntax: Syntax, read: Format["read"]): Format {
  return { syntax, evidence: "documented", read };
}

/** A file that people expect the agent to read, while it reads only `expected`. */
export function misplaced(expected: string): Format {
  const read = (root: Setting) => (root.members.length ? [root.flaw({ is: "wrong-place", expected })] : []);
  return { syntax: strictJson, syntaxErrorLoses: "nothing", evidence: "observed", read };
}

/** Keys that belong elsewhere or to another agent, each with what works. They lose nothing if that is there too. */
export function wrongKeys(root: Setting, keys: Record<string, string>, loses: Flaw["loses"] = "entry"): Flaw[] {
  return Object.entries(keys)
    .filter(([key, expected]) => !root.get(...expected.split(".")).isSet && holdsSomething(root.get(key)))
    .map(([key, expected]) => root.get(key).flaw({ is: "wrong-key", expected }, loses));
}

function holdsSomething({ members, items, text }: Setting): boolean {
  return members.length + items.length + text.length > 0;
}
