import type { Block } from "../markdown/blocks.js";
import { documentOf } from "../markdown/document.js";
import type { TextBlob } from "../snapshot/text-blob.js";
import { groupBy } from "../text/group.js";
import type { LineRange } from "../text/lines.js";
import { introOf } from "./prose/paragraphs.js";

const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\\.?";
const DATE = `(?:20\\d\\d[-/.年]\\d\\d?[-/.月]\\d\\d?|20\\d\\d-\\d\\d\\b|\\d\\d?[/.]\\d\\d?[/.]20\\d\\d|(?:\\d\\d? )?${MONTH}(?: \\d\\d?,?)? 20\\d\\d)`;
const HAS_DATE = new RegExp(DATE, "i");
const STAMPED = new RegExp(
  `^[^\\p{L}\\d]{0,5}(?:(?:on|update[d:]*|session(?: \\d+)?|v?\\d+\\.\\d[\\d.]*)\\W{1,4})?${DATE}|\\(${DATE}\\)(?:\\.?$|:)|^(?:PR|pull request) #\\d`,
  "iu",
);
const OPENS_WITH_DATE = new RegExp(`^\\W{0,3}${DATE}\\W{0,2}[:—–-] `, "i");
const LOG_TITLE =
  /change ?log|\b(?:recent|latest) (?:changes|updates|work|fixes)|\b(?:session|work|progress|decision|activity|update|development) (?:log|history)|\bsession notes|\b(?:version|change|revision) history|^\W*history\W*$|what['’]s new|变更记录|更新日志|更新记录|変更履歴|更新履歴|변경 ?이력|historial de cambios/im;
const PAST =
  "(?:add|fix|remov|updat|chang|mov|renam|replac|migrat|refactor|implement|switch|upgrad|bump|introduc|creat|delet|dropp|merg|releas|shipp|resolv|revert|improv|complet|finish|decid|discover|investigat|debugg|tri|extract|convert|deploy|enabl|disabl|clean|patch|work|start|land)ed|rewrote|split|found|made|built|broke|wrote";
const TELLS_OF_PAST = new RegExp(`(?<!\\b(?:be|is|are) )\\b(?:${PAST})\\b|修复|新增|しました|した|했`, "i");
const OPENS_IN_PAST = new RegExp(
  `^(?:[^:\\n]{1,40}: )?[^\\p{L}\\x60]{0,4}(?:we |I )?(?:${PAST}|[a-z]{3,}[^e\\s]ed)\\b(?!:| for | -)`,
  "iu",
);
const STILL_DIRECTS = /\b(?:never|always|must|do not|don['’]t|should)\b|[;.,] (?:so )?use\b/i;

export function mayHoldLog(text: string): boolean {
  return HAS_DATE.test(text) || LOG_TITLE.test(text) || /(?:PR|pull request) #\d/i.test(text);
}

/** The passages that record past work. */
export function logEntriesOf(blob: TextBlob): LineRange[] {
  if (!mayHoldLog(blob.text)) return [];
  const blocks = documentOf(blob).blocks.filter(
    (block) => !block.quoted && !/\b(?:example|format)/i.test(introOf(block)),
  );
  const isInLog = (block: Block) => LOG_TITLE.test(`${block.headings.at(-2)?.text ?? ""}\n${introOf(block)}`);
  const sections = groupBy(blocks, ({ headings }) =>
    headings.find(({ text, level }) => level !== 1 && STAMPED.test(withoutCode(text))),
  );
  const entries = [...sections].flatMap(([heading, body]): (LineRange & { isInLog: boolean })[] => {
    const told = body.filter(({ text }) => OPENS_IN_PAST.test(text));
    if (heading && (isInLog(heading) || LOG_TITLE.test(heading.text) || told.length * 2 >= body.length))
      return [{ line: heading.line, endLine: (body.at(-1) ?? heading).endLine, isInLog: true }];
    return body
      .filter((block) => isEntry(block, isInLog(block)))
      .map((block) => ({ line: block.line, endLine: block.endLine, isInLog: isInLog(block) || isDiaryLine(block) }));
  });
  // One dated remark among rules gives the reason for a rule.
  return entries.length > 1 || entries[0]?.isInLog ? entries.sort((a, b) => a.line - b.line) : [];
}

// "2026-03-01: Moved to Postgres" has the form of a log even where it stands alone.
function isDiaryLine({ text }: Block): boolean {
  return OPENS_WITH_DATE.test(text) && OPENS_IN_PAST.test(text.replace(OPENS_WITH_DATE, ""));
}

function isEntry({ kind, text, item }: Block, isInLog: boolean): boolean {
  if ((kind !== "paragraph" && kind !== "row") || STILL_DIRECTS.test(text)) return false;
  return STAMPED.test(withoutCode(text))
    ? isInLog || TELLS_OF_PAST.test(text)
    : isInLog && !!item && OPENS_IN_PAST.test(text);
}

// A date in a code span is a sample of a format, or a version.
function withoutCode(text: string): string {
  return text.replace(/`[^`]*`/g, "`code`");
}
