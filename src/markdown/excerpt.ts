import { perBlob, type TextBlob } from "../snapshot/text-blob.js";
import { sumBy } from "../text/sum.js";
import { parseRefusal } from "./parse-work.js";
import { parsed, type Section, sectionsOf } from "./sections.js";

// Beyond this share of the text, an excerpt saves less than a second analysis of the whole file would cost.
const LARGEST_SHARE = 0.7;

const CLOSED_FENCE = /^( {0,9})```[^`\n]*\n(?:\n|(?![^\n]*```)\1[^\n]+\n)*\1```$/gm;
// Any other fence, HTML or an XML tag, and headings that are underlined, indented or empty.
const REACHES_ON = /```|~~~|^[ \t>*+\d.)-]*<|>[ \t]*$|\S[ \t]*\n[ \t>]*(?:-+|=+)[ \t]*$|^[ \t>*+\d.)-]+#|^#+(?:\t|$)/m;

/**
 * The file with only those sections that pass a test of their raw text, under the headings and at the lines that they
 * have in the file. Analysing it gives for those sections what the whole file would, and spares the others their parse.
 */
export function excerptOf(blob: TextBlob, isWanted: (text: string) => boolean): TextBlob {
  const sections = sectionsOf(blob);
  const kept = new Set(sections.filter(({ text }) => isWanted(text)));
  const isSmall = () => sumBy([...kept], ({ text }) => text.length) < LARGEST_SHARE * blob.text.length;
  const needed = isSmall() ? reachingOn(blob) : undefined;
  for (const section of needed ?? []) kept.add(section);
  if (!needed || !isSmall()) return blob;
  const name = [...kept].map(({ line }) => line).join();
  return blob.excerpt(name, () => textOf(blob, kept));
}

/** The sections that can change how later ones read. Undefined if one proves the guess of the sections wrong. */
const reachingOn = perBlob((blob) => {
  const sections = sectionsOf(blob).filter(({ text }) => REACHES_ON.test(text.replace(CLOSED_FENCE, "x")));
  if (parseRefusal(sections.map(({ text }) => text))) return undefined;
  return sections.every((section) => section.isLast || parsed(section, blob)) ? sections : undefined;
});

function textOf(blob: TextBlob, kept: ReadonlySet<Section>): string {
  const lines = blob.lines.map(() => "");
  const keep = (from: number, to: number) => {
    for (let line = from; line < to; line += 1) lines[line - 1] = blob.lines[line - 1] ?? "";
  };
  let [end, levelBelow] = [blob.lines.length + 1, 0];
  for (const section of sectionsOf(blob).toReversed()) {
    const { line, text } = section;
    const level = /^#{1,6}(?= )/.exec(text)?.[0].length ?? 0;
    // What stands above the first heading is kept for its front matter, and level 1 for the file's title.
    if (kept.has(section) || !level) keep(line, end);
    else if (level < levelBelow || level === 1) keep(line, line + 1);
    if (kept.has(section) || level < levelBelow) levelBelow = level;
    end = line;
  }
  return lines.join("\n");
}
