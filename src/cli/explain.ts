import { explanationMarkdown, explanationTree } from "../report/explanation.js";
import { type ExplainOptions, explain as explainTree } from "../review/explain.js";
import { treeAt } from "../tree/git-comparison.js";
import type { GitRepository } from "../tree/git-repository.js";
import type { Host } from "./host.js";
import { openRepository } from "./local.js";
import { printJson, printText, terminalOf, withProgress } from "./output.js";
import type { LocalOptions, OutputOptions } from "./program.js";
import { repositoryPath } from "./repository-path.js";

export async function explain(
  host: Host,
  ref: string | undefined,
  options: ExplainOptions & LocalOptions & OutputOptions,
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
