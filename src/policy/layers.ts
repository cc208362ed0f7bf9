import { type DefaultLevels, isLocked, loosenedKeys } from "./loosening.js";
import { type Policy, policyOf, type Setting, type Settings } from "./policy.js";

/** A repository's policy and its owner's, made one. */
export interface Layered {
  policy: Policy;
  /** Where each value of `policy` is set. */
  settings: Settings;
  /** The repository's settings that a lock overrules. */
  overruled: Settings;
}

/**
 * The owner's policy stands in for a missing one and lies under one that extends it. Its locks hold in every case.
 */
export function layered(own: Settings | undefined, owner: Settings | undefined, defaults: DefaultLevels): Layered {
  const settings = new Map(!own || own.has("_extends") ? owner : []);
  settings.delete("locked");
  for (const [key, setting] of own ?? []) settings.set(key, joined(settings.get(key), setting));
  settings.delete("_extends");
  if (!owner) return { policy: policyOf(settings), settings, overruled: new Map() };

  const [floor, wanted] = [policyOf(owner), policyOf(settings)];
  const locked = withImpliedLocks(floor.locked);
  // Switching the judge on sends text out, so its lock holds both ways.
  const differing = [...loosenedKeys(floor, wanted, defaults), ...(wanted.judge === floor.judge ? [] : ["judge"])];
  const held = new Set(
    differing.filter((key) => isLocked(key.replace(AGENT_LIMIT, "budget."), locked) || isLocked(key, locked)),
  );
  for (const key of held) {
    const setting = owner.get(key);
    if (setting) settings.set(key, key === "own" ? joined(settings.get(key), setting) : setting);
    else settings.delete(key);
  }
  const policy = { ...policyOf(settings), floor: { locked, ignore: floor.ignore } };
  return { policy, settings, overruled: new Map([...(own ?? [])].filter(([key]) => held.has(key) && key !== "own")) };
}

const AGENT_LIMIT = /^budget\.agents\.[^.]+\./;

// Lists add up, as they do in other Probot apps.
function joined(under: Setting | undefined, over: Setting): Setting {
  const areLists = Array.isArray(under?.value) && Array.isArray(over.value);
  return areLists ? { ...over, value: [...new Set([under.value, over.value].flat())] } : over;
}

/** A budget means nothing with its check off, and a check nothing for an agent that is taken out. */
function withImpliedLocks(locked: string[]): string[] {
  const locksAny = (key: string) => locked.some((lock) => isLocked(lock, [key]));
  const implied = locksAny("budget") ? ["checks.token-budget", "agents"] : locksAny("checks") ? ["agents"] : [];
  return [...locked, ...implied];
}
