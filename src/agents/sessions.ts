import type { Agent, LoadedFile, Loadout, Survey } from "./agent.js";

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

/** A loadout's files, with those that it shares with the folders above. */
export function allFilesOf({ files, inherited = [] }: Loadout): LoadedFile[] {
  return [...inherited.flatMap(allFilesOf), ...files];
}

/** The agents that get a context file's text with every request. */
export function alwaysLoadedBy(file: {
  loads: readonly { agent: string; startedIn: string; file: LoadedFile }[];
}): string[] {
  return file.loads.filter((way) => way.startedIn === "" && way.file.load === "always").map(({ agent }) => agent);
}
