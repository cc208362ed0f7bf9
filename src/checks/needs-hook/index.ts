import { holdsRules } from "../../agents/agent.js";
import { alwaysLoadedBy } from "../../agents/sessions.js";
import { setupFilesOf } from "../../agents/setup/index.js";
import type { ContextFile } from "../../context/repository.js";
import { type Demand, demandsOf } from "../../rules/demands.js";
import { SOME_FORMATTER } from "../../rules/plain-words.js";
import type { Snapshot } from "../../snapshot/snapshot.js";
import { textOfLines } from "../../text/lines.js";
import { code } from "../../text/quote.js";
import { formatNumber, listOf, plural } from "../../text/wording.js";
import { adviseOn, type Topic } from "../advice.js";
import type { Check } from "../check.js";
import { ENFORCERS, type Enforcer } from "./enforcers.js";
import { isInForce } from "./in-force.js";

const MOST_SHOWN = 10;

const ASKED: Record<Demand["kind"], (target: string) => string> = {
  "never-run": (command) => `never to run ${command}`,
  "ask-to-run": (command) => `not to run ${command} unasked`,
  "never-edit": (path) => `never to edit ${path}`,
  "never-read": (path) => `never to read ${path}`,
  "run-after-edit": (command) => `to run ${command} after every edit`,
};

const enforceableRules: Topic<Demand & { enforcer: Enforcer; pattern: string }> = {
  subject: "enforceable rules",
  least: 1,
  agentsOf: (file) => enforcersOf(file).map(({ agent }) => agent),
  piecesOf(file, repository) {
    const { snapshot } = repository;
    const enforcers = enforcersOf(file);
    const settings = () =>
      setupFilesOf(repository).flatMap(({ agent, entries }) => (file.agents.includes(agent.id) ? entries : []));
    // A setting holds in the whole repository, which a ban in a scoped file does not.
    const isGlobal = alwaysLoadedBy(file).length > 0;
    return demandsOf(file.blob).flatMap((demand) => {
      const enforcer = enforcers.find(({ kinds }) => kinds.includes(demand.kind));
      if (!enforcer || (!isGlobal && demand.kind !== "run-after-edit")) return [];
      const isAboutPath = demand.kind === "never-edit" || demand.kind === "never-read";
      const pattern = isAboutPath ? patternFor(demand.target, snapshot) : demand.target;
      return pattern && !isInForce(demand, settings()) ? { ...demand, enforcer, pattern } : [];
    });
  },
  explain({ pieces, file: { blob }, repository: { surveys } }) {
    const [{ kind, target, enforcer }] = pieces;
    const fitting = pieces.filter((piece) => piece.enforcer === enforcer);
    const distinct = new Map(fitting.map((piece) => [piece.kind + piece.target, piece]));
    const shown = [...distinct.values()].slice(0, MOST_SHOWN);
    const name = listOf(surveys.filter(({ agent }) => agent.id === enforcer.agent).map(({ agent }) => agent.name));
    const others =
      shown.length > 1 ? `, and has ${plural(shown.length - 1, "more rule")} that a setting can enforce` : "";
    return {
      what: `This file asks the agent ${ASKED[kind](target === SOME_FORMATTER ? "the formatter" : code(target))}${others}.`,
      consequence: `As prose (${formatNumber(blob.tokens(textOfLines(shown, blob.lines)))} tokens) that is left to the model; ${name} applies a setting every time.`,
      fix: `Add this to ${code(enforcer.path)}:`,
      snippet: enforcer.setting(shown.map((demand) => ({ ...demand, target: demand.pattern }))),
    };
  },
};

export const needsHook: Check = { id: "needs-hook", severity: "notice", ...adviseOn(enforceableRules) };

function enforcersOf({ kind, agents }: ContextFile): Enforcer[] {
  return holdsRules({ kind }) ? ENFORCERS.filter(({ agent }) => agents.includes(agent)) : [];
}

/** The path as a .gitignore pattern, or undefined when nothing shows that it is a path. */
function patternFor(written: string, snapshot: Snapshot): string | undefined {
  const path = written.replace(/^\.?\/|\/\*{0,2}$/g, "");
  if (snapshot.isFolder(path)) return path ? `/${path}/**` : undefined;
  if (snapshot.has(path)) return `/${path}`;
  if (written.endsWith("/")) return `**/${path}/**`;
  return /^\.env|\*/.test(path) || snapshot.named(path).length ? path : undefined;
}
