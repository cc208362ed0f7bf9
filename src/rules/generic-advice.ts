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

export function isGeneric(sentence: string): boolean {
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
