import type { Setting } from "./setting.js";
import type { Opening, Permission } from "./setup.js";

const SHELL = /^(?:Bash|PowerShell|Shell|run_shell_command|ShellTool)$/i;
const EDITOR = /^(?:Edit|Write|write_file|replace)$/i;
// Programs that run whatever they are given, followed by a wildcard.
const ANY_CODE =
  /^(?:\/[\w/]*\/)?(?:(?:ba|z|fi)?sh|pwsh|python[\d.]*|node|ruby|perl|php|eval|exec|env|sudo|xargs|npx|bunx|uvx|(?:npm|pnpm|yarn) (?:exec|dlx)|(?:uv|poetry) run(?: python3?)?)(?: -[cey])? ?\*$/;

type Rule = NonNullable<Permission["rule"]>;

/** Reads `Tool` or `Tool(pattern)`. With `byPrefix`, a command stands for all that start with it. */
export function ruleOf(written: string, { byPrefix = false } = {}): Rule {
  const [tool = "", inside = ""] = written
    .trim()
    .replace(/\)$/, "")
    .split(/\((.*)/s);
  if (/^[\s:*]*$/.test(inside)) return { tool, pattern: "*" };
  if (!SHELL.test(tool)) return { tool, pattern: inside.replace(/^\.?\/(?!\/)/, "").replace(/\*+/g, "*") };
  const pattern = inside.trim().replace(/:\*$/, " *");
  return { tool, pattern: byPrefix && !pattern.endsWith("*") ? `${pattern} *` : pattern };
}

export function openingOf({ tool, pattern }: Rule): Opening | undefined {
  if (SHELL.test(tool)) return pattern === "*" ? "shell" : ANY_CODE.test(pattern) ? "any-code" : undefined;
  if (/^(?:Read|Edit)$/.test(tool) && /^(?:\/|~)\/\*$/.test(pattern)) return "disk";
  if (!/^(?:domain:)?\*(?:\/\*)?$/.test(pattern)) return undefined;
  if (tool === "external_directory") return "disk";
  return tool === "*" ? "everything" : EDITOR.test(tool) ? "edits" : /^web_?fetch$/i.test(tool) ? "web" : undefined;
}

/** Whether `wide` applies to all that `narrow` does. */
export function covers(wide: Rule, narrow: Rule): boolean {
  const isWholeServer = wide.tool.startsWith("mcp__") && narrow.tool.startsWith(`${wide.tool}__`);
  if (!isWholeServer && !fits(narrow.tool, wide.tool)) return false;
  // As in .gitignore, a path also stands for the files below it, and a name for that name in any folder.
  const forms = SHELL.test(narrow.tool)
    ? [wide.pattern.replace(/ \*$/, "")]
    : [wide.pattern.replace(/^\*\//, ""), `${wide.pattern.replace(/\/$/, "")}/*`, `*/${wide.pattern}`];
  return [wide.pattern, ...forms].some((pattern) => fits(narrow.pattern, pattern));
}

/** A match in linear time, where `*` stands for any text. */
function fits(text: string, pattern: string): boolean {
  const [first = "", ...rest] = pattern.split("*");
  const last = rest.pop();
  if (last === undefined || !text.startsWith(first)) return text === pattern;
  let at = first.length;
  for (const part of rest) {
    const found = text.indexOf(part, at);
    if (found < 0) return false;
    at = found + part.length;
  }
  return text.slice(at).endsWith(last);
}

export function permission(effect: "allow" | "ask" | "deny", rule: Rule, line: number, written: string): Permission {
  const id = `${effect} ${rule.tool}(${rule.pattern})`;
  const opens = effect === "allow" ? openingOf(rule) : undefined;
  return { kind: "permission", id, value: id, description: `${effect} ${written}`, line, effect, rule, opens };
}

/** A list of rules in the form `Tool(command)`, where a command stands for all that start with it. */
export function prefixRules(effect: "allow" | "deny", list: Setting): Permission[] {
  return list.strings.map(({ text, line }) => permission(effect, ruleOf(text, { byPrefix: true }), line, text));
}

/** A switch, with the meaning of those of its values that hold the agent back or let it go. */
export function mode(setting: Setting, meanings: Record<string, Opening | "guard">): Permission[] {
  if (!setting.isSet) return [];
  const { name: id, canonical: value, line } = setting;
  const meaning = Object.hasOwn(meanings, value) ? meanings[value] : undefined;
  const outcome = meaning === "guard" ? { effect: meaning } : { effect: "mode" as const, opens: meaning };
  return [{ kind: "permission", id, value, description: `${id}: ${value}`, line, ...outcome }];
}

/** A list of folders outside the repository in which the agent may work. */
export function extraFolders(list: Setting): Permission[] {
  return list.strings
    .flatMap((folder) => mode(folder, { "/": "disk", "~": "disk", "~/": "disk" }))
    .map((entry) => ({ ...entry, id: entry.description }));
}
