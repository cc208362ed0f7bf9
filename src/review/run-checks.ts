import type { Check } from "../checks/check.js";
import { CHECKS } from "../checks/index.js";
import type { Change, Repository } from "../context/repository.js";
import type { Policy } from "../policy/policy.js";
import type { Reader } from "../snapshot/reader.js";
import type { Views } from "./change.js";
import { compareFindings } from "./compare-findings.js";
import { type GradedFinding, grade, isEnabled } from "./grading.js";

export async function checkCommit(reader: Reader, { whole, own }: Views<Repository>): Promise<GradedFinding[]> {
  const results = await reader.settleEach(
    enabledChecks(own.policy).map((check) => () => {
      const repository = check.coversForeignFiles ? whole : own;
      return grade(check, check.inCommit?.(repository) ?? [], repository);
    }),
  );
  return results.flat();
}

export async function checkChange(
  reader: Reader,
  { whole, own }: Views<Change>,
): Promise<Record<"atHead" | "introduced" | "resolved", GradedFinding[]>> {
  const results = await reader.settleEach(
    enabledChecks(own.head.policy).map((check) => () => {
      const change = check.coversForeignFiles ? whole : own;
      const { before, after } = check.inChange?.(change) ?? {
        before: check.inCommit?.(change.base) ?? [],
        after: check.inCommit?.(change.head) ?? [],
      };
      return { before: grade(check, before, change.base, change), after: grade(check, after, change.head, change) };
    }),
  );
  const atBase = results.flatMap(({ before }) => before);
  const atHead = results.flatMap(({ after }) => after);
  return { atHead, ...compareFindings(atBase, atHead, own) };
}

function enabledChecks(policy: Policy): Check[] {
  return CHECKS.filter((check) => isEnabled(check, policy));
}
