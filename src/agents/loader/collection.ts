import { folderOf, isWithin } from "../../text/paths.js";
import type { Load, LoadedFile, Loadout, Scope } from "../agent.js";
import type { Way } from "../source.js";

/** A loadout in the making. It knows what the agent already has, so that nothing arrives twice by mistake. */
export class Collection {
  readonly loadout: Loadout = { files: [], imports: [], omissions: [], misreadings: [], cuts: [] };
  readonly #byKey = new Map<string, LoadedFile>();

  constructor(readonly touch?: string) {}

  /** The entry through which the agent already has `identity` whenever `file` would bring it. */
  find(identity: string, file: Pick<LoadedFile, "load" | "scope">): LoadedFile | undefined {
    if (file.load !== "scoped") return this.#byKey.get(this.#keyOf(identity, file));
    const own = this.#byKey.get(`always\0${identity}`) ?? this.#byKey.get(this.#keyOf(identity, file));
    for (let folder = file.scope.folder; !own && folder; ) {
      folder = folderOf(folder);
      const above = this.#byKey.get(`scoped\0${identity}\0${folder}`);
      if (above) return above;
    }
    return own;
  }

  /** `identities` are what `find` knows it by. A file that sends no text is known, but left out. */
  add(file: LoadedFile, ...identities: string[]): void {
    for (const identity of identities) this.remember(identity, file);
    if (file.blob.unread || /\S/.test(file.text)) this.loadout.files.push(file);
  }

  remember(identity: string, file: LoadedFile): void {
    this.#byKey.set(this.#keyOf(identity, file), file);
  }

  isInPlay({ load, scope }: Pick<LoadedFile, "load" | "scope">): boolean {
    return load !== "scoped" || this.touch === undefined || scope.matches(this.touch);
  }

  #keyOf(identity: string, { load, scope }: Pick<LoadedFile, "load" | "scope">): string {
    const isOneOfMany = load === "scoped" && this.touch === undefined;
    return [load, identity, ...(isOneOfMany ? [scope.folder, ...scope.globs] : [])].join("\0");
  }
}

export function scopeOf(folder: string, filter?: Way["filter"]): Scope {
  const matches = (path: string) =>
    isWithin(path, folder) && (!filter || filter.matches(folder ? path.slice(folder.length + 1) : path));
  return { folder, globs: filter?.globs ?? [], ...(filter && { line: filter.line }), matches };
}

/** What would load at start-up waits for a touch when the agent finds its folder only on demand. */
export function deferred(load: Load, onDemand: boolean): Load {
  return onDemand && load !== "manual" ? "scoped" : load;
}
