import { holdsRules } from "../agents/agent.js";
import { logEntriesOf, mayHoldLog } from "../rules/log-entries.js";
import { formatNumber, listOf, plural } from "../text/wording.js";
import { adviseOn, type Topic } from "./advice.js";
import type { Check } from "./check.js";

const KEPT_AS_HISTORY = /memory|history|journal|decisions|progress|lessons|learnings|(?:^|[/_.-])(?:change)?logs?\b/i;

const logEntries: Topic = {
  subject: "log entries",
  least: 1,
  agentsOf: ({ path, kind, agents }) => (holdsRules({ kind }) && !KEPT_AS_HISTORY.test(path) ? agents : []),
  mayBeIn: mayHoldLog,
  piecesOf: ({ blob }) => logEntriesOf(blob),
  explain: ({ pieces, tokens, agents }) => ({
    what: `${plural(pieces.length, "log entry records", "log entries record")} past work in a file of rules.`,
    consequence: `That sends ${formatNumber(tokens)} tokens of history to ${listOf(agents)} whenever the file loads.`,
    fix: "Move the log to `MEMORY.md` or the changelog, and keep here only the rules that came of it.",
  }),
};

export const historyInRules: Check = { id: "history-in-rules", severity: "notice", ...adviseOn(logEntries) };
