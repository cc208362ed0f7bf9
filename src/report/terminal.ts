import { type Finding, isSerious, type Review } from "../review/result.js";
import { visible } from "../text/quote.js";
import { plural } from "../text/wording.js";
import { messageWithPlaces, UNREAD_ADVICE } from "./finding-text.js";
import { headline } from "./headline.js";
import { oneLine, plainPlace } from "./inert.js";
import { notesOf } from "./notes.js";
import { page, paragraph, type Terminal, widthOf } from "./terminal-layout.js";
import { filesBlock, totalsBlock } from "./terminal-tokens.js";
import { toldBlocks } from "./terminal-told.js";
import { tokenRemarks } from "./tokens.js";

export interface TerminalOptions {
  audit?: boolean;
  /** What was reviewed, such as "main (0a1b2c3) → work tree". */
  label: string;
  /** The command that applies this review's edits, where there is one. */
  fixCommand?: string;
}

const MOST_LISTED = 10;
const MARKS = { error: ["✖", "red"], warning: ["▲", "yellow"], notice: ["●", "blue"] } as const;

/** The report for a person at a terminal: the verdict, the findings, what agents are told, then the tokens. */
export function terminalReport(review: Review, terminal: Terminal, options: TerminalOptions): string {
  const { audit = false, label, fixCommand } = options;
  const { agents, findings, resolved } = review;
  const fixable = findings.filter(({ edits }) => edits).length;
  const advisory = review.conclusion === "neutral" ? ["The policy is advisory, so these errors do not fail it."] : [];
  const prose = (lines: string[]) => lines.map((line) => paragraph(line, terminal, "  ")).join("\n");
  return page([
    `${verdict(review, audit, terminal)}\n  ${terminal.colors.dim(oneLine(label))}`,
    unreadLines(review, terminal),
    ...findings.map((finding) => findingBlock(finding, terminal)),
    shortList(
      resolved.map(
        ({ path, check }) => `${terminal.colors.green("✔ resolved")} ${oneLine(path)}  ${terminal.colors.dim(check)}`,
      ),
      "resolved finding",
    ),
    ...toldBlocks(review, terminal),
    totalsBlock(agents, audit, terminal),
    filesBlock(agents, audit, terminal),
    prose(tokenRemarks(agents, audit)),
    prose([...notesOf(review), ...advisory]),
    fixable > 0 && fixCommand && prose([`\`${fixCommand}\` applies the fix for ${plural(fixable, "finding")}.`]),
  ]);
}

function verdict(review: Review, audit: boolean, terminal: Terminal): string {
  const { bold, green, red, yellow } = terminal.colors;
  const warns = review.conclusion === "neutral" || review.findings.some(isSerious);
  const mark = review.conclusion === "failure" ? red("✖ Failed:") : warns ? yellow("▲ Passed:") : green("✔ Passed:");
  const words = paragraph(headline(review, { audit }), terminal, " ".repeat(widthOf(mark) + 1)).trimStart();
  return bold(`${mark} ${words}`);
}

function findingBlock(finding: Finding, terminal: Terminal): string {
  const { colors } = terminal;
  const { severity, check, snippet } = finding;
  const [mark, tint] = MARKS[severity];
  const snippetLines = snippet ? visible(snippet.text).split("\n") : [];
  return [
    `${colors[tint](`${mark} ${severity}`)} ${colors.bold(plainPlace(finding))}  ${colors.dim(check)}`,
    paragraph(messageWithPlaces(finding), terminal, "  "),
    ...snippetLines.map((text) => `      ${colors.cyan(text)}`),
  ].join("\n");
}

function unreadLines({ unread }: Review, terminal: Terminal): string {
  const { colors } = terminal;
  const lines = unread
    .toSorted((a, b) => Number(b.blocking) - Number(a.blocking))
    .map(({ path, reason, blocking }) => {
      const advice = blocking ? ` ${UNREAD_ADVICE}` : "";
      const mark = blocking ? colors.red("✖ unread") : colors.blue("● unread");
      return `${mark} ${colors.bold(oneLine(path))}\n${paragraph(`Not read: ${reason}.${advice}`, terminal, "  ")}`;
    });
  return shortList(lines, "unread file");
}

function shortList(lines: string[], noun: string): string {
  const rest = lines.length - MOST_LISTED;
  return [...lines.slice(0, MOST_LISTED), ...(rest > 0 ? [`  and ${plural(rest, `more ${noun}`)}`] : [])].join("\n");
}
