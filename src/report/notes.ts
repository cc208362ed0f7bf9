import type { JudgeAccount } from "../judge/options.js";
import { POLICY_PATHS } from "../policy/policy.js";
import type { Review } from "../review/result.js";
import { code } from "../text/quote.js";
import { listOfFirst, plural } from "../text/wording.js";

const MOST_FILES = 4;
const MOST_NAMED = 3;

export function isPolicy(path: string): boolean {
  return POLICY_PATHS.includes(path);
}

/** All that a reviewer should know besides findings, changes and figures, each one line of Markdown. */
export function notesOf({ notes, otherFiles, judge }: Review): string[] {
  // The policy has a note of its own.
  const others = otherFiles.filter((path) => !isPolicy(path));
  const quoted = others.map((path) => code(path));
  const names = listOfFirst(MOST_FILES, quoted, "more file");
  return [
    ...(names ? [`Agents may also read or run ${names}, which this change touches.`] : []),
    ...notes,
    ...(judge ? [judgeNote(judge)] : []),
  ];
}

/** Whether the judge ran, what it read and left out, and what that cost. */
function judgeNote(account: JudgeAccount): string {
  const { status, model, reads, questions, tokens, excerpts, files, filesLeftOut, problems } = account;
  const judge = model ? `The judge (${code(model)})` : "The judge";
  const why = problems.slice(0, MOST_NAMED).join("; ");
  if (status === "idle") return `${judge} had nothing to ask about, and used no tokens.`;
  if (status === "failed") {
    return `${judge} did not run: ${why}.${tokens ? ` That used ${plural(tokens, "token")}.` : ""} The rest of the review stands.`;
  }
  const named = filesLeftOut.map((path) => code(path));
  const what = reads === "code" ? "instructions and code" : "instructions";
  return [
    questions
      ? `${judge} read ${what} from ${plural(files.length, "file")}, in ${plural(questions, "question")} and ${plural(tokens, "token")}.`
      : `${judge} asked nothing new, and used no tokens.`,
    excerpts.remembered && `It kept its earlier answers on ${plural(excerpts.remembered, "passage")}.`,
    why && `It left out parts of ${listOfFirst(MOST_NAMED, named, "other file")}: ${why}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
