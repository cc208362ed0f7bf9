import { alwaysLoadedBy } from "../../agents/sessions.js";
import { isGeneric } from "../../rules/generic-advice.js";
import { paragraphsOf } from "../../rules/prose/paragraphs.js";
import { sentencesOf } from "../../rules/prose/sentences.js";
import { code } from "../../text/quote.js";
import { formatNumber, listOf } from "../../text/wording.js";
import type { Piece, Topic } from "../advice.js";

// One stock phrase among the project's own rules costs less than a notice about it.
const LEAST_SENTENCES = 2;

export const genericAdvice: Topic<Piece & { text: string }> = {
  subject: "generic advice",
  least: LEAST_SENTENCES,
  agentsOf: alwaysLoadedBy,
  piecesOf: ({ blob }) =>
    paragraphsOf(blob).flatMap((block) => {
      const { line, endLine, text, item, spans } = block;
      // An item with more below it is a title, and one in a numbered list is a step.
      const standsAlone = (item?.endLine ?? endLine) === endLine && !text.endsWith(":") && !item?.depth;
      const isPlain = text.length < 400 && spans.every(({ kind }) => kind === "strong");
      const sentences = standsAlone && isPlain ? sentencesOf(text).map((sentence) => sentence.text) : [];
      return sentences.every(isGeneric) ? sentences.map((sentence) => ({ line, endLine, text: sentence })) : [];
    }),
  explain: ({ pieces, tokens, agents }) => ({
    what: `${formatNumber(pieces.length)} rules, such as ${code(pieces[0].text, 80)}, would fit any project.`,
    consequence: `That takes ${formatNumber(tokens)} tokens in every request of ${listOf(agents)} and says nothing about this one.`,
    fix: "Remove such advice, or say what it means here.",
  }),
};
