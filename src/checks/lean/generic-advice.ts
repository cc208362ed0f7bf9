import { code } from "../../text/quote.js";
import { formatNumber, listOf } from "../../text/wording.js";
import { alwaysLoadedBy } from "../loading/sessions.js";
import { sentencesOf, statementsOf } from "./prose.js";
import type { Piece, Topic } from "./topic.js";

// A sentence is generic when it praises one of these virtues and has no word outside the two lists.
const VIRTUES = `
  clean readable readability maintainable maintainability quality meaningful descriptive best dry kiss solid yagni
  gracefully properly proper appropriately appropriate efficient robust elegant good careful carefully thorough
  thoroughly bugs bug-free mistakes self-documenting well-documented well-tested well-structured well-organized
  high-quality reusable modular scalable secure simple understand duplication repeat edge helpful focused
  production-ready idiomatic clear step-by-step`;
const FILLERS = `
  a an the and or of to for in on with is are be it its that your you yourself all any always never not do don't no
  should must please make sure ensure try keep write writing use using follow apply adhere prefer avoid handle add give
  choose consider think strive aim produce create maintain prioritize introduce test document when where needed
  necessary possible as at times easy easily read code coding codebase software engineering industry standard standards
  practice practices principle principles variable variables function functions method methods class classes name names
  naming error errors exceptions handling comment comments tests unit case cases small short concise consistent correct
  performant performance security things changes work solutions high well structured organized documented testable
  unnecessary complexity mind stupid accurate about before`;

const words = (list: string) => list.trim().split(/\s+/);
const virtues = new Set(words(VIRTUES));
const vocabulary = new Set([...virtues, ...words(FILLERS)]);

export const genericAdvice: Topic<Piece & { text: string }> = {
  subject: "generic advice",
  least: 1,
  agentsOf: alwaysLoadedBy,
  piecesOf: ({ blob }) =>
    statementsOf(blob).flatMap((block) => {
      const { line, endLine, text, item, spans } = block;
      // An item with more below it is a title, and one in a numbered list is a step.
      const standsAlone = (item?.endLine ?? endLine) === endLine && !text.endsWith(":") && !item?.depth;
      const isPlain = text.length < 400 && spans.every(({ kind }) => kind === "strong");
      const sentences = standsAlone && isPlain ? sentencesOf(block) : [];
      return sentences.every(isGeneric) ? sentences.map((sentence) => ({ line, endLine, text: sentence })) : [];
    }),
  explain: ({ pieces, tokens, agents }) => ({
    what: `${pieces.length > 1 ? `${formatNumber(pieces.length)} rules, such as ${code(pieces[0].text, 80)},` : code(pieces[0].text, 80)} would fit any project.`,
    consequence: `That takes ${formatNumber(tokens)} tokens in every request of ${listOf(agents)} and says nothing about this one.`,
    fix: "Remove such advice, or say what it means here.",
  }),
};

function isGeneric(sentence: string): boolean {
  const said =
    sentence
      .toLowerCase()
      .replaceAll("’", "'")
      .match(/[\p{L}\d][\p{L}\d'-]*/gu) ?? [];
  const isTitle = !/\b[a-z]{3}/.test(sentence) && !sentence.endsWith(".");
  return (
    !isTitle && said.length > 2 && said.some((word) => virtues.has(word)) && said.every((word) => vocabulary.has(word))
  );
}
