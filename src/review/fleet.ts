import { type Agent, startupTokens } from "../agents/agent.js";
import { surveyOf } from "../agents/index.js";
import type { Severity } from "../checks/check.js";
import { type SectionWeight, sectionWeights } from "../slim/section-weights.js";
import { Reader } from "../snapshot/reader.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { BlobCache } from "../snapshot/text-blob.js";
import { redact } from "../text/secrets.js";
import type { Tree } from "../tree/tree.js";
import { agentWithId } from "./agents-in-use.js";
import { audit } from "./audit.js";
import type { OrgPolicy } from "./read-policy.js";
import { type Finding, isBlocking, type Review, unreadMessage } from "./result.js";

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

export interface ProfileOptions {
  commit: string;
  orgPolicy?: OrgPolicy;
  /** The trees at which growth is measured, oldest first. */
  past?: { date: string; tree: Tree }[];
}

const MOST_FINDINGS = 50;
const MOST_SECTIONS = 10;

export async function profile(tree: Tree, { commit, orgPolicy, past = [] }: ProfileOptions): Promise<Profile> {
  const cache = new BlobCache();
  const result = await audit(tree, { cache, orgPolicy });
  const agents = result.agents
    .map(({ id, name, alwaysLoaded, ceiling }) => ({ id, name, tokens: alwaysLoaded.head, ceiling }))
    .sort((a, b) => b.tokens - a.tokens);
  const models = agents.map(({ id }) => agentWithId(id));
  const sections = await measure(tree, cache, (snapshot) =>
    sectionWeights(models.map((one) => surveyOf(one, snapshot))),
  );

  const growth: Profile["growth"] = [];
  for (const { date, tree: earlier } of models.length ? past : []) {
    growth.push({ date, tokens: await measure(earlier, cache, (snapshot) => heaviestStart(models, snapshot)) });
  }

  const findings = findingsOf(result);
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

function findingsOf({ unread, findings }: Review): Profile["findings"] {
  return [
    ...unread.filter(isBlocking).map((file) => ({
      check: "unread",
      severity: "error" as const,
      path: file.path,
      line: 1,
      message: unreadMessage(file),
    })),
    ...findings.map(({ check, severity, path, line, message }) => ({ check, severity, path, line, message })),
  ];
}

function heaviestStart(agents: readonly Agent[], snapshot: Snapshot): number {
  return Math.max(...agents.map((agent) => startupTokens(agent.load(snapshot, ""))));
}

async function measure<T>(tree: Tree, cache: BlobCache, work: (snapshot: Snapshot) => T): Promise<T> {
  const reader = new Reader(cache);
  const snapshot = await reader.open(tree);
  return reader.withinLimits(() => reader.settle(() => work(snapshot)));
}
