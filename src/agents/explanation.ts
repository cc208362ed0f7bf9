import { type Arrival, type Load, type LoadedFile, type Loadout, tokensOf } from "./agent.js";
import type { Misreading, Omission } from "./losses.js";

export interface ExplainedFile {
  path: string;
  load: Load;
  /** Of all copies together. */
  tokens: number;
  kind: LoadedFile["kind"];
  /** An imported file hangs below `arrival.from`. */
  arrival: Arrival;
  /** Why it loads, in plain text that quotes paths and globs as they are. */
  reason: string;
  scope: { folder: string; globs: string[] };
  copies: number;
  /** The first line that a size limit takes away. */
  cut?: { line: number };
  /** The limit that kept this review from reading it. Its tokens are then unknown and given as 0. */
  unread?: string;
}

export interface Explanation {
  version: 1;
  /** "" for the root. */
  cwd: string;
  touch?: string;
  agents: {
    id: string;
    name: string;
    /** In load order. */
    files: ExplainedFile[];
    /** Files that lie where the agent looks, or that are imported, and that it does not load. */
    skipped: { path: string; reason: string }[];
  }[];
}

export function explainLoadout(loadout: Loadout): Pick<Explanation["agents"][number], "files" | "skipped"> {
  const { files, omissions, misreadings, cuts, imports } = loadout;
  const skipped = [
    ...omissions.map((omission) => ({ path: omission.path, reason: whyOmitted(omission) })),
    ...misreadings.flatMap(({ path, problem, outcome }) =>
      outcome === "dropped" ? { path, reason: whyDropped(problem) } : [],
    ),
    ...cuts.flatMap(({ path, isWhole }) => (isWhole ? { path, reason: "past a size limit" } : [])),
    ...imports.flatMap(({ target, status, from, line }) => {
      const reason = UNFOLLOWED[status];
      return reason ? { path: target, reason: `imported by ${from}:${line}, but ${reason}` } : [];
    }),
  ];
  const loaded = new Set(files.map(({ path }) => path));
  const unloaded = new Map(skipped.filter(({ path }) => !loaded.has(path)).map((entry) => [entry.path, entry]));
  return { files: files.map(explainFile), skipped: [...unloaded.values()] };
}

const UNFOLLOWED: Record<string, string> = {
  "too-deep": "too many imports deep",
  unsupported: "not a type of file that it imports",
  unapproved: "outside the launch folder, which needs the user's approval",
};

function explainFile(file: LoadedFile): ExplainedFile {
  const { path, load, kind, arrival, scope, copies, cut, blob } = file;
  return {
    path,
    load,
    tokens: tokensOf(file),
    kind,
    arrival,
    reason: [howFound(file), whenLoaded(file)].filter(Boolean).join(", "),
    scope: { folder: scope.folder, globs: [...scope.globs] },
    copies,
    ...(cut && { cut }),
    ...(blob.unread && { unread: blob.unread }),
  };
}

function howFound({ arrival, kind }: LoadedFile): string {
  if (arrival.by === "import") return `imported by ${arrival.from}:${arrival.line}`;
  if (arrival.by === "setting") return `named in ${arrival.from}:${arrival.line}`;
  if (arrival.by === "symlink") return `through the symlink ${arrival.link}`;
  return { instructions: "by its name", rule: "rule", skill: "skill", command: "command", subagent: "sub-agent" }[kind];
}

function whenLoaded({ load, scope: { folder, globs } }: LoadedFile): string {
  if (load === "manual") return "when a person asks for it";
  if (load !== "scoped") return "";
  return ["for", globs.length ? globs.join(", ") : "files", ...(folder ? [`in ${folder}/`] : [])].join(" ");
}

function whyOmitted(omission: Omission): string {
  if (omission.why === "shadowed") return `hidden by ${omission.by}`;
  if (omission.why === "same-name") return `${omission.by} has the same name`;
  return omission.why === "excluded" ? "excluded by a setting" : "a symlink that leads to no file in the repository";
}

function whyDropped(problem: Misreading["problem"]): string {
  if (problem.is === "missing-key") return `no ${problem.key} in its front matter`;
  if (problem.is === "absent") return "no front matter";
  if (problem.is === "displaced") return "its front matter is not at the top";
  return problem.is === "unclosed" ? "its front matter is never closed" : "its front matter is rejected";
}
