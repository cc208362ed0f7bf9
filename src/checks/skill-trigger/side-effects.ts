import { shellCommandsOf } from "../../project/shell.js";
import { isWarnedAgainst } from "../../rules/command-wording.js";
import { isLeftToOthers, purposeOf, waitsForPerson } from "../../rules/skill-purpose.js";
import type { TextBlob } from "../../snapshot/text-blob.js";

interface SideEffect {
  /** The command, or the words of the description, that show it. */
  text: string;
  line?: number;
}

// Whatever the skill is for, this reaches everyone.
const PUSHES_TO_TRUNK = /\bgit push(?: -[\w-]+){0,3} origin (?:HEAD:)?(?:main|master)(?![\w/-])/;

const COMMAND = new RegExp(
  `^(?:(?:npx|bunx|sudo|(?:pnpm|bundle) exec|uv run) )?(?:${[
    "(?:git|docker|podman|gem|helm) push",
    "(?:npm|pnpm|yarn|bun|cargo|poetry|uv|lerna|changeset|vsce)(?: -r| npm)? publish",
    "(?:npm|pnpm|yarn|bun|make|just|task|mise)(?: run)? (?:deploy|release|publish)(?:[:_-](?:prod\\w*|staging|live|all|major|minor|patch))?",
    "(?:terraform|tofu|kubectl)(?: \\S+){0,4} apply",
    "(?:wrangler|fly|flyctl|netlify|firebase|serverless|sls|cdk|sam|kamal|vercel|gcloud \\w+|cap \\w+)(?: pages)? deploy",
    "vercel --prod|pulumi up|railway up|twine upload|helm (?:upgrade|install)|gh release create|gh pr merge",
    "(?:(?:ba)?sh )?[\\w./-]*\\b(?:deploy|release|publish)(?:[_-]prod\\w*)?\\.sh|[\\w.]*/[\\w./-]*\\bdeploy",
  ].join("|")})(?: |$)`,
);

/** What shows that a skill's job is to deploy, publish or push, and that it does so without waiting for a person. */
export function sideEffectOf(blob: TextBlob, listing: { name: string; description: string }): SideEffect | undefined {
  const purpose = purposeOf(listing);
  if ((!purpose.ships && !PUSHES_TO_TRUNK.test(blob.text)) || purpose.onlyInforms || waitsForPerson(blob.text))
    return undefined;
  for (const command of shellCommandsOf(blob)) {
    const { block, start, end, line, words } = command;
    const text = words.map(({ value }) => value ?? "…").join(" ");
    if (!COMMAND.test(text) || /--dry-run|--help/.test(text) || isLeftToOthers(block)) continue;
    if (!purpose.ships && !PUSHES_TO_TRUNK.test(text)) continue;
    if (!isWarnedAgainst(command)) return { text: block.text.slice(start, end), line };
  }
  return purpose.shipsLive ? { text: purpose.text } : undefined;
}
