// Measures the judge's choice of passages, with no model: how often a case's lines reach a question, and at what cost.
// Usage: npm run bench:judge -- CASES.json REPOS [--code], with each git directory at REPOS/owner+name/repo.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { gitTree, review } from "../src/index.js";
import type { Prompt } from "../src/judge/options.js";
import { redact } from "../src/text/secrets.js";
import { median } from "./speed/timing.js";

interface Case {
  id: string;
  repo: string;
  commit: string;
  kind: string;
  places: { path: string; line: number }[];
}

const { positionals, values } = parseArgs({ allowPositionals: true, options: { code: { type: "boolean" } } });
const [file, repos] = positionals;
if (!file || !repos) throw new Error("Usage: npm run bench:judge -- CASES.json REPOS [--code]");

async function questionsOn(directory: string, commit: string): Promise<Prompt[]> {
  const prompts: Prompt[] = [];
  const ask = async (prompt: Prompt) => {
    prompts.push(prompt);
    return { text: '{"findings":[]}' };
  };
  const [base, head] = await Promise.all([gitTree(directory, `${commit}^`), gitTree(directory, commit)]);
  const { judge } = await review(base, head, { judge: { model: "none", ask, always: values.code ? "code" : true } });
  if (judge?.status === "failed") throw new Error(`${commit}: ${judge.problems.join("; ")}`);
  return prompts;
}

/** Under its own path, or word for word in a copy of its file, since a finding cites the copies too. */
function shows({ text }: Prompt, path: string, line: string): boolean {
  const files = text.split(/^=== /m).filter((part) => line.length >= 30 || part.startsWith(`${path} (`));
  return files.some((part) => part.split("\n").some((row) => row.replace(/^\d+\+?\| /, "") === line));
}

const cases: Case[] = JSON.parse(readFileSync(file, "utf8"));
const asked = new Map<string, Prompt[]>();
let reached = 0;
for (const { id, repo, commit, places } of cases) {
  const directory = join(repos, repo.replace("/", "+"), "repo");
  const prompts = asked.get(commit) ?? (await questionsOn(directory, commit));
  asked.set(commit, prompts);
  const lines = places.map(({ path, line }) => {
    const text = execFileSync("git", ["-C", directory, "show", `${commit}:${path}`], { encoding: "utf8" });
    return { path, text: redact(text).split(/\r?\n/)[line - 1] ?? "" };
  });
  // A fault in one line is one that the code causes, so only a question about code can find it.
  const fitting = prompts.filter(({ text }) => /^=== (paths|.* \(\w+ code)/m.test(text) === (lines.length === 1));
  if (!lines.length) continue;
  if (fitting.some((prompt) => lines.every(({ path, text }) => shows(prompt, path, text)))) reached += 1;
  else console.log(`${id}: its lines are in no one question`);
}

const sizes = [...asked.values()].flat().map(({ tokens }) => tokens);
const counts = [...asked.values()].map(({ length }) => length);
const labelled = cases.filter(({ places }) => places.length);
const ordinary = cases.filter(({ kind }) => kind === "ordinary");
if (labelled.length) console.log(`${reached} of ${labelled.length} cases reach a question`);
console.log(
  `${sizes.length} questions on ${asked.size} commits: ${median(counts)} on the median one, ${Math.max(...counts)} at most`,
);
console.log(`tokens in a question: median ${median(sizes)}, largest ${Math.max(0, ...sizes)}`);
if (ordinary.length) {
  const quiet = ordinary.filter(({ commit }) => !asked.get(commit)?.length);
  console.log(`${quiet.length} of ${ordinary.length} ordinary commits ask nothing`);
}
