import { unescape as unescapeUrl } from "node:querystring";
import GithubSlugger from "github-slugger";
import type { ContextFile } from "../../context/repository.js";
import type { Step } from "../../context/steps.js";
import { documentOf } from "../../markdown/document.js";
import { excerptOf } from "../../markdown/excerpt.js";
import type { Snapshot } from "../../snapshot/snapshot.js";
import { perBlob, type TextBlob } from "../../snapshot/text-blob.js";
import { escapeRegExp, matchesOf } from "../../text/matches.js";
import { folderOf, resolvePath } from "../../text/paths.js";
import { code } from "../../text/quote.js";
import { listOf } from "../../text/wording.js";
import type { DraftFinding } from "../check.js";
import type { DeadReference } from "../dead-references.js";
import { bySubject, placesOf } from "../grouping.js";

/** A link to a heading of a Markdown file. */
interface HeadingLink {
  target: string;
  anchor: string;
  line: number;
}

/** The links whose heading a change takes out of a file that stays. */
export function linksBrokenBy(step: Step, file: ContextFile, edited: ReadonlySet<string>): DeadReference[] {
  const links = headingLinksIn(file, step.after, (target) => edited.has(target));
  return links.flatMap(({ target, anchor, line }): DeadReference[] => {
    const [old, now] = [step.before.read(target), step.after.read(target)];
    if (!old || !now || now.unread || !hasAnchor(old, anchor) || hasAnchor(now, anchor)) return [];
    const heading = headingsOf(old).find(({ slug }) => lettersOf(slug) === lettersOf(anchor));
    // The same text under a heading that is new.
    const [renamed, rival] = headingsOf(now).filter(
      ({ slug, body }) => body && body === heading?.body && !hasAnchor(old, slug),
    );
    const successor = rival ? undefined : renamed;
    const name = `${code(heading?.text ?? `#${anchor}`)} in ${code(target)}`;
    const find = new RegExp(`(?<=\\]\\([^()\\s]{0,300}#)${escapeRegExp(anchor)}(?=[)\\s])`, "g");
    const isOnlyOne = file.blob.lines[line - 1]?.match(find)?.length === 1;
    return [
      {
        file,
        line,
        step,
        cause: `${target}#${anchor}`,
        origin: { path: target, line: heading?.line, side: "base" },
        fate: successor ? `renames the heading ${name} to ${code(successor.text)}` : `removes the heading ${name}`,
        replacement: successor && `#${successor.slug}`,
        rewrite: successor && isOnlyOne ? { line, find, to: successor.slug } : undefined,
      },
    ];
  });
}

/** Links to a heading that another file lacks. A dead entry in a file's own table of contents misleads no agent. */
export function deadLinksIn(file: ContextFile, snapshot: Snapshot, except: DeadReference[] = []): DraftFinding[] {
  const dead = headingLinksIn(file, snapshot, (target) => target !== file.path).filter(({ target, anchor, line }) => {
    const blob = snapshot.read(target);
    const isExplained = except.some((other) => other.file.path === file.path && other.line === line);
    // A file without any heading is a stub that something else fills.
    return blob && headingsOf(blob).length > 0 && !hasAnchor(blob, anchor) && !isExplained;
  });
  return [...bySubject(file, "stale-name", dead, ({ target, anchor }) => `${target}#${anchor}`)].map(
    ([subject, links]) => ({
      ...placesOf(file, links),
      subject,
      explain: (agents) => ({
        what: `${code(links[0].target)} has no heading for ${code(`#${links[0].anchor}`)}.`,
        consequence: `The link sends ${listOf(agents)} to look for that section.`,
        fix: "Link to the heading that took its place, or to the file.",
      }),
    }),
  );
}

function headingLinksIn({ path, blob }: ContextFile, snapshot: Snapshot, isWanted: (target: string) => boolean) {
  const linkTo = (url: string): Omit<HeadingLink, "line"> | undefined => {
    // The host or the browser supplies the anchors of a line, of the page's start and of a quoted passage.
    const [, written, anchor] = /^([^#:]*\.md|)#(?!L\d|top$|readme$|:~:)(.+)$/.exec(url) ?? [];
    const place = written
      ? resolvePath(written.startsWith("/") ? "" : folderOf(path), written.replace(/^\//, ""))
      : path;
    const target = anchor && place ? snapshot.resolve(place) : undefined;
    return anchor && target?.status === "file" && isWanted(target.path) ? { target: target.path, anchor } : undefined;
  };
  const mayLink = (text: string) => possibleUrlsIn(text).some(linkTo);
  if (!blob.memo(possibleUrlsIn, () => possibleUrlsIn(blob.text)).some(linkTo)) return [];
  const spans = documentOf(excerptOf(blob, mayLink)).blocks.flatMap((block) =>
    block.spans.filter(({ kind }) => kind === "link"),
  );
  return spans.flatMap(({ value, line }): HeadingLink[] => {
    const link = linkTo(value);
    return link ? [{ ...link, line }] : [];
  });
}

/** From the raw text, which spares most files their parse. */
function possibleUrlsIn(text: string): string[] {
  const links = matchesOf(/\]\((?:<([^<>\n]{1,600})|([^()\s#]{0,300}#[^)\s]{1,300}))/g, text);
  return links.map(([, angled, plain = ""]) => (angled ?? plain).replaceAll("\\", ""));
}

const headingsOf = perBlob((blob) => {
  const slugger = new GithubSlugger();
  return documentOf(blob).blocks.flatMap(({ kind, text, line }, index, blocks) =>
    kind === "heading" ? { text, line, slug: slugger.slug(withoutTags(text)), body: blocks[index + 1]?.text } : [],
  );
});

const anchorsOf = perBlob((blob) => {
  const ids = matchesOf(/(?:\b(?:id|name)=["']?|\{ ?#)([\p{L}\p{N}_.:-]+)/gu, blob.text).map(([, id = ""]) => id);
  const inHtml = matchesOf(/<h[1-6]\b[^<>]{0,200}>(.{1,300}?)<\/h[1-6]>/gis, blob.text).map(([, title = ""]) => title);
  const inMarkdown = headingsOf(blob).flatMap(({ slug, text }) => [slug, text]);
  return new Set([...ids, ...inHtml.map(withoutTags), ...inMarkdown].map(lettersOf));
});

function withoutTags(html: string): string {
  return html.replace(/<[^<>]*>/g, "");
}

function hasAnchor(blob: TextBlob, anchor: string): boolean {
  return anchorsOf(blob).has(lettersOf(anchor));
}

// Hosts differ in their hyphens, and an agent finds the heading all the same.
function lettersOf(anchor: string): string {
  return unescapeUrl(anchor)
    .toLowerCase()
    .replace(/^user-content-/, "")
    .replace(/[^\p{L}\p{N}]/gu, "");
}
