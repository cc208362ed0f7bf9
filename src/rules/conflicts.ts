import { frontMatterOf } from "../markdown/front-matter.js";
import { globsOf } from "../markdown/front-matter-fields.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import type { TextBlob } from "../snapshot/text-blob.js";
import { chainTo, isWithin } from "../text/paths.js";
import { type Claim, type Grade, isOpen } from "./claim.js";
import { claimsOf, termCountsOf } from "./claims.js";
import { clashOf } from "./clash.js";
import type { Surroundings } from "./evidence/sign.js";
import { observe, pointsOf, raisesDoubt } from "./evidence/weigh.js";
import { rootsOf } from "./kinship.js";
import { mentions } from "./phrase-table.js";
import { areDisjoint, languagesOf } from "./setting.js";
import { isForOneTask, loadsInForce, type Meeting, meetingOf, type Source } from "./together.js";
import { LOCAL_WORDING } from "./vocabulary/scopes.js";
import { termsOf, tokensOf } from "./words.js";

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

// Under a common word each rule meets this many opponents at most, which keeps the work linear. A rare word finds the rest.
const MAX_OPPONENTS = 16;

/** The conflicts among `files` that have a side in `affected`. */
export function conflictsAmong(
  files: readonly RuleFile[],
  affected: ReadonlySet<string>,
  snapshot: Snapshot,
): Conflict[] {
  return clashesAmong(files, affected, snapshot).flatMap((clash) => {
    const [a, b] = clash.rules;
    const signs = observe(a.claim, b.claim, surroundingsOf(clash));
    if (clash.grade === "certain" && !raisesDoubt(signs)) return clash;
    return pointsOf(signs) > 0 ? { ...clash, grade: clash.grade === "certain" ? "direct" : clash.grade } : [];
  });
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
  const indexes = { all: indexOf(rules), affected: indexOf(rules.filter(({ file }) => affected.has(file.path))) };
  const order = new Map(rules.map((rule, index) => [rule, index]));
  const compared = new Set<number>();

  return rules.flatMap((rule, position) => {
    const index = affected.has(rule.file.path) ? indexes.all : indexes.affected;
    return opponentsOf(rule, index).flatMap((other) => {
      const otherPosition = order.get(other) ?? 0;
      const pair = Math.min(position, otherPosition) * rules.length + Math.max(position, otherPosition);
      if (compared.has(pair)) return [];
      const grade = clashOf(rule.claim, other.claim);
      compared.add(pair);
      const meeting = grade && meetingOf(rule.file, other.file, snapshot);
      if (!grade || !meeting) return [];
      return inContext({ rules: position < otherPosition ? [rule, other] : [other, rule], meeting, grade }) ?? [];
    });
  });
}

/** Rules by realm and key, and then by side. */
type Index = Map<string, Map<string, Rule[]>>;

function indexOf(rules: readonly Rule[]): Index {
  const index: Index = new Map();
  for (const rule of rules) {
    for (const key of realmsOf(rule.file).flatMap((realm) => keysOf(rule.claim).map((each) => `${realm}\0${each}`))) {
      const sides = index.get(key) ?? new Map<string, Rule[]>();
      const same = sides.get(rule.claim.side) ?? [];
      if (same.length < MAX_OPPONENTS && sides.size < MAX_OPPONENTS)
        index.set(key, sides.set(rule.claim.side, [...same, rule]));
    }
  }
  return index;
}

/** A rule looks in its own realm and in the folders above it, so siblings never see each other. */
function opponentsOf({ file, claim }: Rule, index: Index): Rule[] {
  const realms = new Set([...realmsOf(file), ...foldersOf(file).flatMap(chainTo)]);
  const found = new Set<Rule>();
  for (const realm of realms)
    for (const key of keysOf(claim))
      for (const [side, rules] of index.get(`${realm}\0${key}`) ?? [])
        if (side !== claim.side) for (const rule of rules) found.add(rule);
  return [...found];
}

function keysOf({ kind, family, qualifiers }: Claim): string[] {
  const roots = kind === "act" ? qualifiers.flatMap(rootsOf) : [];
  const terms = [...new Set([...termsOf(qualifiers), ...roots])].map((term) => `${family}\0${term}`);
  return kind === "act" || kind === "assignment" ? terms : [family, ...terms];
}

function realmsOf(file: RuleFile): string[] {
  return isForOneTask(file) ? [`\0${file.path}`] : foldersOf(file);
}

export function foldersOf(file: Source): string[] {
  return [...new Set(loadsInForce(file).map((load) => load.file.scope.folder))];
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
  // A file that repeats one label in each section fills in a form for each section's subject.
  if (
    a.file === b.file &&
    !areNeighbours &&
    isOpen(a.claim) &&
    labelOf(a.claim) &&
    labelOf(a.claim) === labelOf(b.claim)
  )
    return undefined;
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

function labelOf({ clause }: Claim): string {
  return clause.circumstances.flatMap(({ role, text }) => (role === "label" ? text : [])).join(" ");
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
