import { type LoadedFile, loadsAtStartup, type Survey, tokensOf, totalTokens } from "../../agents/agent.js";
import { allFilesOf } from "../../agents/sessions.js";
import { difference, type FileGrowth, heaviestOf } from "../../context/growth.js";
import type { Change, Repository } from "../../context/repository.js";
import { surveysOf } from "../../context/sides.js";
import { foldersNamedBy } from "../../policy/policy.js";
import type { Snapshot } from "../../snapshot/snapshot.js";
import { groupBy } from "../../text/group.js";
import { chainTo, isWithin } from "../../text/paths.js";
import { code } from "../../text/quote.js";
import { formatNumber, listOf, plural } from "../../text/wording.js";
import type { DraftFinding } from "../check.js";
import { budgetedGrowth, TRIM } from "./always-loaded.js";
import { mainCause } from "./cause.js";

interface FolderBudget {
  folder: string;
  ceiling: number;
  /** As the policy spells it. */
  key: string;
}

export function overFolderCeilings(repository: Repository): DraftFinding[] {
  return budgetsOf(repository).flatMap((budget) =>
    repository.surveys.flatMap((survey): DraftFinding[] => {
      const files = heldIn(budget.folder, survey, repository.snapshot);
      const [total, largest] = [totalTokens(files), heaviestOf(files)];
      if (!largest || total <= budget.ceiling) return [];
      const explain = (agents: readonly string[]) => ({
        what: `Work of ${listOf(agents)} in ${code(`${budget.folder}/`)} takes ${formatNumber(total)} tokens, ${over(budget)}.`,
        consequence: `This file is the largest part, at ${formatNumber(tokensOf(largest))}.`,
        fix: TRIM,
      });
      const subject = `${budget.folder} at ${total}`;
      return [{ path: largest.path, line: 1, subject, agents: [survey.agent.id], severity: "error", explain }];
    }),
  );
}

/** Growth that ends above a folder's ceiling. One file that takes many folders over theirs is one finding. */
export function folderGrowth(change: Change): DraftFinding[] {
  const { head } = change;
  const excesses = budgetsOf(head).flatMap((budget) =>
    surveysOf(change).flatMap(({ before: old, after: survey }) => {
      const held = heldIn(budget.folder, survey, head.snapshot);
      const before = heldIn(budget.folder, old, head.snapshot);
      const totals = { base: totalTokens(before), head: totalTokens(held) };
      const wasUnread = before.some(({ blob }) => blob.unread);
      if (totals.head <= Math.max(budget.ceiling, totals.base) || wasUnread) return [];
      const tokensIn = (files: LoadedFile[], path: string) => totalTokens(files.filter((file) => file.path === path));
      const growthOf = ({ path, renamedFrom = path }: FileGrowth) =>
        tokensIn(held, path) - tokensIn(before, renamedFrom);
      const cause = mainCause(budgetedGrowth(survey.agent.id, change), growthOf, change);
      return cause ? { ...budget, ...totals, cause, agent: survey.agent } : [];
    }),
  );
  excesses.sort((a, b) => b.head - b.ceiling - (a.head - a.ceiling));
  return [...groupBy(excesses, ({ cause }) => cause.path).values()].map((group) => {
    const [worst] = group;
    const { path, line, cause } = worst.cause;
    const alike = group.filter(({ folder, head: total }) => folder === worst.folder && total === worst.head);
    const others = new Set(group.map(({ folder }) => folder)).size - 1;
    const explain = () => ({
      what: `This change adds ${formatNumber(difference(worst))} tokens to the work of ${listOf(alike.map(({ agent }) => agent.name))} in ${code(`${worst.folder}/`)}.`,
      consequence: `That makes ${formatNumber(worst.head)}, ${over(worst)}${others ? `, with ${plural(others, "other folder")} over too` : ""}.`,
      fix: TRIM,
    });
    const [agents, amount] = [group.map(({ agent }) => agent.id), Math.max(...group.map(difference))];
    return { path, line, cause, subject: "folder growth", agents, severity: "error", amount, explain };
  });
}

function over({ ceiling, key }: FolderBudget): string {
  return `over the ceiling of ${formatNumber(ceiling)} for ${code(key)}`;
}

/** Where several keys name one folder, each holds: a key of its own must not lift a locked `packages/*`. */
function budgetsOf({ policy, snapshot }: Repository): FolderBudget[] {
  return Object.entries(policy.budget.paths ?? {}).flatMap(([key, { ceiling = Infinity }]) =>
    foldersNamedBy(key, snapshot).map((folder) => ({ folder, ceiling, key })),
  );
}

/** What the agent gets when started in the folder, or when it comes from the root to work there, whichever is more. */
function heldIn(folder: string, { root, folders }: Survey, snapshot: Snapshot): LoadedFile[] {
  const paths = snapshot.memo(`files-under:${folder}`, () => snapshot.filesUnder(folder));
  const arrives = ({ load, scope }: LoadedFile) =>
    load === "scoped" && isWithin(folder, scope.folder) && paths.some((path) => scope.matches(path));
  const fromRoot = root.files.filter((file) => loadsAtStartup(file) || arrives(file));
  const nearest = chainTo(folder).findLast((above) => folders.has(above)) ?? "";
  const started = allFilesOf(folders.get(nearest) ?? root).filter(loadsAtStartup);
  return totalTokens(started) > totalTokens(fromRoot) ? started : fromRoot;
}
