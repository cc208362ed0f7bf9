// What an agent was meant to get and does not. Agents record these facts; checks decide which of them matter.
import type { TextBlob } from "../snapshot/text-blob.js";
import type { Load, LoadedFile } from "./agent.js";
import type { ImportSyntax } from "./source.js";

/** How a fact about an agent is known: seen in its requests, read in its code or its manual, or reported by others. */
export type Evidence = "observed" | "code" | "documented" | "second-hand";

export interface Import {
  from: string;
  line: number;
  /** The path as the agent reads it, without the mark that makes it an import. */
  written: string;
  /** The folder that `written` is relative to. */
  base: string;
  /** Where it leads, with symlinks resolved. */
  target: string;
  /** Absent for a path in a setting. */
  syntax?: Pick<ImportSyntax, "mark" | "hops" | "evidence" | "endsAtSpace">;
  /**
   * unsupported: the agent does not import this type of file. unapproved: it lies outside the launch folder.
   * overlooked: the file exists, and the agent sees no import in the words that name it.
   * unknown: it leads into a submodule or a home folder, or a setting excludes it.
   */
  status:
    | "loaded"
    | "absent"
    | "folder"
    | "outside"
    | "loop"
    | "too-deep"
    | "unsupported"
    | "unapproved"
    | "overlooked"
    | "unknown";
}

/** A file in the right place that the agent passes over. `path` is as found, so it may be a symlink. */
export type Omission = { path: string; kind: LoadedFile["kind"] } & (
  | { why: "shadowed"; by: string }
  | { why: "same-name"; by: string }
  | { why: "excluded" }
  | { why: "broken-link"; target: string; status: "absent" | "outside" | "loop" }
);

/** Front matter that an agent rejects, or reads otherwise than its author meant. */
export interface Misreading {
  path: string;
  blob: TextBlob;
  kind: LoadedFile["kind"];
  line: number;
  problem:
    | { is: "absent" | "invalid" | "loose" | "unclosed" | "displaced" | "byte-order-mark" | "ended-early" }
    | { is: "missing-key"; key: string }
    | { is: "wrong-key"; key: string; expected: string }
    | { is: "bad-value"; key: string; expected: string; replacement?: string };
  /**
   * What the agent does with the file. undescribed: it lists the file without the intended description.
   * unheeded: the line has no effect.
   */
  outcome: Load | "dropped" | "undescribed" | "unheeded";
}

export interface Limit {
  size: number;
  unit: "bytes" | "characters";
  /** file: each file has its own. together: the files share it, in load order. */
  of: "file" | "together" | "description" | "listing";
  evidence: Evidence;
  /** A file past it is left out whole. */
  drops?: boolean;
  /** Of a file past it, only this much arrives. */
  preview?: number;
  /** It binds only in this case, so the text counts as loaded. */
  onlyWith?: string;
  /** The setting that raises it. */
  setting?: string;
}

/** Text that a size limit takes from one file. */
export interface Cut {
  path: string;
  blob: TextBlob;
  load: Load;
  /** The first line lost. */
  line: number;
  limit: Limit;
  /** In the limit's unit: how much counts against it up to the end of this file, and how much of this file is lost. */
  used: number;
  lost: number;
  /** Nothing of the file arrives. */
  isWhole: boolean;
}
