import { lazily, PhraseTable } from "./phrase-table.js";
import { CATEGORIES, FRAME_LOOKALIKES, FRAMES, type Frame } from "./vocabulary/grammar.js";
import { find, hasCue, isBareVerb, termsIn, type Word } from "./words.js";

const table = lazily(() => {
  const frames = new PhraseTable<Frame | undefined>();
  for (const [frame, phrases] of Object.entries(FRAMES)) frames.add(phrases, frame as Frame);
  return frames.add(FRAME_LOOKALIKES, undefined);
});

const known = new WeakMap<readonly Word[], Frame | undefined>();

/** What the titles above a text, the nearest first, make of it. */
export function frameOf(leadIns: readonly Word[][], headings: readonly Word[][]): Frame | undefined {
  // A file's own title names its subject, which may well be examples or migrations.
  const titles = [...leadIns, ...(headings.length > 1 ? headings.slice(0, -1) : headings)];
  const frames = titles.map(frameOfTitle);
  return frames.includes("none") ? "none" : frames[0];
}

export function frameOfTitle(words: readonly Word[]): Frame | undefined {
  if (!known.has(words)) known.set(words, readTitle(words));
  return known.get(words);
}

/** "Never log:" and its item "request bodies" make one sentence. */
export function completedTitle(title: readonly Word[], item: readonly Word[]): Word[] | undefined {
  const opening = title.filter(({ text }) => /\p{L}/u.test(text));
  const isOpenOrder = opening.at(-2)?.cue === "not" && isBareVerb(opening.at(-1)) && opening.length <= 4;
  return isOpenOrder && opening.at(-2)?.text !== "no" && !hasCue(item, "not", "modal", "auxiliary", "always")
    ? [...opening, ...item]
    : undefined;
}

function readTitle(words: readonly Word[]): Frame | undefined {
  const text = words.map((word) => word.text).join(" ");
  if (/\b20\d\d \d\d\b|^before\b(?! \w)/.test(text) || hasCue(words, "past")) return "none";
  const matches = find(
    table(),
    words.filter(({ literal }) => !literal),
  );
  const frames = matches.map(({ value }) => value);
  const frame = (["free", "ask", "ban", "none", "pitfall"] as const).find((candidate) => frames.includes(candidate));
  if (frame === "free" && frames.includes("ban")) return "ask";
  if (frame !== "ban") return frame;
  if (/\b(?:dos?|always) (?:and|&|\/|or|vs) (?:do not|never)|\bpatterns? (?:and|&) anti/.test(text)) return undefined;
  if (hasCue(words.filter((word) => word.text !== ":").slice(-1), "preposition", "condition")) return "unclear";
  // "Never commit:" bans committing each item, and not the item. "No secrets" is a rule, and its items explain it.
  const named = new Set(matches.flatMap((match) => match.words));
  // "Forbidden in schemas" and "Schema don'ts" only say where.
  const last = matches.at(-1)?.words.at(-1);
  if (
    last &&
    ((last.text === "avoid" && words[words.indexOf(last) - 1]?.text === "to") ||
      last.text === "nots" ||
      words[words.indexOf(last) + 1]?.text === "in")
  )
    return "ban";
  return words.some((word) => word.term && !named.has(word) && !termsIn(CATEGORIES).has(word.term)) ? "unclear" : "ban";
}
