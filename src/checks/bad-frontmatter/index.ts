import type { Agent } from "../../agents/agent.js";
import type { Misreading } from "../../agents/losses.js";
import { sessionsOf } from "../../agents/sessions.js";
import { isPointedTo } from "../../context/pointers.js";
import type { Repository } from "../../context/repository.js";
import { frontMatterOf } from "../../markdown/front-matter.js";
import { groupBy } from "../../text/group.js";
import { nameOf } from "../../text/paths.js";
import { code } from "../../text/quote.js";
import { agentsDo } from "../../text/wording.js";
import type { Check, DraftFinding, Wording } from "../check.js";
import { frontMatterEdits } from "./edits.js";

type Seen = Misreading & { agent: Agent };

export const badFrontmatter: Check = {
  id: "bad-frontmatter",
  severity: "warning",
  inCommit(repository) {
    const seen = repository.surveys
      .flatMap(sessionsOf)
      .flatMap(({ agent, loadout }) => loadout.misreadings.map((misreading) => ({ ...misreading, agent })))
      .filter((misreading) => isReported(misreading, repository));
    return [...groupBy(seen, (one) => `${one.path}\0${subjectOf(one)}`).values()].map((group) =>
      findingOf(group, repository),
    );
  },
};

function isReported({ problem, kind, path, blob }: Misreading, repository: Repository): boolean {
  // A TOML file has no front matter, and is broken-setup's.
  if (/^readme\.|\.toml$/i.test(nameOf(path))) return false;
  if (problem.is === "absent") return !isPointedTo(path, repository);
  if (problem.is !== "missing-key") return true;
  const { fields } = frontMatterOf(blob);
  // A skill without a description is skill-trigger's, and a file with neither key is a note among the sub-agents.
  if (kind === "skill") return problem.key !== "description";
  return kind !== "subagent" || fields.has("name") || fields.has("description");
}

function subjectOf({ problem }: Misreading): string {
  return "key" in problem ? `${problem.is} ${problem.key}` : problem.is;
}

function findingOf(group: [Seen, ...Seen[]], { files }: Repository): DraftFinding {
  const [first] = group;
  const agents = [...new Set(group.map(({ agent }) => agent.id))];
  const isShared = files.get(first.path)?.agents.some((id) => !agents.includes(id)) ?? false;
  const outcomes = [...groupBy(group, ({ outcome }) => outcome)].map(([outcome, same]) =>
    consequenceOf(outcome, first.kind, [...new Set(same.map(({ agent }) => agent.name))]),
  );
  return {
    path: first.path,
    line: first.line,
    subject: subjectOf(first),
    agents,
    edits: frontMatterEdits(first, isShared),
    explain: () => ({ ...describe(first), consequence: `${outcomes.join("; ")}.` }),
  };
}

function consequenceOf(outcome: Misreading["outcome"], kind: Misreading["kind"], names: string[]): string {
  const effects: Record<typeof outcome, [verb: string, manner: string]> = {
    dropped: ["ignore", ""],
    undescribed: ["list", kind === "rule" ? " without its description" : " without its description and settings"],
    unheeded: ["read", " as if that line were not there"],
    always: ["load", " in every session"],
    scoped: ["load", " only for matching files"],
    listed: ["load", " only if the model asks for it"],
    manual: ["load", " only when a person asks for it"],
  };
  const [verb, manner] = effects[outcome];
  return `${agentsDo(names, verb)} the ${kind === "subagent" ? "sub-agent" : kind}${manner}`;
}

function describe({ problem, blob, line }: Misreading): Omit<Wording, "consequence"> {
  const text = code(blob.lines[line - 1] ?? "", 60);
  switch (problem.is) {
    case "absent":
      return {
        what: "This rule has no front matter.",
        fix: "Start it with a block between `---` lines that sets `alwaysApply`, `globs` or `description`.",
      };
    case "invalid":
    case "loose":
      return {
        what: `The front matter is not valid YAML at ${text}.`,
        fix: "Put the value in quotes, and indent any further lines of it.",
      };
    case "unclosed":
      return { what: "The front matter is never closed.", fix: "End it with a `---` line." };
    case "displaced":
      return {
        what: `The front matter starts on line ${line}, and counts only on line 1.`,
        fix: "Move it to the top.",
      };
    case "byte-order-mark":
      return { what: "A byte-order mark stands before the front matter.", fix: "Save the file as UTF-8 without one." };
    case "ended-early":
      return { what: `The three dashes in ${text} end the front matter early.`, fix: "Reword the line without them." };
    case "missing-key":
      return { what: `The front matter has no ${code(problem.key)}.`, fix: "Add one." };
    case "wrong-key":
      return { what: `The key ${code(problem.key)} has no effect here.`, fix: `Use ${code(problem.expected)}.` };
    case "bad-value":
      return {
        what: `${code(problem.key)} needs ${problem.expected}.`,
        fix: problem.replacement
          ? `Write ${code(`${problem.key}: ${problem.replacement}`, 100)}.`
          : "Change the value.",
      };
  }
}
