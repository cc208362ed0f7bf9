import { hasCue, type Word } from "../prose/words.js";
import { type Assignment, isForeign, isPrescriptive, type Reading, type Shape } from "./claim.js";
import { subjectAmong } from "./subject.js";

const LONGEST_PURPOSE = 6;
const NEXT_SENTENCE = 80;

/** The first that fits wins. `after` is the word that gives the literal, unless a label does. */
const SHAPES: { shape: Shape; form: RegExp; after: RegExp }[] = [
  { shape: "folder", form: /^[\w.][\w./-]*\/$/, after: /^(?:in|into|under|to)$/ },
  { shape: "route", form: /^\/[\w/-]+$/, after: /^(?:at|under|with|is)$/ },
  { shape: "template", form: /^[a-z]+\/[<{]\S+$/, after: /./ },
  { shape: "prefix", form: /^[a-z]+_$/, after: /^(?:with|prefix)$/ },
  { shape: "colour", form: /^#[\da-f]{6}$/, after: /./ },
  { shape: "region", form: /^[a-z]{2}-[a-z]+-\d$/, after: /./ },
  {
    shape: "command",
    form: /^(?:[a-z][\w.-]* \S|\.?\/?(?:bin|scripts?|tools|vendor)\/|\.\/)|\(\)$/,
    after: /^(?:with|via|through|using|running|use|run|only|call|calling|execute|as|is|be)$/,
  },
];
export const NO_OTHER_WAY =
  /\b(?:(?:no|any|not a) (?:other|substitute)|(?:only|one|sole) (?:\w+ )?(?:way|command|route|entry point)|nothing else|exact command)\b/i;

export function assignmentsIn(reading: Reading): Assignment[] {
  const { words, negated, label } = reading.clause;
  const spans = negated ? [] : words.filter((word) => word.kind === "code" && !label.includes(word));
  const [given, ...others] = spans.flatMap((span) => {
    const shape = shapeOf(span, words[words.indexOf(span) - 1], label);
    return shape ? { span, shape } : [];
  });
  if (!given || others.length || hasCue(words, "pronoun", "or") || !(isPrescriptive(reading) || isForeign(reading)))
    return [];
  const { span, shape } = given;
  // In "changes under `auth/` need a review", the folder says when the rule applies.
  if (shape === "folder" && !span.isForeign && words.at(-1) !== span) return [];
  const terms = subjectAmong(words.filter((word) => word !== span));
  if (!terms.length || terms.length > LONGEST_PURPOSE) return [];
  // The folder that the rule assigns does not limit where the rule applies.
  const paths = reading.scope.paths.filter((path) => `${path}/` !== span.text);
  return [
    {
      ...reading,
      kind: "assignment",
      scope: { ...reading.scope, paths },
      topic: "assignment",
      families: terms.map((term) => `${shape} ${term}`),
      side: [span.text, ...terms.toSorted()].join(" "),
      terms,
      means: span.text,
      shape,
      isExclusive: isOnlyWay(span, reading),
    },
  ];
}

/** "Only with `x`", "with `x` and nothing else", "Use `x`. There is no other way." */
function isOnlyWay(span: Word, { clause: { words, label }, statement: { block, start, end } }: Reading): boolean {
  const at = words.indexOf(span);
  const near = words.slice(Math.max(at - 2, label.length), at + 4);
  return hasCue(near, "only") || NO_OTHER_WAY.test(block.text.slice(start, end + NEXT_SENTENCE));
}

/** Undefined unless the span is given as the way to do something, or as the place or the form of something. */
function shapeOf(span: Word, previous: Word | undefined, label: readonly Word[]): Shape | undefined {
  const { shape, after } = SHAPES.find(({ form }) => form.test(span.text)) ?? {};
  return span.isForeign || previous === label.at(-1) || after?.test(previous?.text ?? "") ? shape : undefined;
}
