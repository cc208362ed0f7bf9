export const POLICY_PATH = ".github/context-review.yml";

export interface Budget {
  growth?: number;
  ceiling?: number;
}

export interface Policy {
  mode: "enforce" | "advisory";
  /** Agents in use although no file marks them. */
  agents?: string[];
  budget: Budget & { agents?: Record<string, Budget> };
  checks: Record<string, "off" | "notice" | "warning" | "error">;
  ignore: string[];
  comments: "inline" | "summary" | "none";
  /** true sends instructions only; "code" also the changed code. */
  judge: boolean | "code";
  accept: "writers" | "others" | "none";
}

export interface PolicyProblem {
  line: number;
  /** In Markdown. */
  what: string;
}

export interface ParsedPolicy {
  policy: Policy;
  problems: PolicyProblem[];
}

export const DEFAULT_POLICY: Policy = {
  mode: "enforce",
  budget: {},
  checks: {},
  ignore: [],
  comments: "inline",
  judge: false,
  accept: "writers",
};

const DEFAULT_GROWTH = 1_000;
const DEFAULT_CEILING = 10_000;

/** A ceiling that the policy sets is strict: any growth that ends above it is an error. */
export function budgetFor({ budget }: Policy, agent: string): Required<Budget> & { strict: boolean } {
  const ceiling = budget.agents?.[agent]?.ceiling ?? budget.ceiling;
  return {
    growth: budget.agents?.[agent]?.growth ?? budget.growth ?? DEFAULT_GROWTH,
    ceiling: ceiling ?? DEFAULT_CEILING,
    strict: ceiling !== undefined,
  };
}
