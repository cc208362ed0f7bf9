import { GRADES, isOpen } from "../rules/claim.js";
import { type Conflict, conflictsAmong, type Rule } from "../rules/conflicts.js";
import { isForOneTask } from "../rules/together.js";
import { mayClashWith } from "../rules/triggers.js";
import { termsOf } from "../rules/words.js";
import { groupBy } from "../text/group.js";
import { code } from "../text/quote.js";
import { listOf } from "../text/wording.js";
import type { Check, DraftFinding, Location } from "./check.js";
import { changedClaims, changesClaims, dropsClaims } from "./conflicts/changed-claims.js";
import { filesInReach } from "./conflicts/files-in-reach.js";
import type { Change, Repository } from "./repository.js";

export const ruleConflict: Check = {
  id: "rule-conflict",
  canBlock: true,
  severity: "warning",
  followsText: true,
  find(repository, change) {
    if (change && !changesClaims(change)) return [];
    // A change that drops no claim leaves every old conflict at the head.
    const isBaseClean =
      change && repository.side === "base" && !dropsClaims(change) && !conflictsIn(change.head, change).length;
    const conflicts = isBaseClean ? [] : conflictsIn(repository, change);
    return onePerCause(conflicts).map((same) => hitOf(same, repository, change));
  },
};

function conflictsIn(repository: Repository, change?: Change): Conflict[] {
  const affected = new Set(repository.affected.map(({ path }) => path));
  if (!change) return conflictsAmong(filesInReach(repository), affected, repository.snapshot);
  return change.memo(`conflicts:${repository.side}`, () => {
    // Text for one task meets other rules only head-on, so its raw text tells whether it is worth a parse.
    const mayClash = mayClashWith(changedClaims(change, (file) => !isForOneTask(file)));
    const files = filesInReach(repository).filter(
      (file) => affected.has(file.path) || !isForOneTask(file) || mayClash(file.blob),
    );
    return conflictsAmong(files, affected, repository.snapshot);
  });
}

/** Groups the conflicts that one edit would settle, the surest first. */
function onePerCause(conflicts: readonly Conflict[]): [Conflict, ...Conflict[]][] {
  const ranked = conflicts.toSorted(
    (a, b) => GRADES.indexOf(a.grade) - GRADES.indexOf(b.grade) || b.meeting.agents.length - a.meeting.agents.length,
  );
  const blocksOf = ({ rules }: Conflict) =>
    rules
      .map(({ claim }) => claim.clause.statement.block.text)
      .sort()
      .join("\0");
  const distinct = [...groupBy(ranked, blocksOf).values()].flatMap((same) =>
    same.filter((conflict) => subjectOf(conflict) === subjectOf(same[0])),
  );
  return [...groupBy(distinct, (conflict) => `${conflict.meeting.folder}\0${subjectOf(conflict)}`).values()];
}

function subjectOf({ rules }: Conflict): string {
  const sides = rules.map(({ claim }) => {
    const about = isOpen(claim) ? termsOf(claim.qualifiers) : claim.kind === "choice" ? claim.facets : [];
    return [claim.side, ...[...about].sort()].join(" ");
  });
  return `${rules[0].claim.family}: ${sides.sort().join(" / ")}`;
}

function hitOf(same: [Conflict, ...Conflict[]], repository: Repository, change?: Change): DraftFinding {
  const age = (rule: Rule) => (repository.side === "head" && change ? noveltyOf(rule, change) : 0);
  const [surest] = same;
  const conflict = same.find(({ grade, rules }) => grade === surest.grade && rules.some(age)) ?? surest;
  const { rules, meeting, grade } = conflict;
  const [first, second] = rules;
  const [here, there] =
    (age(first) - age(second) || Number(first.file.path === meeting.narrower)) > 0 ? [first, second] : [second, first];
  const agentsOf = ({ file }: Rule) => file.loads.map(({ agent }) => agent);
  const namesOf = (rule: Rule) =>
    listOf(repository.surveys.flatMap(({ agent }) => (agentsOf(rule).includes(agent.id) ? agent.name : [])));
  const other = locationOf(there);
  return {
    ...locationOf(here),
    subject: subjectOf(conflict),
    agents: [...new Set(meeting.agents.length ? same.flatMap((each) => each.meeting.agents) : rules.flatMap(agentsOf))],
    severity: grade === "certain" ? "error" : "warning",
    related: [other],
    explain: (agents) => ({
      what: `${quote(here)} ${grade === "certain" ? "contradicts" : "conflicts with"} ${quote(there)} at ${code(`${other.path}:${other.line}`)}.`,
      consequence: meeting.agents.length
        ? `${listOf(agents)} ${agents.length === 1 ? "gets" : "get"} both rules ${placeOf(conflict)}.`
        : `The first goes to ${namesOf(here)} and the second to ${namesOf(there)}, so they work to different rules ${placeOf(conflict)}.`,
      fix: meeting.narrower
        ? `Change one of them, or say in ${code(meeting.narrower)} that its rule is an exception.`
        : "Keep one of them, or say where each applies.",
    }),
  };
}

/** 2 for a line that the change adds, 1 for an old line in a file that it newly loads. */
function noveltyOf({ file, claim }: Rule, change: Change): number {
  const { line, endLine } = claim.clause.statement;
  const added = change.addedLines(file.path);
  for (let at = line; at <= endLine; at += 1) if (added.has(at)) return 2;
  return (change.base.files.get(change.basePathOf(file.path))?.loads.length ?? 0) < file.loads.length ? 1 : 0;
}

function locationOf({ file, claim }: Rule): Location {
  return { path: file.path, line: claim.clause.statement.line };
}

function quote({ claim }: Rule): string {
  return code(claim.clause.statement.text.replaceAll("`", ""), 160);
}

function placeOf({ meeting: { folder, globs } }: Conflict): string {
  const within = folder ? `in ${code(`${folder}/`)}` : "";
  if (!globs.length) return within || "throughout the repository";
  return `for ${listOf(globs.slice(0, 3).map((glob) => code(glob)))} ${within}`.trim();
}
