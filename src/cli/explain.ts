import path from "node:path";
import { ExpectedError } from "../expected-error.js";
import { explanationMarkdown, explanationTree } from "../report/explanation.js";
import { type ExplainOptions, explain as explainTree } from "../review/explain.js";
import { resolvePath } from "../text/paths.js";
import { code } from "../text/quote.js";
import { treeAt } from "../tree/git-comparison.js";
import type { GitRepository } from "../tree/git-repository.js";
import type { Host } from "./host.js";
import { type Options, openRepository } from "./options.js";
import { printJson, printText, terminalOf, withProgress } from "./output.js";

export async function explain(
  host: Host,
  ref: string | undefined,
  options: ExplainOptions & Options & { format: "terminal" | "json" | "markdown" },
): Promise<void> {
  const repository = await openRepository(host, options);
  const explanation = await withProgress(host, "Reading the repository", () => explainAt(repository, ref, options));
  if (options.format === "json") printJson(host, explanation);
  else if (options.format === "markdown") printText(host, explanationMarkdown(explanation));
  else printText(host, explanationTree(explanation, terminalOf(host, options.color)));
}

/** Takes its paths as a person or an agent types them. */
export async function explainAt(repository: GitRepository, ref: string | undefined, options: ExplainOptions) {
  const [cwd, touch] = [options.cwd, options.touch].map(
    (typed) => typed && repositoryPath(typed, repository.git.directory),
  );
  return explainTree(await treeAt(repository, ref), { agent: options.agent, cwd, touch });
}

/** A path as a person types it (from the root or absolute, with either slash) as a path in the repository. */
export function repositoryPath(typed: string, root: string): string {
  const { isAbsolute, relative } = /^[a-z]:[\\/]|^[\\/]{2}/i.test(root) ? path.win32 : path.posix;
  const slashed = typed.replaceAll("\\", "/");
  const fromRoot = (isAbsolute(slashed) ? relative(root, slashed) : slashed).replaceAll("\\", "/");
  const resolved = /^[a-z]:\//i.test(fromRoot) ? undefined : resolvePath("", fromRoot);
  if (resolved === undefined) {
    throw new ExpectedError(`${code(typed)} is outside the repository. Give a path from its root.`);
  }
  return resolved;
}
