import type { Demand } from "../../rules/demands.js";
import type { Wording } from "../check.js";

/** One agent's way to carry out some kinds of demand. */
export interface Enforcer {
  agent: string;
  kinds: readonly Demand["kind"][];
  path: string;
  setting(demands: readonly Demand[]): NonNullable<Wording["snippet"]>;
}

function json(value: object) {
  return { language: "json", text: JSON.stringify(value, null, 2) };
}

function targets(demands: readonly Demand[], wanted: Demand["kind"]): string[] {
  return demands.filter(({ kind }) => kind === wanted).map(({ target }) => target);
}

// Standard output is for JSON replies to the agent, so the command's own output goes to standard error.
function hookGroups(demands: readonly Demand[], matcher: string, ending: string) {
  const hooks = targets(demands, "run-after-edit").map((command) => ({
    type: "command",
    command: `${command} >&2${ending}`,
  }));
  return hooks.length ? [{ matcher, hooks }] : undefined;
}

/** In order of preference: a finding shows the setting of the first that fits. */
export const ENFORCERS: readonly Enforcer[] = [
  {
    // https://code.claude.com/docs/en/permissions and /hooks. Exit status 2 shows the output to the model.
    agent: "claude-code",
    kinds: ["never-run", "ask-to-run", "never-edit", "never-read", "run-after-edit"],
    path: ".claude/settings.json",
    setting(demands) {
      const deny = [
        ...targets(demands, "never-run").map((command) => `Bash(${command} *)`),
        ...targets(demands, "never-edit").map((path) => `Edit(${path})`),
        ...targets(demands, "never-read").map((path) => `Read(${path})`),
      ];
      const ask = targets(demands, "ask-to-run").map((command) => `Bash(${command} *)`);
      const permissions = { ...(deny.length && { deny }), ...(ask.length && { ask }) };
      const PostToolUse = hookGroups(demands, "Edit|Write", " || exit 2");
      return json({ ...(deny.length + ask.length && { permissions }), ...(PostToolUse && { hooks: { PostToolUse } }) });
    },
  },
  {
    // https://github.com/openai/codex, codex-rs/execpolicy/README.md
    agent: "codex",
    kinds: ["never-run", "ask-to-run"],
    path: ".codex/rules/default.rules",
    setting: (demands) => ({
      language: "starlark",
      text: demands
        .map(({ kind, target }) => {
          const pattern = target.split(" ").map((word) => JSON.stringify(word));
          return `prefix_rule(pattern = [${pattern.join(", ")}], decision = "${kind === "never-run" ? "forbidden" : "prompt"}")`;
        })
        .join("\n"),
    }),
  },
  {
    // Second-hand, from plugins that use it: Codex edits files through the tool apply_patch.
    agent: "codex",
    kinds: ["run-after-edit"],
    path: ".codex/hooks.json",
    setting: (demands) => json({ hooks: { PostToolUse: hookGroups(demands, "apply_patch", " || exit 2") } }),
  },
  {
    // https://cursor.com/docs/agent/hooks
    agent: "cursor",
    kinds: ["run-after-edit"],
    path: ".cursor/hooks.json",
    setting: (demands) =>
      json({ version: 1, hooks: { afterFileEdit: demands.map(({ target }) => ({ command: target })) } }),
  },
  {
    // https://geminicli.com/docs/hooks/reference
    agent: "gemini-cli",
    kinds: ["run-after-edit"],
    path: ".gemini/settings.json",
    setting: (demands) => json({ hooks: { AfterTool: hookGroups(demands, "write_file|replace", "") } }),
  },
];
