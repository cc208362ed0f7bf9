import type { Repository } from "../context/repository.js";
import { decidingSettings } from "./deciding-settings.js";
import { worstFirst } from "./findings.js";
import type { ReadPolicy } from "./read-policy.js";
import type { Review } from "./result.js";
import { conclusionOf } from "./verdict.js";

/** Completes a review with what the policy makes of its parts. */
export function summarise(
  inForce: ReadPolicy,
  head: Repository,
  parts: Omit<Review, "version" | "conclusion" | "policy">,
): Review {
  const { policy } = inForce;
  const { mode, comments, accept } = policy;
  return {
    version: 1,
    conclusion: conclusionOf(parts.findings, parts.unread, policy),
    unread: parts.unread,
    agents: parts.agents,
    findings: parts.findings.toSorted(worstFirst),
    resolved: parts.resolved.toSorted(worstFirst),
    told: parts.told,
    otherFiles: parts.otherFiles,
    notes: [...parts.notes, ...decidingSettings(inForce, parts.findings, head)],
    policy: { mode, comments, accept },
  };
}
