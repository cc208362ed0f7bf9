import type { Repository } from "../context/repository.js";
import { pathMatcher, type Setting } from "../policy/policy.js";
import { groupBy } from "../text/group.js";
import { code, someOf } from "../text/quote.js";
import type { ReadPolicy } from "./read-policy.js";
import type { Finding } from "./result.js";

/** Notes that name the settings which shaped this result, and the file that each comes from. */
export function decidingSettings(inForce: ReadPolicy, findings: readonly Finding[], head: Repository): string[] {
  const { settings, overruled, path, extendsNothing } = inForce;
  if (!findings.length && !head.affected.length) return [];
  const deciding = [...settings].filter(([, setting]) => decides(setting, findings, head));
  const notes = [...groupBy(deciding, ([, { owner }]) => owner ?? path)].map(([file, group]) => {
    const shown = group.map(([key, { value }]) => `${key}: ${Array.isArray(value) ? value.join(", ") : value}`);
    return `From ${code(file)}: ${someOf(shown)}.`;
  });
  const locked = someOf([...overruled.keys()]);
  if (locked) notes.push(`The owner's locks overrule ${locked} in ${code(path)}.`);
  if (extendsNothing) notes.push(`${code(path)} extends the owner's policy, which this review does not have.`);
  return notes;
}

function decides({ path: [key, ...rest], value }: Setting, findings: readonly Finding[], head: Repository): boolean {
  const of = (id?: string) => findings.filter(({ check }) => check === id);
  switch (key) {
    case "mode":
      return findings.some(({ severity }) => severity === "error");
    case "checks":
      return value === "off" || of(rest[0]).length > 0;
    case "budget":
      return of("token-budget").some(({ agents, message }) => {
        const [part, name = ""] = rest;
        return part === "agents" ? agents.includes(name) : part !== "paths" || message.includes(code(name));
      });
    case "ignore": {
      const isIgnored = pathMatcher(head.policy.ignore);
      return head.affected.some(({ path }) => isIgnored(path));
    }
    default:
      return key === "agents" && value === false;
  }
}
