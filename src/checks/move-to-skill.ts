import { code } from "../text/quote.js";
import { formatNumber, listOf, plural } from "../text/wording.js";
import type { Check } from "./check.js";
import { adviseOn, alwaysLoadedBy, type Topic } from "./lean/topic.js";
import { LEAST_STEPS, type Step, stepsOf } from "./lean/workflows.js";

const workflows: Topic<Step> = {
  subject: "workflows",
  least: LEAST_STEPS,
  agentsOf: alwaysLoadedBy,
  piecesOf: ({ blob }) => stepsOf(blob),
  explain({ pieces, tokens, agents }) {
    const [{ title }] = pieces;
    const steps = pieces.filter((step) => step.title === title).length;
    const others = new Set(pieces.map((step) => step.title)).size - 1;
    return {
      what: `${code(title.text, 60)} is a workflow of ${formatNumber(steps)} steps that only some tasks need${others ? `, and the file has ${plural(others, "other")}` : ""}.`,
      consequence: `${others ? "They take" : "It takes"} ${formatNumber(tokens)} tokens in every request of ${listOf(agents)}.`,
      fix: `Move ${others ? "each" : "it"} into a skill, whose steps load only when it is used.`,
    };
  },
};

export const moveToSkill: Check = { id: "move-to-skill", severity: "notice", find: adviseOn(workflows) };
