// Takes the movable passages out of a section, and makes of them a text that stands in another file.
import { slug } from "github-slugger";
import type { Edit, Replacement } from "../edits/edit.js";
import { codeLinesOf } from "../markdown/document.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { groupBy } from "../text/group.js";
import { folderOf, nameOf, relativePath, resolvePath } from "../text/paths.js";
import type { Destination } from "./destinations.js";
import type { Origin } from "./origins.js";
import type { Passage, Section } from "./sections.js";
import type { Fate } from "./staying.js";

// A code span, which is passed over, or a target's path: in angle brackets, in an HTML attribute, or plain.
const LINK_TARGET =
  /(`+).*?\1|(?<=\]\( {0,8}<|<\w[^<>]{0,200} (?:src|href)=["'])[^"'<>#?]*|(?<=\]\( {0,8})(?![ <])[^\s()#?]*/g;
const NOT_RELATIVE = /^(?:[a-z][\w+.-]*:|\/)/i;

export interface Cut {
  replacements: Replacement[];
  /** The text that arrives elsewhere, if any does. */
  moved?: { to: Destination; lines: string[] };
}

/** The section's heading stays, and so do the passages that may not move, each under its own headings. */
export function cutOut(section: Section, origin: Origin, to: Destination, fateOf: (passage: Passage) => Fate): Cut {
  const { path, blob } = origin;
  const inCode = codeLinesOf(blob);
  const asWritten = (line: number, endLine: number) => blob.lines.slice(line - 1, endLine);
  const relinked = (line: number, endLine: number) =>
    asWritten(line, endLine).map((text, at) => (inCode.has(line + at) ? text : relink(text, path, to.path)));
  const isLinked = ({ title }: Section) => blob.text.includes(`#${slug(title)})`);

  const bodyOf = (part: Section, isMoved: boolean): string[] => {
    const read = isMoved ? relinked : asWritten;
    const own = part.passages.filter((passage) => fateOf(passage) !== (isMoved ? "stays" : "moves"));
    const lines = own.flatMap((passage, index) => {
      // What followed this passage has gone, and the next may not be of its kind.
      const next = own[index + 1];
      const isList = (one?: Passage) => /^\s*[-*+] /.test(blob.lines[(one?.line ?? 0) - 1] ?? "");
      const fate = fateOf(passage);
      if (!isMoved && typeof fate === "object") return withBlankLine(fate.excerpt);
      const text = read(passage.line, passage.endLine);
      return next?.line === passage.endLine + 1 || (isList(passage) && isList(next)) ? text : withBlankLine(text);
    });
    const below = part.children.flatMap((child) => {
      const body = bodyOf(child, isMoved);
      const isEmpty = !child.passages.length && !child.children.length;
      const isNeeded = body.length > 0 || (isMoved ? isEmpty : isLinked(child));
      return isNeeded ? [...withBlankLine(read(child.line, child.bodyLine - 1)), ...body] : [];
    });
    return [...lines, ...below];
  };

  const staying = [...(to.pointer ? [to.pointer, ""] : []), ...bodyOf(section, false)];
  const heading = section.level ? relinked(section.line, section.bodyLine - 1) : [`# ${section.title || "Rules"}`];
  const isLast = section.endLine === blob.lines.length;
  return {
    replacements: [
      {
        kind: "replace",
        path,
        line: staying.length || !section.level ? section.bodyLine : section.line,
        endLine: section.endLine,
        lines: isLast ? trimmed(staying) : staying,
      },
    ],
    moved: { to, lines: trimmed([...withBlankLine(heading), ...bodyOf(section, true)]) },
  };
}

function trimmed(lines: readonly string[]): string[] {
  return lines.slice(0, lines.findLastIndex((text) => text.trim()) + 1);
}

function withBlankLine(lines: readonly string[]): string[] {
  return [...trimmed(lines), ""];
}

/** The line with its relative links leading from the new file to where they led from the old one. */
function relink(text: string, from: string, to: string): string {
  return text.replace(LINK_TARGET, (target, ticks) => {
    if (ticks || NOT_RELATIVE.test(target) || (target && folderOf(from) === folderOf(to))) return target;
    const path = target ? resolvePath(folderOf(from), target) : from;
    if (path === undefined) return `${relativePath(folderOf(to), folderOf(from))}/${target}`;
    return (relativePath(folderOf(to), path) || ".") + (target.endsWith("/") ? "/" : "");
  });
}

/** The edits for several cuts at once, since they can share a destination. */
export function editsOf(cuts: readonly Cut[], snapshot: Snapshot): Edit[] {
  const arrivals = groupBy(
    cuts.flatMap(({ moved }) => moved ?? []),
    ({ to }) => to.path,
  );
  return [
    ...cuts.flatMap(({ replacements }) => replacements),
    ...[...arrivals].flatMap(([path, texts]): Edit[] => {
      const [{ to }] = texts;
      // Copies kept for different agents send the same text.
      const distinct = new Map(texts.map((text) => [text.lines.join("\n"), text.lines]));
      const lines = [...distinct.values()].flatMap((text) => ["", ...text]);
      const end = snapshot.has(path) ? (snapshot.read(path)?.lines.length ?? 0) : undefined;
      const bridges = [...new Set(texts.flatMap((text) => text.to.bridges ?? []))];
      return [
        end === undefined
          ? { kind: "create", path, lines: [...to.frontMatter, ...lines.slice(to.frontMatter.length ? 0 : 1)] }
          : { kind: "replace", path, line: end + 1, endLine: end, lines },
        ...bridges.map((bridge): Edit => ({ kind: "create", path: bridge, lines: [`@${nameOf(path)}`] })),
      ];
    }),
  ];
}
