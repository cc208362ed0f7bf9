import type { Agent, Loadout, Survey } from "../../agents/agent.js";
import { listOf } from "../../text/wording.js";
import type { ContextFile, Repository } from "../repository.js";

/** One agent started in one folder. */
export interface Session {
  agent: Agent;
  startedIn: string;
  loadout: Loadout;
}

/** The root first, then parents before their folders. */
export function sessionsOf({ agent, root, folders }: Survey): Session[] {
  return [["", root] as const, ...folders].map(([startedIn, loadout]) => ({ agent, startedIn, loadout }));
}

/** Whether the agent gets the file's text, or its entry in a list, in some way. */
export function isLoadedBy({ id }: Agent, path: string, { files }: Repository): boolean {
  return files.get(path)?.agents.includes(id) ?? false;
}

/** "Codex reads", "Codex and Cursor read". */
export function agentsDo(names: readonly string[], verb: string, singular = `${verb}s`): string {
  return `${listOf(names)} ${names.length === 1 ? singular : verb}`;
}

/** The agents that get this file's text with every request. */
export function alwaysLoadedBy({ loads }: ContextFile): string[] {
  return loads.filter(({ startedIn, file }) => startedIn === "" && file.load === "always").map(({ agent }) => agent);
}
