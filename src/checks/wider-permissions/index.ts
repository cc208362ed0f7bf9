import { type AgentSetupFile, setupFilesOf } from "../../agents/setup/index.js";
import type { Opening, SetupEntry } from "../../agents/setup/setup.js";
import type { Repository } from "../../context/repository.js";
import { code, someOf } from "../../text/quote.js";
import { agentsDo, listOf } from "../../text/wording.js";
import type { Check, DraftFinding, Wording } from "../check.js";
import { type SetupProblem, setupFindings, setupFindingsInChange } from "../setup-findings.js";
import { type Download, downloadsOf } from "./downloads.js";
import { isCovered, liftedLimits } from "./limits.js";

interface Widening extends SetupProblem {
  problem: "allowance" | "switch" | Download["is"];
  entry: SetupEntry;
  /** What to quote. */
  text: string;
}

const MAY: Record<Opening, string> = {
  everything: "use every tool without asking",
  unasked: "run commands without ever asking",
  shell: "run any shell command without asking",
  "any-code": "run any code without asking",
  edits: "edit any file without asking",
  web: "reach any host without asking",
  disk: "work on files far outside the repository",
  "no-sandbox": "run commands outside a sandbox",
  "no-hooks": "work with every hook switched off",
  "any-server": "start any server that a later commit adds, without asking",
  "server-tools": "call any of the server's tools without asking",
};

export const widerPermissions: Check = {
  id: "wider-permissions",
  severity: "warning",
  inCommit: (repository) => setupFindings(wideningsIn(repository), draft),
  inChange(change) {
    const old = setupFilesOf(change.base);
    const before = wideningsIn(change.base);
    const known = new Set(before.map(({ path, id }) => `${path}\0${id}`));
    // What only moves to another file, or is respelt or narrowed, widens nothing.
    const isKept = (one: Widening, file: AgentSetupFile) =>
      known.has(`${change.basePathOf(one.path)}\0${one.id}`) || !isCovered(one.entry, file, old);
    const sides = setupFindingsInChange({ before, after: wideningsIn(change.head, isKept) }, change, draft);
    return { ...sides, after: [...liftedLimits(change), ...sides.after] };
  },
};

function wideningsIn(repository: Repository, keep?: (one: Widening, file: AgentSetupFile) => boolean): Widening[] {
  return setupFilesOf(repository).flatMap((file) => {
    // A rejected file takes effect as soon as someone mends it, which is the smaller change and gets less attention.
    const all = [...file.entries, ...file.lost].flatMap((entry): Widening[] => {
      const common = { entry, path: file.path, line: entry.line, agent: file.agent.id };
      const program = "runs" in entry ? entry.runs : undefined;
      const downloads = (program ? downloadsOf(program, repository.snapshot) : []).map(
        ({ is, source }): Widening => ({ ...common, problem: is, id: source, text: source }),
      );
      if (!entry.opens) return downloads;
      const problem = entry.kind === "permission" && entry.rule ? "allowance" : "switch";
      const text = entry.kind === "server" ? entry.name : entry.description.replace(/^allow /, "");
      return [{ ...common, problem, id: `${entry.id} ${entry.opens}`, text }, ...downloads];
    });
    return all.filter((one) => keep?.(one, file) ?? true);
  });
}

function draft(group: [Widening, ...Widening[]]): Pick<DraftFinding, "explain"> {
  return { explain: (agents) => wordingOf(group, agents) };
}

function wordingOf(group: [Widening, ...Widening[]], agents: readonly string[]): Wording {
  const [{ problem, entry }] = group;
  const texts = someOf(group.map(({ text }) => text));
  const one = entry.kind === "hook" ? `The ${code(entry.event)} hook runs` : `The server ${code(entry.id)} runs`;
  const runs = new Set(group.map((other) => other.entry.id)).size > 1 ? "Several entries run" : one;
  const openings = Object.entries(MAY).filter(([opening]) => group.some(({ entry }) => entry.opens === opening));
  const may = `${listOf(agents)} may ${listOf(openings.map(([, words]) => words))}, for everyone who works here.`;
  switch (problem) {
    case "allowance":
      return {
        what: `The settings allow ${texts}.`,
        consequence: may,
        fix: "Allow only the commands, paths and hosts that the work needs.",
      };
    case "switch":
      return {
        what: `The settings ${entry.kind === "server" ? "trust the server" : "set"} ${texts}.`,
        consequence: may,
        fix: "Leave that choice to each developer's personal settings.",
      };
    case "address":
      return {
        what: `${runs} code that it downloads from ${texts}.`,
        consequence: `${agentsDo(agents, "run")} whatever is served there on each developer's machine, unreviewed.`,
        fix: "Commit the script, and run that copy.",
      };
    case "package":
      return {
        what: `${runs} ${texts} with no fixed version.`,
        consequence: `${agentsDo(agents, "download")} the newest release to run on each developer's machine, unreviewed.`,
        fix: "Name an exact version or commit, or make it a dependency of the project.",
      };
  }
}
