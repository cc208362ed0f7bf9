import type { Assignment } from "./claim.js";
import type { Clause } from "./clauses.js";
import { namedAssignment } from "./named-assignments.js";
import { bansOtherWays, isOnlyWay } from "./other-ways.js";
import { mentions } from "./phrase-table.js";
import { inOrder, kinTermsIn } from "./restate.js";
import type { Placed } from "./roles.js";
import { jobsOf } from "./topics.js";
import { COMMAND_WORDS, FIRST_STEPS, TASKS } from "./vocabulary/tasks.js";
import { tokensOf, type Word, wordsOf } from "./words.js";

const WITH_ARGUMENTS =
  /^(?!(?:import|from|export|const|type|class|def|use|new|as|async|pragma) )[a-z.][\w./\\-]* [\w./<-]/;
const SCRIPT = /^\.[/\\][\w/.\\-]*\w$|^(?:[\w.]+\/)?(?:bin|scripts?)\/[\w-]+$|\.(?:sh|ps1|bat)$/;

export function isCommand(literal: string): boolean {
  return WITH_ARGUMENTS.test(literal) || SCRIPT.test(literal);
}

/** The command that a clause gives for a known task: "type-check with `tsc`". */
export function taskIn(clause: Clause): Assignment | undefined {
  const [command, ...others] = clause.words.filter((word) => isRun(word, clause));
  // "`make ci` runs the tests" describes a command.
  if (!command || others.length || (command.role === "subject" && !clause.exclusive)) return undefined;
  const purpose = inOrder(clause).filter((word) => word !== command && word.role !== "condition");
  const topic = namesPurpose(purpose) ? [] : topicOf(clause, command);
  const [name, task] = taskNamedBy([...topic, ...purpose]) ?? [];
  // "Start with `git pull`" starts nothing.
  if (!name || !task || mentions(tokensOf(purpose), FIRST_STEPS)) return undefined;
  const about = `${task.needs}, ${task.beside ?? ""}, ${task.about}, ${COMMAND_WORDS}`;
  // "Start Rails with `bin/rails server`".
  const repeated = purpose.filter(
    ({ text, tokens }) => command.text.split(/[ /]/, 2).includes(text) && tokens[0]?.capital,
  );
  const words = [command, ...repeated];
  const claim = namedAssignment(clause, { name, sort: "command", literal: command.text, about, words });
  const narrowing = topic
    .filter(({ term }) => term && !kinTermsIn(about).has(term))
    .map((word) => ({ ...word, role: "label" }));
  return {
    ...claim,
    qualifiers: [...claim.qualifiers, ...narrowing],
    exclusive: isOnlyWay(clause),
    jobs: jobsOf(command.tokens),
  };
}

function isRun({ literal, role, tokens }: Placed, { verb }: Clause): boolean {
  if (!literal || role === "relative" || /^["#]/.test(literal)) return false;
  const isProgram =
    /^[a-z][a-z\d-]+$/.test(literal) && (role === "with" || /^(?:run|call|invoke)/.test(verb?.text ?? ""));
  return isCommand(literal) || (isProgram && (literal.includes("-") || jobsOf(tokens).size > 0));
}

function taskNamedBy(words: readonly Word[]) {
  const tokens = tokensOf(words.filter(({ literal }) => !literal));
  return Object.entries(TASKS).find(
    ([, { needs, beside }]) => mentions(tokens, needs) && (!beside || mentions(tokens, beside)),
  );
}

function namesPurpose(words: readonly Word[]): boolean {
  return words.some(({ term }) => term && !kinTermsIn(COMMAND_WORDS).has(term)) || !!taskNamedBy(words);
}

/** What a command is for where its clause does not say. Only a rule that excludes other ways is worth the guess. */
function topicOf(clause: Clause, command: Word): readonly Word[] {
  const { earlier, titles, block } = clause.statement;
  const isBrief = (words: readonly Word[] = []) => words.length > 0 && words.length <= 5;
  if (earlier.at(-1)?.text === "?" && isBrief(earlier)) return earlier;
  if (block.kind !== "paragraph" || clause.conditional || !(clause.exclusive || bansOtherWays(clause, command.text)))
    return [];
  return (
    [earlier, titles[0]].find((words) => words && isBrief(words) && taskNamedBy(words)) ??
    wordsOf(command.text.split(" ").at(-1) ?? "")
  );
}
