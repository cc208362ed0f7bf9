import type { PathIndex } from "../snapshot/path-index.js";
import { globMatcher, type Matcher } from "../text/glob.js";
import { joinPath } from "../text/paths.js";

export const POLICY_PATH = ".github/context-review.yml";
/** The first that exists is the policy. */
export const POLICY_PATHS = [POLICY_PATH, ".github/context-review.yaml"];

interface Budget {
  growth?: number;
  ceiling?: number;
}

export type Level = "off" | "notice" | "warning" | "error";

export interface Policy {
  mode: "enforce" | "advisory";
  /** Agents that are in use, or are not, whatever the files suggest. */
  agents: Record<string, boolean>;
  budget: Budget & { agents?: Record<string, Budget>; paths?: Record<string, Pick<Budget, "ceiling">> };
  checks: Record<string, Level>;
  ignore: string[];
  /** Folders that are the repository's own although they are named like fixtures. */
  own: string[];
  /** Symlinks that are made at install time, each with its target. */
  links: Record<string, string>;
  comments: "inline" | "summary" | "none";
  /** true sends instructions only; "code" also the changed code. */
  judge: boolean | "code";
  accept: "writers" | "others" | "none";
  locked: string[];
  /** From the owner's policy: what it locks, and the only files that a locked check may pass over. */
  floor?: Pick<Policy, "locked" | "ignore">;
}

/** One value of a policy file, or one list. */
export interface Setting {
  path: readonly string[];
  value: unknown;
  line: number;
  /** The name of the owner's policy, if it is set there. */
  owner?: string;
}

/** By key, such as "budget.ceiling". */
export type Settings = ReadonlyMap<string, Setting>;

export interface PolicyProblem {
  line: number;
  /** In Markdown. */
  what: string;
}

export interface PolicyFile {
  settings: Settings;
  problems: PolicyProblem[];
}

export const DEFAULT_POLICY: Policy = {
  mode: "enforce",
  agents: {},
  budget: {},
  checks: {},
  ignore: [],
  own: [],
  links: {},
  comments: "inline",
  judge: false,
  accept: "writers",
  locked: [],
};

export function policyOf(settings: Settings): Policy {
  const policy = structuredClone(DEFAULT_POLICY);
  for (const { path, value } of settings.values()) {
    let holder: object = policy;
    for (const key of path.slice(0, -1)) {
      // A folder may be named "constructor".
      if (!Object.hasOwn(holder, key)) Reflect.set(holder, key, {});
      holder = Reflect.get(holder, key);
    }
    Reflect.set(holder, path.at(-1) ?? "", value);
  }
  return policy;
}

const DEFAULT_GROWTH = 1_000;
const DEFAULT_CEILING = 10_000;

/** A ceiling that the policy sets is strict: any growth that ends above it is an error. */
export function budgetFor({ budget }: Policy, agent = ""): Required<Budget> & { strict: boolean } {
  const ceiling = budget.agents?.[agent]?.ceiling ?? budget.ceiling;
  return {
    growth: budget.agents?.[agent]?.growth ?? budget.growth ?? DEFAULT_GROWTH,
    ceiling: ceiling ?? DEFAULT_CEILING,
    strict: ceiling !== undefined,
  };
}

/** Matches the policy's globs, in which "examples" and "examples/" mean all that the folder holds. */
export function pathMatcher(globs: readonly string[]): Matcher {
  const bare = globs.map(barePath).filter(Boolean);
  return globMatcher([...bare, ...bare.map((glob) => `${glob}/**`)], "rooted");
}

export function barePath(written: string): string {
  return written.replace(/^\.?\/|\/$/g, "");
}

/** The folders that a key of `budget.paths` stands for: "packages/*" is each package by itself. */
export function foldersNamedBy(written: string, paths: PathIndex): string[] {
  return barePath(written.replace(/\/\*\*$/, ""))
    .split("/")
    .reduce(
      (parents, part) => {
        const matches = globMatcher([part], "rooted");
        const within = (parent: string) => paths.children(parent).filter((name) => name === part || matches(name));
        const found = parents.flatMap((parent) => within(parent).map((name) => joinPath(parent, name)));
        return found.filter((path) => paths.isFolder(path));
      },
      [""],
    );
}
