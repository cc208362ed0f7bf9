import { holdsRules } from "../../agents/agent.js";
import { changedPartOf, isChangedIn, twinOf } from "../../context/changed-parts.js";
import type { Change, ContextFile, Repository, Way } from "../../context/repository.js";
import { excerptOf } from "../../markdown/excerpt.js";
import { wordsOf } from "../../rules/prose/words.js";
import type { TextBlob } from "../../snapshot/text-blob.js";
import { isProse, proseOf } from "./sentences.js";

const MOST_SEARCHED = 300;

/**
 * For the affected rule files, the excerpts that tell what differs: changed sections, and those that may say the same.
 * It is empty where the files must be compared whole.
 */
export function partsToCompare({ base, head }: Change): ReadonlyMap<Way, TextBlob> {
  if (![base, head].flatMap(ruleFilesOn).every(goesBySections)) return new Map();
  const differing = new Set([...sentencesOnlyOn(base, head), ...sentencesOnlyOn(head, base)]);
  if (differing.size > MOST_SEARCHED) return new Map();

  const searched = [...differing].map((key) => wordsOf(key.replace(/^ban /, "")));
  const mayRepeat = (text: string) => {
    // Markup and wrapping can split a word.
    const letters = wordsOf(text).join("");
    return searched.some((words) => words.every((word) => letters.includes(word)));
  };
  const partsOn = (side: Repository, other: Repository) =>
    ruleFilesOn(side).flatMap((file) => {
      const isChanged = isChangedIn(file, other);
      const part = excerptOf(file.blob, (text, section) => isChanged(text, section) || mayRepeat(text));
      return file.loads.map((way) => [way, part] as const);
    });
  return new Map([...partsOn(base, head), ...partsOn(head, base)]);
}

function ruleFilesOn({ affected }: Repository): ContextFile[] {
  return affected.filter(holdsRules);
}

/** An edit above a cut moves other text past it. */
function goesBySections({ path, loads }: ContextFile): boolean {
  return isProse(path) && !loads.some(({ file }) => file.cut);
}

/** File by file, since a sentence that moves to another one may reach other agents, or on other occasions. */
function sentencesOnlyOn(side: Repository, other: Repository): string[] {
  const keysIn = ({ blob }: ContextFile) => proseOf(blob).map(({ keys }) => keys[0]);
  return ruleFilesOn(side).flatMap((file) => {
    const twin = twinOf(file, other);
    const kept = new Set(twin && keysIn(changedPartOf(twin, side)));
    return keysIn(changedPartOf(file, other)).filter((key) => !kept.has(key));
  });
}
