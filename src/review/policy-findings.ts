import { POLICY_PATH, type PolicyProblem } from "../policy/policy.js";
import { fingerprintOf } from "./findings.js";
import type { Finding } from "./result.js";

const MOST_SHOWN = 10;

const ADVICE = {
  proposed: "Once merged, an invalid policy fails every review. Correct the file.",
  inForce: "Reviews fail while the policy in force is invalid, except that of a change that repairs it.",
};

/** A gate whose rules cannot be read must not pass by its defaults, so these are errors that no policy can lower. */
export function policyFindings(problems: readonly PolicyProblem[], which: keyof typeof ADVICE): Finding[] {
  return problems.slice(0, MOST_SHOWN).map(({ line, what }) => ({
    check: "policy",
    severity: "error",
    path: POLICY_PATH,
    line,
    message: `${what} ${ADVICE[which]}`,
    agents: [],
    related: [],
    fingerprint: fingerprintOf("policy", POLICY_PATH, what),
  }));
}
