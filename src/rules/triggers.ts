import type { TextBlob } from "../snapshot/text-blob.js";
import type { Claim } from "./claim.js";
import { entryOf, patternOf, spellingsOf } from "./notation.js";
import { TOPICS } from "./topics.js";
import { MEASURES, VERSIONED } from "./vocabulary/measures.js";
import { PRACTICES, SYNONYMS } from "./vocabulary/synonyms.js";
import type { Phrases } from "./vocabulary/topic.js";
import { ACTIONS, IRREGULAR_FORMS } from "./vocabulary/verbs.js";

// Past this many claims the test costs more than the parses that it spares.
const MAX_CLAIMS = 200;
const OTHER_LANGUAGE =
  /[^\P{L}\p{ASCII}]|\b(?:nunca|siempre|sempre|jamais|toujours|niemals|immer|nicht|usar?|debe)\b/iu;

/**
 * A test of raw text that passes for every file whose rules could clash directly with one of `claims`, which spares
 * the parse of the others. Text in another language passes, since its words are unknown until it is glossed.
 */
export function mayClashWith(claims: readonly Claim[]): (blob: TextBlob) => boolean {
  if (claims.length > MAX_CLAIMS) return () => true;
  const needs = claims.map(wordingsOf);
  return ({ text }) => {
    if (!needs.length) return false;
    const lower = text.toLowerCase().replace(/[\s*`_-]+/g, " ");
    return (
      needs.some((groups) => groups.every((group) => group.some((root) => lower.includes(root)))) ||
      OTHER_LANGUAGE.test(text)
    );
  };
}

/** An opponent holds one wording of each group. */
function wordingsOf(claim: Claim): string[][] {
  if (claim.kind === "choice") {
    const options = (TOPICS[claim.topic]?.options ?? []).map(entryOf);
    const opposed = options.filter(({ name }) => !claim.negated || name === claim.option);
    return [opposed.flatMap(({ spellings }) => spellings.flatMap(rootsOf))];
  }
  if (claim.kind === "quantity" && claim.measure) {
    const { needs = "", keys = "" } = MEASURES[claim.measure] ?? {};
    return [
      claim.isVersion
        ? VERSIONED.filter((phrases) => phrases.startsWith(claim.measure ?? "")).flatMap(rootsOf)
        : [needs, keys].flatMap(rootsOf),
    ];
  }
  return claim.qualifiers
    .filter(({ role }) => role !== "verb" && role !== "given" && role !== "label")
    .map(({ term, text }) => {
      const irregular = Object.keys(IRREGULAR_FORMS).filter((form) => IRREGULAR_FORMS[form] === term);
      const synonyms = [PRACTICES, SYNONYMS, ACTIONS].flatMap((table) =>
        Object.hasOwn(table, term) ? (table[term] ?? []) : [],
      );
      return [text, term, ...irregular, ...synonyms].flatMap(rootsOf);
    });
}

/** The start of each wording's longest word, which survives inflection. */
function rootsOf(phrases: Phrases): string[] {
  const wordings = spellingsOf(phrases).flatMap((spelling) => patternOf(spelling.replace(/^!/, "")).wordings);
  return wordings.flatMap((wording) => {
    const [longest = ""] = wording
      .toLowerCase()
      .split(/[\s`_*()-]+/)
      .sort((a, b) => b.length - a.length);
    return longest ? longest.slice(0, Math.max(4, Math.min(longest.length - 2, 7))).replace(/(?<=...)[eiy]$/, "") : [];
  });
}
