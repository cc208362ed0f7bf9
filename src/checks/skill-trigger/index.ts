import { isOpaque } from "../../agents/formats/yaml-reading.js";
import { sessionsOf } from "../../agents/sessions.js";
import type { ContextFile, Repository } from "../../context/repository.js";
import type { Edit } from "../../edits/edit.js";
import { closingLineOf, frontMatterOf } from "../../markdown/front-matter.js";
import { flagOf, textOf } from "../../markdown/front-matter-fields.js";
import type { TextBlob } from "../../snapshot/text-blob.js";
import { groupBy } from "../../text/group.js";
import { code } from "../../text/quote.js";
import { listOf } from "../../text/wording.js";
import type { Check, DraftFinding } from "../check.js";
import { sideEffectOf } from "./side-effects.js";

const MODEL_OFF = "disable-model-invocation";
const DESCRIBE = "Add a `description` that says what the skill does and when to use it.";

export const skillTrigger: Check = {
  id: "skill-trigger",
  severity: "warning",
  inCommit(repository) {
    const skills = repository.affected.filter(
      ({ kind, blob }) => (kind === "skill" || kind === "command") && isReadable(blob),
    );
    // Where some agents drop a skill and others list it, the loss comes first and words the finding.
    return [
      ...dropped(repository),
      ...skills.flatMap((file) => [...undescribed(file), ...unreachable(file), ...unguarded(file)]),
    ];
  },
};

// Broken front matter is one cause, and has its own check.
function isReadable(blob: TextBlob): boolean {
  return !isOpaque(blob) && ["absent", "valid", "loose"].includes(frontMatterOf(blob).status);
}

function dropped({ surveys }: Repository): DraftFinding[] {
  const losses = surveys.flatMap(sessionsOf).flatMap(({ agent, loadout }) =>
    loadout.misreadings
      .filter(({ kind, problem }) => kind === "skill" && problem.is === "missing-key" && problem.key === "description")
      .filter(({ blob, outcome }) => outcome === "dropped" && isReadable(blob))
      .map(({ path, line }) => ({ path, line, agent })),
  );
  return [...groupBy(losses, ({ path }) => path)].map(([path, group]) => ({
    path,
    line: group[0].line,
    subject: "description",
    agents: group.map(({ agent }) => agent.id),
    explain: () => ({
      what: "This skill has no `description`.",
      consequence: `Without one it never loads in ${listOf([...new Set(group.map(({ agent }) => agent.name))])}.`,
      fix: DESCRIBE,
    }),
  }));
}

function undescribed({ path, blob, kind, loads }: ContextFile): DraftFinding[] {
  const { fields } = frontMatterOf(blob);
  if (kind !== "skill" || textOf(fields.get("description"))) return [];
  return loads
    .filter(({ file }) => file.load !== "manual")
    .filter(({ file }) => !(file.honours?.includes("when_to_use") && textOf(fields.get("when_to_use"))))
    .map(({ agent, file: { listing } }) => ({
      path,
      line: fields.get("description")?.line ?? 1,
      subject: "description",
      agents: [agent],
      explain: (agents) => ({
        what: "This skill has no `description`.",
        consequence: `In ${listOf(agents)} the model has only ${listing?.description ? `its opening, ${code(listing.description, 60)},` : "its name"} to tell when to use it.`,
        fix: DESCRIBE,
      }),
    }));
}

function unreachable({ path, blob, loads }: ContextFile): DraftFinding[] {
  const { fields } = frontMatterOf(blob);
  const [model, user] = [fields.get(MODEL_OFF), fields.get("user-invocable")];
  if (!model || !user || !flagOf(model) || flagOf(user) !== false) return [];
  return loads
    .filter(({ file }) => file.load === "manual" && file.honours?.includes("user-invocable"))
    .map(({ agent }) => ({
      path,
      line: Math.max(model.line, user.line),
      subject: "unreachable",
      agents: [agent],
      explain: (agents) => ({
        what: `\`${MODEL_OFF}: true\` hides this skill from the model, and \`user-invocable: false\` from people.`,
        consequence: `Nobody can run it in ${listOf(agents)}.`,
        fix: "Remove one of the two.",
      }),
    }));
}

function unguarded({ path, blob, kind, loads }: ContextFile): DraftFinding[] {
  const { fields, status } = frontMatterOf(blob);
  const ways = loads.filter(({ file }) => file.load !== "manual");
  const listing = ways[0]?.file.listing;
  const effect = listing && !flagOf(fields.get(MODEL_OFF)) && sideEffectOf(blob, listing);
  if (!effect) return [];
  const hasSwitch = ways.some(({ file }) => file.honours?.includes(MODEL_OFF));
  const isMechanical = hasSwitch && status !== "absent" && flagOf(fields.get("user-invocable")) !== false;
  return [
    {
      path,
      line: effect.line ?? fields.get("description")?.line ?? 1,
      subject: "side effect",
      agents: ways.map(({ agent }) => agent),
      edits: isMechanical ? switchOff(path, blob) : undefined,
      explain: (agents) => ({
        what: `This ${kind} acts outside the repository (${code(effect.text, 80)}) with no step that waits for a person.`,
        consequence: `In ${listOf(agents)} the model can start it by itself.`,
        fix: hasSwitch
          ? `Set \`${MODEL_OFF}: true\`, so that only a person starts it.`
          : "Have it ask the user before that step.",
      }),
    },
  ];
}

function switchOff(path: string, blob: TextBlob): Edit[] | undefined {
  const setting = `${MODEL_OFF}: true`;
  const field = frontMatterOf(blob).fields.get(MODEL_OFF);
  // A comment gives the author's reason for the value, and would be lost.
  if (field && blob.lines[field.line - 1]?.includes("#")) return undefined;
  if (field) return [{ kind: "replace", path, line: field.line, endLine: field.endLine, lines: [setting] }];
  const line = closingLineOf(blob);
  return [{ kind: "replace", path, line, endLine: line, lines: [setting, "---"] }];
}
