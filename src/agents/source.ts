// The vocabulary in which agents are described.
import type { Snapshot } from "../snapshot/snapshot.js";
import type { TextBlob } from "../snapshot/text-blob.js";
import type { Matcher } from "../text/glob.js";
import type { Load, LoadedFile } from "./agent.js";
import type { Evidence, Limit, Misreading } from "./losses.js";

/**
 * The folders in which an agent looks. root, launch: only that one. chain: from the root down to the launch folder.
 * below: the chain, and on demand the folders below it. anywhere: the chain, and on demand all other folders.
 */
export type Reach = "root" | "launch" | "chain" | "below" | "anywhere";

/** One folder in which an agent started in `cwd` looks. */
export interface Visit {
  snapshot: Snapshot;
  cwd: string;
  folder: string;
  /** The agent looks here only once it touches a file in the folder. */
  onDemand: boolean;
}

export interface FoundFile {
  snapshot: Snapshot;
  /** As found, before symlinks are resolved. */
  path: string;
  blob: TextBlob;
}

/** One way in which a file would load from the launch folder. */
export interface Way extends Pick<LoadedFile, "text" | "body" | "listing" | "honours"> {
  load: Load;
  /** Where only some lines of the file are instructions: the file with all others blank. */
  blob?: TextBlob;
  filter?: { globs: readonly string[]; line: number; matches: Matcher };
  /** A description that is cut at this limit. */
  overflow?: { line: number; limit: Limit; used: number };
}

export interface Reading {
  /** None when the agent drops the file. */
  ways: Way[];
  misread?: Pick<Misreading, "line" | "problem" | "outcome">;
}

export type Read = (file: FoundFile) => Reading;

export interface Mention {
  written: string;
  line: number;
}

export interface ImportSyntax {
  mark: string;
  find(blob: TextBlob): readonly Mention[];
  /** What is written like an import in a way that the agent does not read as one. */
  overlooks?(blob: TextBlob): readonly Mention[];
  hops: number;
  /** How often a file arrives that is imported several times. */
  repeats: "once" | "once-per-root" | "each-time";
  /** What a path is relative to: the importer as it was found, the importer's real place, or the repository. */
  base: "link" | "target" | "root";
  evidence: Evidence;
  accepts?(path: string): boolean;
  /** How an imported file is read. Default: its whole text, with its importer. */
  read?: Read;
  /** Imports load as soon as the importer is found, even if that waits for a matching file. */
  isEager?: boolean;
  /** Only files below the launch folder load without the user's approval. */
  staysInLaunchFolder?: boolean;
  expandsGlobs?: boolean;
  /** A path runs to the next white space, punctuation included. */
  endsAtSpace?: boolean;
}

/** A file or a folder of files that an agent looks for. */
export interface Source {
  kind: LoadedFile["kind"];
  /** Relative to each folder within reach. */
  path: string;
  reach: Reach;
  read: Read;
  /** Makes `path` a folder: the name endings that count, and how many levels below it the files may lie. */
  holds?: { endings: readonly string[]; depth: number; skips?: "linked folders" | "all links" };
  anyCase?: boolean;
  /** Of two files with one name, the last path wins. */
  lastWins?: boolean;
  /** A file in its folder that the agent puts to another use. */
  except?: string;
  imports?: ImportSyntax;
  /** The file that makes the agent pass this one over. */
  hiddenBy?(visit: Visit): string | undefined;
  appliesTo?(visit: Visit): boolean;
  /** The setting that names it. With `expands`, `path` is a file, or else a folder or glob that must match. */
  setting?: { from: string; line: number; expands?: "folders" | "globs" };
  /** What its maker wants in its place. */
  replacedBy?: string;
}

export interface AppliedLimit extends Limit {
  covers(file: LoadedFile): boolean;
}

/** How an agent behaves in one repository, its settings applied. */
export interface Plan {
  /** In load order within one folder. Of two skills with one name, the earlier wins. */
  sources: readonly Source[];
  limits?: readonly AppliedLimit[];
  excludes?: Matcher;
  nearestFirst?: boolean;
  /** Touching a file outside the launch folder brings nothing, not even a rule that matches it. */
  ignoresOutside?: boolean;
  /** A copy of a file that is already loaded is left out. */
  skipsCopies?: boolean;
  /** Sub-agents of one name are all listed. */
  keepsNamesakes?: boolean;
}
