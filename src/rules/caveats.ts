import type { Block } from "../markdown/blocks.js";
import { type Caveat, caveatsIn } from "./caveat-cues.js";
import { isNegatedAt } from "./prose/clauses.js";
import { sentenceAt } from "./prose/sentences.js";

export interface Place {
  block: Block;
  start: number;
  end: number;
}

const PLACEHOLDER =
  /(?:^|[/_.:-])(?:foo|bar|baz|qux|xx+|xyz|yyy+|abc|my|your|some|example|sample|placeholder|new|whatever|name)(?:$|[/_.:-])|(?:^|\/)(?:my|your|some|new|example|My|Your|Some|New|Foo|Example)[A-Z]|[a-z]Name(?:\b|Here)|path\/to|relative\/|(?:^|\/)path\.|XX|YYYY|NNN|(?:^|[/_-])[A-CNX-Za-cx-z](?:$|[/.])|(?:^|\/)(?:file|filename|feature|module|component|thing|script|target|command)\d?(?:\.|$)|\[|_{3}/;
const BAD_EXAMPLE = /(?:^|\n)\W{0,4}(?:❌|(?:bad|wrong|incorrect):)(?!.*(?:✅|\b(?:good|right|correct|better):))/is;
const REACH = 240;

export function isPlaceholder(name: string): boolean {
  return PLACEHOLDER.test(name);
}

/** Whether the sentence that holds the place has one of these caveats. */
export function hasCaveat(place: Place, kinds: readonly Caveat[]): boolean {
  const found = caveatsIn(wordsAround(place));
  return kinds.some((kind) => found.has(kind));
}

/** The same for what introduces the place: its lead-ins, its table's header and its nearest heading. */
export function hasCaveatAbove({ block }: Place, kinds: readonly Caveat[]): boolean {
  const leadIns = block.leadIns.map(({ text }) => text.slice(-REACH));
  const heading = block.headings.at(-1)?.text.slice(0, REACH) ?? "";
  const found = caveatsIn(withoutNames([...leadIns, ...(block.header ?? []), heading].join("\n").slice(-4 * REACH)));
  return kinds.some((kind) => found.has(kind));
}

export function hasCaveatInOrAbove(place: Place, kinds: readonly Caveat[]): boolean {
  return hasCaveat(place, kinds) || hasCaveatAbove(place, kinds);
}

/**
 * Whether the text still holds once the thing is gone. Words that the change itself writes may tell of the removal.
 * Older words were written while it existed, so only those right beside it count.
 */
export function outlivesRemoval(place: Place, isNewText: boolean): boolean {
  if (isNewText) return hasCaveat(place, ["absent", "negated", "optional"]) || hasCaveatAbove(place, ["absent"]);
  return /(?:not|never|n['’]t) (?:re-?)?(?:create|add|commit|introduce)\s+(?:an? |the )?`?$/i.test(wordsBefore(place));
}

/** Whether the text near it speaks of a removal. Words that were written afterwards often take several sentences for that. */
export function isNearRemoval({ block, start, end }: Place): boolean {
  const near = block.text.slice(Math.max(start - REACH, 0), end + REACH);
  return block.kind !== "code" && caveatsIn(withoutNames(near)).has("absent");
}

/** Whether the sentence is against it, as in "use A, not B". Such a rule holds all the more once B is gone. */
export function isRejected(place: Place): boolean {
  if (place.block.kind === "code") return hasCaveat(place, ["negated"]);
  const before = wordsBefore(place);
  if (BAD_EXAMPLE.test(before) || /\b(?:instead of|rather than) \w+ing `$/i.test(before)) return true;
  // What holds for the first name of a list holds for the others.
  const lead = before.replace(/(?:`[^`]*`(?:,? (?:and|or)|,)\s+)+`$/, "`");
  const clause = lead.split(/[,;:—(]/).at(-1) ?? "";
  return isNegatedAt(`${lead}it`, lead.length) && caveatsIn(withoutNames(clause)).has("negated");
}

/** Whether it only shows how names are spelt, as in "use camelCase, e.g. `getUser`". */
export function showsSpelling(place: Place): boolean {
  return /\b(?:camel|pascal|snake|kebab)[_ -]?case\b/i.test(wordsBefore(place));
}

/** Whether the words beside it say that something makes it, or that it need not be there. */
export function mayBeAbsent(place: Place): boolean {
  const before =
    /\b(?:(?:generates?|creates?|writes?|produces?|optional|generated)|(?:written|saved?|writes?|outputs?)\b.{0,30} (?:to|into))\s+(?:an? |the )?`?$/i;
  const after =
    /^`?,? \(?(?:(?:is|are) (?:auto-?)?(?:generated|created|optional)|(?:if|when) (?:it |one )?(?:exists|is present|present|any)|exists\b|optional\))/i;
  return before.test(wordsBefore(place)) || after.test(wordsAfter(place));
}

/** Whether it stands for a kind of file, as in "each package has its own `tsconfig.json`". */
export function isKindOfFile(place: Place): boolean {
  const before = /\b(?:(?:each|every|any)\b.{0,50}|an? (?:\w+ )?|own |their |all |nested |per-\w+ |每个.{0,20})`?$/is;
  return (
    before.test(wordsBefore(place)) || /^`? (?:files\b|(?:in|of|for) (?:each|every|any)\b)/.test(wordsAfter(place))
  );
}

/** The words from the start of the sentence up to the place. */
export function wordsBefore({ block, start }: Place): string {
  return block.text.slice(Math.min(boundsAt(block, start).start, start), start);
}

export function wordsAfter({ block, start, end }: Place): string {
  return block.text.slice(end, boundsAt(block, start).end);
}

/** Whether it stands in a log of what was once true. A section on how to keep a changelog is none. */
export function isHistory({ block }: Place): boolean {
  const isDated = ({ text }: Block) => /^\[x\] |^\W{0,3}(?:20\d\d-\d\d|v\d+\.\d+\.\d+\b)/.test(text);
  const isLog = ({ text }: Block) =>
    /^\W{0,3}(?:change ?log|history|recent changes|release notes|变更记录)/i.test(text);
  const tellsOfPast = /^[^\n]{0,40}?\b(?:\w{2,}ed|split|built|rewrote|made)\b/i.test(block.text);
  return (
    [block, ...block.leadIns, ...block.headings].some(isDated) ||
    (tellsOfPast && !!block.item && block.headings.some(isLog))
  );
}

function wordsAround(place: Place): string {
  const { block, start, end } = place;
  const sentence = wordsBefore(place) + block.text.slice(start, end).replace(/\S/g, "_") + wordsAfter(place);
  if (block.kind !== "code") return withoutNames(sentence);
  // In code the words are in comments: on the line, or on the last line above it that is one.
  const above = block.text.slice(Math.max(start - REACH, 0), start).split("\n");
  const comment = above.findLast((line) => /^\s*(?:#|\/\/)/.test(line)) ?? "";
  return withoutNames(`${comment}\n${/\s(?:#|\/\/|←).*/.exec(sentence)?.[0] ?? ""}`);
}

/** Of the sentence, or in code of the line. */
function boundsAt({ kind, text }: Block, offset: number): { start: number; end: number } {
  if (kind !== "code") return sentenceAt(text, offset, REACH);
  const [before, after] = [text.slice(Math.max(offset - REACH, 0), offset), text.slice(offset, offset + REACH)];
  return { start: offset - before.length + before.lastIndexOf("\n") + 1, end: offset + `${after}\n`.indexOf("\n") };
}

// A folder called "examples" or a script called "generate" says nothing about the sentence.
function withoutNames(text: string): string {
  return text.replace(/`[^`\n]*`|[\w.-]{0,80}\/[\w./-]+/g, "_");
}
