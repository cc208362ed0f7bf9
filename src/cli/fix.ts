import { ExpectedError } from "../expected-error.js";
import { Draft } from "../fix/draft.js";
import { draftDiff } from "../fix/draft-diff.js";
import { type FixPlan, planFixes } from "../fix/plan-fixes.js";
import { plainPlace } from "../report/inert.js";
import { page, paragraph, type Terminal } from "../report/terminal-layout.js";
import { audit } from "../review/audit.js";
import type { Finding } from "../review/result.js";
import { review } from "../review/review.js";
import { BlobCache } from "../snapshot/text-blob.js";
import { plural } from "../text/wording.js";
import { compare } from "../tree/git-comparison.js";
import type { Tree } from "../tree/tree.js";
import { workTree } from "../tree/work-tree.js";
import { DiskWorkspace } from "./disk-workspace.js";
import type { Host } from "./host.js";
import { type Options, openRepository, orgPolicyFor } from "./options.js";
import { printText, terminalOf, withProgress } from "./output.js";

interface FixOptions extends Options {
  all?: boolean;
  dryRun?: boolean;
}

export async function fix(host: Host, base: string | undefined, options: FixOptions): Promise<void> {
  const { all, dryRun } = options;
  if (all && base !== undefined) throw new ExpectedError("`--all` fixes old findings too, so it takes no BASE.");
  const orgPolicy = await orgPolicyFor(host, options);
  const repository = await openRepository(host, options);
  if (!repository.root) throw new ExpectedError("A bare repository has no files to fix. Run this in a checkout.");
  const workspace = new DiskWorkspace(repository.root);
  const { draft, plan } = await withProgress(host, "Looking for fixes", async () => {
    const sides = all ? undefined : await compare(repository, { base });
    const settings = { orgPolicy, cache: new BlobCache() };
    const findingsOf = async (tree: Tree) =>
      (await (sides ? review(sides.base, tree, { ...settings, policyFrom: sides.policyFrom }) : audit(tree, settings)))
        .findings;
    const draft = new Draft(sides?.head ?? (await workTree(repository)), (path) => workspace.read(path));
    return { draft, plan: await planFixes(draft, findingsOf) };
  });
  if (!dryRun) workspace.carryOut(draft.steps);
  const terminal = terminalOf(host, options.color);
  printText(host, page([dryRun && draftDiff(draft, terminal.colors), outcome(plan, options, terminal)]));
}

function outcome({ fixed, remaining }: FixPlan, { all, dryRun }: FixOptions, terminal: Terminal): string {
  const { colors } = terminal;
  const place = (finding: Finding) => `${plainPlace(finding)}  ${colors.dim(finding.check)}`;
  const done = fixed.length
    ? `${dryRun ? "Would fix" : "Fixed"} ${plural(fixed.length, "finding")}.`
    : "Nothing to fix.";
  const rest = remaining.length
    ? `That leaves ${plural(remaining.length, "finding")} to fix by hand: see \`context-review ${all ? "audit" : "diff"}\`.`
    : !all && !fixed.length && "`--all` fixes old findings too.";
  return page([
    fixed.map((finding) => `${colors.green(dryRun ? "✔ would fix" : "✔ fixed")} ${place(finding)}`).join("\n"),
    paragraph(`${done} ${rest || ""}`, terminal),
  ]);
}
