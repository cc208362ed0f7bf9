import type { Severity } from "../checks/check.js";
import { linkTarget } from "../policy/links.js";
import { loosenedKeys } from "../policy/loosening.js";
import { foldersNamedBy, type PolicyProblem } from "../policy/policy.js";
import type { Reader } from "../snapshot/reader.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { code } from "../text/quote.js";
import { listOf } from "../text/wording.js";
import { fingerprintOf } from "./findings.js";
import { DEFAULT_LEVELS, type OrgPolicy, policyPathIn, type ReadPolicy, readPolicy } from "./read-policy.js";
import type { Finding } from "./result.js";

const MOST_SHOWN = 10;
const DEFAULT_APPLIES = "The default applies until this is corrected.";

/** Warnings only, or a policy that is stored already would fail every pull request. */
export function storedPolicyFindings({ path, problems }: ReadPolicy): Finding[] {
  return problems.slice(0, MOST_SHOWN).map((problem) => findingAt(path, problem, "warning", DEFAULT_APPLIES));
}

/** What a change to the policy file breaks, loosens or tries in vain. Undefined if the file stays as it is. */
export async function policyChangeFindings(reader: Reader, base: Snapshot, head: Snapshot, org?: OrgPolicy) {
  const [was, is] = await reader.settle(() =>
    [base, head].map((snapshot) => {
      const path = policyPathIn(snapshot) ?? "";
      return `${path} ${snapshot.read(path)?.id}`;
    }),
  );
  if (was === is) return undefined;
  const [before, after] = [await readPolicy(reader, base, org), await readPolicy(reader, head, org)];
  return [...proposedPolicyFindings(before, after), ...deadPathFindings(after, head)];
}

function proposedPolicyFindings(before: ReadPolicy, after: ReadPolicy): Finding[] {
  const isStored = ({ what }: PolicyProblem) => before.problems.some((problem) => problem.what === what);
  const fresh = after.problems.filter((problem) => !isStored(problem)).slice(0, MOST_SHOWN);
  const loosened = loosenedKeys(before.policy, after.policy, DEFAULT_LEVELS);
  const overruled = [...after.overruled].filter(([key]) => !before.overruled.has(key));
  const lines = loosened.flatMap((key) => {
    const setting = after.settings.get(key);
    return setting && !setting.owner ? setting.line : [];
  });
  const keys = listOf(loosened.slice(0, 3 * MOST_SHOWN).map((key) => code(key)));
  const loosening = { line: lines[0] ?? 1, what: `This change loosens the policy at ${keys}.` };
  return [
    ...fresh.map((problem) => findingAt(after.path, problem, "error", "Correct this before merging.")),
    ...storedPolicyFindings({ ...after, problems: after.problems.filter(isStored) }),
    ...(loosened.length ? [findingAt(after.path, loosening, "warning", "Later changes get less scrutiny.")] : []),
    ...overruled.slice(0, MOST_SHOWN).map(([key, { line }]) => {
      const what = `The owner's policy locks ${code(key)}, so this value has no effect.`;
      return findingAt(after.path, { line, what }, "warning", "Remove it, or ask the owner.");
    }),
  ];
}

/** Folders and link targets that the repository's own policy names and the commit lacks. */
export function deadPathFindings({ path, settings }: ReadPolicy, snapshot: Snapshot): Finding[] {
  const dead = [...settings.values()].flatMap(({ path: [top, part, folder], value, line, owner }) => {
    const isLink = top === "links" && !snapshot.has(linkTarget(String(value)));
    const isFolder = top === "budget" && part === "paths" && !foldersNamedBy(folder ?? "", snapshot).length;
    const what = `${code(isLink ? String(value) : (folder ?? ""))} is not in the repository.`;
    return !owner && (isLink || isFolder) ? { line, what } : [];
  });
  return dead.slice(0, MOST_SHOWN).map((problem) => findingAt(path, problem, "warning", "Name it from the root."));
}

function findingAt(path: string, { line, what }: PolicyProblem, severity: Severity, ending: string): Finding {
  const fingerprint = fingerprintOf("policy", path, what);
  return { check: "policy", severity, path, line, message: `${what} ${ending}`, agents: [], related: [], fingerprint };
}
