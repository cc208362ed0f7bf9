const json = (value) => `${JSON.stringify(value, null, 2)}\n`;

/** One file, whose content is given as text or as a value to write as JSON. */
export const fileWith = (path, content) => ({ [path]: typeof content === "string" ? content : json(content) });

export const claudeSettings = (content) => fileWith(".claude/settings.json", content);

export const claudeRules = (permissions) => claudeSettings({ permissions });

export const hookGroup = (command, matcher = undefined) => [{ matcher, hooks: [{ type: "command", command }] }];

export const claudeHook = (event, command, matcher = undefined) =>
  claudeSettings({ hooks: { [event]: hookGroup(command, matcher) } });

export const claudeServer = (server) => ({
  "CLAUDE.md": "Store times in UTC.\n",
  ...fileWith(".mcp.json", { mcpServers: { logbook: server } }),
});
