import { audit as auditTree } from "../review/audit.js";
import { treeAt } from "../tree/git-comparison.js";
import type { Host } from "./host.js";
import { judgeFor } from "./judge.js";
import { openRepository, orgPolicyFor, type ReviewOptions } from "./options.js";
import { withProgress } from "./output.js";
import { printReview } from "./print-review.js";

export async function audit(host: Host, ref: string | undefined, options: ReviewOptions): Promise<number> {
  const orgPolicy = await orgPolicyFor(host, options);
  const repository = await openRepository(host, options);
  const result = await withProgress(host, "Auditing", async (show) => {
    const judge = await judgeFor(host, options, { show, isAudit: true });
    return auditTree(await treeAt(repository, ref), { orgPolicy, judge });
  });
  const isWorkTree = ref === undefined && repository.root !== undefined;
  return printReview(host, result, options, {
    audit: true,
    label: `audit of ${isWorkTree ? "the work tree" : (ref ?? "HEAD")}`,
    fixCommand: isWorkTree ? "context-review fix --all" : undefined,
  });
}
