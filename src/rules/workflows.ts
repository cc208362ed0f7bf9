import type { Block } from "../markdown/blocks.js";
import { documentOf } from "../markdown/document.js";
import { perBlob } from "../snapshot/text-blob.js";
import { groupBy } from "../text/group.js";
import { type LineRange, textOfLines } from "../text/lines.js";

export interface Step extends LineRange {
  /** The heading or sentence that names its workflow. */
  title: Block;
}

export const LEAST_STEPS = 5;
// A workflow is long by its number of steps, or by their size.
const MANY_STEPS = 8;
const [LEAST_TOKENS, MANY_TOKENS] = [100, 250];

const NUMBERED_HEADING = /^\W{0,4}(?:(?:step|phase|paso|ステップ|步骤) ?\d|\d+[.)] |\d+단계)/iu;
const OCCASIONAL =
  /\bhow to\b|\b(?:to|when) (?:add|creat|cut|publish|set|upgrad|updat|rotat)|\b(?:add|creat|implement|writ)(?:e|ing)? (?:an?|new)\b|\badding\b|releas|deploy|publish|migrat|upgrad|\bsetup\b|set(?:ting)? up|onboard|troubleshoot|debugging|runbook|playbook|procedure|rotat|roll(?:ing)? ?back|backport|hotfix|incident|restor|triag|bumping|regenerat|añadir|despliegue|发布|部署|添加|新增|リリース|デプロイ|追加|手順|배포|릴리스|추가/i;
const PROCEDURE = /\b(?:steps|workflow|process|checklist)\b|^\W*[a-z]{3,}ing (?:an?|the)\b|^when\b|流程|步骤|절차/im;
const IN_SEQUENCE = /\b(?:then|finally|again|afterwards|wait|once)\b/i;
const EVERY_TASK =
  /\b(?:every|each|any|all) (?:\w+ )?(?:task|change|commit|session|request|PR|pull request|edit|response)|\bbefore (?:you )?(?:commit|push|submit|finish|start|open|(?:mak\w+ )?(?:any )?chang)|\badding (?:an? )?(?:new )?features?\W*$|\b(?:development|dev|git|core|general|standard|default|agent|coding|daily|TDD|commit) (?:workflow|process)|^\W*workflow\W*$/im;
const NO_PROCEDURE =
  /\b(?:rules|principles|guidelines|conventions|practices|standards|style|architecture|overview|pitfalls|gotchas|notes|tips|works|flow|pipeline|lifecycle|order|priorit\w+)\W*$|规则|原则|ルール|규칙/i;
const NO_STEP = /^\W{0,4}(?:never|always|do not|don['’]t|avoid|prefer|keep|no|the|an?|all|it|we)\b/i;

/** Whether a heading names a task that comes up only now and then. */
export function isOccasional(heading: string): boolean {
  return OCCASIONAL.test(heading) && !NO_PROCEDURE.test(heading) && !EVERY_TASK.test(heading);
}

/** A test of raw text: whether it has enough lines that are numbered or to be ticked. */
export function mayHoldSteps(text: string): boolean {
  return (text.match(/^(?: {0,3}\d+[.)] | {0,3}[-*+] \[[ x]\] |#+ .{0,12}\d)/gm)?.length ?? 0) >= LEAST_STEPS;
}

/** The steps of the long procedures that only some tasks need. */
export const stepsOf = perBlob((blob): Step[] => {
  const { blocks } = documentOf(blob);
  const lists = groupBy(
    blocks.filter(
      ({ item, quoted, text }) => item?.depth === 0 && !quoted && (item.ordered || /^\[[ x]\] /.test(text)),
    ),
    (block) => block.item?.listLine,
  );
  const chapters = groupBy(
    blocks.filter(({ kind, text }) => kind === "heading" && NUMBERED_HEADING.test(text)),
    ({ headings }) => headings.at(-1),
  );
  const sectionEnds = new Map(
    blocks.flatMap(({ headings, endLine }) => headings.map((one) => [one, endLine] as const)),
  );

  let coveredTo = 0;
  return [...chapters.values(), ...lists.values()]
    .sort(([a], [b]) => a.line - b.line)
    .flatMap((group) => {
      const [first] = group;
      const title = first.headings.findLast(({ level }) => level !== 1) ?? first.leadIns.at(-1) ?? first.headings[0];
      if (!title || first.line <= coveredTo || !isOccasionalProcedure(group)) return [];
      const steps = group.map((block) => {
        const endLine = block.item?.endLine ?? sectionEnds.get(block) ?? block.endLine;
        return { line: block.line, endLine, title };
      });
      if (blob.tokens(textOfLines(steps, blob.lines)) < (steps.length >= MANY_STEPS ? LEAST_TOKENS : MANY_TOKENS))
        return [];
      coveredTo = steps.at(-1)?.endLine ?? 0;
      return steps;
    });
});

function isOccasionalProcedure(steps: [Block, ...Block[]]): boolean {
  const [{ headings, leadIns }] = steps;
  if (steps.length < LEAST_STEPS || steps.filter(({ text }) => NO_STEP.test(text)).length * 4 > steps.length)
    return false;
  const heading = headings.at(-1)?.text ?? "";
  const intro = [heading, ...leadIns.map(({ text }) => text)].join("\n");
  if (NO_PROCEDURE.test(heading) || EVERY_TASK.test(OCCASIONAL.test(heading) ? heading : intro)) return false;
  if (OCCASIONAL.test(intro)) return true;
  const isSequence = PROCEDURE.test(intro) || steps.filter(({ text }) => IN_SEQUENCE.test(text)).length > 1;
  return steps.length >= MANY_STEPS && isSequence;
}
