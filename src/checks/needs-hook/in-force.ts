import { covers, ruleOf } from "../../agents/setup/permissions.js";
import type { Hook, Permission, SetupEntry } from "../../agents/setup/setup.js";
import { type Demand, QUICK_TOOL } from "../../rules/demands.js";
import { SOME_FORMATTER } from "../../rules/plain-words.js";

const SCRIPT = /\.(?:sh|py|[cm]?[jt]s|rb|ps1)\b|hooks\//;
const RUNNER = /^(?:npx|npm|pnpm|yarn|bunx?|uvx?|run|exec|make|just|cargo|bundle|-.*|\.)$/;
const AFTER_EDITS = /^(?:PostToolUse|AfterTool|afterFileEdit|Stop|AfterAgent)$/i;

/** Whether one of these settings carries out the demand, or runs a script that may. */
export function isInForce(demand: Demand, entries: readonly SetupEntry[]): boolean {
  return entries.some((entry) =>
    entry.kind === "hook" ? mayCarryOut(entry, demand) : entry.kind === "permission" && limits(entry, demand),
  );
}

function mayCarryOut({ event, isGuard, description: text }: Hook, { kind, target }: Demand): boolean {
  if (kind !== "run-after-edit") return isGuard && (text.includes(bare(target)) || SCRIPT.test(text));
  const tool = target.split(" ").find((word) => !RUNNER.test(word)) ?? target;
  const namesTool = tool === SOME_FORMATTER ? QUICK_TOOL.test(text) : text.includes(tool);
  return AFTER_EDITS.test(event) && (namesTool || SCRIPT.test(text) || /\b(?:fmt|format|lint)\b/.test(text));
}

function limits({ effect, rule }: Permission, { kind, target }: Demand): boolean {
  if (!rule || (effect !== "deny" && effect !== "ask") || kind === "run-after-edit") return false;
  const tools = kind === "never-read" ? ["Read"] : kind === "never-edit" ? ["Edit", "Read"] : ["Bash", "Shell"];
  // A rule for a part of the target shows that the team has chosen where to draw the line.
  const isPart = tools.includes(rule.tool) && bare(rule.pattern).startsWith(bare(target));
  return isPart || tools.some((tool) => covers(rule, ruleOf(`${tool}(${bare(target)})`)));
}

function bare(path: string): string {
  return path.replace(/^(?:\.?\/|\*{1,2}\/)|\/\*{0,2}$/g, "");
}
