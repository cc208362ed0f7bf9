import { AGENTS } from "../agents/index.js";
import { CHECKS } from "../checks/index.js";
import { DEFAULT_POLICY, type ParsedPolicy, POLICY_PATH } from "../policy/policy.js";
import type { Reader } from "../snapshot/reader.js";
import type { Snapshot } from "../snapshot/snapshot.js";

export const KNOWN_IDS = { agents: AGENTS.map(({ id }) => id), checks: CHECKS.map(({ id }) => id) };

export async function readPolicy(reader: Reader, snapshot: Snapshot): Promise<ParsedPolicy> {
  const blob = await reader.settle(() => snapshot.read(POLICY_PATH));
  if (!blob && !snapshot.entry(POLICY_PATH)) return { policy: DEFAULT_POLICY, problems: [] };
  const unreadable = blob ? blob.unread : "it links to no file";
  if (!blob || unreadable) {
    return { policy: DEFAULT_POLICY, problems: [{ line: 1, what: `The policy cannot be read: ${unreadable}.` }] };
  }
  // Most repositories have no policy, and the validator takes longer to load than their review.
  const { parsePolicy } = await import("../policy/parse-policy.js");
  return parsePolicy(blob.text, KNOWN_IDS);
}
