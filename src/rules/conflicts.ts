import { frontMatterOf } from "../markdown/front-matter.js";
import { globsOf } from "../markdown/front-matter-fields.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import type { TextBlob } from "../snapshot/text-blob.js";
import { isWithin } from "../text/paths.js";
import { type Claim, type Grade, isOpen } from "./claim.js";
import { claimsOf, termCountsOf } from "./claims.js";
import { clashOf } from "./clash.js";
import type { Surroundings } from "./evidence/sign.js";
import { observe, pointsOf, raisesDoubt } from "./evidence/weigh.js";
import { areRowsOfOneTable, isListedWith } from "./inventories.js";
import { opponentsAmong } from "./opponents.js";
import { mentions } from "./phrase-table.js";
import { repeatOpenLabel, speakOfOwnSections } from "./sections.js";
import { areDisjoint, languagesOf } from "./setting.js";
import { foldersOf, isForOneTask, loadsInForce, type Meeting, meetingOf, type Source } from "./together.js";
import { LOCAL_WORDING } from "./vocabulary/scopes.js";
import { tokensOf } from "./words.js";

export type RuleFile = Source & { blob: TextBlob };

export interface Rule {
  file: RuleFile;
  claim: Claim;
}

export interface Conflict {
  rules: [Rule, Rule];
  meeting: Meeting;
  grade: Grade;
}

/** The conflicts among `files` that have a side in `affected`. */
export function conflictsAmong(
  files: readonly RuleFile[],
  affected: ReadonlySet<string>,
  snapshot: Snapshot,
): Conflict[] {
  return clashesAmong(files, affected, snapshot).flatMap((clash) => {
    const { isDoubtful, isShown } = verdictOn(clash);
    if (clash.grade === "certain" && !isDoubtful) return clash;
    return isShown ? { ...clash, grade: clash.grade === "certain" ? "direct" : clash.grade } : [];
  });
}

interface Verdict {
  isDoubtful: boolean;
  isShown: boolean;
}

// A claim belongs to one text. Copies of a file share it, and so do the commits that leave the file alone.
const verdicts = new WeakMap<Claim, WeakMap<Claim, Verdict>>();

function verdictOn(clash: Conflict): Verdict {
  const [a, b] = clash.rules;
  const ofClaim = verdicts.get(a.claim) ?? new WeakMap<Claim, Verdict>();
  const known = ofClaim.get(b.claim);
  if (known) return known;
  const signs = observe(a.claim, b.claim, surroundingsOf(clash));
  const verdict = { isDoubtful: raisesDoubt(signs), isShown: pointsOf(signs) > 0 };
  verdicts.set(a.claim, ofClaim.set(b.claim, verdict));
  return verdict;
}

export function surroundingsOf({ rules }: Conflict): Surroundings {
  const blobs = [...new Set(rules.map(({ file }) => file.blob))];
  return {
    uses: (term) => blobs.reduce((sum, blob) => sum + (termCountsOf(blob).get(term) ?? 0), 0),
  };
}

/** The pairs of claims that oppose each other and can apply together, before the evidence is weighed. */
export function clashesAmong(
  files: readonly RuleFile[],
  affected: ReadonlySet<string>,
  snapshot: Snapshot,
): Conflict[] {
  const rules = files.flatMap((file) => claimsOf(file.blob).map((claim) => ({ file, claim })));
  const clashes: Conflict[] = [];
  for (const { rule, other, isFirst } of opponentsAmong(rules, ({ file }) => affected.has(file.path))) {
    const grade = clashOf(rule.claim, other.claim);
    const meeting = grade && meetingOf(rule.file, other.file, snapshot);
    const clash = grade && meeting && inContext({ rules: isFirst ? [rule, other] : [other, rule], meeting, grade });
    if (clash) clashes.push(clash);
  }
  return clashes;
}

/** Weighs a clash by where its two rules stand. */
function inContext(conflict: Conflict): Conflict | undefined {
  const { rules, meeting, grade } = conflict;
  const [a, b] = rules;
  if (rules.some((rule) => isOutside(rule, rule === a ? b : a, meeting))) return undefined;
  const narrower = rules.find(({ file }) => file.path === meeting.narrower);
  const broader = narrower === a ? b : a;
  if (narrower && mentions(tokensOf(narrower.claim.clause.statement.words), LOCAL_WORDING)) return undefined;

  const isForTask = rules.some(({ file }) => isForOneTask(file));
  // Whoever wrote one of two neighbours saw the other.
  const areNeighbours =
    a.file === b.file &&
    a.claim.clause.statement.block.headings.at(-1) === b.claim.clause.statement.block.headings.at(-1);
  if (
    (isForTask || areNeighbours) &&
    grade !== "certain" &&
    !(grade === "direct" && rules.every(({ claim }) => isOutright(claim)))
  )
    return undefined;
  if (a.file === b.file && !areNeighbours && repeatOpenLabel(a.claim, b.claim)) return undefined;
  if ((areNeighbours && areRowsOfOneTable(a.claim, b.claim)) || isListedWith(a, b) || isListedWith(b, a))
    return undefined;
  if (!areNeighbours && speakOfOwnSections(a.claim, b.claim)) return undefined;
  const isSure = meeting.agents.length > 0 && !isForTask && (!narrower || broader.claim.clause.strong);
  return grade === "certain" && !isSure ? { ...conflict, grade: "direct" } : conflict;
}

/** A rule that takes up its whole sentence. */
function isOutright(claim: Claim): boolean {
  const { mood, verb, statement, words, isContrast } = claim.clause;
  if (!isOpen(claim)) return mood === "order" || (mood === "entry" && !claim.qualifiers.length);
  const isWhole = !isContrast && statement.words.length - words.length <= 1 && !statement.earlier.length;
  return (
    mood === "order" &&
    isWhole &&
    (!!verb || words[0]?.text === "no") &&
    /^(?:[Aa]lways|[Nn]ever|[Dd]o|[Nn]o|[Uu]se|[Yy]ou|[Aa]void|[A-Z]+)\b/.test(statement.text)
  );
}

/** Whether a rule's own wording puts it outside the folder or the file types that the other's file is for. */
function isOutside({ claim: { setting }, file }: Rule, other: Rule, meeting: Meeting): boolean {
  if (areDisjoint(setting.axes.get("language") ?? languagesFor(file), languagesFor(other.file))) return true;
  if (meeting.narrower !== other.file.path || !meeting.folder || foldersOf(file).includes(meeting.folder)) return false;
  return (
    setting.paths.length > 0 &&
    !setting.paths.some((path) => isWithin(path, meeting.folder) || isWithin(meeting.folder, path))
  );
}

/** An agent that ignores a file's globs still reads them, so they say what its rules are for. */
function languagesFor(file: RuleFile): ReadonlySet<string> | undefined {
  const { fields } = frontMatterOf(file.blob);
  const inForce = loadsInForce(file).flatMap((load) => load.file.scope.globs);
  return languagesOf(
    inForce.length ? inForce : ["globs", "paths", "applyTo"].flatMap((key) => globsOf(fields.get(key))),
  );
}
