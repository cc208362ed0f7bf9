import type { OldFile } from "../../context/steps.js";
import { isCompound, isHyphenated } from "../../project/name-mentions.js";
import { type Role, type Sighting, WantedNames } from "../../project/source-names.js";
import { isSource, isTest } from "../../project/source-text.js";
import type { Snapshot } from "../../snapshot/snapshot.js";
import type { GoneName } from "./gone-name.js";

/** What some files do with a name, and the one among them that most nearly defines it. */
export interface Trace {
  file: OldFile;
  sighting: Sighting;
  roles: Set<Role>;
}

/** Where a name is still found, weakest first: only in tests, only within longer strings or data, or in the code. */
const SURVIVALS = ["in-tests", "in-strings", "in-code"] as const;
export type Survival = (typeof SURVIVALS)[number];

// Weakest first.
const OWNING: Role[] = ["quoted", "declared", "defined"];
// The platform reads these, whether or not the repository does.
const PLATFORM_VARIABLE =
  /^(?:GITHUB|GH|RUNNER|NODE|NPM|CLAUDE|ANTHROPIC|AWS|RUST|CARGO|XDG|GIT|SSL|OTEL|LD|LC|UV|PIP)_|_PROXY$|^(?:NO|FORCE)_COLOR$/;

/** Of two files with the same role, the trace keeps the first. */
export function addTraces(traces: Map<string, Trace>, file: OldFile, sightings: Sighting[]): void {
  for (const sighting of sightings) {
    if (isTest(file.path) && sighting.role !== "defined") continue;
    const trace = traces.get(sighting.name) ?? { file, sighting, roles: new Set() };
    if (OWNING.indexOf(sighting.role) > OWNING.indexOf(trace.sighting.role)) Object.assign(trace, { file, sighting });
    trace.roles.add(sighting.role);
    traces.set(sighting.name, trace);
  }
}

/** Undefined unless the name was the repository's own. */
export function goneNameOf(trace: Trace, { step, change } = trace.file): GoneName | undefined {
  const [kind, { name }] = [ownKindOf(trace), trace.sighting];
  return kind && { name, kind, spellings: [name], step, change };
}

// A library's option is only ever set, and its field only ever read.
function ownKindOf({ sighting: { name }, roles }: Trace): GoneName["kind"] | undefined {
  if (PLATFORM_VARIABLE.test(name)) return undefined;
  if (roles.has("defined")) return "definition";
  if (roles.has("imported") || !(isCompound(name) || isHyphenated(name))) return undefined;
  return roles.has("quoted") || (roles.has("declared") && roles.has("used")) ? "term" : undefined;
}

export function addSurvivors(survivors: Map<string, Survival>, path: string, sightings: Sighting[]): void {
  for (const { name, role } of sightings) {
    const survival = role !== "defined" && isTest(path) ? "in-tests" : role === "worded" ? "in-strings" : "in-code";
    if (SURVIVALS.indexOf(survival) >= SURVIVALS.indexOf(survivors.get(name) ?? "in-tests"))
      survivors.set(name, survival);
  }
}

export function isDead({ name, kind }: GoneName, survival: Survival | undefined): boolean {
  if (!survival) return true;
  if (survival === "in-tests") return kind !== "dependency";
  // A message can outlast the function that it names, but a string that names a flag or a variable may well use it.
  return survival === "in-strings" && kind === "definition" && !/^--|^[A-Z\d_]+$/.test(name);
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
        for (const { name } of sightings) if (found.get(name) === "in-code") wanted.drop(name);
        return wanted.isEmpty;
      },
    };
  });
}
