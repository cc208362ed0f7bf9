import type { JudgeAccount } from "../judge/options.js";
import { code } from "../text/quote.js";
import { listOfFirst, plural } from "../text/wording.js";

const MOST_NAMED = 3;

/** Whether the judge ran, what it read and left out, and what that cost: one line of Markdown. */
export function judgeLine(account: JudgeAccount): string {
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
