import { explanationMarkdown, explanationTree } from "../report/explanation.js";
import { explain as explainTree } from "../review/explain.js";
import { treeAt } from "../tree/git-comparison.js";
import type { Host } from "./host.js";
import { openRepository } from "./local.js";
import { printJson, printText, terminalOf, withProgress } from "./output.js";
import type { LocalOptions, OutputOptions } from "./program.js";
import { repositoryPath } from "./repository-path.js";

export interface ExplainOptions extends LocalOptions, OutputOptions {
  agent?: string;
  cwd?: string;
  touch?: string;
}

export async function explain(host: Host, ref: string | undefined, options: ExplainOptions): Promise<void> {
  const repository = await openRepository(host, options);
  const [cwd, touch] = [options.cwd, options.touch].map(
    (typed) => typed && repositoryPath(typed, repository.git.directory),
  );
  const explanation = await withProgress(host, "Reading the repository", async () =>
    explainTree(await treeAt(repository, ref), { agent: options.agent, cwd, touch }),
  );
  if (options.format === "json") printJson(host, explanation);
  else if (options.format === "markdown") printText(host, explanationMarkdown(explanation));
  else printText(host, explanationTree(explanation, terminalOf(host, options.color)));
}
