import { generatorOf } from "../../agents/generators.js";
import { code } from "../../text/quote.js";
import type { DraftFinding } from "../check.js";
import type { Repository } from "../repository.js";

/** Sends the reader to a generated file's source, since the next run of the generator would undo an edit here. */
export function towardsSource(hit: DraftFinding, { snapshot }: Repository): DraftFinding {
  const generator = generatorOf(snapshot, hit.path, hit.line);
  if (!generator) return hit;
  const advice = `This text is generated: edit ${code(generator.source)} and run ${code(generator.command)}.`;
  return {
    ...hit,
    edits: undefined,
    explain(agents) {
      const wording = hit.explain(agents);
      return { ...wording, fix: `${wording.fix} ${advice}` };
    },
  };
}
