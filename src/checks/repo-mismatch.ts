import { groupBy } from "../text/group.js";
import { folderOf } from "../text/paths.js";
import { code } from "../text/quote.js";
import { listOf } from "../text/wording.js";
import type { Check, DraftFinding } from "./check.js";
import { isLog, isPortable } from "./homes.js";
import { towardsSource } from "./loading/generated.js";
import { formatterSettings } from "./mismatch/formatter-settings.js";
import { packageManagers } from "./mismatch/package-managers.js";
import { runtimeVersions } from "./mismatch/runtime-versions.js";
import type { Subject, Verdict } from "./mismatch/subject.js";
import { isSilencedAt, placesOf } from "./places.js";
import type { Change, ContextFile, Repository } from "./repository.js";
import { editsFor } from "./rewrite.js";
import { type Suspect, standingFaults } from "./stale/standing-faults.js";

const ID = "repo-mismatch";
const SUBJECTS = [packageManagers, runtimeVersions, formatterSettings];

export const repoMismatch: Check = {
  id: ID,
  severity: "warning",
  followsText: true,
  find: (repository, change) =>
    standingFaults({ id: ID, suspectsIn }, repository, change).map((hit) => towardsSource(hit, repository)),
};

function suspectsIn(repository: Repository, change?: Change): Suspect[] {
  const affected = new Set(repository.affected);
  return SUBJECTS.flatMap((subject) => {
    const touched = change ? touchedSettings(subject, change) : [];
    const files = touched.length ? [...repository.files.values()] : repository.affected;
    return files
      .filter((file) => !isLog(file) && subject.words.test(file.blob.text))
      .flatMap((file) => {
        const shift = change && shiftsSettings(subject, touched, change) ? change : undefined;
        // A skill may be written for any repository, so it counts only where it agreed with this one until now.
        const isOfInterest = shift || (affected.has(file) && !isPortable(file));
        return isOfInterest ? mismatchesIn(file, subject, repository, shift) : [];
      });
  });
}

function touchedSettings(subject: Subject, { added, edited, removed }: Change): string[] {
  return [...added, ...edited, ...removed].filter(subject.isSettingsFile);
}

function shiftsSettings(subject: Subject, touched: string[], change: Change): boolean {
  const differs = (folder: string) =>
    subject.digest(change.base.snapshot, folder) !== subject.digest(change.head.snapshot, folder);
  return change.memo(
    `shifts:${subject.consequence}`,
    () => [...new Set(touched.map(folderOf))].filter(differs).length > 0,
  );
}

function mismatchesIn(file: ContextFile, subject: Subject, { snapshot, side }: Repository, shift?: Change): Suspect[] {
  const against = subject.verdictsOn(file, snapshot).filter(({ agrees }) => !agrees);
  const before = shift && side === "head" && against.length ? subject.verdictsOn(file, shift.base.snapshot) : [];
  const agreed = new Set(before.filter(({ agrees }) => agrees).map(({ line, says }) => `${line} ${says}`));
  const wasTrue = ({ line, says }: Verdict) => agreed.has(`${line} ${says}`) && !shift?.addedLines(file.path).has(line);
  const open = against.filter(({ line }) => !isSilencedAt(file, line, ID));

  return [...groupBy(open, ({ says }) => says)].map(([says, all]) => {
    const proven = all.filter((verdict) => wasTrue(verdict) || (verdict.isCertain && !isPortable(file)));
    const [first = all[0]] = proven;
    const { path, line } = first.setting;
    const isCause = shift && side === "head" && (shift.added.has(path) || shift.edited.has(path));
    const places = placesOf(
      file,
      (proven.length ? proven : all).map((verdict) => verdict.line),
    );
    const hit: DraftFinding = {
      ...places,
      related: [{ path, line }, ...(places.related ?? [])],
      subject: says,
      worsened: all.some(wasTrue),
      ...(isCause && { cause: { path, line, side: "head" } }),
      edits: editsFor(
        file,
        proven.map(({ rewrite }) => rewrite),
      ),
      explain: (agents) => ({
        what: `The text ${says}, but ${isCause ? "after this change " : ""}${code(path)} ${first.sets}.`,
        consequence: `Following it, ${listOf(agents)} ${subject.consequence}.`,
        fix: isCause ? "Update the text." : "Correct the text or the setting.",
      }),
    };
    return { file, name: says, hit, isProven: proven.length > 0 };
  });
}
