import { appendFile } from "node:fs/promises";
import { ExpectedError } from "../expected-error.js";
import { docsUrlFrom, type Links } from "../report/links.js";
import type { TerminalOptions } from "../report/terminal.js";
import { bySeverity } from "../review/grading.js";
import type { Review } from "../review/result.js";
import { EXIT, type Host, packageVersion } from "./host.js";
import type { ReviewOptions } from "./options.js";
import { printJson, printText, terminalOf } from "./output.js";

// GitHub drops a step's summary that has more than 1 MiB.
const SUMMARY_BYTES = 1_000_000;

/** Prints a review in the chosen format and gives the exit status for it. */
export async function printReview(
  host: Host,
  reviewed: Review,
  { format, color, failOn, quiet }: ReviewOptions,
  subject: TerminalOptions & Links,
): Promise<number> {
  const failing = reviewed.findings.filter((finding) => bySeverity(finding, { severity: failOn ?? "error" }) <= 0);
  const fails = failOn && (failing.length > 0 || reviewed.conclusion !== "success");
  const review: Review = fails ? { ...reviewed, conclusion: "failure" } : reviewed;
  const docsUrl = docsUrlFrom(host.env);
  const markdown = async (maxBytes: number) =>
    (await import("../report/markdown.js")).markdownReport(review, { ...subject, docsUrl, maxBytes });
  if (format === "json") printJson(host, review);
  else if (format === "markdown") printText(host, await markdown(Number.POSITIVE_INFINITY));
  else if (format === "sarif") {
    printJson(host, (await import("../report/sarif.js")).sarifReport(review, packageVersion(), { docsUrl }));
  } else if (format === "github") {
    host.stdout.write(`${(await import("../report/workflow.js")).workflowReport(review, subject)}\n`);
    if (host.env.GITHUB_STEP_SUMMARY) await addToSummary(host.env.GITHUB_STEP_SUMMARY, await markdown(SUMMARY_BYTES));
  } else if (format === "gitlab") printJson(host, (await import("../report/gitlab.js")).gitlabReport(review));
  else if (quiet) {
    const { briefReport } = await import("../report/brief.js");
    if (review.conclusion === "failure") printText(host, briefReport({ ...review, findings: failing }).join("\n"));
  } else {
    const { terminalReport } = await import("../report/terminal.js");
    printText(host, terminalReport(review, terminalOf(host, color), subject));
  }
  return review.conclusion === "failure" ? EXIT.failed : EXIT.passed;
}

async function addToSummary(file: string, report: string): Promise<void> {
  await appendFile(file, `${report}\n`).catch((error: NodeJS.ErrnoException) => {
    throw new ExpectedError(`The file that GITHUB_STEP_SUMMARY names cannot be written (${error.code}).`);
  });
}
