import { Command, InvalidArgumentError, Option } from "commander";
import { EXIT, type Host, packageVersion } from "./host.js";

const REVIEW_FORMATS = ["terminal", "json", "markdown", "sarif", "github", "gitlab"];

const judgeWith = () =>
  new Option("--judge-with <agent>", "judge with this installed agent and its login").choices(["claude"]);

const ORG_POLICY = ["--org-policy <file>", "stands for the policy in the owner's .github repository"] as const;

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
  const command = (usage: string, summary: string, samples: string[], formats?: readonly string[]) => {
    const [name] = usage.split(" ");
    const added = root.command(usage, { isDefault: name === "diff" }).description(summary);
    if (formats) added.addOption(new Option("-f, --format <format>", "output").choices(formats).default("terminal"));
    if (formats === REVIEW_FORMATS) {
      const failOn = new Option("--fail-on <severity>", "fail for a finding this severe, whatever the policy's mode");
      added.addOption(failOn.choices(["error", "warning", "notice"]));
      added.option("-q, --quiet", "in the terminal format, print only what fails the run");
      added.option("--judge", "also ask the model at JUDGE_URL where the instructions contradict themselves");
      added.option("--judge-code", "as --judge, and send it any changed code to find what that makes false");
      added.addOption(judgeWith());
    }
    return added.addHelpText("after", examples(samples.map((sample) => `${name} ${sample}`)));
  };

  command(
    "diff [base] [head]",
    "review a change: by default, from the merge base with the default branch to the work tree",
    ["", "origin/main HEAD", "--staged", "main --format sarif > review.sarif"],
    REVIEW_FORMATS,
  )
    .option("--staged", "review what is staged, by default against HEAD")
    .option(...ORG_POLICY)
    .action(async (base, head, _, self) =>
      exitWith(await (await import("./diff.js")).diff(host, { base, head }, self.optsWithGlobals())),
    );

  command(
    "audit [ref]",
    "report the faults that a repository already has",
    ["", "v2.0 --format markdown"],
    REVIEW_FORMATS,
  )
    .option(...ORG_POLICY)
    .action(async (ref, _, self) =>
      exitWith(await (await import("./audit.js")).audit(host, ref, self.optsWithGlobals())),
    );

  command(
    "explain [ref]",
    "show what each agent loads, why, and at what cost",
    ["", "--agent codex --cwd packages/api", "--touch src/app.ts"],
    ["terminal", "json", "markdown"],
  )
    .option("--agent <id>", "this agent only, in use or not")
    .option("--cwd <dir>", "the folder that the agent starts in, from the repository's root")
    .option("--touch <path>", "show what touching this file adds")
    .action(async (ref, _, self) => (await import("./explain.js")).explain(host, ref, self.optsWithGlobals()));

  command("fix [base]", "apply the mechanical fixes for a change's findings to the work tree", ["--dry-run", "--all"])
    .option("--all", "fix old findings too: those that `audit` reports")
    .option("--dry-run", "show a diff and change nothing")
    .option(...ORG_POLICY)
    .action(async (base, _, self) => (await import("./fix.js")).fix(host, base, self.optsWithGlobals()));

  command("slim", "show what makes each request heavy, and the moves that lighten it", ["", "--agent cline --apply"])
    .option("--agent <id>", "only what this agent loads")
    .option("--apply", "make the moves that lose no line and bring no warning")
    .option(...ORG_POLICY)
    .action(async (_, self) => (await import("./slim.js")).slim(host, self.optsWithGlobals()));

  command(
    "history [ref]",
    "chart each agent's always-loaded tokens, with the commits behind the largest jumps",
    ["", "main --agent claude-code --max-count 500 --format json"],
    ["terminal", "json"],
  )
    .option("--agent <id>", "this agent only, in use or not")
    .option("-n, --max-count <number>", "only this many of the newest commits", positiveInteger)
    .action(async (ref, _, self) => (await import("./history.js")).history(host, ref, self.optsWithGlobals()));

  command(
    "pr <url>",
    "review a GitHub pull request, with the token in GITHUB_TOKEN or GH_TOKEN",
    ["https://github.com/acme/shop/pull/12", "https://github.com/acme/shop/pull/12 --post"],
    REVIEW_FORMATS,
  )
    .option("--post", "publish the summary and inline comments")
    .option(...ORG_POLICY)
    .action(async (url, _, self) => exitWith(await (await import("./pr.js")).pr(host, url, self.optsWithGlobals())));

  command(
    "fleet [dir...]",
    "audit many repositories, and rank them by tokens and findings",
    ["~/src/*", "--org acme --format html > fleet.html"],
    ["terminal", "json", "html"],
  )
    .option("--org <name>", "an organisation's repositories, with the token in GITHUB_TOKEN or GH_TOKEN")
    .option(...ORG_POLICY)
    .action(async (folders, _, self) =>
      exitWith(await (await import("./fleet/index.js")).fleet(host, folders, self.optsWithGlobals())),
    );

  command("mcp", "serve review, audit and explain to an agent, over stdio", [""])
    .option(...ORG_POLICY)
    .action(async (_, self) => (await import("./mcp.js")).mcp(host, self.optsWithGlobals()));

  command("check-judge", "try the model at JUDGE_URL on a few built-in cases", ["", "--judge-with claude"])
    .addOption(judgeWith())
    .action(async (_, self) => exitWith(await (await import("./check-judge.js")).checkJudge(host, self.opts())));

  command("serve", "run the GitHub App, with its settings from the environment or .env", [""]).action(
    async (_, self) => {
      await (await import("../app/serve.js")).serve(host.env, self.optsWithGlobals().directory);
    },
  );
  return root;
}

const EXIT_HELP = `
Exit status:
  ${EXIT.passed}  passed, or the policy is advisory
  ${EXIT.failed}  failed: an error, a finding that --fail-on names, or text that could not be read
  ${EXIT.noReview}  no review was possible`;

function examples(commandLines: string[]): string {
  return `\nExamples:\n${commandLines.map((line) => `  context-review ${line}`.trimEnd()).join("\n")}`;
}

function positiveInteger(value: string): number {
  if (!/^[1-9]\d{0,8}$/.test(value)) throw new InvalidArgumentError("Give a whole number above 0.");
  return Number(value);
}
