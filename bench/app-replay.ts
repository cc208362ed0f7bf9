// Sends recorded changes through the App, and holds what it posts against the library's review of the same commits.
// Usage: tsx bench/app-replay.ts FOLDER [part of a repository's name]
// FOLDER/cases.json is [{ repo, dir, id, kind, base, head }], where `dir` is a git repository with both refs.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { buildIfStale } from "../demo/build.js";
import { type LocalChange, openLocalChange } from "../demo/local-change.js";
import { withApp } from "../demo/stage.js";
import { gitTree, review } from "../src/index.js";
import { headline } from "../src/report/headline.js";
import { markdownReport } from "../src/report/markdown.js";
import { startLocalGitHub } from "../test/local-github/index.js";

interface Case extends LocalChange {
  repo: string;
  id: string;
  kind: string;
}

// A new App for each change, so that no cache or token lowers a count.
async function replay(change: Case) {
  const github = await startLocalGitHub();
  try {
    const pull = await openLocalChange(github, change.repo, change);
    const requests = await withApp(github, (send) => send(pull.event("opened")));
    const expected = await review(await gitTree(change.dir, change.base), await gitTree(change.dir, change.head));
    const { checkRun, repository, headSha } = pull;
    const report = markdownReport(expected, {
      headUrl: `${repository.htmlUrl}/blob/${headSha}`,
      withoutHeadline: true,
    });
    const annotations = checkRun?.annotations.map(({ title, path, start_line, message }) => [
      title,
      path,
      start_line,
      message,
    ]);
    const findings = expected.findings.map(({ check, path, line, message }) => [check, path, line, message]);
    return {
      ...change,
      requests,
      conclusion: checkRun?.conclusion,
      agrees:
        checkRun?.conclusion === expected.conclusion &&
        checkRun.output.title === headline(expected) &&
        checkRun.output.summary?.startsWith(report) &&
        isDeepStrictEqual(annotations, findings),
      affectsNoAgent: !findings.length && expected.agents.every(({ files }) => !files.length),
      summaries: pull.issueComments.length,
      inline: pull.reviewComments.length,
      suggestions: pull.reviewComments.filter(({ body }) => /^`{3,}suggestion$/m.test(body)).length,
    };
  } finally {
    await github.stop();
  }
}

function spread(values: number[]): string {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (share: number) => sorted[Math.floor(share * (sorted.length - 1))];
  const mean = (values.reduce((sum, value) => sum + value, 0) / values.length).toFixed(2);
  return values.length ? `median ${at(0.5)}, mean ${mean}, 90th percentile ${at(0.9)}, most ${at(1)}` : "none";
}

const [folder, only = ""] = process.argv.slice(2);
if (!folder) {
  console.error("Usage: tsx bench/app-replay.ts FOLDER [part of a repository's name]");
  process.exit(2);
}
buildIfStale();
const cases: Case[] = JSON.parse(readFileSync(join(folder, "cases.json"), "utf8"));
const results: Awaited<ReturnType<typeof replay>>[] = [];
for (const change of cases.filter(({ repo }) => repo.includes(only))) {
  const result = await replay(change);
  results.push(result);
  const { repo, id, kind, conclusion, requests, inline, agrees } = result;
  console.log(
    `${repo} ${id} ${kind}: ${conclusion}, ${requests} requests, ${inline} inline${agrees ? "" : ", DIFFERS"}`,
  );
}

const count = (test: (result: (typeof results)[number]) => unknown) => results.filter(test).length;
const quiet = results.filter(({ affectsNoAgent }) => affectsNoAgent);
console.log(`
${results.length} changes: ${count((each) => each.conclusion)} concluded, ${count((each) => each.agrees)} as the library does
Failing checks: ${count((each) => each.conclusion === "failure")}. With a summary comment: ${count((each) => each.summaries)}
API requests: ${spread(results.map(({ requests }) => requests))}
  for the ${quiet.length} that affect no agent: ${spread(quiet.map(({ requests }) => requests))}
Inline comments: ${spread(results.map(({ inline }) => inline))}
  ${count((each) => each.inline)} changes have any, ${count((each) => each.suggestions)} with a suggestion`);
process.exitCode = results.length && results.every(({ agrees }) => agrees) ? 0 : 1;
