import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { type LocalGitHub, startLocalGitHub } from "../dev/local-github/index.js";
import type { Pull } from "../dev/local-github/pull.js";
import { ExpectedError } from "../src/expected-error.js";
import { buildIfStale } from "./build.js";
import { type LocalChange, openLocalChange } from "./local-change.js";
import { startRecordedJudge } from "./recorded-judge.js";
import { JUDGED_SAMPLE, SAMPLE } from "./sample.js";
import { diffLines, heading, posted } from "./show.js";
import { type Send, withApp } from "./stage.js";

const USAGE = "Usage: npm run -s demo -- [--repo DIR --base REF [--head REF]] [--json]";

function readArguments(): { change?: LocalChange; json?: boolean } {
  const text = { type: "string" } as const;
  try {
    const { values } = parseArgs({ options: { repo: text, base: text, head: text, json: { type: "boolean" } } });
    const { repo, base, head, json } = values;
    if (repo === undefined && base === undefined && head === undefined) return { json };
    if (!base) throw new Error("--base is missing: name the branch that the change would merge into.");
    // npm runs a script in the package's folder, and notes where it was started.
    return { change: { dir: resolve(process.env.INIT_CWD ?? "", repo ?? ""), base, head: head ?? "HEAD" }, json };
  } catch (error) {
    throw new ExpectedError(`${(error as Error).message}\n${USAGE}`);
  }
}

async function openSample(github: LocalGitHub): Promise<Pull> {
  const repository = await github.createRepository("acme/shop", { files: SAMPLE.base });
  return repository.openPull({ changes: SAMPLE.firstPush });
}

async function showSample(pull: Pull, requests: number, send: Send): Promise<void> {
  const patch = async () => diffLines((await pull.files())[0]?.patch);
  console.log(heading("1. A pull request adds two lines to CLAUDE.md"));
  console.log(await patch());
  console.log(posted(pull, requests));

  const earlier = [...pull.issueComments, ...pull.reviewComments].map(({ id }) => id);
  await pull.push(SAMPLE.secondPush);
  console.log(heading("2. A second push drops the rule, and names the file without importing it"));
  console.log(await patch());
  console.log(posted(pull, await send(pull.event("synchronize")), earlier));
}

async function showJudged(github: LocalGitHub, send: Send): Promise<void> {
  const repository = await github.createRepository("acme/till", { files: JUDGED_SAMPLE.base });
  const pull = await repository.openPull({ changes: JUDGED_SAMPLE.changes });
  console.log(heading("3. With `judge: code`, a change to code alone. No model runs here: its answer is recorded"));
  console.log(diffLines((await pull.files())[0]?.patch));
  console.log(posted(pull, await send(pull.event("opened"))));
}

async function main(): Promise<void> {
  const { change, json } = readArguments();
  const github = await startLocalGitHub();
  const judge = change ? undefined : await startRecordedJudge();
  try {
    const pull = change ? await openLocalChange(github, "local/repository", change) : await openSample(github);
    buildIfStale();
    await withApp(
      github,
      async (send) => {
        const requests = await send(pull.event("opened"));
        const { checkRun, issueComments, reviewComments } = pull;
        if (json) console.log(JSON.stringify({ checkRun, issueComments, reviewComments, requests }, null, 2));
        else if (change) console.log(posted(pull, requests));
        else {
          await showSample(pull, requests, send);
          await showJudged(github, send);
        }
      },
      judge?.env,
    );
  } finally {
    judge?.stop();
    await github.stop();
  }
}

await main().catch((error) => {
  console.error(error instanceof ExpectedError ? error.message : error);
  process.exitCode = 2;
});
