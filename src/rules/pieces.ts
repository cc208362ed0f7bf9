import { frameOfTitle } from "./frames.js";
import { mentions } from "./phrase-table.js";
import { ATTENTION_LABELS } from "./vocabulary/grammar.js";
import { hasCue, isBareVerb, tokensOf, type Word } from "./words.js";

/** The words of one clause, before their roles are known. */
export interface Piece {
  words: Word[];
  /** The key of "key: value". */
  label: Word[];
  /** What opens the sentence and holds for all of it: "In tests, ...", "When it fails, ...". */
  opener: Word[];
  /** Brackets and examples, which can narrow a rule but state none. */
  asides: Word[];
  /** The piece that this one is set against, by "instead of", "not" or "without". */
  against?: Piece;
  joint?: Word["cue"];
  /** It goes on with the negation of the piece before it: "never push, or merge a branch". */
  continues?: boolean;
}

const BREAKS = new Set([";", ":", "—", "–", "-", "--", "|", "→", "->", "：", "；"]);

export function piecesOf(sentence: readonly Word[]): Piece[] {
  const { label, rest } = peelLabel(sentence);
  let opener: Word[] = [];
  return segmentsOf(rest)
    .map(withContrastLast)
    .flatMap((segment) => {
      const length = openerLength(segment);
      if (length) opener = segment.slice(0, length);
      return split(segment.slice(length), { label, opener });
    });
}

/** "Instead of A, do B" is "do B instead of A". */
function withContrastLast(words: Word[]): Word[] {
  const comma = words[0]?.cue === "contrast" ? words.findIndex(({ text }) => text === ",") : -1;
  return comma < 0 ? words : [...words.slice(comma + 1).filter(({ text }) => text !== "."), ...words.slice(0, comma)];
}

/** Whether the words make a clause by themselves, and do not merely name something. */
export function isClause(words: readonly Word[]): boolean {
  const [first, second] = words.filter(({ cue }) => cue !== "filler" && cue !== "only");
  if (hasCue(outsideBrackets(words), "modal", "auxiliary", "always", "prefer", "reader", "banned")) return true;
  if (first?.cue === "not" || first?.cue === "approval") return !!second;
  return (
    isBareVerb(first) && !!second && (first?.verb === "light" || !!second.cue || !!second.literal || words.length > 3)
  );
}

function outsideBrackets(words: readonly Word[]): Word[] {
  let depth = 0;
  return words.filter(({ text }) => {
    if (text === "(") depth += 1;
    else if (text === ")" && depth > 0) return --depth < 0;
    return depth === 0;
  });
}

function peelLabel(words: readonly Word[]): { label: Word[]; rest: readonly Word[] } {
  const colon = outsideBrackets(words).find(({ text, literal }) => !literal && /^[:：=→]$/.test(text));
  const end = colon ? words.indexOf(colon) : -1;
  const label = words.slice(0, Math.max(end, 0));
  const named = outsideBrackets(label).filter(({ text }) => /\p{L}/u.test(text));
  if (end < 1 || end === words.length - 1 || named.length > 7) return { label: [], rest: words };
  if (
    named.length <= 2 &&
    named.every((word) => !word.term || mentions(word.tokens, ATTENTION_LABELS)) &&
    mentions(tokensOf(named), ATTENTION_LABELS) &&
    !hasCue(label, "not")
  )
    return peelLabel(words.slice(end + 1));
  const frame = frameOfTitle(label);
  const isTitle = frame === "ask" || (frame === "ban" && label[0]?.cue === "banned");
  const isKeyOfNumber = /^\d/.test(words[end + 1]?.text ?? "") && label.every(({ cue }) => !cue);
  return !isTitle &&
    !isKeyOfNumber &&
    (isClause(label) || isStatement(label) || hasCue(label.slice(0, 1), "not", "condition"))
    ? { label: [], rest: words }
    : { label, rest: words.slice(end + 1) };
}

/** "Hashes use rockets". */
function isStatement(words: readonly Word[]): boolean {
  return words
    .slice(1, -1)
    .some((word, at) => word.verb === "light" && isBareVerb(word) && !!words[at]?.term && words[at].text.endsWith("s"));
}

/** "Each PR lands as one commit". */
function hasSingleSubject([first, noun, verb, next]: readonly Word[]): boolean {
  const opens = !!first && hasCue([first], "every", "determiner", "pronoun");
  return opens && !!noun?.term && !!verb && /[^s]s$/.test(verb.text) && !!next?.cue;
}

/** A mere name after a colon completes what stands before it, so it starts no segment. */
function segmentsOf(words: readonly Word[]): Word[][] {
  const breaks = outsideBrackets(words).filter(({ text, literal }) => !literal && BREAKS.has(text));
  const ends = [...breaks.map((mark) => words.indexOf(mark)), words.length];
  const segments: Word[][] = [];
  ends.forEach((end, index) => {
    const start = (ends[index - 1] ?? -1) + 1;
    const segment = words.slice(start, end);
    const previous = segments.at(-1);
    const completes =
      previous &&
      words[start - 1]?.text === ":" &&
      (!(isClause(segment) || hasSingleSubject(segment)) ||
        segment.every(({ term }) => !term) ||
        !previous.some(({ term }) => term));
    if (completes) previous.push(...words.slice(start - 1, end));
    else segments.push(segment);
  });
  return segments;
}

function openerLength(words: readonly Word[]): number {
  const [first, second] = words;
  const opens = (word?: Word) => !!word && hasCue([word], "condition", "preposition", "except");
  if (!opens(first) && !(first?.cue === "only" && opens(second))) return 0;
  const open = outsideBrackets(words);
  const commas = open.filter(({ text }) => text === "," || text === ":").map((comma) => words.indexOf(comma) + 1);
  const startsOrder = (word: Word, index: number) =>
    index > 1 && (word.text === "use" || hasCue([word], "always") || word.text === "never");
  const order = open.find(startsOrder);
  return commas.find((end) => isClause(words.slice(end, end + 4))) ?? commas[0] ?? (order ? words.indexOf(order) : 0);
}

function split(words: readonly Word[], shared: Pick<Piece, "label" | "opener">): Piece[] {
  const pieces: Piece[] = [];
  const open = (more: Partial<Piece> = {}) =>
    pieces[pieces.push({ ...shared, words: [], asides: [], ...more }) - 1] as Piece;
  let piece = open();
  let zone: "main" | "aside" | "reason" = "main";

  for (let index = 0; index < words.length; index += 1) {
    const word = words[index] as Word;
    const ahead = words.slice(index + 1, index + 7);
    const main = piece.against ?? piece;
    if (word.text === "(" && !word.literal) {
      const close = words.findIndex(({ text }, at) => at > index && text === ")");
      const inner = words.slice(index + 1, close < 0 ? undefined : close);
      if (hasCue(inner.slice(0, 1), "not", "contrast") && zone === "main")
        open({ words: inner.slice(1), against: main });
      else piece.asides.push(...inner);
      index += inner.length + 1;
    } else if (startsConclusion(words, index, piece)) [piece, zone] = [open(), "main"];
    else if (startsReason(word, ahead)) zone = "reason";
    // "To keep files small, ..." gives its reason first.
    else if (zone === "reason" && word.text === "," && !piece.words.length) zone = "main";
    else if (zone === "reason") continue;
    else if (word.cue === "example" && piece.words.length) zone = "aside";
    else if (zone === "aside" && word.text === "," && hasCue(ahead.slice(0, 1), "not", "always")) zone = "main";
    else if (
      isJoint(word) &&
      !isJoint(ahead[0]) &&
      (isClause(piece.words) ||
        (piece.label.length > 0 && ahead[1]?.cue === "not") ||
        (word.cue === "and" && ahead[0]?.cue === "modal")) &&
      (startsClause(ahead, word.text !== "or") || (word.text === "but" && isClause(ahead)))
    )
      [piece, zone] = [open({ continues: words.slice(index).some(({ text }) => text === "or") }), "main"];
    else if (startsContrast(word, piece, ahead))
      [piece, zone] = [open({ against: main, words: [], joint: word.cue }), "main"];
    else if (zone === "aside" && !endsExample(word, piece)) piece.asides.push(word);
    else {
      zone = "main";
      piece.words.push(word);
    }
  }
  return pieces.filter((each) => each.words.length);
}

/** The "so" of "it is slow, so never run it" draws a conclusion. That of "cache it so tests pass" gives a reason. */
function startsConclusion(words: readonly Word[], at: number, piece: Piece): boolean {
  const { text } = words[at] as Word;
  if (/^(?:which is why|that is why|therefore|hence)$/.test(text)) return true;
  if (text !== "so") return false;
  const ahead = words.slice(at + 1, at + 7);
  const followsFact =
    words[at - 1]?.text === "," && !isBareVerb(piece.words[0]) && !hasCue(piece.words, "not", "modal", "always");
  return (
    followsFact ||
    isBareVerb(ahead[0]) ||
    ahead[0]?.cue === "not" ||
    startsClause(ahead, true) ||
    hasCue(words.slice(at), "banned", "modal")
  );
}

/** A reason can follow a bare comma: "no singletons, they make tests flaky". */
function startsReason(word: Word, [first, second]: readonly Word[]): boolean {
  if (word.text !== ",") return word.cue === "reason";
  if (first?.text === "as") return !second?.literal;
  return (
    /^(?:it|they|there|that|this|nobody)$/.test(first?.text ?? "") && (!!second?.verb || second?.cue === "auxiliary")
  );
}

/** "Put side effects such as mail in a job": a place after the example belongs to the order, if it has none yet. */
function endsExample(word: Word, { words, asides }: Piece): boolean {
  const isPlace = /^(?:in|into|to|under)$/.test(word.text) && asides.length > 0 && words.at(-1)?.text !== ",";
  return hasCue([word], "modal", "auxiliary", "banned") || (isPlace && !hasCue(words, "preposition"));
}

function isJoint(word?: Word): boolean {
  return !!word && !word.literal && (word.text === "," || word.cue === "and" || word.text === "or");
}

/** Many verbs are nouns too, so a verb starts a clause only where what follows it shows that it is one. */
function startsClause(ahead: readonly Word[], orNegation: boolean): boolean {
  const [first, second] = ahead.filter(({ cue }) => cue !== "filler" && cue !== "and");
  if (!first || !second) return false;
  if (first.cue === "modal") return orNegation && (isBareVerb(second) || hasCue([second], "not", "auxiliary"));
  if (first.cue === "auxiliary" && second.cue === "not") return orNegation;
  if (first.cue === "not") return orNegation && isBareVerb(second) && first.text !== "no" && first.text !== "not";
  if (/^(?:they|it)$/.test(first.text)) return orNegation && second.cue === "modal";
  if (hasCue([first], "always", "prefer", "reader") || first.text === "do" || first.text === "ask") return true;
  const isSure = /^(?:use|keep|let|put|add|write|leave|make|create|include|give|avoid)$/.test(first.text);
  return isBareVerb(first) && (isSure || !!second.literal || hasCue([second], "determiner", "pronoun", "every"));
}

function startsContrast(word: Word, piece: Piece, ahead: readonly Word[]): boolean {
  const before = piece.words;
  if (word.cue === "contrast") return before.length > 0;
  if (word.text === "over" || word.text === "to")
    return hasCue(before, "prefer") && (word.text === "over" || !!ahead[0]?.literal);
  const endsRelative = word.text === "never" && before.at(-1)?.text === ",";
  if (hasCue(before, "condition", "except") || (hasCue(before, "relative") && !endsRelative)) return false;
  if (word.cue === "without") return before.length > 0;
  const previous = before.at(-1);
  if (word.cue !== "not" || !previous || word.text === "nor" || hasCue([previous], "auxiliary", "modal", "reader"))
    return false;
  return (
    before.some(({ term }) => term) &&
    (isJoint(previous) ||
      previous.cue === "preposition" ||
      !!previous.literal ||
      (word.text === "not" && !previous.verb))
  );
}
