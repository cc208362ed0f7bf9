import { holdsRules } from "../../agents/agent.js";
import { changedPartOf, isChangedIn } from "../../context/changed-parts.js";
import type { Change, Repository, Way } from "../../context/repository.js";
import { excerptOf } from "../../markdown/excerpt.js";
import { wordsOf } from "../../rules/prose/words.js";
import type { TextBlob } from "../../snapshot/text-blob.js";
import { isProse, proseOf } from "./sentences.js";

const MOST_SEARCHED = 300;

/** For the affected rule files, the excerpts that tell what differs: changed sections, and those that may say the same. */
export function partsToCompare({ base, head }: Change): ReadonlyMap<Way, TextBlob> {
  // An edit above a cut moves other text past it.
  const filesOn = ({ affected }: Repository) =>
    affected.filter((file) => holdsRules(file) && isProse(file.path) && !file.loads.some((way) => way.file.cut));
  const sentencesOn = (side: Repository, other: Repository) =>
    new Set(filesOn(side).flatMap((file) => proseOf(changedPartOf(file, other).blob).map(({ keys }) => keys[0])));
  const [before, after] = [sentencesOn(base, head), sentencesOn(head, base)];
  const differing = [...before, ...after].filter((key) => before.has(key) !== after.has(key));
  if (differing.length > MOST_SEARCHED) return new Map();

  const searched = differing.map((key) => wordsOf(key.replace(/^ban /, "")));
  const mayRepeat = (text: string) => {
    const words = new Set(wordsOf(text));
    return searched.some((sentence) => sentence.every((word) => words.has(word)));
  };
  const partsOn = (side: Repository, other: Repository) =>
    filesOn(side).flatMap((file) => {
      const isChanged = isChangedIn(file, other);
      const part = excerptOf(file.blob, (text, section) => isChanged(text, section) || mayRepeat(text));
      return file.loads.map((way) => [way, part] as const);
    });
  return new Map([...partsOn(base, head), ...partsOn(head, base)]);
}
