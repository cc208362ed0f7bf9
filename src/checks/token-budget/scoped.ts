import { difference, type FileGrowth } from "../../context/growth.js";
import type { Change } from "../../context/repository.js";
import { budgetFor } from "../../policy/policy.js";
import { joinPath } from "../../text/paths.js";
import { code } from "../../text/quote.js";
import { sumBy } from "../../text/sum.js";
import { formatNumber, listOf } from "../../text/wording.js";
import type { DraftFinding } from "../check.js";
import { budgetedGrowth } from "./always-loaded.js";
import { mainCause } from "./cause.js";

// For each of the files that grow most, one path in its scope is tried, to see what else loads there.
const MOST_PLACES = 50;

const scopedChange = ({ scoped }: FileGrowth) => difference(scoped);

/** Scoped and nested text that arrives together, and grows by over twice the budget without moving there. */
export function scopedGrowth(change: Change): DraftFinding[] {
  const agents = change.head.surveys.map(({ agent }) => agent.id);
  // Text can move to a file that more agents read than the one that it left.
  const moved = Math.max(0, ...agents.map((id) => shrinkage(budgetedGrowth(id, change))));
  return agents.flatMap((agent) => growthFor(agent, moved, change));
}

function shrinkage(files: FileGrowth[]): number {
  const changes = files.flatMap(({ alwaysLoaded, scoped }) => [difference(alwaysLoaded), difference(scoped)]);
  return sumBy(changes, (tokens) => Math.max(0, -tokens));
}

function growthFor(id: string, moved: number, change: Change): DraftFinding[] {
  const { snapshot, policy, files } = change.head;
  const budget = 2 * budgetFor(policy, id).growth;
  const netGrowth = (grown: FileGrowth[]) => sumBy(grown, scopedChange) - moved;
  const grown = budgetedGrowth(id, change).filter((file) => scopedChange(file) > 0);
  if (netGrowth(grown) <= budget) return [];

  const scopesOf = ({ path }: FileGrowth) =>
    files.get(path)?.loads.flatMap(({ agent, file }) => (agent === id ? file.scope : [])) ?? [];
  const places = grown
    .toSorted((a, b) => scopedChange(b) - scopedChange(a))
    .slice(0, MOST_PLACES)
    .map((file) => {
      const [{ folder = "", globs = [], matches = () => false } = {}] = scopesOf(file);
      const place = globs.length ? snapshot.entries.find(({ path }) => matches(path))?.path : joinPath(folder, "*");
      const arrivesThere = (other: FileGrowth) => place && scopesOf(other).some((scope) => scope.matches(place));
      return grown.filter((other) => other === file || arrivesThere(other));
    });
  return places
    .filter((together) => netGrowth(together) > budget)
    .sort((a, b) => netGrowth(b) - netGrowth(a))
    .flatMap((together): DraftFinding[] => {
      const found = mainCause(together, scopedChange, change);
      if (!found) return [];
      const { path, line, cause, file } = found;
      const amount = netGrowth(together);
      const globs = file.scope.slice(0, 3).map((glob) => code(glob));
      const explain = (agents: readonly string[]) => ({
        what: `This change adds ${formatNumber(amount)} tokens to the work of ${listOf(agents)} on ${listOf(globs, "or")}${together.length > 1 ? `, in ${together.length} files` : ""}.`,
        consequence: `The budget for scoped text in one change is ${formatNumber(budget)}.`,
        fix: "Cut what the agent can work out alone, and move what only some tasks need into a skill.",
      });
      return [{ path, line, cause, subject: "scoped growth", agents: [id], amount, explain }];
    });
}
