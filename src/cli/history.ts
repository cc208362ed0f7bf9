import { historyReport } from "../report/history.js";
import { agentWithId } from "../review/agents-in-use.js";
import { history as historyOf } from "../review/history.js";
import { formatNumber } from "../text/wording.js";
import type { Host } from "./host.js";
import { type Options, openRepository } from "./options.js";
import { printJson, printRemark, printText, terminalOf, withProgress } from "./output.js";

interface HistoryOptions extends Options {
  format: "terminal" | "json";
  agent?: string;
  maxCount?: number;
}

export async function history(host: Host, ref: string | undefined, options: HistoryOptions): Promise<void> {
  const agents = options.agent === undefined ? undefined : [agentWithId(options.agent)];
  const repository = await openRepository(host, options);
  const result = await withProgress(host, "Reading the history", (show) =>
    historyOf(repository, ref ?? "HEAD", {
      agents,
      maxCount: options.maxCount,
      onProgress: (done, total) => show(`Measuring commit ${formatNumber(done + 1)} of ${formatNumber(total)}`),
    }),
  );
  if (options.format === "json") printJson(host, result);
  else printText(host, historyReport(result, terminalOf(host, options.color)));
  if (repository.isShallow) printRemark(host, "this clone is shallow. `git fetch --unshallow` gets the older commits.");
}
