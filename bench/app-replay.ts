// Sends recorded changes through the App, and holds what it posts against the library's review of the same commits.
// FOLDER/cases.json is [{ repo, dir, id, kind, base, head }], where `dir` is a git repository with both refs.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual, parseArgs } from "node:util";
import { buildIfStale } from "../demo/build.js";
import { type LocalChange, openLocalChange } from "../demo/local-change.js";
import { type Send, withApp } from "../demo/stage.js";
import { type LocalGitHub, startLocalGitHub } from "../dev/local-github/index.js";
import { gitTree, review } from "../src/index.js";
import { headline } from "../src/report/headline.js";
import { markdownReport } from "../src/report/markdown.js";
import { groupBy } from "../src/text/group.js";
import { quantile } from "./speed/timing.js";

const USAGE = `Usage: tsx bench/app-replay.ts FOLDER [part of a repository's name or of a kind] [--cold]
Each change gets its own installation, and an App that has not seen its repository. Only a file that another repository
has too can then be cached. --cold rules that out with a new App for each change, and takes several times as long.`;

interface Case extends LocalChange {
  repo: string;
  id: string;
  kind: string;
}

type Result = Awaited<ReturnType<typeof replay>>;

async function libraryReview({ dir, base, head }: Case) {
  const mergeBase = spawnSync("git", ["-C", dir, "merge-base", base, head], { encoding: "utf8" }).stdout.trim();
  const options = mergeBase ? { mergeBase: await gitTree(dir, mergeBase) } : {};
  return review(await gitTree(dir, base), await gitTree(dir, head), options);
}

async function replay(change: Case, github: LocalGitHub, send: Send) {
  const pull = await openLocalChange(github, `owner-${change.id}/repository`, change);
  const requests = await send(pull.event("opened"));
  const expected = await libraryReview(change);
  const { checkRun: run, repository, headSha } = pull;
  const report = markdownReport(expected, {
    headUrl: `${repository.htmlUrl}/blob/${headSha}`,
    baseUrl: `${repository.htmlUrl}/blob/main`,
    withoutHeadline: true,
  });
  const annotations = run?.annotations.map(({ title, path, start_line, message }) => [
    title,
    path,
    start_line,
    message,
  ]);
  const findings = expected.findings.map(({ check, path, line, message }) => [check, path, line, message]);
  return {
    requests,
    conclusion: run?.conclusion,
    agrees:
      run?.conclusion === expected.conclusion &&
      run.output.title === headline(expected) &&
      run.output.summary?.startsWith(report) &&
      isDeepStrictEqual(annotations, findings),
    affectsNoAgent: !findings.length && expected.agents.every(({ files }) => !files.length),
    serious: expected.findings.filter(({ severity }) => severity !== "notice").length,
    summaries: pull.issueComments.length,
    inline: pull.reviewComments.length,
    suggestions: pull.reviewComments.filter(({ body }) => /^`{3,}suggestion$/m.test(body)).length,
  };
}

async function replayOnOneApp(cases: Case[]): Promise<Result[]> {
  const github = await startLocalGitHub();
  const results: Result[] = [];
  await withApp(github, async (send) => {
    for (const change of cases) {
      const result = await replay(change, github, send);
      results.push(result);
      const { conclusion, requests, inline, serious, affectsNoAgent, agrees } = result;
      const remarks = (affectsNoAgent ? ", affects no agent" : "") + (agrees ? "" : ", DIFFERS");
      console.log(
        `${change.repo} ${change.id}: ${conclusion}, ${requests} requests, ${inline} of ${serious} inline${remarks}`,
      );
    }
  }).finally(() => github.stop());
  return results;
}

/** The first change of every repository, then the second of every repository, and so on. */
function inRounds(cases: Case[]): Case[][] {
  const byRepository = groupBy(cases, ({ repo }) => repo);
  return [...groupBy(cases, (change) => byRepository.get(change.repo)?.indexOf(change)).values()];
}

function spread(values: number[]): string {
  const at = (share: number) => quantile(values, share);
  const mean = (values.reduce((sum, value) => sum + value, 0) / values.length).toFixed(2);
  return values.length ? `median ${at(0.5)}, mean ${mean}, 90th percentile ${at(0.9)}, most ${at(1)}` : "none";
}

function summary(results: Result[]): string {
  const count = (key: keyof Result) => results.filter((result) => result[key]).length;
  const quiet = results.filter(({ affectsNoAgent }) => affectsNoAgent);
  return `
${results.length} changes: ${count("conclusion")} concluded, ${count("agrees")} as the library does
Failing checks: ${results.filter(({ conclusion }) => conclusion === "failure").length}. With a summary comment: ${count("summaries")}
API requests: ${spread(results.map(({ requests }) => requests))}
  for the ${quiet.length} that affect no agent: ${spread(quiet.map(({ requests }) => requests))}
Inline comments: ${spread(results.map(({ inline }) => inline))}
  ${count("inline")} changes have any, ${count("suggestions")} with a suggestion`;
}

const { values, positionals } = parseArgs({ options: { cold: { type: "boolean" } }, allowPositionals: true });
const [folder, only = ""] = positionals;
if (!folder) {
  console.error(USAGE);
  process.exit(2);
}
buildIfStale();
const all: Case[] = JSON.parse(readFileSync(join(folder, "cases.json"), "utf8"));
const cases = all.filter(({ repo, kind }) => repo.includes(only) || kind.includes(only));
const results: Result[] = [];
for (const group of values.cold ? cases.map((change) => [change]) : inRounds(cases)) {
  results.push(...(await replayOnOneApp(group)));
}
console.log(summary(results));
process.exitCode = results.length && results.every(({ agrees }) => agrees) ? 0 : 1;
