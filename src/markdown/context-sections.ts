// Which sections can be left out of an excerpt without changing how the others read.
import { perBlob } from "../snapshot/text-blob.js";
import { parseRefusal } from "./parse-work.js";
import { parsed, type Section, sectionsOf } from "./sections.js";

/** Captures the indent, the marks and the code. */
export const CLOSED_FENCE = /^( {0,9})(`{3,9}|~{3,9})(?!~)[^`\n]*\n((?:\n|(?![^\n]*\2)\1[^\n]+\n)*)\1\2$/gm;
const CLOSED_COMMENT = /^ {0,3}<!--(?:(?!<!--|```|~~~)[\s\S]){0,2000}?-->/gm;
// Any other fence, and HTML that a blank line does not end.
const MAY_STAY_OPEN = /```|~~~|<(?:[!?]|pre|script|style|textarea)/i;
// Underlined, indented, empty, or taken for code by the guess at the sections.
const ODD_HEADING = /\S[ \t]*\n[ \t>]*(?:-+|=+)[ \t]*$|^[ \t>*+\d.)-]+#+(?:\s|$)|^#+(?:\t|$)|\n#{1,6} /m;
const TAG_AS_SENTENCE = /(?:^[ \t>*+\d.)-]*|[.!?。] *)<(\/?)([A-Za-z][\w-]*)[^<>\n]{0,300}>[ \t]*$/gm;

/**
 * The sections under which later ones are read: those that leave an XML tag open or close one, or hold a heading at which
 * no section starts. Undefined if the parser does not agree with where the sections end.
 */
export const contextSectionsOf = perBlob((blob): Section[] | undefined => {
  const sections = sectionsOf(blob).map((section) => ({ section, prose: section.text.replace(CLOSED_FENCE, "x") }));
  const doubtful = sections.flatMap(({ section, prose }) => (!section.isLast && mayStayOpen(prose) ? section : []));
  if (parseRefusal(doubtful.map(({ text }) => text)) || !doubtful.every((section) => parsed(section, blob)))
    return undefined;
  return sections.flatMap(({ section, prose }) => (ODD_HEADING.test(prose) || hasLooseTag(prose) ? section : []));
});

function mayStayOpen(prose: string): boolean {
  const rest = prose.replace(CLOSED_COMMENT, "x");
  const lastParagraph = rest.slice(rest.lastIndexOf("\n\n") + 1);
  return MAY_STAY_OPEN.test(rest) || /^ {0,3}</m.test(lastParagraph);
}

function hasLooseTag(prose: string): boolean {
  const open: (string | undefined)[] = [];
  for (const [, closes, name] of prose.includes("<") ? prose.matchAll(TAG_AS_SENTENCE) : []) {
    if (!closes) open.push(name);
    else if (open.pop() !== name) return true;
  }
  return open.length > 0;
}
