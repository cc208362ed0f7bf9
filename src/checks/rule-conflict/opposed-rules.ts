import type { Change, Repository } from "../../context/repository.js";
import { GRADES } from "../../rules/conflicts/clash.js";
import { type Conflict, conflictsAmong, type Rule } from "../../rules/conflicts/conflicts.js";
import { groupBy } from "../../text/group.js";
import { code, quotePlace } from "../../text/quote.js";
import { listOf } from "../../text/wording.js";
import type { DraftFinding, Location } from "../check.js";
import { quote } from "./wording.js";

const MOST_RELATED = 6;
// Ten values of one limit make 45 pairs.
const MOST_ON_ONE_SUBJECT = 15;

/** With `change`, each finding sits on the newer of its two rules. */
export function opposedRuleFindings(rules: readonly Rule[], repository: Repository, change?: Change): DraftFinding[] {
  const causes = onePerCause(conflictsAmong(rules, repository.snapshot));
  return [...groupBy(causes, ([{ rules }]) => rules[0].claim.families[0]).values()]
    .flatMap((ofFamily) => ofFamily.slice(0, MOST_ON_ONE_SUBJECT))
    .map((same) => findingOf(same, repository, change));
}

/** Groups the conflicts that one edit would settle, the surest first. */
function onePerCause(conflicts: readonly Conflict[]): [Conflict, ...Conflict[]][] {
  // A listed topic names the conflict best, unless the two rules narrow it.
  const vagueness = ({ rules }: Conflict) =>
    rules[0].claim.kind === "order" ? 1 : rules.every(({ claim }) => claim.terms.length) ? 2 : 0;
  const ranked = conflicts.toSorted(
    (a, b) =>
      GRADES.indexOf(a.grade) - GRADES.indexOf(b.grade) ||
      b.meeting.agents.length - a.meeting.agents.length ||
      vagueness(a) - vagueness(b),
  );
  const sentencesOf = ({ rules }: Conflict) =>
    rules
      .map(({ claim }) => claim.statement.text)
      .sort()
      .join("\0");
  const distinct = [...groupBy(ranked, sentencesOf).values()].flatMap((same) =>
    same.filter((conflict) => subjectOf(conflict) === subjectOf(same[0])),
  );
  return [...groupBy(distinct, (conflict) => `${conflict.meeting.folder}\0${subjectOf(conflict)}`).values()];
}

/** Stored acceptances depend on this form. */
function subjectOf({ rules }: Conflict): string {
  return `${rules[0].claim.topic}: ${rules
    .map(({ claim }) => claim.side)
    .sort()
    .join(" / ")}`;
}

function findingOf(same: [Conflict, ...Conflict[]], repository: Repository, change?: Change): DraftFinding {
  const novelty = (rule: Rule) => (change ? noveltyOf(rule, change) : 0);
  const [surest] = same;
  const conflict = same.find(({ grade, rules }) => grade === surest.grade && rules.some(novelty)) ?? surest;
  const { rules, meeting, grade } = conflict;
  const [first, second] = rules;
  const firstIsNewer = (novelty(first) - novelty(second) || Number(first.file.path === meeting.narrower)) > 0;
  const [here, there] = firstIsNewer ? [first, second] : [second, first];
  const namesOf = ({ file }: Rule) =>
    listOf(repository.surveys.flatMap(({ agent }) => (file.agents.includes(agent.id) ? agent.name : [])));
  const agents = meeting.agents.length
    ? same.flatMap((each) => each.meeting.agents)
    : rules.flatMap(({ file }) => file.agents);
  const verb = grade === "certain" ? "contradicts" : "conflicts with";
  return {
    ...locationOf(here),
    subject: subjectOf(conflict),
    agents: [...new Set(agents)],
    severity: grade === "certain" ? "error" : "warning",
    related: placesOf([there, ...same.flatMap((each) => each.rules)], here),
    explain: (names) => ({
      what: `${quote(here.claim.statement.text)} ${verb} ${quote(there.claim.statement.text)} at ${quotePlace(locationOf(there))}.`,
      consequence: meeting.agents.length
        ? `${listOf(names) || "An agent"} ${names.length > 1 ? "get" : "gets"} both rules ${extentOf(conflict)}.`
        : `The first goes to ${namesOf(here)} and the second to ${namesOf(there)}, so they work to different rules ${extentOf(conflict)}.`,
      fix: meeting.narrower
        ? `Change one of them, or say in ${code(meeting.narrower)} that its rule is an exception.`
        : "Keep one of them, or say where each applies.",
    }),
  };
}

/** 2 for a line that the change adds, 1 for an old line in a file that it newly loads. */
function noveltyOf({ file, claim: { statement } }: Rule, change: Change): number {
  const added = change.addedLines(file.path);
  for (let line = statement.line; line <= statement.endLine; line += 1) if (added.has(line)) return 2;
  const [before, after] = [change.base.files.get(change.basePathOf(file.path)), change.head.files.get(file.path)];
  return Number(!before || before.loads.length < (after?.loads.length ?? 0));
}

function locationOf({ file, claim }: Rule): Location {
  return { path: file.path, line: claim.statement.line };
}

/** The distinct places of the rules, without that of `own`. */
function placesOf(rules: readonly Rule[], own: Rule): Location[] {
  const places = new Map(rules.map(locationOf).map((place) => [quotePlace(place), place]));
  const others = [...places].filter(([key], index) => index === 0 || key !== quotePlace(locationOf(own)));
  return others.slice(0, MOST_RELATED).map(([, place]) => place);
}

function extentOf({ rules, meeting: { folder, globs } }: Conflict): string {
  const task = rules.find(({ file }) => file.task)?.file.task;
  if (task) return `whenever ${code(task)} is in use`;
  const within = folder ? `in ${code(`${folder}/`)}` : "";
  if (!globs.length) return within || "throughout the repository";
  return `for ${listOf(globs.slice(0, 3).map((glob) => code(glob)))} ${within}`.trim();
}
