import { isCompound, isHyphenated } from "../../project/name-mentions.js";
import { type Role, type Sighting, WantedNames } from "../../project/source-names.js";
import { isSource, isTest } from "../../project/source-text.js";
import type { Snapshot } from "../../snapshot/snapshot.js";
import type { TreeEntry } from "../../tree/tree.js";
import type { GoneName } from "./gone-name.js";

/** What some files do with a name, and the one among them that most nearly defines it. */
export interface Trace<File> {
  file: File;
  sighting: Sighting;
  roles: Set<Role>;
}

/** Weakest first. echo: only within longer strings and in data, which outlast a function that is removed. */
const SURVIVALS = ["tested", "echo", "alive"] as const;
export type Survival = (typeof SURVIVALS)[number];

const OWNING: Role[] = ["quoted", "declared", "defined"];
// The platform reads these, whether or not the repository does.
const PLATFORM_VARIABLE =
  /^(?:GITHUB|GH|RUNNER|NODE|NPM|CLAUDE|ANTHROPIC|AWS|RUST|CARGO|XDG|GIT|SSL|OTEL|LD|LC|UV|PIP)_|_PROXY$|^(?:NO|FORCE)_COLOR$/;

/** Of two files that say as much, the one that is added first stays. */
export function addTraces<File extends TreeEntry>(
  traces: Map<string, Trace<File>>,
  file: File,
  sightings: Sighting[],
): void {
  for (const sighting of sightings) {
    if (isTest(file.path) && sighting.role !== "defined") continue;
    const trace = traces.get(sighting.name) ?? { file, sighting, roles: new Set() };
    if (OWNING.indexOf(sighting.role) > OWNING.indexOf(trace.sighting.role)) Object.assign(trace, { file, sighting });
    trace.roles.add(sighting.role);
    traces.set(sighting.name, trace);
  }
}

/** Whether the name was the repository's own. A library's option is only ever set, and its field only ever read. */
export function ownKindOf({ sighting: { name }, roles }: Trace<unknown>): GoneName["kind"] | undefined {
  if (PLATFORM_VARIABLE.test(name)) return undefined;
  if (roles.has("defined")) return "definition";
  if (roles.has("imported") || !(isCompound(name) || isHyphenated(name))) return undefined;
  return roles.has("quoted") || (roles.has("declared") && roles.has("used")) ? "term" : undefined;
}

export function addSurvivors(survivors: Map<string, Survival>, path: string, sightings: Sighting[]): void {
  for (const { name, role } of sightings) {
    const survival = role !== "defined" && isTest(path) ? "tested" : role === "worded" ? "echo" : "alive";
    if (SURVIVALS.indexOf(survival) >= SURVIVALS.indexOf(survivors.get(name) ?? "tested"))
      survivors.set(name, survival);
  }
}

/** A variable, a flag or a program is at work in a string too. */
export function isDead({ name, kind }: Pick<GoneName, "name" | "kind">, survival: Survival | undefined): boolean {
  if (!survival || survival === "tested") return kind !== "dependency" || !survival;
  return survival === "echo" && kind === "definition" && !/^--|^[A-Z\d_]+$/.test(name);
}

/** Searches the whole tree. Undefined while that is not done, or if it cannot be. */
export function survivorsIn(snapshot: Snapshot, names: string[]): ReadonlyMap<string, Survival> | undefined {
  return snapshot.codebase.search<Survival>("survivors", names, (open) => {
    const wanted = new WantedNames(open);
    return {
      files: snapshot.entries.filter(({ path, kind }) => kind === "file" && isSource(path)),
      words: wanted.words,
      look({ path }, text, found) {
        const sightings = wanted.sightingsIn(path, text);
        addSurvivors(found, path, sightings);
        for (const { name } of sightings) if (found.get(name) === "alive") wanted.drop(name);
        return wanted.isEmpty;
      },
    };
  });
}
