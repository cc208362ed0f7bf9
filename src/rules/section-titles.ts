// What a heading says about when its section is needed.
import { isOccasional } from "./workflows.js";

const BINDING_TITLE =
  /\b(?:important|critical|mandatory|must|never|always|not|don['’]ts?|boundaries|guardrails|security|safety|principles)\b/i;
const EVERYDAY =
  /\b(?:commands|quick ?start|test(?:s|ing)?|lint\w*|style|conventions?|rules?|polic(?:y|ies)|guidelines|principle|instructions|comments|protocol|contract|discipline|patterns|quality|standards|commits?|git|workflow|general|search\w*|misc\w*|gotchas|agreement|communicat\w+|project overview)\b/i;
const REFERENCE =
  /\b(?:architecture|structure|layout|schema|endpoints|reference|components|modules|glossary|definitions|index|roadmap|configuration|environment variables|internals|data flow)\b/i;
const TASK = /^(?:writing|setting|creating|updating|maintaining|validating|generating|debug) (?!code\b)/i;

/** Such as "Important" or "Security". */
export function isBindingTitle(title: string): boolean {
  return BINDING_TITLE.test(title);
}

/** Such as "Testing" or "Style", which every task needs. */
export function isEverydayTitle(title: string): boolean {
  return EVERYDAY.test(title);
}

export function isReferenceTitle(title: string): boolean {
  return REFERENCE.test(title);
}

/** Such as "Releasing" or "Writing a migration". */
export function isTaskTitle(title: string): boolean {
  const namesTask = (isOccasional(title) && !/^\d/.test(title)) || (!EVERYDAY.test(title) && TASK.test(title));
  return namesTask && !/\b(?:rules|polic(?:y|ies))\b/i.test(title);
}
