import { isCurrent, isPortable } from "../../context/applicability.js";
import { changesProse, reachableChange, reachableRepository } from "../../context/reachable.js";
import type { Change, ContextFile, Repository } from "../../context/repository.js";
import { changedPaths } from "../../context/sides.js";
import { editsFor } from "../../edits/rewrite.js";
import { isDependencyFile } from "../../project/dependencies.js";
import { isSettingsFile } from "../../project/settings.js";
import { isToolFile } from "../../project/tools.js";
import type { Snapshot } from "../../snapshot/snapshot.js";
import { groupBy } from "../../text/group.js";
import { code } from "../../text/quote.js";
import { listOf } from "../../text/wording.js";
import { type Candidate, provenOnEitherSide } from "../candidates.js";
import type { Check, DraftFinding } from "../check.js";
import { asOneFinding, bySubject, isSilencedAt, placesOf } from "../grouping.js";
import { formatterSettings } from "./formatter-settings.js";
import { packageManagers } from "./package-managers.js";
import { quotedSettings } from "./quoted-settings.js";
import type { Topic, Verdict } from "./topic.js";
import { versions } from "./versions.js";

const ID = "repo-mismatch";
const TOPICS = [packageManagers, versions, formatterSettings, quotedSettings];

export const repoMismatch: Check = {
  id: ID,
  severity: "warning",
  followsText: true,
  inCommit(repository) {
    const reachable = reachableRepository(repository);
    const proven = mismatchesIn(reachable).filter(({ isProven, path, line }) => {
      const file = reachable.files.get(path);
      return isProven && !(file && isSilencedAt(file, line, ID));
    });
    return [...groupBy(proven, settingOf).values()].map(asOneFinding);
  },
  inChange(loaded) {
    if (!changesProse(loaded) && !TOPICS.some((topic) => alteration(topic, loaded))) return { before: [], after: [] };
    // A change to code alone must cost no requests, so it is held only against the files that are loaded anyway.
    const touchesSettings = changedPaths(loaded).some(
      (path) => isSettingsFile(path) || isDependencyFile(path) || isToolFile(path),
    );
    const change = touchesSettings || changesProse(loaded) ? reachableChange(loaded) : loaded;
    const candidates = { before: mismatchesIn(change.base, change), after: mismatchesIn(change.head, change) };
    const { before, after } = provenOnEitherSide(candidates, change);
    // The others must stay apart, to be matched with those of the base.
    const causeOf = (finding: DraftFinding) => (finding.worsened ? settingOf(finding) : finding);
    return { before, after: [...groupBy(after, causeOf).values()].map(asOneFinding) };
  },
};

function settingOf({ related: [setting] = [] }: DraftFinding): string {
  return `${setting?.path}:${setting?.line}`;
}

function alteration(topic: Topic, change: Change) {
  return change.memo(topic, () => topic.alteredBy(change));
}

function mismatchesIn({ files, affected, snapshot }: Repository, change?: Change): Candidate[] {
  const isAffected = new Set(affected);
  return [...files.values()]
    .filter((file) => isCurrent(file, files))
    .flatMap((file) =>
      TOPICS.flatMap((topic) => {
        if (change && alteration(topic, change)?.(file)) return mismatchesOn(topic, file, snapshot, change);
        // A skill may be written for any repository, so it counts only where it agreed with this one until now.
        const isOfInterest = isAffected.has(file) && !isPortable(file) && topic.mayConcern(file);
        return isOfInterest ? mismatchesOn(topic, file, snapshot) : [];
      }),
    );
}

function mismatchesOn(topic: Topic, file: ContextFile, snapshot: Snapshot, change?: Change): Candidate[] {
  const disagreeing = topic.verdictsOn(file, snapshot, change).filter(({ agrees }) => !agrees);
  const before = change && disagreeing.length ? topic.verdictsOn(file, change.base.snapshot, change) : [];
  const agreed = new Set(before.filter(({ agrees }) => agrees).map(({ line, says }) => `${line} ${says}`));
  const wasTrue = ({ line, says }: Verdict) =>
    agreed.has(`${line} ${says}`) && !change?.addedLines(file.path).has(line);

  const against = disagreeing.filter((one) => !(wasTrue(one) && isSilencedAt(file, one.line, ID, change)));
  return [...bySubject(file, ID, against, ({ says }) => says)].map(([subject, all]) => {
    const [{ says }] = all;
    const proven = all.filter((verdict) => wasTrue(verdict) || (verdict.isCertain && !isPortable(file)));
    const [{ setting, sets } = all[0]] = proven;
    const { path, line } = setting;
    const isCause = change && (change.added.has(path) || change.edited.has(path));
    const places = placesOf(file, proven.length ? proven : all);
    return {
      ...places,
      related: [{ path, line }, ...(places.related ?? [])],
      subject,
      worsened: all.some(wasTrue),
      ...(isCause && { cause: { path, line, side: "head" } }),
      edits: editsFor(
        file,
        proven.map(({ rewrite }) => rewrite),
      ),
      explain: (agents) => ({
        what: `The text ${says}, but ${isCause ? "after this change " : ""}${code(path)} ${sets}.`,
        consequence: `Following it, ${listOf(agents)} ${topic.consequence}.`,
        fix: isCause ? "Update the text." : "Correct the text or the setting.",
      }),
      isProven: proven.length > 0,
    };
  });
}
