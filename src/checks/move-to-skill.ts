import { alwaysLoadedBy } from "../agents/sessions.js";
import type { Repository } from "../context/repository.js";
import { LEAST_STEPS, mayHoldSteps, type Step, stepsOf } from "../rules/workflows.js";
import { code } from "../text/quote.js";
import { formatNumber, listOf, plural } from "../text/wording.js";
import { adviseOn, type Topic } from "./advice.js";
import type { Check } from "./check.js";

const workflows: Topic<Step> = {
  subject: "workflows",
  least: LEAST_STEPS,
  agentsOf: (file, repository) => alwaysLoadedBy(file).filter((agent) => skillsFolderOf(agent, repository)),
  mayBeIn: mayHoldSteps,
  piecesOf: ({ blob }) => stepsOf(blob),
  explain({ pieces, tokens, agents, file, repository }) {
    const folders = new Set(alwaysLoadedBy(file).flatMap((agent) => skillsFolderOf(agent, repository) ?? []));
    const [{ title }] = pieces;
    const steps = pieces.filter((step) => step.title === title).length;
    const others = new Set(pieces.map((step) => step.title)).size - 1;
    const places = [...folders].slice(0, 2).map((folder) => code(`${folder}/`));
    return {
      what: `${code(title.text, 60)} is a workflow of ${formatNumber(steps)} steps that only some tasks need${others ? `, and the file has ${plural(others, "other")}` : ""}.`,
      consequence: `${others ? "They take" : "It takes"} ${formatNumber(tokens)} tokens in every request of ${listOf(agents)}.`,
      fix: `Move ${others ? "each" : "it"} into a skill under ${listOf(places, "or")}, which loads only when it is used.`,
    };
  },
};

export const moveToSkill: Check = { id: "move-to-skill", severity: "notice", ...adviseOn(workflows) };

function skillsFolderOf(id: string, { surveys, snapshot }: Repository): string | undefined {
  const agent = surveys.find((survey) => survey.agent.id === id)?.agent;
  return snapshot.memo(
    `skills-folder:${id}`,
    () => agent?.sources(snapshot, "").find(({ kind }) => kind === "skill")?.path,
  );
}
