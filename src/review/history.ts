import { type Agent, loadsAtStartup, tokensOf } from "../agents/agent.js";
import { declaredLinks } from "../policy/links.js";
import type { Policy } from "../policy/policy.js";
import { MovingTree } from "../snapshot/moving-tree.js";
import { Reader } from "../snapshot/reader.js";
import { redact } from "../text/secrets.js";
import { sumBy } from "../text/sum.js";
import { firstParentLog, type LoggedCommit } from "../tree/git-log.js";
import type { GitRepository } from "../tree/git-repository.js";
import type { Tree } from "../tree/tree.js";
import { analyseCommit } from "./open-commit.js";
import { withDeclarations } from "./read-policy.js";

export interface HistoryCommit {
  commit: string;
  /** Its place in the first-parent history, from 0 for the oldest that was read. */
  index: number;
  date: string;
  subject: string;
}

export interface HistoryPoint extends HistoryCommit {
  tokens: number;
  change: number;
  /** The files behind the change, largest first. */
  files: { path: string; change: number }[];
}

interface AgentHistory {
  id: string;
  name: string;
  /** The oldest commit, then each that changes the total. */
  points: HistoryPoint[];
  /** The largest changes, largest first. */
  jumps: HistoryPoint[];
}

export interface History {
  version: 1;
  commits: number;
  first: HistoryCommit;
  last: HistoryCommit;
  agents: AgentHistory[];
}

interface HistoryOptions {
  /** Default: those in use at the tip. */
  agents?: readonly Agent[];
  /** Look only at this many of the newest commits. */
  maxCount?: number;
  onProgress?(done: number, total: number): void;
}

/** One agent's start-up tokens in the root, by file. */
type Startup = Map<string, number>;

const MOST_JUMPS = 10;

/** Each agent's always-loaded tokens along the first-parent history of `ref`. */
export async function history(repository: GitRepository, ref: string, options: HistoryOptions = {}): Promise<History> {
  const tip = await repository.commit(ref);
  // The tip's policy holds throughout, so that declaring a link does not show as growth.
  const [commits, { agents: inUse, inForce }] = await Promise.all([
    firstParentLog(repository, tip, options.maxCount),
    repository.tree(tip).then((tree) => analyseCommit(tree, {}, async (commit) => commit)),
  ]);
  const agents = options.agents ?? inUse;
  const moving = new MovingTree(await (await repository.tree(commits[0]?.id ?? tip)).list());
  const series = agents.map(({ id, name }) => ({ id, name, points: [] as AgentHistory["points"] }));
  let previous: Startup[] = [];
  for (const [index, commit] of commits.entries()) {
    if (!moving.advance(commit.changes) && index > 0) continue;
    options.onProgress?.(index, commits.length);
    const startups = await startupsAt(moving, repository, agents, inForce.policy);
    startups.forEach((startup, agent) => {
      const files = differences(previous[agent] ?? startup, startup);
      const change = sumBy(files, (file) => file.change);
      const tokens = sumBy([...startup], ([, count]) => count);
      if (change || index === 0) series[agent]?.points.push({ ...commitOf(commit, index), tokens, change, files });
    });
    previous = startups;
  }
  const jumpsOf = (points: AgentHistory["points"]) =>
    points
      .filter(({ change }) => change)
      .sort((a, b) => Math.abs(b.change) - Math.abs(a.change))
      .slice(0, MOST_JUMPS);
  return {
    version: 1,
    commits: commits.length,
    first: commitOf(commits[0], 0),
    last: commitOf(commits.at(-1), commits.length - 1),
    agents: series.map((one) => ({ ...one, jumps: jumpsOf(one.points) })),
  };
}

function commitOf(commit: LoggedCommit | undefined, index: number): HistoryCommit {
  if (!commit) throw new Error("git listed no commit.");
  return { commit: commit.id, index, date: commit.date, subject: redact(commit.subject) };
}

async function startupsAt(
  moving: MovingTree,
  blobs: Tree["blobs"],
  agents: readonly Agent[],
  policy: Policy,
): Promise<Startup[]> {
  const reader = new Reader();
  const snapshot = withDeclarations(reader, await reader.open({ list: async () => moving.entries(), blobs }), policy);
  moving.watch(snapshot);
  // Asked again under the watch, since a commit that adds a link's target changes what loads.
  declaredLinks(policy, snapshot);
  const startupOf = (agent: Agent) => {
    const startup: Startup = new Map();
    for (const file of agent.load(snapshot, "").files.filter(loadsAtStartup)) {
      startup.set(file.path, (startup.get(file.path) ?? 0) + tokensOf(file));
    }
    return startup;
  };
  return reader.withinLimits(() => reader.settleEach(agents.map((agent) => () => startupOf(agent))));
}

function differences(before: Startup, after: Startup): { path: string; change: number }[] {
  return [...new Set([...before.keys(), ...after.keys()])]
    .map((path) => ({ path, change: (after.get(path) ?? 0) - (before.get(path) ?? 0) }))
    .filter(({ change }) => change)
    .sort((a, b) => Math.abs(b.change) - Math.abs(a.change));
}
