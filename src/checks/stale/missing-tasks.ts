// Tells a command that must work, as it is written, from one that only looks like a task.

import type { Invocation } from "../../project/tasks/invocations.js";
import { allManifests, type Reach } from "../../project/tasks/look-up.js";
import { hasCaveat, hasCaveatAbove, isHistory, isPlaceholder, wordsBefore } from "../../rules/caveats.js";
import type { Snapshot } from "../../snapshot/snapshot.js";
import { isStillRunnable } from "./removed-tasks.js";

// No installed program is called one of these, or has a colon in its name.
const SCRIPT_NAME = /:|^(?:build|dev|start|test|lint|format|fmt|type-?check|check-types|e2e|coverage|preview|watch)$/;
const ENGLISH = /^(?:an?|the|it|this|that|sure|use|do|one|no|is|to|for|and|or|in)$/;
const DEFINES_A_TASK = /\b(?:add|create|define|plan\w*|will|todo)\b/i;
// "Before you add a commit, run …" defines nothing.
const OCCASION = /^(?:before|after|when(?:ever)?)\b(?![^,]*\b(?:script|target|recipe|task)s?\b)[^,`]*,/i;
const LEADS_TO_COMMAND = /(?:^|[:(|,`→–—-]|\b(?:run\w*|use|using|execute|call|with|via|through|then|and|or))\s*`$/i;

export function isTaskForSure({ name, family, mayBeProgram, form, lead, block, end }: Invocation): boolean {
  if (mayBeProgram && !(family === "package" && lead !== "`" && SCRIPT_NAME.test(name))) return false;
  const endsLine = /^ *(?:$|[\n#&-]|\w+=)/.test(block.text.slice(end, end + 80));
  const isCommandLine = form === "shell" || / run /.test(lead) || (block.kind === "code" && endsLine);
  return (
    isCommandLine &&
    !/[./]/.test(name) &&
    !lead
      .concat(name)
      .split(" ")
      .some((word) => ENGLISH.test(word))
  );
}

export function isClaimed(invocation: Invocation, { manifests, isExact }: Reach, snapshot: Snapshot): boolean {
  const { name, family } = invocation;
  if (manifests.length === 0 || isPlaceholder(name) || isHistory(invocation)) return false;
  const doubts = ["example", "absent", "optional", "negated", "elsewhere"] as const;
  if (hasCaveat(invocation, doubts) || hasCaveatAbove(invocation, doubts)) return false;
  if (DEFINES_A_TASK.test(wordsBefore(invocation).replace(OCCASION, "")) || mayBeWords(invocation)) return false;
  if (manifests.some((manifest) => manifest.mayAccept(name) || isStillRunnable(invocation, manifest.path, snapshot)))
    return false;
  // The text may be about one package without saying which.
  return isExact || allManifests(snapshot, family)?.every(({ tasks }) => !tasks.has(name)) === true;
}

/** In "cars have `make model` columns" nothing shows a command, and its program is an everyday word. */
function mayBeWords(invocation: Invocation): boolean {
  const { lead, name, block } = invocation;
  const isPlain = /^(?:make|just|task) $/.test(lead) && /^[a-z]+$/.test(name) && !SCRIPT_NAME.test(name);
  const before = wordsBefore(invocation);
  return isPlain && block.kind !== "code" && before.endsWith("`") && !LEADS_TO_COMMAND.test(before);
}
