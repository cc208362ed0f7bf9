import { Command, Option } from "commander";
import { EXIT, type Host, packageVersion } from "./host.js";

const REVIEW_FORMATS = ["terminal", "json", "markdown", "sarif", "github"] as const;
type Format = (typeof REVIEW_FORMATS)[number];

export interface LocalOptions {
  directory?: string;
  color?: boolean;
}

export interface OutputOptions {
  format: Format;
  color?: boolean;
}

const JUDGE_HELP = "also ask the model at JUDGE_URL about conflicts";

/** The commands and their help. Each loads its own code when it runs, so that none pays for another's libraries. */
export function program(host: Host, exitWith: (status: number) => void): Command {
  const root = new Command("context-review")
    .description("Reviews a change for what it does to AI coding agents' context files.")
    .version(packageVersion())
    .option("-C, --directory <dir>", "run as if started in this folder")
    .option("--color", "always use colour")
    .option("--no-color", "never use colour")
    .exitOverride()
    .showHelpAfterError("Run with --help for usage.")
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ writeOut: (text) => host.stdout.write(text), writeErr: (text) => host.stderr.write(text) })
    .addHelpText("after", `${examples(["", "audit", "explain --agent claude-code"])}\n${EXIT_HELP}`);
  const command = (usage: string, summary: string, samples: string[], formats?: readonly Format[]) => {
    const [name] = usage.split(" ");
    const added = root.command(usage, { isDefault: name === "diff" }).description(summary);
    if (formats) added.addOption(new Option("-f, --format <format>", "output").choices(formats).default("terminal"));
    return added.addHelpText("after", examples(samples.map((sample) => `${name} ${sample}`)));
  };

  command(
    "diff [base] [head]",
    "review a change: by default, from the merge base with the default branch to the work tree",
    ["", "origin/main HEAD", "--staged", "main --format sarif > review.sarif"],
    REVIEW_FORMATS,
  )
    .option("--staged", "review what is staged, by default against HEAD")
    .option("--judge", JUDGE_HELP)
    .action(async (base, head, _, self) =>
      exitWith(await (await import("./diff.js")).diff(host, { base, head }, self.optsWithGlobals())),
    );

  command("audit [ref]", "report every finding, old ones too", ["", "v2.0 --format markdown"], REVIEW_FORMATS).action(
    async (ref, _, self) => exitWith(await (await import("./audit.js")).audit(host, ref, self.optsWithGlobals())),
  );

  return root;
}

const EXIT_HELP = `
Exit status:
  ${EXIT.passed}  passed, or the policy is advisory
  ${EXIT.failed}  failed: an error, or text that could not be read
  ${EXIT.noReview}  no review was possible`;

function examples(commandLines: string[]): string {
  return `\nExamples:\n${commandLines.map((line) => `  context-review ${line}`.trimEnd()).join("\n")}`;
}
