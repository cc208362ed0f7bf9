import { frameOfTitle } from "./frames.js";
import { type Piece, piecesOf } from "./pieces.js";
import { type Mood, type Placed, place } from "./roles.js";
import type { Statement } from "./statements.js";
import { hasCue, type Word } from "./words.js";

/** A stretch of a sentence that is all for, or all against, what it names. */
export interface Clause {
  statement: Statement;
  mood: Mood;
  negated: boolean;
  /** The main clause, without its reasons and examples. */
  words: Placed[];
  verb?: Placed;
  /** Where and when it holds: its label, opener and conditions, and for a contrast those of the clause that it is set against. */
  circumstances: Placed[];
  asides: readonly Word[];
  /** It is the second half of "A, not B". */
  isContrast: boolean;
  /** It says "always", "never", "must" or "only". */
  strong: boolean;
  /** It says "every", "all" or "always". */
  universal: boolean;
  exclusive: boolean;
  soft: boolean;
  conditional: boolean;
  /** "needed": only with the user's say. "waived": without it. "given": once the user has asked. */
  approval?: "needed" | "waived" | "given";
}

export function clausesOf(statement: Statement): Clause[] {
  if (statement.frame === "unclear" || statement.text.endsWith("?")) return [];
  const read = new Map<Piece, Clause | undefined>();
  let previous: Clause | undefined;
  piecesOf(statement.words).forEach((piece, index) => {
    const main = piece.against && read.get(piece.against);
    let clause = piece.against ? main && contrastOf(piece, main) : clauseOf(piece, statement);
    if (clause && piece.continues && previous?.negated && !hasCue(piece.words, "always")) clause.negated = true;
    if (clause && index === 0) clause = framed(clause, piece);
    read.set(piece, clause);
    previous = clause;
  });
  return [...read.values()].filter((clause) => clause !== undefined);
}

function clauseOf(piece: Piece, statement: Statement): Clause | undefined {
  const { label, opener, asides } = piece;
  const cut = piece.words.findIndex((word, index) => index > 0 && hasCue([word], "condition", "except"));
  const main = cut < 0 ? piece.words : piece.words.slice(0, cut);
  const conditions = [...opener, ...piece.words.slice(main.length)];
  const labelFrame = frameOfTitle(label);
  if (isPast(main) || hasCue(opener, "past") || labelFrame === "none") return undefined;

  const { words, verb, mood } = place(main, label.length > 0);
  const beforeRelative = main.slice(0, indexOrEnd(main, "relative"));
  const negated = hasCue(beforeRelative, "not", "banned") || labelFrame === "ban" || hasCue(piece.words.slice(-2), "banned");
  const all = [...main, ...conditions];
  const clause: Clause = {
    statement,
    mood,
    negated,
    words,
    verb,
    circumstances: [
      ...label.map((word) => ({ ...word, role: "label" })),
      ...conditions.map((word, index) => ({ ...word, role: index < opener.length && opener[0]?.cue === "preposition" ? opener[0].text : "condition" })),
    ],
    asides,
    isContrast: false,
    strong: hasCue(main, "always", "only", "banned", "required") || main.some(({ text }) => /^(?:never|must|shall)$/.test(text)),
    universal: hasCue([...all, ...label], "every", "always") || conditions[0]?.text === "whenever",
    exclusive: hasCue([...main, ...asides, ...label], "only"),
    soft: hasCue([...all, ...asides], "soft"),
    conditional: hasCue(conditions, "condition"),
  };
  clause.approval = approvalOf(clause, main, conditions);
  if (hasCue(conditions, "except") && !clause.approval) return undefined;
  return hasCue(main, "needless") && !clause.approval ? undefined : clause;
}

function isPast(words: readonly Word[]): boolean {
  const main = words.slice(0, indexOrEnd(words, "relative"));
  const isPerfect = (word: Word, index: number) => /^(?:has|have)$/.test(word.text) && /^been$|ed$/.test(main[index + 1]?.tokens[0]?.text ?? "") && !!(main[index + 1]?.verb || main[index + 1]?.cue);
  return hasCue(main, "past") || main.some(isPerfect);
}

function indexOrEnd(words: readonly Word[], cue: Word["cue"]): number {
  const index = words.findIndex((word) => word.cue === cue);
  return index < 0 ? words.length : index;
}

function approvalOf(clause: Clause, main: readonly Word[], conditions: readonly Word[]): Clause["approval"] {
  if (hasCue(main, "approval") && !main.some(({ text }) => /^(?:\d+|one|two|three)$/.test(text)))
    return clause.negated || hasCue(main, "needless") ? "waived" : "needed";
  if (hasCue(conditions, "approval")) {
    if (hasCue(conditions, "not") && !clause.negated) return "waived";
    return clause.negated || hasCue([...main, ...conditions], "only") ? "needed" : "given";
  }
  return !clause.negated && hasCue([...main, ...conditions], "unasked") ? "waived" : undefined;
}

/** Reads the B of "A, not B". "Without" can also change what A says: "never A without B" does not ban A. */
function contrastOf(piece: Piece, main: Clause): Clause | undefined {
  const isWithout = piece.words[0]?.cue === "without";
  if (hasCue(piece.words, "approval")) {
    main.approval = main.negated ? "needed" : "waived";
    return undefined;
  }
  if (main.negated && isWithout) main.conditional = true;
  if (main.negated && isWithout) main.circumstances.push(...piece.words.map((word) => ({ ...word, term: word.term && `no ${word.term}`, role: "condition" })));
  const own = clauseOf({ ...piece, words: piece.words.slice(Number(isWithout)) }, main.statement);
  if (!own || (main.negated && isWithout)) return undefined;

  const isShared = ({ role }: Placed) => role === "subject" || role === "for" || role === "in";
  if (!main.words.some(({ role }) => role === "for" || role === "in")) main.circumstances.push(...own.words.filter(({ role }) => role === "for" || role === "in"));
  const verb = own.verb ? [] : main.words.filter((word) => word === main.verb);
  const inherited = [...verb, ...main.words.filter(isShared)].filter(({ role }) => !own.words.some((word) => word.role === role));
  return {
    ...main,
    negated: true,
    words: own.words,
    verb: own.verb,
    circumstances: [...main.circumstances, ...inherited, ...own.circumstances.filter(({ role }) => role === "condition")],
    asides: own.asides,
    isContrast: true,
    approval: undefined,
  };
}

/** Under "Don't", an item names what is banned, unless its own wording shows that it is a whole rule. */
function framed(clause: Clause, piece: Piece): Clause | undefined {
  const { frame, words } = clause.statement;
  if (frame === "ask" || frame === "free") return { ...clause, mood: "order", approval: frame === "ask" ? "needed" : "waived" };
  if (!frame || clause.negated) return clause;
  const namesActivity = clause.mood === "fragment";
  if (frame === "pitfall") return namesActivity ? undefined : clause;
  if (hasCue(words, "always", "modal", "prefer", "required") || piece.label.length) return undefined;
  if (hasCue(words, "contrast") && !namesActivity) return undefined;
  return namesActivity || clause.mood === "order" ? { ...clause, mood: "order", negated: true, strong: false } : undefined;
}
