import { startupTokens } from "../agents/agent.js";
import { surveyOf } from "../agents/index.js";
import type { Severity } from "../checks/check.js";
import { type SectionWeight, sectionWeights } from "../slim/section-weights.js";
import { Reader } from "../snapshot/reader.js";
import { BlobCache } from "../snapshot/text-blob.js";
import { redact } from "../text/secrets.js";
import type { Tree } from "../tree/tree.js";
import { auditCommit } from "./audit.js";
import { unreadFinding } from "./findings.js";
import { analyseCommit } from "./open-commit.js";
import { type OrgPolicy, withDeclarations } from "./read-policy.js";
import { type Finding, isBlocking, type Review } from "./result.js";

/** What the audit of one commit says of its repository. */
export interface Profile {
  commit: string;
  /** In every request of its heaviest agent. */
  tokens: number;
  /** Heaviest first. */
  agents: { id: string; name: string; tokens: number; ceiling: number }[];
  mode: Review["policy"]["mode"];
  /** A file that could not be read counts as an error. */
  counts: Record<Severity, number>;
  /** The worst of them. */
  findings: Pick<Finding, "check" | "severity" | "path" | "line" | "message">[];
  /** The heaviest of those that always load. */
  sections: SectionWeight[];
  /** The heaviest agent's tokens, oldest first. Empty without history. */
  growth: { date: string; tokens: number }[];
}

export interface Fleet {
  version: 1;
  /** Heaviest first. */
  repositories: (Profile & { name: string })[];
  /** The repositories that could not be read. */
  unread: { name: string; reason: string }[];
}

interface ProfileOptions {
  commit: string;
  orgPolicy?: OrgPolicy;
  /** The trees at which growth is measured, oldest first. */
  past?: { date: string; tree: Tree }[];
}

const MOST_FINDINGS = 50;
const MOST_SECTIONS = 10;

export async function profile(tree: Tree, { commit, orgPolicy, past = [] }: ProfileOptions): Promise<Profile> {
  const cache = new BlobCache();
  const { result, sections, models, policy } = await analyseCommit(tree, { cache, orgPolicy }, async (opened) => {
    const { reader, snapshot, agents: models, inForce } = opened;
    const result = await auditCommit(opened, { offersEdits: false });
    const sections = await reader.settle(() => sectionWeights(models.map((agent) => surveyOf(agent, snapshot))));
    return { result, sections, models, policy: inForce.policy };
  });
  const agents = result.agents
    .map(({ id, name, alwaysLoaded, ceiling }) => ({ id, name, tokens: alwaysLoaded.head, ceiling }))
    .sort((a, b) => b.tokens - a.tokens);

  const growth: Profile["growth"] = [];
  for (const { date, tree: earlier } of models.length ? past : []) {
    const reader = new Reader(cache);
    const snapshot = withDeclarations(reader, await reader.open(earlier), policy);
    const heaviest = () => Math.max(...models.map((agent) => startupTokens(agent.load(snapshot, ""))));
    growth.push({ date, tokens: await reader.withinLimits(() => reader.settle(heaviest)) });
  }

  const findings = [...result.unread.filter(isBlocking).map(unreadFinding), ...result.findings].map(
    ({ check, severity, path, line, message }) => ({ check, severity, path, line, message }),
  );
  const count = (wanted: Severity) => findings.filter(({ severity }) => severity === wanted).length;
  return {
    commit,
    tokens: agents[0]?.tokens ?? 0,
    agents,
    mode: result.policy.mode,
    counts: { error: count("error"), warning: count("warning"), notice: count("notice") },
    findings: findings.slice(0, MOST_FINDINGS),
    sections: sections.slice(0, MOST_SECTIONS).map((section) => ({ ...section, title: redact(section.title) })),
    growth,
  };
}

export function heaviestFirst(a: Fleet["repositories"][number], b: Fleet["repositories"][number]): number {
  const { error, warning } = a.counts;
  return b.tokens - a.tokens || b.counts.error - error || b.counts.warning - warning || (a.name < b.name ? -1 : 1);
}
