import intersects from "semver/ranges/intersects.js";
import minVersion from "semver/ranges/min-version.js";
import validRange from "semver/ranges/valid.js";
import { isVersionFile, RUNTIMES, type VersionSetting, versionSettingsFor } from "../../project/runtimes.js";
import { caveatsIn } from "../../rules/caveat-cues.js";
import type { Quantity } from "../../rules/claim.js";
import { claimsOf } from "../../rules/claims.js";
import type { Snapshot } from "../../snapshot/snapshot.js";
import { code } from "../../text/quote.js";
import { foldersAt } from "../homes.js";
import type { ContextFile } from "../repository.js";
import type { Subject, Verdict } from "./subject.js";
import { isAboutWholeProject } from "./whole-project.js";

export const runtimeVersions: Subject = {
  words: /\b(?:node(?:\.?js)?|python|go(?:lang)?|ruby|java|rustc?|msrv|pnpm|yarn|bun)\b[^\n]{0,40}\d/i,
  isSettingsFile: isVersionFile,
  digest: (snapshot, folder) =>
    RUNTIMES.map((runtime) => versionSettingsFor(snapshot, folder, runtime).map(({ range }) => range)).join(";"),
  consequence: "would work to the wrong version",
  verdictsOn: (file, snapshot) =>
    claimsOf(file.blob).flatMap((claim) => (claim.kind === "quantity" && onVersion(claim, file, snapshot)) || []),
};

function onVersion(claim: Quantity, file: ContextFile, snapshot: Snapshot): Verdict | undefined {
  const { measure, value, bound, clause } = claim;
  const runtime = RUNTIMES.find((name) => name === measure?.toLowerCase());
  const version = value.slice(0, 3).join(".");
  if (!runtime || bound === "max" || !validRange(version)) return undefined;
  // "We dropped Node 16" asks for nothing.
  if (caveatsIn(clause.statement.text).has("absent")) return undefined;
  const byFolder = foldersAt(file, clause.statement.block, snapshot).map((folder) =>
    versionSettingsFor(snapshot, folder, runtime).filter(({ range }) => validRange(range)),
  );
  const objections = byFolder.map((settings) => objectionTo(version, bound, settings));
  const agrees = objections.includes(undefined);
  const setting = agrees ? byFolder.flat()[0] : objections[0];
  const isCertain = isAboutWholeProject(claim);
  // "Python 3.11 mishandles this" agrees with ">=3.10" without being about it.
  if (!setting || (agrees && !isCertain && !byFolder.flat().some((one) => names(version, one)))) return undefined;
  return {
    line: clause.statement.line,
    says: `says ${measure} ${version}${bound === "min" ? " or later" : ""}`,
    sets: `${setting.kind === "pin" ? "pins" : "requires"} ${code(setting.written)}`,
    setting,
    agrees,
    isCertain,
  };
}

/** Whether it is the pinned version, or the oldest that is supported. */
function names(version: string, { range }: VersionSetting): boolean {
  return intersects(minVersion(range)?.version ?? "", version);
}

/** The setting that the version goes against, if any does. */
function objectionTo(
  version: string,
  bound: Quantity["bound"],
  settings: VersionSetting[],
): VersionSetting | undefined {
  const pins = settings.filter(({ kind }) => kind === "pin");
  const requirements = settings.filter(({ kind }) => kind === "requirement");
  if (pins.some(({ range }) => intersects(range, version))) return undefined;
  const unmet = requirements.find(({ range }) => !intersects(range, version));
  if (unmet) return unmet;
  // A text may name the oldest version that is supported, whichever one is pinned for daily work.
  if (requirements.some((requirement) => names(version, requirement))) return undefined;
  return bound === "min" && pins.some(({ range }) => intersects(range, `>=${version}`)) ? undefined : pins[0];
}
