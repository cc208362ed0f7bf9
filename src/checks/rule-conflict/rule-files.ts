import { changedPartOf } from "../../context/changed-parts.js";
import type { ContextFile, Repository } from "../../context/repository.js";
import { claimsOf } from "../../rules/claims/claims.js";
import type { Rule, RuleFile } from "../../rules/conflicts/conflicts.js";
import { isForOneTask } from "../../rules/together.js";
import type { TextBlob } from "../../snapshot/text-blob.js";

// A log, whose later entries supersede the earlier ones.
const MEMORY = /(?:^|\/)MEMORY\.md$/i;

/** The files with where each applies. One that no agent loads applies where the file that leads to it does. */
export function ruleFilesOf({ files }: Repository, chosen: Iterable<ContextFile> = files.values()): RuleFile[] {
  return [...chosen].flatMap((file) => {
    const { path, blob, agents, via } = file;
    const origin = files.get(via?.from ?? path) ?? file;
    const task = via?.by === "skill" ? origin.path : via || isForOneTask(file) ? path : undefined;
    return MEMORY.test(path) ? [] : { path, blob, agents, loads: origin.loads, task };
  });
}

/** The affected files, with only the sections that the `other` side lacks. */
export function changedFilesOf(side: Repository, other: Repository): RuleFile[] {
  return ruleFilesOf(
    side,
    side.affected.map((file) => changedPartOf(file, other)),
  );
}

export function rulesOf(file: RuleFile): Rule[] {
  return rulesIn(file.blob, file);
}

/** The rules of a part of the file. */
export function rulesIn(part: TextBlob | undefined, file: RuleFile): Rule[] {
  return part ? claimsOf(part).map((claim) => ({ file, claim })) : [];
}
