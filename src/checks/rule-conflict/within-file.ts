import type { Repository } from "../../context/repository.js";
import type { RuleFile } from "../../rules/conflicts/conflicts.js";
import { bannedExamplesOf } from "../../rules/literals/examples.js";
import { miscountsOf } from "../../rules/literals/miscounts.js";
import { rivalCountsOf } from "../../rules/literals/totals.js";
import { code, quotePlace } from "../../text/quote.js";
import type { DraftFinding } from "../check.js";
import { changedFilesOf, ruleFilesOf } from "./rule-files.js";
import { quote } from "./wording.js";

/** Where an affected file's own list or example goes against what it says. A list that the `other` side has is skipped. */
export function selfContradictionsIn(side: Repository, other?: Repository): DraftFinding[] {
  const files = ruleFilesOf(side, side.affected);
  return [
    ...(other ? changedFilesOf(side, other) : files).flatMap(miscountFindings),
    ...files.flatMap((file) => [...rivalCountFindings(file), ...exampleFindings(file)]),
  ];
}

function miscountFindings({ path, blob, agents }: RuleFile): DraftFinding[] {
  return miscountsOf(blob).map(({ count, title, entries }) => {
    const last = { path, line: entries.at(-1)?.line ?? title.line };
    return {
      path,
      line: title.line,
      subject: `list: ${count.noun}`,
      agents,
      related: [last],
      explain: () => ({
        what: `${quote(count.written)} introduces a list of ${entries.length}, which ends at ${quotePlace(last)}.`,
        consequence: "An agent cannot tell whether the number or the list is right.",
        fix: "Correct the number, or leave it out.",
      }),
    };
  });
}

function rivalCountFindings({ path, blob, agents }: RuleFile): DraftFinding[] {
  return rivalCountsOf(blob).map(({ total, others: [other, ...more] }) => {
    const related = { path, line: total.line };
    return {
      path,
      line: other.line,
      subject: `count: ${total.noun}`,
      agents,
      related: [related, ...more.map(({ line }) => ({ path, line }))],
      explain: () => ({
        what: `This line speaks of ${quote(other.written)}, but ${quotePlace(related)} gives the total as ${quote(total.written)}.`,
        consequence: "An agent cannot tell which number is right.",
        fix: "Correct one of them, or give the number only once.",
      }),
    };
  });
}

function exampleFindings({ path, blob, agents }: RuleFile): DraftFinding[] {
  return bannedExamplesOf(blob).map(({ ban, command, line }) => {
    const rule = { path, line: ban.statement.line };
    return {
      path,
      line,
      subject: `example: ${ban.span}`,
      agents,
      related: [rule],
      explain: () => ({
        what: `This example runs ${code(command)}, against ${quote(ban.statement.text)} at ${quotePlace(rule)}.`,
        consequence: "An agent that copies the example breaks the rule.",
        fix: "Change the example, or say in the rule when the command is allowed.",
      }),
    };
  });
}
