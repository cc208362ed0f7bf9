import { holdsRules } from "../../agents/agent.js";
import { AGENTS } from "../../agents/index.js";
import { isForeign } from "../../agents/ownership.js";
import { setupFilesOf } from "../../agents/setup/index.js";
import type { Change } from "../../context/repository.js";
import { POLICY_PATHS } from "../../policy/policy.js";
import { firmestFirst } from "../../rules/firmness.js";
import { groupBy } from "../../text/group.js";
import { listOf } from "../../text/wording.js";
import type { Review, Told } from "../result.js";
import { type Difference, shownTexts } from "./difference.js";
import { ruleDifferences } from "./rules.js";
import { setupDifferences } from "./setup.js";
import { skillDifferences } from "./skills.js";

/** One difference, once for each agent that it holds for. */
type Alike = [Difference, ...Difference[]];

const MOST_RULES_A_FILE = 100;
const MOST_RANKED = 2_000;

/** What each agent is told and may do differently, and the changed files for agents that this does not account for. */
export function toldIn(change: Change): Pick<Review, "told" | "otherFiles"> {
  const paths = [...change.added, ...change.edited, ...change.removed];
  const differences = [...setupDifferences(change), ...ruleDifferences(change), ...skillDifferences(change, paths)];
  const keyOf = ({ kind, change, path, line, text, was }: Difference) =>
    [kind, change, path, line, text, was].join("\0");
  const alike = [...groupBy(differences, keyOf).values()];
  const isRule = ([{ kind }]: Alike) => kind === "rule";
  const runs = groupBy(alike.filter(isRule), ([{ change, path }]) => `${change} ${path}`);
  const told = [...[...runs.values()].flatMap(entriesOfRun), ...alike.filter((one) => !isRule(one)).map(entryOf)];
  const explained = new Set(differences.flatMap(({ path, files = [] }) => [path, ...files]));
  const isForAgents = agentFileTest(change);
  return { told, otherFiles: paths.filter((path) => !explained.has(path) && isForAgents(path)).sort() };
}

/** Of very many rules that one file gains or loses, only the firmest. */
function entriesOfRun(run: Alike[]): Told[] {
  const more = run.length - MOST_RULES_A_FILE;
  if (more <= 0) return run.map(entryOf);
  return firmestFirst(run.slice(0, MOST_RANKED), ([{ text }]) => text)
    .slice(0, MOST_RULES_A_FILE)
    .map((group, index) => ({ ...entryOf(group), ...(index === 0 && { more }) }));
}

function entryOf(group: Alike): Told {
  const [first] = group;
  const { kind, change, path, line } = first;
  const load = group.some((one) => one.load === "always") ? "always" : first.load;
  const details = [...groupBy(group, ({ detail }) => detail)];
  const namesOf = (some: Difference[]) => AGENTS.filter(({ id }) => some.some(({ agent }) => agent === id));
  const detail = details
    .filter(([words]) => words)
    .map(([words, some]) => (details.length > 1 ? `${listOf(namesOf(some).map(({ name }) => name))}: ${words}` : words))
    .join("; ");
  return {
    kind,
    change,
    path,
    line,
    ...(change === "removed" && { onBase: true }),
    agents: namesOf(group).map(({ id }) => id),
    ...shownTexts(first),
    ...(load && { load }),
    ...(detail && { detail }),
  };
}

/** Whether agents use a path in a way that their loaded files do not show. */
function agentFileTest({ base, head }: Change): (path: string) => boolean {
  const settings = new Set([...POLICY_PATHS, ...[base, head].flatMap(setupFilesOf).map(({ path }) => path)]);
  const links = [...base.affected, ...head.affected]
    .flatMap(({ loads }) => loads)
    .flatMap(({ file: { arrival } }) => (arrival.by === "symlink" ? arrival.link : []));
  const instructions = [...head.files.values()].filter(holdsRules);
  return (path) => {
    if (isForeign(path, head.snapshot) || links.includes(path)) return false;
    // Of a settings file, only a part loads.
    if (base.files.has(path) || head.files.has(path)) return settings.has(path) && !path.endsWith(".md");
    if (settings.has(path) || head.surveys.some(({ agent }) => agent.owns(path))) return true;
    return path.includes("/") && path.endsWith(".md") && instructions.some(({ blob }) => blob.text.includes(path));
  };
}
