import { readYaml } from "../agents/formats/yaml-reading.js";
import type { Field } from "../markdown/front-matter-fields.js";
import { code } from "../text/quote.js";
import { listOf } from "../text/wording.js";
import { type Check, type DraftFinding, inEachFile } from "./check.js";
import type { ContextFile } from "./repository.js";
import { counterpartOf } from "./safety/file-faults.js";

const WHOLE_SHELL = /^(?:\*|(?:Bash|PowerShell|shell)(?:\([\s:*]*\))?)$/;
// Programs that run whatever they are given, followed by a wildcard.
const ANY_CODE =
  /^(?:Bash|PowerShell|shell)\( ?(?:\/[\w/]*\/)?(?:(?:ba|z|fi)?sh|pwsh|python[\d.]*|node|ruby|perl|php|eval|exec|env|sudo|xargs|npx|bunx|uvx|(?:npm|pnpm|yarn) (?:exec|dlx)|(?:uv|poetry) run(?: python3?)?)(?: -[cey])?[ :]?\*\)$/;

export const skillPermissions: Check = {
  id: "skill-permissions",
  severity: "warning",
  find: inEachFile((file, repository, change) => {
    if (file.kind === "subagent") return promptsBypassed(file);
    const grant = widestGrant(file);
    if (!grant) return [];
    const { tool, line, isWholeShell, ways } = grant;
    const counterpart = repository.side === "head" ? counterpartOf(file.path, repository, change) : undefined;
    const noun = file.kind === "command" ? "command" : "skill";
    const byModel = ways.some((way) => way.file.load !== "manual") ? ", and the model can start it by itself" : "";
    return [
      {
        path: file.path,
        line,
        subject: "shell",
        agents: ways.map(({ agent }) => agent),
        worsened: isWholeShell && !!counterpart && !widestGrant(counterpart)?.isWholeShell,
        amount: isWholeShell ? 2 : 1,
        explain: (agents) => ({
          what: `${code(tool)} in \`allowed-tools\` approves ${isWholeShell ? "every shell command" : "any code that this program is given"} in advance; the key grants tools and restricts none.`,
          consequence: `While this ${noun} runs in ${listOf(agents)}, nobody is asked first${byModel}.`,
          fix: "List the commands that it needs, as in `Bash(git diff *)`.",
        }),
      },
    ];
  }),
};

function promptsBypassed({ path, blob, loads }: ContextFile): DraftFinding[] {
  const agents = loads.filter(({ file }) => file.honours?.includes("permissionMode")).map(({ agent }) => agent);
  const mode = readYaml(blob, "forgiving").fields.get("permissionMode");
  if (!agents.length || mode?.value !== "bypassPermissions") return [];
  const explain: DraftFinding["explain"] = (names) => ({
    what: "`permissionMode: bypassPermissions` approves every use of this sub-agent's tools in advance.",
    consequence: `While it runs in ${listOf(names)}, nobody is asked first.`,
    fix: "Remove the line, and allow the commands that it needs in the settings.",
  });
  return [{ path, line: mode.line, subject: "prompts", agents, explain }];
}

function widestGrant({ blob, loads }: ContextFile) {
  const ways = loads.filter(({ file }) => file.honours?.includes("allowed-tools"));
  if (!ways.length) return undefined;
  const { fields } = readYaml(blob, "forgiving");
  const field = fields.get("allowed-tools");
  const withheld = toolsOf(fields.get("disallowed-tools"));
  const tools = toolsOf(field).filter(
    (tool) => !withheld.includes(tool) && !withheld.includes(tool.replace(/\(.*/, "")),
  );
  const tool = tools.find((one) => WHOLE_SHELL.test(one)) ?? tools.find((one) => ANY_CODE.test(one));
  if (!field || !tool) return undefined;
  const own = blob.lines
    .slice(field.line - 1, field.endLine)
    .findIndex((text) => toolsOf({ ...field, value: text }).includes(tool));
  return { tool, line: field.line + Math.max(own, 0), isWholeShell: WHOLE_SHELL.test(tool), ways };
}

/** The entries of a list, or of a string that separates them by commas or spaces. */
function toolsOf(field?: Field): string[] {
  const entries = [field?.value].flat().filter((entry) => typeof entry === "string");
  return entries.join(",").match(/[^\s,()[\]"']+(?:\([^)]*\)?)?/g) ?? [];
}
