// Claude Code's permission rules, and the spellings in which they match nothing.
import { expandBraces } from "../../text/braces.js";
import { joinPath } from "../../text/paths.js";
import type { Site } from "./files.js";
import { covers, permission, ruleOf } from "./permissions.js";
import type { Setting } from "./setting.js";
import type { DeadRule, Fact } from "./setup.js";

export const TOOLS =
  "Agent Bash Edit Glob Grep MultiEdit NotebookEdit PowerShell Read Skill Task TodoWrite WebFetch WebSearch Write".split(
    " ",
  );

const REGULAR_EXPRESSION = /^\^|[^\\]\$$|\\\.|\\s[+*]|\.\+|\(\w+\|[\w|]+\)/i;
// To a program that takes files, `.*` means the hidden ones.
const ANY_CHARACTERS = /^(?!(?:rm|cat|ls|cp|mv|chmod|git add) ).* \.\*|\w\.\*[\w-]/;
const COMMENT = /^(?:#|\/\/ )/;
const SYSTEM_FOLDER = /^\/(etc|home|Users|root|var|tmp|usr|opt|proc|private|mnt)\//;
const NEEDS_ARGUMENTS = /^(?:curl|wget|rm|sudo|ssh|scp|nc|dd|chmod|chown|git push)(?: -[\w-]+)*$/;

const MAX_DEAD_RULES = 200;
const MAX_COMPARED = 1_000;

export function rulesIn(permissions: Setting, site: Site): Fact[] {
  const rules = (["deny", "ask", "allow"] as const).flatMap((effect) =>
    permissions
      .get(effect)
      .items.filter(({ text }) => !COMMENT.test(text))
      .map((setting) => {
        const dead =
          whyMalformed(setting.text) ??
          (effect === "allow" ? whyTooWide(setting.text) : whyUnmatched(setting.text, site));
        return { effect, setting, dead, entry: permission(effect, ruleOf(setting.text), setting.line, setting.text) };
      }),
  );
  const inForce = rules.filter(({ dead }) => !dead || dead.why === "exact").map(({ entry }) => entry);
  // People often list a rule in two spellings. A path that may not be read may not be edited either.
  const isCoveredAnyway = (effect: string, meant: string) =>
    [meant, meant.replace(/^Edit/, "Read")].some((text) =>
      inForce
        .slice(0, MAX_COMPARED)
        .some((other) => [effect, "deny"].includes(other.effect) && other.rule && covers(other.rule, ruleOf(text))),
    );
  const flaws = rules
    .flatMap(({ dead, ...rule }) => (dead ? { ...rule, ...dead } : []))
    .slice(0, MAX_DEAD_RULES)
    .filter(({ effect, meant }) => !meant.length || !meant.every((text) => isCoveredAnyway(effect, text)))
    .map(({ effect, setting, why, meant: [expected] }) =>
      setting.flaw({ is: "dead-rule", effect, why, expected }, "entry", setting.text || setting.canonical),
    );
  return [...inForce, ...flaws];
}

/** Why a rule matches nothing, and the rules that its author probably meant. */
type Dead = { why: DeadRule; meant: string[] } | undefined;

function whyMalformed(written: string): Dead {
  const [, name = "", space = "", inside] = /^([^\s(]*)(\s*)(?:\((.*))?$/s.exec(written.trim()) ?? [];
  const pattern = inside?.replace(/\)$/, "");
  const withTool = (tool: string) => [pattern === undefined ? tool : `${tool}(${pattern})`];
  if (!/^[\w*-]+$/.test(name) && !name.startsWith("mcp__")) {
    return { why: "malformed", meant: name && !inside ? [`Read(${name})`] : [] };
  }
  if (space || (inside !== undefined && !inside.endsWith(")"))) return { why: "malformed", meant: withTool(name) };
  if (pattern === "") return { why: "malformed", meant: [name] };
  const tool = name === "Shell" ? "Bash" : TOOLS.find((known) => known.toLowerCase() === name.toLowerCase());
  if (tool && tool !== name) return { why: "unknown-tool", meant: withTool(tool) };
  if (/^[a-z]+$/.test(name)) return { why: "unknown-tool", meant: [] };
  if (name !== "WebFetch" || !pattern || /^(?:domain:|\*$)/.test(pattern)) return undefined;
  return { why: "malformed", meant: [`WebFetch(domain:${pattern.replace(/^\w+:\/\//, "").split("/")[0]})`] };
}

function whyTooWide(written: string): Dead {
  return /^(?:mcp__)?\*$/.test(written) ? { why: "unknown-tool", meant: [] } : undefined;
}

function whyUnmatched(written: string, { snapshot, folder }: Site): Dead {
  const [, tool = "", pattern = ""] = /^(\w+)\((.+)\)$/s.exec(written.trim()) ?? [];
  const dead = (why: DeadRule, ...patterns: string[]) => ({ why, meant: patterns.map((one) => `${tool}(${one})`) });
  if (tool === "Bash") {
    if (pattern.includes(":* ")) return dead("literal", pattern.replace(":* ", " * "));
    if (pattern.endsWith(":*") && /[^/ ]\*|\* /.test(pattern.slice(0, -2))) {
      return dead("literal", pattern.replace(/\*?:\*$/, "*"));
    }
    if (REGULAR_EXPRESSION.test(pattern) || ANY_CHARACTERS.test(pattern)) return dead("literal");
    return NEEDS_ARGUMENTS.test(pattern) ? dead("exact", `${pattern} *`) : undefined;
  }
  if (pattern === "*") return undefined;
  if (/^(?:Write|MultiEdit|NotebookEdit)$/.test(tool)) return { why: "wrong-tool", meant: [`Edit(${pattern})`] };
  if (tool !== "Read" && tool !== "Edit") return undefined;
  if (/^(["']).*\1$/.test(pattern)) return dead("literal", pattern.slice(1, -1));
  if (/\{[^{},]*,/.test(pattern)) return dead("literal", ...expandBraces(pattern));
  if (pattern.includes(", ")) return dead("literal", ...pattern.split(", "));
  if (REGULAR_EXPRESSION.test(pattern)) return dead("literal");
  const [, top] = SYSTEM_FOLDER.exec(pattern) ?? [];
  // A repository may well have a tmp or private folder that is not committed.
  const isOwn = !top || /^(?:tmp|private|var)$/.test(top) || snapshot.has(joinPath(folder, top));
  return isOwn ? undefined : dead("absolute", `/${pattern}`);
}
