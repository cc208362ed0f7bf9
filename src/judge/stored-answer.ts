// What is kept of a model's answer. It holds no line of any file, and later releases must go on reading it.
import * as z from "zod";

/** A place in a row, which it names by a digest that outlasts edits to other lines. `at` is where the quotation starts. */
const citation = z.object({ path: z.string(), row: z.string(), at: z.int() });

const claim = z.object({
  /** The line to correct. */
  statement: citation,
  /** What says otherwise: another instruction, or the changed code. */
  against: citation,
  also: z.array(citation),
  reason: z.string(),
  /** The model's words for `length` characters of the statement. */
  rewrite: z.object({ length: z.int(), text: z.string() }).optional(),
});

/** The answer about one topic. */
const storedAnswer = z.object({
  /** A digest of the passages that came closest to the topic. When they change, it is asked about again. */
  closest: z.string(),
  claims: z.array(claim).optional(),
});

/** A topic's key with its answer. */
export const storedEntry = z.tuple([z.string(), storedAnswer]);

export type Citation = z.output<typeof citation>;
export type Claim = z.output<typeof claim>;
export type Answer = z.output<typeof storedAnswer>;
