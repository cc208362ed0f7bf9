import { frontMatterOf } from "../../markdown/front-matter.js";
import { globsOf } from "../../markdown/front-matter-fields.js";
import type { Snapshot } from "../../snapshot/snapshot.js";
import type { TextBlob } from "../../snapshot/text-blob.js";
import { groupBy } from "../../text/group.js";
import { chainTo, isWithin } from "../../text/paths.js";
import { type Claim, isFirm, isFirmOnCode } from "../claims/claim.js";
import { areDisjoint, languagesOf } from "../claims/scope.js";
import { LOCAL_WORDING } from "../lists/scopes.js";
import { foldersOf, loadsInForce, type Meeting, meetingOf, type Source } from "../together.js";
import { clashOf, type Grade } from "./clash.js";

export interface RuleFile extends Source {
  blob: TextBlob;
  agents: readonly string[];
  /** Of text that is fetched for one task: the path of its skill, command, sub-agent or document. */
  task?: string;
}

export interface Rule {
  file: RuleFile;
  claim: Claim;
}

export interface Conflict {
  rules: [Rule, Rule];
  meeting: Meeting;
  grade: Grade;
}

// More rules than this on one subject in one place are a catalogue. The limits keep the pairing linear.
const MOST_RULES = 100;
const MOST_ON_ONE_SIDE = 20;

/** The pairs of rules that apply together and cannot both be obeyed. */
export function conflictsAmong(rules: readonly Rule[], snapshot: Snapshot): Conflict[] {
  return familiesOf(rules)
    .filter((family) => family.some(({ claim }) => stanceOf(claim) !== stanceOf(family[0]?.claim ?? claim)))
    .flatMap(pairsInReach)
    .flatMap(([a, b]) => {
      const grade = clashOf(a.claim, b.claim);
      const meeting = grade && meetingOfFiles(a.file, b.file, snapshot);
      return (grade && meeting && inContext({ rules: [a, b], meeting, grade })) || [];
    });
}

function familiesOf(rules: readonly Rule[]): Rule[][] {
  const members = rules.flatMap((rule) => rule.claim.families.map((family) => ({ rule, family })));
  return [...groupBy(members, ({ family }) => family).values()].map((same) => same.map(({ rule }) => rule));
}

/** Claims with one stance never clash. */
function stanceOf(claim: Claim): string {
  return claim.kind === "order" ? String(claim.negated) : claim.side;
}

/** Each rule with those before it in its own place, and with those in force in the folders above. */
function pairsInReach(family: readonly Rule[]): [Rule, Rule][] {
  const placed = family.flatMap((rule) =>
    (rule.file.task ? [`task:${rule.file.task}`] : foldersOf(rule.file)).map((place) => ({ rule, place })),
  );
  const byPlace = new Map(
    [...groupBy(placed, ({ place }) => place)].map(([place, own]) => [place, capped(own.map(({ rule }) => rule))]),
  );
  return [...byPlace].flatMap(([place, own]) =>
    own.flatMap((rule, index) => {
      const folders = (rule.file.task ? foldersOf(rule.file) : [place]).flatMap(chainTo);
      const above = folders.flatMap((folder) => (folder === place ? [] : (byPlace.get(folder) ?? [])));
      const others = [...above, ...own.slice(0, index)].filter(({ claim }) => stanceOf(claim) !== stanceOf(rule.claim));
      return others.map((other): [Rule, Rule] => [other, rule]);
    }),
  );
}

function capped(rules: readonly Rule[]): Rule[] {
  const kept = new Set(
    [...groupBy(rules, ({ claim }) => claim.side).values()].flatMap((same) => same.slice(0, MOST_ON_ONE_SIDE)),
  );
  return rules.filter((rule) => kept.has(rule)).slice(0, MOST_RULES);
}

/** Where two files are in force at once, if anywhere. The files of one skill always are. */
export function meetingOfFiles(a: RuleFile, b: RuleFile, snapshot: Snapshot): Meeting | undefined {
  if (!a.task || !b.task) return meetingOf(a, b, snapshot);
  return a.task === b.task ? { agents: [...a.agents], folder: foldersOf(a)[0] ?? "", globs: [] } : undefined;
}

/** Weighs a clash by the files in which its two rules stand. */
function inContext(conflict: Conflict): Conflict | undefined {
  const { rules, meeting, grade } = conflict;
  const [a, b] = rules;
  if (isOutside(a, b, meeting) || isOutside(b, a, meeting)) return undefined;
  const narrower = rules.find(({ file }) => file.path === meeting.narrower);
  const broader = narrower === a ? b : a;
  if (narrower && LOCAL_WORDING.test(narrower.claim.statement.text)) return undefined;
  // A task's text teaches, compares and walks through steps, so only a head-on clash counts there.
  const isForTask = rules.some(({ file }) => file.task);
  if (isForTask && grade !== "certain" && !rules.every(({ claim }) => isFirmOnCode(claim))) return undefined;
  const isOneText = !isForTask || (a.file === b.file && isFirm(a.claim) && isFirm(b.claim));
  const isSure = meeting.agents.length > 0 && isOneText && (!narrower || isFirm(broader.claim));
  return grade === "certain" && !isSure ? { ...conflict, grade: "direct" } : conflict;
}

/** Whether a rule's own wording puts it outside the folder or the file types that the other's file is for. */
function isOutside({ claim: { scope }, file }: Rule, other: Rule, meeting: Meeting): boolean {
  if (areDisjoint(scope.axes.get("language") ?? languagesFor(file), languagesFor(other.file))) return true;
  if (meeting.narrower !== other.file.path || !meeting.folder || !scope.paths.length) return false;
  return !scope.paths.some((path) => isWithin(path, meeting.folder) || isWithin(meeting.folder, path));
}

/** An agent that ignores a file's globs still reads them, so they say what its rules are for. */
function languagesFor(file: RuleFile): ReadonlySet<string> | undefined {
  const { fields } = frontMatterOf(file.blob);
  const inForce = loadsInForce(file).flatMap((load) => load.file.scope.globs);
  return languagesOf(
    inForce.length ? inForce : ["globs", "paths", "applyTo"].flatMap((key) => globsOf(fields.get(key))),
  );
}
