// How one context file leads an agent to another: by naming it, or by importing it.

import type { Agent } from "../agents/agent.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { perBlob } from "../snapshot/text-blob.js";
import { matchesOf } from "../text/matches.js";
import type { Repository } from "./repository.js";

// The ending comes first, since a search for it skips most of the text.
const DOCUMENT_NAME = /\.(?:md|txt|markdown)(?<=([\p{L}\p{N}_./-]{1,300}))([\p{L}\p{N}_./-]{0,200})/giu;

const namesIn = perBlob(({ text }) =>
  matchesOf(DOCUMENT_NAME, text).map(([, start, rest]) => shortNameOf(`${start}${rest}`.replace(/\.+$/, ""))),
);

/** Whether a context file names this file, which the model then reads on demand as its author intends. */
export function isPointedTo(path: string, { snapshot, files }: Repository): boolean {
  const names = snapshot.memo("pointers", () => new Set([...files.values()].flatMap(({ blob }) => namesIn(blob))));
  return names.has(shortNameOf(path));
}

// A rule that was converted for Cursor often keeps its links to ".md" files.
function shortNameOf(path: string): string {
  const parts = path.replace(/\.mdc$/, ".md").split("/");
  return parts.slice(parts.at(-1) === "SKILL.md" ? -2 : -1).join("/");
}

/** Whether the agent reads `@path` in this file as an import. */
export function followsImportsIn(path: string, agent: Agent, snapshot: Snapshot): boolean {
  return agent
    .sources(snapshot, "")
    .some((source) => `/${path}`.endsWith(`/${source.path}`) && source.imports?.mark === "@");
}

/** The same for the agent in use whose own file it is. */
export function canImport(path: string, { surveys, snapshot }: Repository): boolean {
  return surveys.some(({ agent }) => agent.owns(path) && followsImportsIn(path, agent, snapshot));
}
