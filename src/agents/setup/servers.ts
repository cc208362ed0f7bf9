import * as z from "zod/mini";
import { commandLine } from "../../text/command-line.js";
import { lazily } from "../../text/lazily.js";
import { programAt, type Surroundings } from "./program-paths.js";
import { optionalKeys, type Schema, type Setting } from "./setting.js";
import type { Fact, Flaw, Server } from "./setup.js";

export interface ServerDialect {
  schema?: Schema;
  /** What a server that misses the schema costs. Default: only itself. */
  loses?: Flaw["loses"];
  /** What this agent makes of a server's options. */
  describe(server: Setting): Pick<Server, "cost" | "opens" | "isRequired">;
}

export const SERVER = lazily(() => optionalKeys({ command: z.string(), args: z.array(z.string()), url: z.string() }));

export const SENDS_SCHEMAS = "sends the schema of each of its tools with every request";

/** The MCP servers below a key that maps names to them. */
export function serversIn(table: Setting, dialect: ServerDialect, surroundings: Surroundings): Fact[] {
  return table.members.flatMap((server): Fact[] => {
    const flaws = server.mismatches(dialect.schema ?? SERVER, dialect.loses ?? "entry");
    if (flaws.length) return flaws.slice(0, 1);
    const words = ["command", "args"].flatMap((key) => server.get(key).strings.map(({ text }) => text));
    const address = server.get("url").text || server.get("httpUrl").text;
    const isOff = server.get("enabled").value === false || server.get("disabled").value === true;
    if (isOff || !(words.length || address)) return [];
    const { key: name, canonical: value, line } = server;
    const runs = words.length ? programAt(commandLine(words), server, surroundings) : undefined;
    const description = `${name}: ${words.join(" ") || address}`;
    return [{ kind: "server", id: name, name, value, description, line, runs, ...dialect.describe(server) }];
  });
}
