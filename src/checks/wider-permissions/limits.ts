// Deny rules and other limits that a change takes away.
import { type AgentSetupFile, setupFilesOf } from "../../agents/setup/index.js";
import { covers } from "../../agents/setup/permissions.js";
import type { Permission, SetupEntry } from "../../agents/setup/setup.js";
import type { Change } from "../../context/repository.js";
import { code, someOf } from "../../text/quote.js";
import { agentsDo } from "../../text/wording.js";
import type { DraftFinding } from "../check.js";
import { setupFindings } from "../setup-findings.js";

const MAX_COMPARED = 1_000;

/** Whether these files hold the same entry for the same agent and folder, or a rule that does as much. */
export function isCovered(entry: SetupEntry, home: AgentSetupFile, files: readonly AgentSetupFile[]): boolean {
  return files
    .filter(({ agent, folder }) => agent.id === home.agent.id && folder === home.folder)
    .some(({ entries }) => entries.slice(0, MAX_COMPARED).some((other) => standsFor(other, entry)));
}

function standsFor(other: SetupEntry, entry: SetupEntry): boolean {
  if (other.id === entry.id && other.value === entry.value) return true;
  if (other.kind !== "permission" || entry.kind !== "permission") return false;
  if (!other.rule || !entry.rule) return other.id === entry.id && other.effect === "guard" && entry.effect === "guard";
  const isAsStrict = other.effect === entry.effect || (other.effect === "deny" && entry.effect === "ask");
  return isAsStrict && covers(other.rule, entry.rule);
}

export function liftedLimits(change: Change): DraftFinding[] {
  // A limit that is lost with a rejected file is broken-setup's to report.
  const current = setupFilesOf(change.head).map((file) => ({ ...file, entries: [...file.entries, ...file.lost] }));
  const lifted = setupFilesOf(change.base).flatMap((file) => {
    const { path } = file;
    const successor = current.find((other) => other.path === path && other.agent.id === file.agent.id);
    const isUnreadable = successor?.flaws.some(({ loses }) => loses !== "entry") && !successor.entries.length;
    // A folder that is gone needs no limits.
    if (isUnreadable || successor?.blob.id === file.blob.id || !change.head.snapshot.has(file.folder)) return [];
    const now = new Map(successor?.entries.map((entry) => [entry.id, entry]));
    const line = successor?.entries.find((entry) => isLimit(entry))?.line ?? 1;
    return file.entries
      .filter((entry) => isLimit(entry) && !now.get(entry.id)?.opens && now.get(entry.id)?.value !== entry.value)
      .filter((entry, index) => index >= MAX_COMPARED || !isCovered(entry, file, current))
      .map((entry) => ({ entry, file, path, line, problem: "lifted", id: entry.id, agent: file.agent.id }));
  });
  return setupFindings(lifted, (group) => {
    const [{ entry, file, path }] = group;
    const isDeleted = !change.head.snapshot.has(path);
    const limits = someOf(group.map((one) => one.entry.description));
    const them = group.length > 1 ? "them" : "it";
    return {
      cause: { path: file.path, side: "base", ...(!isDeleted && { line: entry.line }) },
      explain: (agents) => ({
        what: `This change ${isDeleted ? `removes ${code(path)}, and with it` : "takes away"} ${limits}.`,
        consequence: `${agentsDo(agents, "are", "is")} no longer held back by ${them}.`,
        fix: `Put ${them} back, unless the team means to allow this.`,
      }),
    };
  });
}

function isLimit(entry: SetupEntry): entry is Permission {
  return entry.kind === "permission" && entry.effect !== "allow" && entry.effect !== "mode";
}
