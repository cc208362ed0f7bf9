import { distance } from "fastest-levenshtein";
import * as z from "zod/mini";
import { commandLine } from "../../text/command-line.js";
import { lazily } from "../../text/lazily.js";
import { programAt, type Surroundings } from "./program-paths.js";
import type { Schema, Setting } from "./setting.js";
import type { Fact, Flaw, Hook } from "./setup.js";

export interface HookDialect {
  events: readonly string[];
  /** Other agents' events, each with the one that works. */
  foreignEvents?: Record<string, string>;
  /** The events that can refuse a call. */
  guards: readonly string[];
  /** Where an event lists its hooks directly. Default: in groups that share a matcher, as in Claude Code. */
  flat?: Schema;
  /** A group, where it differs from Claude Code's. */
  group?: Schema;
  /** The events in which a malformed item costs the whole file. */
  strictEvents?: readonly string[];
  inspect?(hook: Hook, item: Setting): Flaw[];
}

export const GROUP = lazily(() => z.object({ matcher: z.optional(z.string()), hooks: z.array(z.unknown()) }));
const GROUPED_HOOK = lazily(() =>
  z
    .object({
      type: z.enum(["command", "prompt", "agent", "http", "mcp_tool"]),
      command: z.optional(z.string()),
      timeout: z.optional(z.number()),
    })
    .check(
      z.refine(({ type, command }) => type !== "command" || command !== undefined, {
        path: ["command"],
        error: "a string",
      }),
    ),
);

/** The hooks below a key that maps events to lists, of hooks or of groups that share a matcher. */
export function hooksIn(table: Setting, dialect: HookDialect, surroundings: Surroundings): Fact[] {
  return table.members.flatMap((list): Fact[] => {
    const event = list.key;
    const meant = meantEvent(event, dialect);
    if (meant) return list.items.length ? [list.flaw({ is: "unknown-event", expected: meant }, "entry", event)] : [];
    const loses = dialect.strictEvents?.includes(event) ? "file" : "entry";
    const isKnown = dialect.events.includes(event);
    if (isKnown && !Array.isArray(list.value)) return [list.flaw({ is: "bad-value", expected: "a list" }, loses)];
    const flawsOf = (setting: Setting, schema: Schema) => (isKnown ? setting.mismatches(schema, loses) : []);
    return list.items.flatMap((item): Fact[] => {
      const flaws = dialect.flat ? [] : flawsOf(item, dialect.group ?? GROUP);
      if (flaws.length) return flaws.slice(0, 1);
      const about = { event, matcher: item.get("matcher").text, isGuard: dialect.guards.includes(event) };
      return (item.get("hooks").isSet ? item.get("hooks").items : [item]).flatMap((handler): Fact[] => {
        const [flaw] = flawsOf(handler, dialect.flat ?? GROUPED_HOOK);
        const hook = hookOf(handler, about, surroundings);
        return flaw ? [flaw] : [hook, ...(dialect.inspect?.(hook, item) ?? [])];
      });
    });
  });
}

// An event that resembles none that we know may be newer than we are.
function meantEvent(event: string, { events, foreignEvents = {} }: HookDialect): string | undefined {
  if (events.includes(event)) return undefined;
  if (Object.hasOwn(foreignEvents, event)) return foreignEvents[event];
  const letters = event.slice(0, 100).toLowerCase().replace(/[-_]/g, "");
  const typos = letters.length > 8 ? 2 : 1;
  const isNear = (known: string) => distance(letters, known.toLowerCase()) <= typos;
  return events.find((known) => known.toLowerCase() === letters) ?? events.find(isNear);
}

export function hookOf(handler: Setting, about: Pick<Hook, "event" | "matcher" | "isGuard">, at: Surroundings): Hook {
  const keys = ["bash", "command", "linux", "osx", "powershell", "windows", "url", "prompt", "tool"];
  const action = keys.map((key) => handler.get(key)).find(({ text }) => text) ?? handler;
  const args = handler.get("args").strings.map(({ text }) => text);
  const command = args.length ? commandLine([action.text, ...args]) : action.text;
  const isProgram = !["url", "prompt", "tool"].includes(action.key);
  return {
    kind: "hook",
    id: `${about.event} ${command}`,
    value: `${about.matcher} ${handler.canonical}`,
    description: `${about.event}${about.matcher && ` (${about.matcher})`}: ${command}`,
    line: action.line,
    ...about,
    runs: isProgram ? programAt(command, handler, at) : undefined,
  };
}

/** For a hook whose text does not reach the model in the way that it is printed. */
export function unheardOutput({ runs, line }: Hook): Flaw {
  const problem = { is: "unheard-output", expected: "hookSpecificOutput.additionalContext" } as const;
  return { kind: "flaw", line, loses: "entry", name: runs?.command ?? "", problem };
}
