import type { Block } from "../markdown/blocks.js";
import { perBlob } from "../snapshot/text-blob.js";
import type { LineRange } from "../text/lines.js";
import { inCode } from "./plain-words.js";
import { introOf, paragraphsOf } from "./prose/paragraphs.js";
import { sentencesOf } from "./prose/sentences.js";

/** A rule that needs no judgement, so that a setting can carry it out. */
export interface Demand extends LineRange {
  kind: "never-run" | "ask-to-run" | "never-edit" | "never-read" | "run-after-edit";
  /** The command or the path. */
  target: string;
}

type Reading = Pick<Demand, "kind" | "target">;

const MAY_DEMAND = /never|\bnot\b|n['’]t|\bafter\b|\bwhenever|\b(?:every|each) time/i;
const OPENING = String.raw`^[^\p{L}\x60]{0,6}(?:[\p{L} ]{1,25}[:—-] )?(?:(?:you|agents?|claude) )?`;
const NEVER = "(?:(?:must|should) )?(?:never(?:,? ever)?|do not|don['’]t|must not)";
const SPANS = String.raw`\x60[^\x60]+\x60(?:(?:,|,? (?:or|and|nor)| ?/) \x60[^\x60]+\x60){0,9}`;
const BAN = new RegExp(
  `${OPENING}${NEVER} (?:manually |directly )?(run|execute|use|(?:hand-)?edit|modify|touch|read|open)(?: or \\w+)? (?:the |(?:any )?files? (?:in|under) |anything (?:in|under) )?(${SPANS})(.*)`,
  "iu",
);
// Anything else after the command narrows the rule to cases that a setting cannot tell apart.
const ENDS_RULE =
  /^(?: (?:files?|folder|directory|command))?(?: (?:directly|yourself|manually|by hand|here|ever|under any circumstances|in this (?:repo|repository|project)))*(?:[.!]*$| ?[;:(—–→]| --? |,? (?:because|since|as)\b|, (?:it|they|use|run|ever)\b)/i;
const ASKS_FIRST =
  /^ (?:without (?:\w+['’]?s? ){0,3}(?:asking|permission|approval|confirmation|consent)|unless (?:\w+ ){0,3}(?:ask|request|told|instruct))/i;
const EXCEPTION = /\b(?:unless|except|only|if|when|until|otherwise)\b/i;
const CONDITION = /\b(?:when|if|while|during|unless|mode|CI)\b/i;

const EDIT =
  /\b(?:after|whenever|(?:every|each) time) (?:you )?(?:(?:every|each|any|all|an?|making|make) ){0,2}(?:(?:code|file|source) )?(?:edit(?:s|ing)?|chang(?:es?|ing)|modif(?:y|ying|ications?)|writing|saving)\b([^,.;:`]*)/i;
const ANY_FILE =
  /^(?: (?:to|of|in))?(?: (?:an?|any|the|each|every))?(?: (?:[\w+#]+ )?(?:files?|code))?(?: (?:always )?run)? ?$/i;
const RUN = /\b(?:run|execute|format(?: \w+){0,3} (?:with|using)) `([^`]+)`/i;
export const QUICK_TOOL =
  /fmt|format|lint|prettier|biome|ruff|black|isort|goimports|rubocop|pint|fix\b|clippy|typecheck|tsc|mypy/;
const WANTS_PATH =
  /^(?:npx |pnpm (?:exec )?|uv run |bunx )?(?:gofmt|gofumpt|goimports|prettier|black|isort|shfmt)(?: -[\w-]+)*$/;

const COMMAND = /^[a-z.][\w./-]*(?: [\w@:=./,+-]+)*$/;
const PROGRAM =
  /^(?:git|gh|npm|npx|pnpm|yarn|bun|pip3?|poetry|uv|cargo|make|docker|kubectl|helm|terraform|rm|sudo|curl|wget|psql|aws|gcloud|prisma|rails|go(?= ))(?: |$)/;

export const demandsOf = perBlob((blob): Demand[] =>
  (MAY_DEMAND.test(blob.text) ? paragraphsOf(blob) : []).flatMap((block) => {
    if (block.text.length > 1000 || CONDITION.test(introOf(block))) return [];
    const sentences = withLeadIn(block).map(inCode);
    return sentences
      .flatMap((sentence, index) => [...bans(sentence, sentences[index + 1] ?? ""), ...afterEdits(sentence)])
      .filter(({ kind, target }) => kind === "run-after-edit" || !block.text.includes(`\`${target} `))
      .map((reading) => ({ ...reading, line: block.line, endLine: block.endLine }));
  }),
);

/** The sentences of a block. An item below "Never run:" is read as the end of that sentence. */
function withLeadIn(block: Block): string[] {
  const [, ban] =
    /^(.{3,40}?)(?: (?:any of )?(?:these|the following)(?: \w+)?)?:$/.exec(block.leadIns.at(-1)?.text ?? "") ?? [];
  const [first = "", ...rest] = sentencesOf(block.text).map(({ text }) => text);
  return [ban && /never|not|n['’]t/i.test(ban) ? `${ban} ${first}` : first, ...rest];
}

function bans(sentence: string, next: string): Reading[] {
  const [, verb = "", spans = "", rest = ""] = BAN.exec(sentence) ?? [];
  const asks = ASKS_FIRST.test(rest);
  if (!verb || (!asks && (!ENDS_RULE.test(rest) || EXCEPTION.test(`${rest} ${next}`)))) return [];
  const targets = spans.split("`").filter((_, index) => index % 2);
  if (/run|execute|use/i.test(verb)) {
    const isCommand = (text: string) => PROGRAM.test(text) || (!/use/i.test(verb) && /[ /]/.test(text));
    return targets
      .filter((text) => COMMAND.test(text) && isCommand(text))
      .map((target) => ({ kind: asks ? "ask-to-run" : "never-run", target }));
  }
  const kind = /read|open/i.test(verb) ? "never-read" : "never-edit";
  return asks ? [] : targets.filter((text) => /^[\w.@*/-]+$/.test(text)).map((target) => ({ kind, target }));
}

function afterEdits(sentence: string): Reading[] {
  const [, edited] = EDIT.exec(sentence) ?? [];
  const [, written] = RUN.exec(sentence) ?? [];
  if (edited === undefined || !written || !ANY_FILE.test(edited.replace(/,? (?:to|so) (?!an?y? ).*/, ""))) return [];
  const prose = sentence.replace(/`[^`]*`/g, "``");
  if (
    /\b(?:never|not|no need|if|unless|hook|automatically)\b|n['’]t|(?:edit|editing|changing|modifying|to|in|under) ``/i.test(
      prose,
    )
  )
    return [];
  const command = written
    .replace(/^[A-Za-z]+$/, (name) => name.toLowerCase())
    .replace(/ (?:<[\w -]+>|\$\w+|\{\w*\})$/, " .");
  if (!QUICK_TOOL.test(command) || !command.split(" && ").every((part) => COMMAND.test(part))) return [];
  return [{ kind: "run-after-edit", target: WANTS_PATH.test(command) ? `${command} .` : command }];
}
