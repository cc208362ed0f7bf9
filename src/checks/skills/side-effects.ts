import type { Block } from "../../markdown/blocks.js";
import { shellCommandsOf } from "../../project/shell.js";
import { wordsBefore } from "../../rules/caveats.js";
import type { TextBlob } from "../../snapshot/text-blob.js";
import { introOf } from "../lean/prose.js";

export interface SideEffect {
  /** The command, or the words of the description, that show it. */
  text: string;
  line?: number;
}

const SHIPS = /\b(?:deploy|releas|publish|ship|push|merg|roll ?out|promot|commit)|部署|发布|デプロイ|リリース|배포/i;
const INFORMS =
  /^(?:\w+ )?(?:guid|explain|describ|document|reference|background|knowledge|best practices|patterns|conventions|troubleshoot|debug|diagnos|review|check|list|show|draft|summari|how\b)/i;
const SHIPS_LIVE =
  /^(?:\w+,? (?:and )?){0,2}(?:deploy|ship|push|publish|release|promote|roll)(?:e?s)? (?:\S+ ){0,6}to (?:the )?(?:production|prod|live|npm|pypi|crates\.io|app store)\b/i;
const DEPLOYS_THIS = /^deploys? (?:the|this|our) (?:\w+ )?(?:app(?:lication)?|service|site|project|api)\b/i;
// Whatever the skill is for, this reaches everyone.
const PUSHES_TO_TRUNK = /\bgit push(?: -[\w-]+){0,3} origin (?:HEAD:)?(?:main|master)(?![\w/-])/;
const WAITS_FOR_PERSON =
  /\b(?:ask|confirm with|check with) (?:the |a )?(?:user|human|maintainer|operator|person|me)\b|\b(?:ask|wait|prompt)\w* (?:\w+ ){0,3}(?:confirm|approv|permission|go-ahead)|\b(?:user|explicit|human)(?:'s)? (?:confirm|approv|consent|request)|\bexplicitly (?:ask|request|invo|instruct|approv|authori)|\b(?:ask|confirm) before\b|AskUserQuestion|用户确认|ユーザーに確認/i;

const FORBIDS = /\b(?:never|not|avoid|instead of|wrong|bad)\b|n['’]t\b|❌/i;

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
export function sideEffectOf(
  blob: TextBlob,
  { name, description }: { name: string; description: string },
): SideEffect | undefined {
  const [purpose = ""] = description.split(/\. |\n| - /, 1);
  const isItsJob = SHIPS.test(`${name} ${purpose}`);
  if ((!isItsJob && !PUSHES_TO_TRUNK.test(blob.text)) || INFORMS.test(purpose) || WAITS_FOR_PERSON.test(blob.text))
    return undefined;
  for (const command of shellCommandsOf(blob)) {
    const { block, start, end, line, words } = command;
    const text = words.map(({ value }) => value ?? "…").join(" ");
    if (!COMMAND.test(text) || /--dry-run|--help/.test(text) || isLeftToOthers(block)) continue;
    if (!isItsJob && !PUSHES_TO_TRUNK.test(text)) continue;
    if (!FORBIDS.test(`${introOf(block)}\n${wordsBefore(command)}`))
      return { text: block.text.slice(start, end), line };
  }
  return SHIPS_LIVE.test(purpose) || DEPLOYS_THIS.test(purpose) ? { text: purpose } : undefined;
}

function isLeftToOthers({ text, leadIns }: Block): boolean {
  const words = [text, ...leadIns.map((leadIn) => leadIn.text)].join("\n").slice(0, 2000);
  return /\b(?:tell|remind|print|suggest|show)\b.{0,40}\b(?:user|command)|\b(?:user|CI|workflow|pipeline|maintainer) (?:will |can |then )?runs?\b|\buser (?:will|can) `/i.test(
    words,
  );
}
