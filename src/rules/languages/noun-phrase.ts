import { spaced } from "./clause.js";
import { nounOf } from "./inflect.js";
import { isNumber, type Word } from "./language.js";

/** Things that are named before they are counted, as in "spaces 4". */
const COUNTED = /^(spaces|tabs|parameter|approval|reviewer|commit|assertion)$/;

/** A phrase whose noun already comes last, with numbers, units and bounds moved to where English has them. */
export function nounPhrase(words: Word[]): string {
  const ordered: Word[] = [];
  let number = -1;
  for (const word of words) {
    if (word.role === "bound" && number >= 0) ordered.splice(number, 0, word);
    else if (word.role === "bound") ordered.push({ ...word, english: word.english === "at most" ? "following" : "" });
    else if (isNumber(word) && COUNTED.test(ordered.at(-1)?.english ?? "")) {
      number = ordered.length - 1;
      ordered.splice(number, 0, word);
    } else if (word.role !== "counter" || word.english !== ordered.at(-1)?.english) {
      if (isNumber(word)) number = ordered.length;
      ordered.push(word);
    }
  }
  return spaced(...ordered.map(({ role, english }) => (role === "action" ? nounOf(english) : english)));
}

const LANGUAGES =
  /\b(English|Spanish|Korean|Japanese|Chinese|French|German|Portuguese|[a-z]+[_-]?[cC]ase|CASE|UTC|tense|imperative|plural|singular|tone)`?$/;
const PLACES =
  /\b(local|production|staging|ci|test|branch|environment|server|component|folder|layer|controller|code|file|project|container|host|frontend|backend|function|class|root|side)$/i;

/** One word often means both "with" and "in". */
const meansOrPlace = (phrase: string): string => (LANGUAGES.test(phrase) || PLACES.test(phrase) ? "in" : "with");

const TOWARDS =
  /^(push|force-push|commit|merge|add|send|deploy|set|move|convert|report|reply|limit|change|pass|publish|upload|pin|translate|connect|expose|delegate|follow|access)$/;

/** One word often means "to", "in" and "for", and the verb tells which. */
export const placeFor = (verb: string): string =>
  TOWARDS.test(verb) ? "to" : /^(use|need)$/.test(verb) ? "for" : "in";

/** The word for "with" also says what a thing is turned into. */
export const meansFor = (verb: string, phrase: string): string =>
  /^(set|convert|change|limit|pin|translate|move)$/.test(verb) ? "to" : meansOrPlace(phrase);

/** Verbs whose topic says where a rule holds, not who acts: "as for tests, use Vitest". */
export const takesScope = (verb: string): boolean =>
  /^(use|add|write|put|apply|specify|leave|omit|set|make|create|run)$/.test(verb);

/** A topic that does things, where most topics have things done to them. */
export const isActor = (phrase: string): boolean =>
  /\b(agent|claude|ai|assistant|bot|human|maintainer|admin|reviewer|developer|renovate|dependabot|ci|we|you)$/i.test(
    phrase,
  );
