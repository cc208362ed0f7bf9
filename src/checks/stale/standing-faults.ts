import { groupBy } from "../../text/group.js";
import { code } from "../../text/quote.js";
import { listOf, plural } from "../../text/wording.js";
import type { DraftFinding, Wording } from "../check.js";
import { isSilencedAt, placesOf } from "../places.js";
import type { Change, ContextFile, Repository } from "../repository.js";

/** A name that leads nowhere. Only a proven one is a fault. */
export interface Suspect {
  file: ContextFile;
  name: string;
  hit: DraftFinding;
  isProven: boolean;
}

interface Search {
  id: string;
  suspectsIn(repository: Repository, change?: Change): Suspect[];
  /** Without it, hits are never merged. */
  wordMany?(names: string, agents: readonly string[]): Wording;
}

const MAX_APART = 3;

/**
 * The proven suspects of one side. Proof on the other side counts too: evidence that comes or goes with a change must
 * not make an old fault look new or resolved. Many new ones in one file become one hit.
 */
export function standingFaults(search: Search, repository: Repository, change?: Change): DraftFinding[] {
  const { id, suspectsIn, wordMany } = search;
  const on = (side: Repository) =>
    change ? change.memo(`suspects:${id}:${side.side}`, () => suspectsIn(side, change)) : suspectsIn(side);
  const keyOf = ({ hit }: Suspect) => `${change?.basePathOf(hit.path) ?? hit.path}\0${hit.subject}`;
  const other = change
    ? on(repository.side === "base" ? change.head : change.base).filter(({ isProven }) => isProven)
    : [];
  const provenThere = new Set(other.map(keyOf));
  const faults = on(repository).filter((suspect) => suspect.isProven || provenThere.has(keyOf(suspect)));
  if (repository.side === "base" || !wordMany) return faults.map(({ hit }) => hit);

  const old = new Set((change ? on(change.base) : []).map(({ hit }) => hit.subject));
  const staysApart = ({ file, hit }: Suspect) => old.has(hit.subject) || hit.edits || isSilencedAt(file, hit.line, id);
  return [...groupBy(faults, (fault) => (staysApart(fault) ? fault : fault.file)).values()].flatMap((group) =>
    group.length > MAX_APART ? merged(group, wordMany) : group.map(({ hit }) => hit),
  );
}

function merged(group: [Suspect, ...Suspect[]], wordMany: NonNullable<Search["wordMany"]>): DraftFinding {
  const names = [...group.slice(0, MAX_APART).map(({ name }) => code(name)), plural(group.length - MAX_APART, "other")];
  return {
    ...placesOf(
      group[0].file,
      group.map(({ hit }) => hit.line),
    ),
    subject: "several",
    amount: group.length,
    explain: (agents) => wordMany(listOf(names), agents),
  };
}
