import { readYaml } from "../agents/formats/yaml-reading.js";
import { openingOf, ruleOf } from "../agents/setup/permissions.js";
import type { Opening } from "../agents/setup/setup.js";
import type { ContextFile } from "../context/repository.js";
import type { Field } from "../markdown/front-matter-fields.js";
import { stringsIn } from "../snapshot/settings-file.js";
import { code } from "../text/quote.js";
import { listOf } from "../text/wording.js";
import type { Check, DraftFinding } from "./check.js";

export const skillPermissions: Check = {
  id: "skill-permissions",
  severity: "warning",
  inCommit: ({ affected }) => affected.flatMap((file) => grantsOf(file)),
  inChange: ({ base, head, basePathOf }) => ({
    before: base.affected.flatMap((file) => grantsOf(file)),
    after: head.affected.flatMap((file) => grantsOf(file, base.files.get(basePathOf(file.path)))),
  }),
};

function grantsOf(file: ContextFile, earlier?: ContextFile): DraftFinding[] {
  if (file.kind === "subagent") return promptsBypassed(file);
  const grant = widestGrant(file);
  if (!grant) return [];
  const { tool, line, isWholeShell, ways } = grant;
  const byModel = ways.some((way) => way.file.load !== "manual") ? ", and the model can start it by itself" : "";
  return [
    {
      path: file.path,
      line,
      subject: "shell",
      agents: ways.map(({ agent }) => agent),
      worsened: isWholeShell && !!earlier && !widestGrant(earlier)?.isWholeShell,
      amount: isWholeShell ? 2 : 1,
      explain: (agents) => ({
        what: `${code(tool)} in \`allowed-tools\` approves ${isWholeShell ? "every shell command" : "any code that this program is given"} in advance; the key grants tools and restricts none.`,
        consequence: `While this ${file.kind} runs in ${listOf(agents)}, nobody is asked first${byModel}.`,
        fix: "List the commands that it needs, as in `Bash(git diff *)`.",
      }),
    },
  ];
}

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
  const opening = (...openings: Opening[]) =>
    tools.find((one) => openings.some((kind) => kind === openingOf(ruleOf(one))));
  const wholeShell = opening("everything", "shell");
  const tool = wholeShell ?? opening("any-code");
  if (!field || !tool) return undefined;
  const own = blob.lines
    .slice(field.line - 1, field.endLine)
    .findIndex((text) => toolsOf({ ...field, value: text }).includes(tool));
  return { tool, line: field.line + Math.max(own, 0), isWholeShell: tool === wholeShell, ways };
}

/** The entries of a list, or of a string that separates them by commas or spaces. */
function toolsOf(field?: Field): string[] {
  return (
    stringsIn(field?.value)
      .join(",")
      .match(/[^\s,()[\]"']+(?:\([^)]*\)?)?/g) ?? []
  );
}
