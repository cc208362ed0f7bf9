import { tryModel } from "../judge/fitness.js";
import { sumBy } from "../text/sum.js";
import { plural } from "../text/wording.js";
import { EXIT, type Host } from "./host.js";
import { modelFor } from "./judge.js";
import type { ReviewOptions } from "./options.js";
import { printText, withProgress } from "./output.js";

export async function checkJudge(host: Host, flags: ReviewOptions): Promise<number> {
  const model = await modelFor(host, flags);
  const trials = await withProgress(host, `Asking ${model.model}`, () => tryModel(model));
  const passed = trials.filter(({ problems }) => !problems.length).length;
  const tokens = sumBy(trials, (trial) => trial.tokens);
  const isFit = passed === trials.length;
  const lines = trials.map(({ name, problems }) =>
    problems.length ? `✖ ${name}: ${problems.join("; ")}` : `✔ ${name}`,
  );
  const verdict = `${model.model} is ${isFit ? "fit" : "not fit"} to judge: it got ${passed} of ${plural(trials.length, "case")} right, with ${plural(tokens, "token")}.`;
  printText(host, [...lines, "", verdict].join("\n"));
  return isFit ? EXIT.passed : EXIT.failed;
}
