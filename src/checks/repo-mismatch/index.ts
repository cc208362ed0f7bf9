import { isCurrent, isPortable } from "../../context/applicability.js";
import { affectedFor, partOf } from "../../context/changed-parts.js";
import { changesProse, reachableChange, reachableRepository } from "../../context/reachable.js";
import type { Change, ContextFile, Repository, Sides } from "../../context/repository.js";
import { changedPaths, joinSides } from "../../context/sides.js";
import { editsFor } from "../../edits/rewrite.js";
import type { TextTest } from "../../markdown/excerpt.js";
import { isDependencyFile } from "../../project/dependencies.js";
import { isSettingsFile } from "../../project/settings.js";
import { isToolFile } from "../../project/tools.js";
import { createMemo } from "../../snapshot/memo.js";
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
    const { affected, files } = reachable;
    const all = TOPICS.flatMap((topic) => affected.flatMap((file) => mismatchesIn(topic, file, reachable)));
    const proven = all.filter(({ isProven, path, line }) => {
      const file = files.get(path);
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
    const candidates = joinSides(TOPICS.map((topic) => mismatchesAcross(topic, change)));
    const { before, after } = provenOnEitherSide(candidates, change);
    // The others must stay apart, to be matched with those of the base.
    const causeOf = (finding: DraftFinding) => (finding.worsened ? settingOf(finding) : finding);
    return { before, after: [...groupBy(after, causeOf).values()].map(asOneFinding) };
  },
};

function settingOf({ related: [setting] = [] }: DraftFinding): string {
  return `${setting?.path}:${setting?.line}`;
}

/** Its answers are kept, since both sides and every round of fetching ask about the same texts. */
function alteration(topic: Topic, change: Change): TextTest | undefined {
  return change.memo(topic, () => {
    const [test, answers] = [topic.alteredBy(change), createMemo()];
    return test && ((text) => answers(text, () => test(text)));
  });
}

/** Only the files in which a changed section, or one that speaks of an altered setting, disagrees are read whole. */
function mismatchesAcross(topic: Topic, change: Change): Sides<Candidate[]> {
  const isAltered = alteration(topic, change);
  const speaksOfAltered = (file: ContextFile, { files }: Repository) =>
    isAltered?.(file.blob.text) && isCurrent(file, files);
  const alteredOn = (side: Repository) =>
    [...side.files.values()].filter(
      (file) =>
        isAltered &&
        speaksOfAltered(file, side) &&
        mismatchesOn(topic, partOf(file, isAltered), side.snapshot, change).length,
    );
  const { before, after } = affectedFor(change, (part, side) =>
    mismatchesIn(topic, part, side).map(({ subject }) => subject),
  );
  const paths = new Set([before, after, alteredOn(change.base), alteredOn(change.head)].flat().map(({ path }) => path));
  const on = (side: Repository) => {
    const affected = new Set(side.affected);
    return [...paths].flatMap((path) => {
      const file = side.files.get(path);
      if (file && speaksOfAltered(file, side)) return mismatchesOn(topic, file, side.snapshot, change);
      return file && affected.has(file) ? mismatchesIn(topic, file, side) : [];
    });
  };
  return { before: on(change.base), after: on(change.head) };
}

function mismatchesIn(topic: Topic, file: ContextFile, { files, snapshot }: Repository): Candidate[] {
  // A skill may be written for any repository, so it counts only where it agreed with this one until now.
  const isOfInterest = !isPortable(file) && isCurrent(file, files) && topic.mayConcern(file.blob.text);
  return isOfInterest ? mismatchesOn(topic, file, snapshot) : [];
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
