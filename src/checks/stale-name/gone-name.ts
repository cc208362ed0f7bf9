import type { Step } from "../../context/steps.js";
import type { FileChange } from "../../tree/tree.js";

/** A name that a step took away. */
export interface GoneName {
  name: string;
  /** definition: the code defined it. term: the code only had it as a field, a key or a string. */
  kind: "definition" | "term" | "dependency" | "module" | "skill" | "subagent" | "command";
  /** The ways in which instructions write it. */
  spellings: string[];
  step: Step;
  /** What happened to the file that had it. */
  change: FileChange;
  /** In that file before the step. */
  line?: number;
  /** Its new name, where that is certain. */
  successor?: string;
}

export function isInCode({ kind }: GoneName): boolean {
  return kind === "definition" || kind === "term";
}
