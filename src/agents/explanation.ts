import type { Arrival, Load } from "./agent.js";

export interface ExplainedFile {
  path: string;
  load: Load;
  tokens: number;
  arrival: Arrival;
}

export interface Explanation {
  version: 1;
  /** Each agent's files are in load order. */
  agents: { id: string; name: string; files: ExplainedFile[] }[];
}
