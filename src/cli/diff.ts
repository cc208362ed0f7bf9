import { ExpectedError } from "../expected-error.js";
import { review } from "../review/review.js";
import { compare } from "../tree/git-comparison.js";
import type { Host } from "./host.js";
import { judgeFor } from "./judge.js";
import { openRepository, orgPolicyFor, type ReviewOptions } from "./options.js";
import { withProgress } from "./output.js";
import { printReview } from "./print-review.js";

interface DiffOptions extends ReviewOptions {
  staged?: boolean;
}

export async function diff(host: Host, refs: { base?: string; head?: string }, options: DiffOptions): Promise<number> {
  const { base, head } = splitRange(refs);
  const { staged } = options;
  if (staged && head !== undefined) throw new ExpectedError("`--staged` takes the place of HEAD. Name at most a BASE.");
  const orgPolicy = await orgPolicyFor(host, options);
  const { result, label } = await withProgress(host, "Reading the repository", async (show) => {
    const repository = await openRepository(host, options);
    const judge = await judgeFor(host, options, { show });
    const { label, ...sides } = await compare(repository, { base, head, staged });
    show("Reviewing");
    return { label, result: await review(sides.base, sides.head, { ...sides, orgPolicy, judge }) };
  });
  // `fix` edits the work tree, so it is offered only for a review of that.
  const fixCommand = head === undefined && !staged ? `context-review fix ${base ?? ""}`.trim() : undefined;
  return printReview(host, result, options, { label, fixCommand });
}

/** Takes git's BASE..HEAD and BASE...HEAD as two refs. No ref's own name holds two dots. */
function splitRange({ base, head }: { base?: string; head?: string }): { base?: string; head?: string } {
  const range = head === undefined ? base?.split(/\.{2,3}/) : undefined;
  return range?.length === 2 ? { base: range[0] || "HEAD", head: range[1] || "HEAD" } : { base, head };
}
