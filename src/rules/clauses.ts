import { isSomeoneElses, leavesToOthers } from "./actors.js";
import { approvalOf, isCount } from "./approval.js";
import { frameOfTitle } from "./frames.js";
import { hasEnded, isPast } from "./past.js";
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
  /** The A of "A, not B". */
  favoured?: readonly Word[];
  /** The B of "never A without B". */
  demanded?: readonly Word[];
  /** It is a ban because it gives the deed to someone else. */
  isLeftToOthers: boolean;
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
    // "The column is unreliable and must not be joined on".
    const lacksSubject = /^(?:must|should|is|are|may|it|they)$/.test(piece.words[0]?.text ?? "");
    const subject = previous?.words.filter(({ role, cue }) => role === "subject" && !cue) ?? [];
    if (lacksSubject && subject.length)
      piece.words = [...subject, ...piece.words.filter((word, at) => at > 0 || word.cue !== "pronoun")];
    let clause = piece.against ? main && contrastOf(piece, main) : clauseOf(piece, statement);
    if (clause && piece.continues && previous?.negated && !hasCue(piece.words, "always")) clause.negated = true;
    if (clause && index === 0) clause = framed(clause, piece);
    read.set(piece, clause);
    previous = clause;
  });
  // After a cross or a command comes its description.
  const [first, second] = statement.words;
  const isGlossed =
    (first?.cue === "not" && !/\p{L}/u.test(first.text)) || (!!first?.literal && /^[-–—]$/.test(second?.text ?? ""));
  return [...read.values()].flatMap((clause) => (clause && (clause.negated || !isGlossed) ? clause : []));
}

/** What the paragraph says before a clause. */
export function wordsBefore({ statement: { earlier, words }, words: [first] }: Clause): Word[] {
  return [
    ...earlier,
    ...words.slice(
      0,
      Math.max(
        words.findIndex(({ tokens }) => tokens === first?.tokens),
        0,
      ),
    ),
  ];
}

function clauseOf(piece: Piece, statement: Statement): Clause | undefined {
  const { label, opener, asides } = piece;
  const cut = piece.words.findIndex((word, index) => index > 0 && hasCue([word], "condition", "except"));
  const main = cut < 0 ? piece.words : piece.words.slice(0, cut);
  const conditions = [...opener, ...piece.words.slice(main.length)];
  const labelFrame = frameOfTitle(label);
  if (
    isPast(main) ||
    hasEnded(main, conditions) ||
    isDoubleNegative(main) ||
    hasCue(label, "except") ||
    isPast(label) ||
    /^(?:it|they)$/.test(main[0]?.text ?? "") ||
    main[0]?.cue === "condition" ||
    opener.some(({ cue, text }) => cue === "past" && text !== "would") ||
    (labelFrame === "none" && label.length < 3)
  )
    return undefined;

  const { words, verb, mood } = place(
    main,
    label.length > 0,
    statement.words[0] === main[0] && statement.words.at(-1)?.text === ".",
  );
  const outsideRelative = words.filter(({ role }, at) => at < indexOrEnd(main, "relative") || role === "subject");
  const isLeftToOthers = leavesToOthers(words);
  const negated =
    hasCue(outsideRelative, "not", "banned") ||
    labelFrame === "ban" ||
    isLeftToOthers ||
    hasCue(piece.words.slice(-2), "banned");
  const all = [...main, ...conditions];
  const clause: Clause = {
    statement,
    mood,
    negated,
    words,
    verb,
    circumstances: [
      ...label.map((word) => ({ ...word, role: "label" })),
      ...conditions.map((word, index) => ({
        ...word,
        role: index < opener.length && opener[0]?.cue === "preposition" ? opener[0].text : "condition",
      })),
    ],
    asides,
    isContrast: false,
    isLeftToOthers,
    strong:
      hasCue(main, "always", "only", "banned", "required") ||
      main.some(({ text }) => /^(?:never|must|shall|ha(?:s|ve) to)$/.test(text)),
    universal:
      hasCue([...all, ...label], "every", "always") ||
      (negated && verb?.verb === "removing") ||
      conditions[0]?.text === "whenever",
    exclusive: hasCue([...main, ...asides, ...label], "only"),
    soft: hasCue([...all, ...asides], "soft"),
    conditional: hasCue(conditions, "condition"),
  };
  clause.approval =
    labelFrame === "ask" ? "needed" : labelFrame === "free" ? "waived" : approvalOf(clause, main, conditions);
  if ((clause.approval || labelFrame === "ban") && mood === "entry") clause.mood = "order";
  if (isSomeoneElses(clause)) return undefined;
  if (hasCue(main, "approval") && !clause.approval && !main.some(isCount)) return undefined;
  if (hasCue(conditions, "except") && !clause.approval) return undefined;
  return isNeedless(main) && !clause.approval ? undefined : clause;
}

/** "No need for a review" and "no review required" ban nothing. */
function isNeedless(words: readonly Word[]): boolean {
  const last = words.findLast(({ text }) => /\p{L}/u.test(text));
  return (
    hasCue(words, "needless") || (words[0]?.text === "no" && /^(?:required|needed|necessary)$/.test(last?.text ?? ""))
  );
}

/** "Don't avoid it" and "never edit a file you haven't read" ban nothing that they name. */
function isDoubleNegative(words: readonly Word[]): boolean {
  const [first, ...others] = words.filter(({ cue, text }) => cue === "not" && /\p{L}/u.test(text));
  const isListed = (word: Word) =>
    /^(?:nor|no|none|nothing)$/.test(word.text) ||
    /^(?:,|and|or|but|:|\/)$/.test(words[words.indexOf(word) - 1]?.text ?? "");
  const lacksSomething = /^(?:not|missing)$/.test(words[0]?.text ?? "") && hasCue(words, "banned");
  const isCrossed = words[0]?.cue === "not" && !/\p{L}/u.test(words[0].text);
  return lacksSomething || (isCrossed && namesOmission(words)) || (!!first && others.some((word) => !isListed(word)));
}

/** In a list of faults, "not updating the docs" is the fault. */
function namesOmission(words: readonly Word[]): boolean {
  const [first, second] = words.filter(({ text }) => /\p{L}/u.test(text));
  return first?.text === "not" && !!second?.text.endsWith("ing");
}

function indexOrEnd(words: readonly Word[], cue: Word["cue"]): number {
  const index = words.findIndex((word) => word.cue === cue);
  return index < 0 ? words.length : index;
}

/** Reads the B of "A, not B". "Without" can also change what A says: "never A without B" does not ban A. */
function contrastOf(piece: Piece, main: Clause): Clause | undefined {
  const isWithout = piece.joint === "without";
  if (hasCue(piece.words, "approval")) {
    main.approval = main.negated ? "needed" : "waived";
    return undefined;
  }
  // "No query may run without a filter" asks for the filter.
  // So does "queries without a filter are forbidden".
  if (isWithout && (main.negated || (!main.verb && hasCue(piece.words, "banned")))) {
    const wanted = piece.words.flatMap((word) => (word.cue === "banned" ? [] : { ...word, role: "with" }));
    Object.assign(main, {
      mood: main.mood === "fragment" ? "order" : main.mood,
      negated: false,
      universal: true,
      words: [...main.words.filter(({ cue }) => cue !== "not" && cue !== "banned"), ...wanted],
      conditional: true,
      demanded: wanted,
    });
    return undefined;
  }
  const own = clauseOf(piece, main.statement);
  if (
    !own ||
    (main.negated && piece.joint !== "not" && piece.joint) ||
    (isWithout && main.mood !== "order" && !own.words.some(({ isPractice }) => isPractice))
  )
    return undefined;

  const isShared = ({ role }: Placed) => role === "subject" || role === "for" || role === "in";
  const hasObject = own.words.some(({ role, term }) => term && role === "object");
  if (hasObject && !main.words.some(({ role }) => role === "for" || role === "in"))
    main.circumstances.push(...own.words.filter(({ role }) => role === "for" || role === "in"));
  // "Use the real client, never a mock": the mock is one of the client.
  const object =
    own.words.some(({ term }) => term) && own.words.every(({ term, verb }) => !term || verb)
      ? main.words.filter(({ role, inverted }) => role === "object" && !inverted)
      : [];
  const verb = own.verb || object.length ? [] : main.words.filter((word) => word === main.verb);
  // "Keep the model free of Spring" bans it in the model.
  const kept = isWithout && main.verb?.text === "keep" ? main.words.filter(({ role }) => role === "object") : [];
  const inherited = [...verb, ...main.words.filter(isShared), ...kept.map((word) => ({ ...word, role: "in" }))].filter(
    ({ role }) => !own.words.some((word) => word.role === role),
  );
  return {
    ...main,
    negated: true,
    words: [...own.words, ...object],
    verb: own.verb,
    circumstances: [
      ...main.circumstances,
      ...inherited,
      ...own.circumstances.filter(({ role }) => role === "condition"),
    ],
    asides: own.asides,
    isContrast: true,
    favoured: main.words.filter(({ role }) => role === "object" || role === "with"),
    approval: undefined,
  };
}

/** Under "Don't", an item names what is banned, unless its own wording shows that it is a whole rule. */
function framed(clause: Clause, piece: Piece): Clause | undefined {
  const { frame, words } = clause.statement;
  if (frame === "ask" || frame === "free")
    return { ...clause, mood: "order", approval: frame === "ask" ? "needed" : "waived" };
  if (frame && namesOmission(clause.words)) return undefined;
  if (!frame || clause.negated) return clause;
  const namesActivity = clause.mood === "fragment";
  if (frame === "pitfall") return namesActivity ? undefined : clause;
  if (hasCue(words, "always", "modal", "prefer", "required") || piece.label.length) return undefined;
  if (hasCue(words, "contrast") && !namesActivity) return undefined;
  return namesActivity || clause.mood === "order"
    ? { ...clause, mood: "order", negated: true, strong: false }
    : undefined;
}
