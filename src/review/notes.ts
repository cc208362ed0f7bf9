import { CHECKS } from "../checks/index.js";
import type { Change } from "../checks/repository.js";
import { ignoresOf } from "../markdown/ignores.js";
import { POLICY_PATH } from "../policy/policy.js";
import { nearest } from "../text/nearest.js";
import { code } from "../text/quote.js";
import { listOf } from "../text/wording.js";

/** What a change does to the gate itself: its policy and its inline ignores. */
export function notesOn(change: Change): string[] {
  return [...policyNotes(change), ...ignoreNotes(change)];
}

function policyNotes({ added, edited, removed }: Change): string[] {
  const misnamed = POLICY_PATH.replace(/yml$/, "yaml");
  if (added.has(misnamed)) return [`${code(misnamed)} is not read. Name the policy ${code(POLICY_PATH)}.`];
  const verb = added.has(POLICY_PATH)
    ? "adds"
    : edited.has(POLICY_PATH)
      ? "edits"
      : removed.has(POLICY_PATH) && "removes";
  return verb ? [`This change ${verb} the policy ${code(POLICY_PATH)}. That takes effect once it is merged.`] : [];
}

function ignoreNotes(change: Change): string[] {
  const ids = CHECKS.map(({ id }) => id);
  return change.head.affected.flatMap(({ path, blob }) =>
    ignoresOf(blob)
      .filter(({ line }) => change.addedLines(path).has(line))
      .map(({ checks, reason, line }) => {
        const place = code(`${path}:${line}`);
        const unknown = checks.find((id) => !ids.includes(id));
        if (unknown !== undefined) {
          return `${place} ignores the unknown check ${code(unknown)}. The nearest is ${code(nearest(unknown, ids))}.`;
        }
        const names = listOf(checks.map((id) => code(id)));
        return `${place} adds an ignore for ${names}${reason ? `: ${code(reason)}` : " and gives no reason"}.`;
      }),
  );
}
