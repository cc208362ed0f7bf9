// https://opencode.ai/docs/permissions/ and /mcp-servers/
import * as z from "zod/mini";
import type { Snapshot } from "../../snapshot/snapshot.js";
import { lazily } from "../../text/lazily.js";
import { type Format, readEverywhere, wrongKeys } from "./files.js";
import { covers, permission } from "./permissions.js";
import { SENDS_SCHEMAS, type ServerDialect, serversIn } from "./servers.js";
import { optionalKeys, type Setting } from "./setting.js";
import type { Fact } from "./setup.js";
import { jsonc } from "./syntaxes.js";

export const SETTINGS = ["opencode.json", "opencode.jsonc", ".opencode/opencode.json", ".opencode/opencode.jsonc"];

const ACTION = lazily(() => z.enum(["allow", "ask", "deny"]));
const CONFIG = lazily(() => optionalKeys({ instructions: z.array(z.string()) }));
const MAX_ORDERED_RULES = 500;

const servers: ServerDialect = {
  // An entry without a command or an address only switches a server that is defined elsewhere.
  schema: lazily(() =>
    optionalKeys({ type: z.enum(["local", "remote"]), command: z.array(z.string()), url: z.string() }).check(
      z.refine(({ type, command, url }) => type || !(command || url), {
        path: ["type"],
        error: '`"local"` or `"remote"`',
      }),
    ),
  ),
  loses: "start",
  describe: () => ({ cost: SENDS_SCHEMAS }),
};

/** An action stands for all tools, for one tool, or for one pattern of a tool. The last rule that matches wins. */
function rulesIn(table: Setting, owner = ""): Fact[] {
  const leaves = (setting: Setting) => (setting.text ? [setting] : setting.members);
  const rules = leaves(table)
    .flatMap(leaves)
    .map((setting) => {
      const [tool = "*", pattern = "*"] = setting.keys.slice(table.keys.length).map(String);
      return { setting, rule: { tool, pattern }, written: `${tool}(${pattern})` };
    });
  return rules.flatMap(({ setting, rule, written }, index): Fact[] => {
    const { data: effect } = ACTION().safeParse(setting.value);
    if (!effect) return setting.mismatches(ACTION, "start");
    const later = rules.slice(index + 1, MAX_ORDERED_RULES).findLast((other) => covers(other.rule, rule));
    if (effect !== "allow" && later?.setting.text === "allow") {
      return [setting.flaw({ is: "dead-rule", effect, why: "overridden" }, "entry", written)];
    }
    const scoped = owner ? { ...rule, tool: `${owner} ${rule.tool}` } : rule;
    const { opens } = permission(effect, rule, setting.line, written);
    return [{ ...permission(effect, scoped, setting.line, owner ? `${written} for ${owner}` : written), opens }];
  });
}

const config: Format = {
  syntax: jsonc,
  syntaxErrorLoses: "start",
  evidence: "second-hand",
  read: (root, { folder }) => [
    ...root.mismatches(CONFIG, "start"),
    ...wrongKeys(root, { mcpServers: "mcp" }, "start"),
    ...rulesIn(root.get("permission")),
    ...root.get("agent").members.flatMap((agent) => rulesIn(agent.get("permission"), agent.key)),
    ...serversIn(root.get("mcp"), servers, { folder, variables: {} }),
  ],
};

export const opencodeSetup = (snapshot: Snapshot) => SETTINGS.flatMap((name) => readEverywhere(snapshot, name, config));
