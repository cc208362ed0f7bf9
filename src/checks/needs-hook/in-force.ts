import { type Demand, QUICK_TOOL } from "../../rules/demands.js";
import { SOME_FORMATTER } from "../../rules/plain-words.js";
import { jsonOf } from "../../snapshot/settings-file.js";
import type { Snapshot } from "../../snapshot/snapshot.js";
import { perBlob } from "../../snapshot/text-blob.js";
import { globMatcher } from "../../text/glob.js";
import type { Enforcer } from "./enforcers.js";

interface Settings {
  /** Deny and ask rules, such as `Bash(git push *)`. */
  limits: { tool: string; pattern: string }[];
  /** Every string in the hooks that run before a tool, and in those that run after an edit or a turn. */
  before: string[];
  after: string[];
}

/** Whether a setting of one of these agents carries out the demand, or runs a script that may. */
export function isInForce(demand: Demand, enforcers: readonly Enforcer[], snapshot: Snapshot): boolean {
  return enforcers
    .flatMap(({ path, alsoReads = [] }) => [path, ...alsoReads])
    .flatMap((path) => (snapshot.isFolder(path) ? snapshot.filesUnder(path) : path))
    .flatMap((path) => snapshot.read(path) ?? [])
    .some((blob) => carriesOut(settingsOf(blob), demand));
}

const SCRIPT = /\.(?:sh|py|[cm]?[jt]s|rb|ps1)\b|hooks\//;
const RUNNER = /^(?:npx|npm|pnpm|yarn|bunx?|uvx?|run|exec|make|just|cargo|bundle|-.*|\.)$/;

function carriesOut({ limits, before, after }: Settings, { kind, target }: Demand): boolean {
  if (kind === "run-after-edit") {
    const tool = target.split(" ").find((word) => !RUNNER.test(word)) ?? target;
    const names = (text: string) => (tool === SOME_FORMATTER ? QUICK_TOOL.test(text) : text.includes(tool));
    return after.some((text) => names(text) || SCRIPT.test(text) || /\b(?:fmt|format|lint)\b/.test(text));
  }
  const bare = (path: string) => path.replace(/^(?:\.?\/|\*\*\/)|\/\*{0,2}$/g, "");
  const isCommand = kind === "never-run" || kind === "ask-to-run";
  const name = isCommand ? target : bare(target);
  if (before.some((text) => text.includes(name) || SCRIPT.test(text))) return true;
  const tools = isCommand ? ["Bash"] : kind === "never-read" ? ["Read"] : ["Edit", "Write", "Read"];
  return limits.some(({ tool, pattern }) => {
    if (!tools.includes(tool)) return false;
    if (isCommand) {
      const parts = pattern.split(/:?\*/).map((part) => part.trim());
      return (
        pattern.startsWith(target) ||
        (target.startsWith(parts[0] ?? "") && parts.every((part) => target.includes(part)))
      );
    }
    const glob = bare(pattern);
    return !glob || glob.startsWith(name) || globMatcher([`**/${glob}`], "gitignore")(name);
  });
}

const PREFIX_RULE = /prefix_rule\(([^()]{0,2000})/g;

const settingsOf = perBlob((blob): Settings => {
  const settings = entriesOf(jsonOf(blob));
  const under = (section: string, keys: RegExp) =>
    settings
      .flatMap(([key, value]) => (key === section ? entriesOf(value) : []))
      .flatMap(([key, value]) => (keys.test(key) ? stringsIn(value) : []));
  const rules = under("permissions", /^(?:deny|ask)$/).map((rule) => {
    const [tool = "", pattern = ""] = rule.replace(/\)$/, "").split(/\((.*)/s);
    return { tool, pattern };
  });
  const prefixRules = [...blob.text.matchAll(PREFIX_RULE)]
    .filter(([rule]) => /forbidden|prompt/.test(rule))
    .map(([rule]) => ({ tool: "Bash", pattern: (/\[([^[\]]*)/.exec(rule)?.[1]?.match(/[^\s"',]+/g) ?? []).join(" ") }));
  return {
    limits: [...rules, ...prefixRules],
    before: under("hooks", /^(?:PreToolUse|BeforeTool|beforeShellExecution|beforeReadFile)$/i),
    after: under("hooks", /^(?:PostToolUse|AfterTool|afterFileEdit|Stop|AfterAgent)$/i),
  };
});

function entriesOf(value: unknown): [string, unknown][] {
  return typeof value === "object" && value !== null ? Object.entries(value) : [];
}

function stringsIn(value: unknown): string[] {
  return typeof value === "string" ? [value] : entriesOf(value).flatMap(([, inner]) => stringsIn(inner));
}
