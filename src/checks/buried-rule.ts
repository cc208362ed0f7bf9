import { alwaysLoadedBy } from "../agents/sessions.js";
import { isMarkedCritical } from "../rules/force.js";
import { paragraphsOf } from "../rules/prose/paragraphs.js";
import { code } from "../text/quote.js";
import { formatNumber, listOf, plural } from "../text/wording.js";
import { adviseOn, type Piece, type Topic } from "./advice.js";
import type { Check } from "./check.js";

const LONG_FILE_LINES = 150;
const EDGE_SHARE = 0.25;

const buriedRules: Topic<Piece & { text: string }> = {
  subject: "buried rules",
  least: 1,
  agentsOf: alwaysLoadedBy,
  piecesOf({ blob }) {
    const { length } = blob.lines;
    if (length < LONG_FILE_LINES) return [];
    return paragraphsOf(blob).filter(
      ({ line, text }) => Math.min(line, length - line) > length * EDGE_SHARE && isMarkedCritical(text),
    );
  },
  explain: ({ pieces: [{ text }, ...others], file: { blob }, agents }) => ({
    what: `The rule ${code(text, 80)} is marked as critical and stands in the middle of ${formatNumber(blob.lines.length)} lines${others.length ? `, like ${plural(others.length, "other")}` : ""}.`,
    consequence: `It is one part of ${formatNumber(blob.tokens())} tokens for ${listOf(agents)}, and easy to miss for whoever edits the file.`,
    fix: "Keep critical rules together in one section, and enforce with a hook what must always hold.",
  }),
};

export const buriedRule: Check = { id: "buried-rule", severity: "off", ...adviseOn(buriedRules) };
