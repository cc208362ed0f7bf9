import type { Location } from "../checks/check.js";
import { type Finding, isBlocking, isSerious, type Review } from "../review/result.js";
import { CODE_SPAN, code, fenced, quotePlace } from "../text/quote.js";
import { listOf, plural } from "../text/wording.js";
import { MOST_RELATED, UNREAD_ADVICE } from "./finding-text.js";
import { headline } from "./headline.js";
import { checkUrl, type Links, link, placeUrl } from "./links.js";
import { withinLimit } from "./markdown-layout.js";
import { filesSection, totalsSection } from "./markdown-tokens.js";
import { toldSections } from "./markdown-told.js";
import { notesOf } from "./notes.js";
import { isNotable, NO_AGENTS } from "./tokens.js";
import { isSetup } from "./told-files.js";

interface MarkdownOptions extends Links {
  /** The review is an audit of one commit. */
  audit?: boolean;
  /** Whole blocks are left out to stay under this. Default: 60,000. */
  maxBytes?: number;
  /** Leave out the heading with the verdict, for a check run whose title already gives it. */
  withoutHeadline?: boolean;
}

const MOST_UNREAD = 10;
const ICONS = { error: "❌", warning: "⚠️", notice: "💡" };

/** The whole report: the body of the check run and of the summary comment. */
export function markdownReport(review: Review, options: MarkdownOptions = {}): string {
  const { audit = false, maxBytes = 60_000, withoutHeadline } = options;
  const { agents, findings, resolved } = review;
  const listed = (finding: Finding) => findingText(finding, options, placeHeading(finding, options));
  const notices = findings.filter(({ severity }) => severity === "notice");
  const report = withinLimit(maxBytes, [
    {
      blocks: [
        withoutHeadline ? "" : `### ${verdictIcon(review)} ${headline(review, { audit })}`,
        review.conclusion === "neutral" ? "The policy is advisory, so these errors do not block the merge." : "",
      ],
      isKept: true,
    },
    { blocks: unreadBlocks(review, true) },
    { blocks: findings.filter(isSerious).map(listed) },
    ...toldSections(review, options),
    totalsSection(agents, audit),
    { blocks: notesOf(review).map((note) => `ℹ️ ${note}`) },
    { fold: plural(notices.length, "notice"), blocks: notices.map(listed) },
    filesSection(agents, audit),
    { fold: `${plural(resolved.length, "finding")} resolved`, blocks: resolved.map(resolvedText) },
    { fold: "Files that were not read", blocks: unreadBlocks(review, false) },
  ]);
  return report || (agents.length ? "Every agent is told the same as before." : NO_AGENTS);
}

/** One finding on its own, for an inline comment. It holds no suggestion block. */
export function findingMarkdown(finding: Finding, links: Links): string {
  return findingText(finding, links, "");
}

/** Whether the review is worth a summary comment: a warning, an error, a change of set-up or of many tokens. */
export function deservesComment({ findings, unread, agents, told }: Review): boolean {
  return (
    findings.some(isSerious) ||
    unread.some(isBlocking) ||
    agents.some(({ alwaysLoaded }) => isNotable(alwaysLoaded)) ||
    told.some(isSetup)
  );
}

function verdictIcon({ conclusion, findings }: Review): string {
  if (conclusion === "failure") return ICONS.error;
  return findings.some(isSerious) ? ICONS.warning : "✅";
}

function findingText(finding: Finding, links: Links, where: string): string {
  const { check, severity, message, fix = "", related, snippet } = finding;
  // A place that the message names becomes a link there; the others follow it.
  const advice = message.endsWith(` ${fix}`) ? fix : "";
  let text = message.slice(0, message.length - advice.length).trimEnd();
  const further: string[] = [];
  for (const location of related.slice(0, MOST_RELATED)) {
    const linked = linkFirstSpan(text, quotePlace(location), place(location, links));
    if (linked === undefined) further.push(place(location, links));
    text = linked ?? text;
  }
  const lines = [
    `${ICONS[severity]} ${where}${link(check, checkUrl(check, links))}`,
    further.length ? `${text} See ${listOf(further)}.` : text,
    ...(advice ? [`**Fix:** ${advice}`] : []),
  ].join("  \n");
  return snippet ? `${lines}\n\n${fenced(snippet.text, snippet.language)}` : lines;
}

// Only a whole span is replaced: the same characters inside a longer quotation are repository text.
function linkFirstSpan(message: string, span: string, link: string): string | undefined {
  const match = [...message.matchAll(CODE_SPAN)].find(([text]) => text === span);
  return match && message.slice(0, match.index) + link + message.slice(match.index + span.length);
}

/** What leads a finding that does not sit on its own line. */
export function placeHeading(location: Location, links: Links): string {
  return `**${place(location, links)}**${location.onBase ? " on the base branch" : ""} · `;
}

function place(location: Location, links: Links): string {
  return link(quotePlace(location), placeUrl(location, links));
}

// Its lines count in the base, so there is nothing at the head to link to.
function resolvedText({ check, path, message }: Finding): string {
  const masked = message.replace(CODE_SPAN, (span) => "x".repeat(span.length));
  const end = masked.search(/\.( |$)/);
  return `✅ ${code(path)} · ${check} · ${end < 0 ? message : message.slice(0, end + 1)}`;
}

function unreadBlocks({ unread }: Review, blocking: boolean): string[] {
  const files = unread.filter((file) => file.blocking === blocking);
  const [icon, advice] = blocking ? [`${ICONS.error} `, ` ${UNREAD_ADVICE}`] : ["", ""];
  const blocks = files
    .slice(0, MOST_UNREAD)
    .map(({ path, reason }) => `${icon}**${code(path)}** was not read: ${reason}.${advice}`);
  return files.length > MOST_UNREAD
    ? [...blocks, `And ${plural(files.length - MOST_UNREAD, "more unread file")}.`]
    : blocks;
}
