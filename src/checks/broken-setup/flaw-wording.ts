import type { DeadRule, Flaw, SetupEntry, SetupFile } from "../../agents/setup/setup.js";
import { groupBy } from "../../text/group.js";
import { code, someOf } from "../../text/quote.js";
import { agentsDo, listOf, plural } from "../../text/wording.js";
import type { Wording } from "../check.js";

const WHY_DEAD: Record<DeadRule, string> = {
  malformed: "a rule has the form `Tool` or `Tool(pattern)`, and a host needs `domain:` before it",
  "unknown-tool": "no tool has exactly that name",
  "wrong-tool": "only `Edit` rules are checked when a file is written",
  literal: "a pattern has `*` as its wildcard, and no quotes, lists, braces or regular expressions",
  absolute: "a path with one leading slash starts at the project's root",
  exact: "without a wildcard, a rule misses the command as soon as it has another argument",
  overridden: "the last rule that matches wins, and a later one allows it",
};

const REMEDY: Partial<Record<DeadRule, string>> = {
  overridden: "Put the wider rule first.",
  literal: "Write one rule for each pattern, with `*` for any text.",
};

export function flawWording(first: Flaw, all: readonly Flaw[], file: SetupFile, agents: readonly string[]): Wording {
  const wording = describe(first, all, file, agents);
  if (first.loses === "entry") return wording;
  const consequence =
    first.loses === "start"
      ? `${agentsDo(agents, "refuse")} to start.`
      : `${agentsDo(agents, "ignore")} the whole file${lossOf(file.lost)}.`;
  return { ...wording, consequence };
}

function lossOf(entries: readonly SetupEntry[]): string {
  const nounOf = (entry: SetupEntry) =>
    entry.kind !== "permission" ? entry.kind : entry.rule ? `${entry.effect} rule` : "permission setting";
  const counts = [...groupBy(entries, nounOf)].map(([noun, same]) => plural(same.length, noun));
  return counts.length ? `, and with it ${listOf(counts)}` : "";
}

function describe({ problem, name }: Flaw, all: readonly Flaw[], file: SetupFile, agents: readonly string[]): Wording {
  const key = name ? code(name, 100) : "The file";
  const they = (verb: string, singular?: string) => agentsDo(agents, verb, singular);
  const dropped = `${they("drop")} this entry.`;
  switch (problem.is) {
    case "syntax":
      return {
        what: problem.cause
          ? `This line has a ${problem.cause}, which is not allowed in this file.`
          : `The file is not valid ${problem.language} from this line on.`,
        consequence: dropped,
        fix: problem.cause ? "Remove it." : "Correct the syntax.",
      };
    case "bad-value":
      return { what: `${key} is not ${problem.expected}.`, consequence: dropped, fix: "Change the value." };
    case "missing-key":
      return { what: `${key} is missing.`, consequence: dropped, fix: `Set it to ${problem.expected}.` };
    case "unknown-key":
      return { what: `${key} is another agent's key.`, consequence: dropped, fix: "Remove it." };
    case "same-name":
      return {
        what: `${code(problem.by)} has the name ${key} too.`,
        consequence: `${they("load")} only that one.`,
        fix: "Rename or remove one of the two.",
      };
    case "relative-pattern":
      return {
        what: `The pattern ${key} is compared with absolute paths, so it matches nothing.`,
        consequence: `${they("load")} the files that it should exclude.`,
        fix: `Write ${code(problem.expected)}.`,
      };
    case "wrong-key":
    case "wrong-place":
      return {
        what: name ? `${key} is not read in this place.` : `A file at ${code(file.path)} is not read.`,
        consequence: `${they("ignore")} all that it holds.`,
        fix: `Move its entries to ${code(problem.expected)}.`,
      };
    case "repeated-key":
      return {
        what: `${key} is set twice.`,
        consequence: `${they("keep")} only this one, and nothing of the first.`,
        fix: "Merge the two.",
      };
    case "unknown-event":
      return {
        what: `There is no hook event ${key}.`,
        consequence: `${they("run")} none of its hooks.`,
        fix: `Use ${code(problem.expected)}.`,
      };
    case "dead-matcher":
      return {
        what: `The matcher ${key} is compared with a tool's name alone, in its exact letter case.`,
        consequence: `${they("skip")} the hook for the calls that it means.`,
        fix: "Name the tools, as in `Edit|Write`, and test their arguments in the hook.",
      };
    case "unheard-output":
      return {
        what: `The hook ${key} prints text for the model in a form that this event does not pass on.`,
        consequence: `In ${listOf(agents)}, the model never sees it.`,
        fix: `Print JSON with the text in ${code(problem.expected)}.`,
      };
    case "unattached":
      return {
        what: `${code(`@${name}`)} is looked for in the project's root, and the file lies in the skill's folder.`,
        consequence: `${they("do", "does")} not attach it to the skill.`,
        fix: `Write ${code(`@${problem.expected}`)}.`,
      };
    case "missing-script":
      return {
        what: `This line runs ${key}, which does not exist${problem.expected ? " in the project's root" : ""}.`,
        consequence: `${they("abort")} the whole skill or command before the model sees it.`,
        fix: problem.expected ? `Write ${code(problem.expected)}.` : "Correct the path, or commit the script.",
      };
    case "unknown-tools":
      return {
        what: `None of this sub-agent's tools, ${key}, exists under that name.`,
        consequence: `${they("list")} the sub-agent, and each launch of it fails.`,
        fix: "Use the tools' exact names, as in `Read, Grep`.",
      };
    case "unknown-name":
      return {
        what: `${code(problem.key)} names ${key}, and nothing in the repository has exactly that name.`,
        consequence: `${they("load")} nothing for it, unless a developer has their own.`,
        fix: problem.expected ? `Write ${code(problem.expected)}.` : "Correct the name, or commit what it stands for.",
      };
    case "missing-path":
      return {
        what: `${code(problem.key)} leads to ${code(problem.target)}, which does not exist.`,
        consequence: `${they("fail")} to load it.`,
        fix: "Correct the path or remove the entry.",
      };
    case "dead-rule": {
      const names = all.map((flaw) => flaw.name);
      const [rules, match] = new Set(names).size > 1 ? ["rules", "match"] : ["rule", "matches"];
      const outcome = problem.effect === "allow" ? `${they("ask")} before doing` : `${they("are", "is")} not kept from`;
      return {
        what: `The ${problem.effect} ${rules} ${someOf(names)} ${match} ${problem.why === "exact" ? "too little" : "nothing"}: ${WHY_DEAD[problem.why]}.`,
        consequence: `${outcome} what the ${rules} should cover.`,
        fix: problem.expected
          ? `Write ${code(problem.expected, 100)}${rules === "rules" ? ", and the others likewise" : ""}.`
          : (REMEDY[problem.why] ?? "Write one rule for each tool and pattern."),
      };
    }
  }
}
