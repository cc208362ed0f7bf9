// What opencode shares with the agents built on it.
import type { Snapshot } from "../../snapshot/snapshot.js";
import { chainTo, joinPath } from "../../text/paths.js";
import type { Source } from "../source.js";
import { file, firstIn } from "./instructions.js";
import { pathsIn } from "./settings.js";

/** At start-up the first name found anywhere on the way to the launch folder wins. On demand, each folder decides. */
export function firstName(...sources: Source[]): Source[] {
  return sources.map((source, index) => ({
    ...source,
    hiddenBy: ({ snapshot, cwd, folder, onDemand }) =>
      (onDemand ? [folder] : [folder, ...chainTo(cwd)])
        .map((other) => firstIn({ snapshot, folder: other }, sources.slice(0, index)))
        .find((path) => path !== undefined),
  }));
}

/** The paths and globs under `instructions` in these settings files, which load whole at start-up. */
export function configuredInstructions(snapshot: Snapshot, cwd: string, names: readonly string[]): Source[] {
  return chainTo(cwd).flatMap((home) =>
    names
      .flatMap((name) => pathsIn(snapshot, joinPath(home, name), "instructions"))
      .map(({ path, setting }) =>
        file(path, "chain", { setting: { ...setting, expands: "globs" }, appliesTo: ({ folder }) => folder === home }),
      ),
  );
}
