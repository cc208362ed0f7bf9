import { CommanderError } from "commander";
import { EXIT, type Host } from "./host.js";
import { program } from "./program.js";

/** Runs one command line and gives its exit status. It never rejects. */
export async function run(host: Host): Promise<number> {
  let status: number = EXIT.passed;
  let outputLost = false;
  host.stderr.on("error", () => {});
  host.stdout.on("error", (error) => {
    // A reader that has seen enough, such as `head`, changes nothing about the verdict.
    if (error.code === "EPIPE" || outputLost) return;
    outputLost = true;
    host.stderr.write(`context-review: the output could not be written (${error.code}).\n`);
    host.exitCode = EXIT.noReview;
  });
  try {
    await program(host, (result) => {
      status = result;
    }).parseAsync(host.argv.slice(2), { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.passed : EXIT.noReview;
    const { printFailure } = await import("./output.js");
    printFailure(host, error);
    return EXIT.noReview;
  }
  return outputLost ? EXIT.noReview : status;
}
