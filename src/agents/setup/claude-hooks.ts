// https://code.claude.com/docs/en/hooks
import { printedBy } from "../../text/command-line.js";
import { TOOLS } from "./claude-rules.js";
import { type HookDialect, unheardOutput } from "./hooks.js";
import type { Surroundings } from "./program-paths.js";
import type { Setting } from "./setting.js";
import type { Flaw, Hook } from "./setup.js";

const EVENTS = `ConfigChange CwdChanged DirectoryAdded Elicitation ElicitationResult FileChanged InstructionsLoaded
  MessageDisplay Notification PermissionDenied PermissionRequest PostCompact PostToolBatch PostToolUse
  PostToolUseFailure PreCompact PreToolUse SessionEnd SessionStart Setup Stop StopFailure SubagentStart SubagentStop
  TaskCompleted TaskCreated TeammateIdle UserPromptExpansion UserPromptSubmit WorktreeCreate WorktreeRemove`;

export const claudeHooks: HookDialect = {
  events: EVENTS.split(/\s+/),
  foreignEvents: {
    BeforeTool: "PreToolUse",
    AfterTool: "PostToolUse",
    beforeShellExecution: "PreToolUse",
    afterFileEdit: "PostToolUse",
    PreCommit: "PreToolUse",
    PostEdit: "PostToolUse",
  },
  guards: ["PreToolUse"],
  strictEvents: ["PreToolUse", "PermissionRequest"],
  inspect: (hook, group) => [...deadMatcher(hook, group), ...(isUnheard(hook) ? [unheardOutput(hook)] : [])],
};

function deadMatcher({ event, matcher }: Hook, group: Setting): Flaw[] {
  if (!/ToolUse|^Permission/.test(event)) return [];
  const names = matcher.split(/[|,]/).map((name) => name.trim());
  const isMiscased = (name: string) => TOOLS.some((tool) => tool.toLowerCase() === name && !names.includes(tool));
  const isRule = TOOLS.some((tool) => matcher.startsWith(`${tool}(`)) && !/\(\.\*\)$|\)[?*]$|\)\|\w+$/.test(matcher);
  const isDead = isRule || /^\*+[./]| == /.test(matcher) || names.some(isMiscased);
  return isDead ? [group.get("matcher").flaw({ is: "dead-matcher" }, "entry", matcher)] : [];
}

function isUnheard({ event, runs }: Hook): boolean {
  const { text = "", files = [] } = (runs && printedBy(runs.command)) ?? {};
  const isMisplaced = text.includes('"additionalContext"') && !text.includes("hookSpecificOutput");
  // A word or two is a sign of life for the user, and JSON may be a decision.
  const isProse = (/^\s*[^\s{]/.test(text) && text.split(" ").length > 4) || files.some((path) => path.endsWith(".md"));
  return isMisplaced || (isProse && /^P(?:re|ost)ToolUse$/.test(event));
}

export const inProject = (folder: string): Surroundings => ({
  folder,
  variables: { CLAUDE_PROJECT_DIR: folder },
  anchor: "CLAUDE_PROJECT_DIR",
});
