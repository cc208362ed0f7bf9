import { barePath, budgetFor, type Level, type Policy, pathMatcher } from "./policy.js";

/** For each check, the severity of its findings when no policy sets one: the usual, and the highest. */
export type DefaultLevels = Record<string, { usual: Level; highest: Level }>;

const LOOSEST_FIRST = {
  mode: ["advisory", "enforce"],
  accept: ["writers", "others", "none"],
  comments: ["none", "summary", "inline"],
  judge: [false, true, "code"],
} as const;
const LEVELS: Level[] = ["off", "notice", "warning", "error"];

/** The keys under which `after` lets something through that `before` reports or stops. */
export function loosenedKeys(before: Policy, after: Policy, defaults: DefaultLevels): string[] {
  const each = (key: string, recordOf: (policy: Policy) => object | undefined, isLoosened: (name: string) => boolean) =>
    Object.keys({ ...recordOf(before), ...recordOf(after) })
      .filter(isLoosened)
      .map((name) => `${key}.${name}`);
  const ranked = (["mode", "accept", "comments", "judge"] as const).filter((key) => {
    const order: readonly unknown[] = LOOSEST_FIRST[key];
    return order.indexOf(after[key]) < order.indexOf(before[key]);
  });
  const agentRank = ({ agents }: Policy, id: string) => [false, undefined, true].indexOf(agents[id]);
  const folderCeiling = ({ budget }: Policy, folder: string) => budget.paths?.[folder]?.ceiling ?? Infinity;
  return [
    ...ranked,
    ...each(
      "agents",
      ({ agents }) => agents,
      (id) => agentRank(after, id) < agentRank(before, id),
    ),
    ...loosenedLimits(before, after).map((limit) => `budget.${limit}`),
    ...Object.keys({ ...before.budget.agents, ...after.budget.agents }).flatMap((id) =>
      loosenedLimits(before, after, id).map((limit) => `budget.agents.${id}.${limit}`),
    ),
    ...each(
      "budget.paths",
      ({ budget }) => budget.paths,
      (at) => folderCeiling(after, at) > folderCeiling(before, at),
    ).map((key) => `${key}.ceiling`),
    ...each(
      "checks",
      ({ checks }) => checks,
      (id) => isLowered(before.checks[id], after.checks[id], defaults[id]),
    ),
    ...(covers(before.ignore, after.ignore) ? [] : ["ignore"]),
    ...(covers(after.own, before.own) ? [] : ["own"]),
    ...each(
      "links",
      ({ links }) => links,
      (link) => link in before.links && before.links[link] !== after.links[link],
    ),
    ...(before.locked.every((key) => isLocked(key, after.locked)) ? [] : ["locked"]),
  ];
}

/** Whether the key is one of these, or lies under one. */
export function isLocked(key: string, locked: readonly string[]): boolean {
  return locked.some((lock) => `${key}.`.startsWith(`${lock}.`));
}

function loosenedLimits(before: Policy, after: Policy, agent?: string): string[] {
  const [was, is] = [budgetFor(before, agent), budgetFor(after, agent)];
  const isLoosened = {
    growth: is.growth > was.growth,
    ceiling: is.ceiling > was.ceiling || (was.strict && !is.strict),
  };
  const isSet = (limit: keyof typeof isLoosened) =>
    agent === undefined || [before, after].some(({ budget }) => budget.agents?.[agent]?.[limit] !== undefined);
  return (["growth", "ceiling"] as const).filter((limit) => isLoosened[limit] && isSet(limit));
}

// A set level holds for all findings of a check, so "warning" lowers those that are errors by default.
function isLowered(before: Level | undefined, after: Level | undefined, defaults?: DefaultLevels[string]): boolean {
  const fallback = before === "error" ? "warning" : defaults?.usual;
  return LEVELS.indexOf(after ?? fallback ?? "off") < LEVELS.indexOf(before ?? defaults?.highest ?? "off");
}

function covers(globs: string[], others: string[]): boolean {
  const matches = pathMatcher(globs);
  // One `*` would match the two of a wider glob.
  return others.every((glob) => globs.includes(glob) || matches(barePath(glob).replaceAll("**", "*/*")));
}
