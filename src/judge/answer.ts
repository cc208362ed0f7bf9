// Reads a model's reply, and keeps only what the question bears out.

import * as z from "zod";
import { groupBy } from "../text/group.js";
import { parseJson } from "../text/json.js";
import { redact } from "../text/secrets.js";
import { digestOf, isChanged, type Row, type Source } from "./excerpt.js";
import { type Instructions, isInstructions } from "./passages.js";
import type { Question, Topic } from "./question.js";
import type { Citation, Claim } from "./stored-answer.js";

/** A row, and where in it the quoted words start. */
export interface Place<Of extends Source = Source> {
  source: Of;
  row: Row;
  at: number;
}

export interface TopicClaim {
  topic: Topic;
  claim: Claim;
}

const MOST_FINDINGS = 10;
const MOST_OTHER_LINES = 9;
const MOST_CHARACTERS = 400;

const quoted = z.object({
  line: z.union([z.int(), z.string().transform((text) => Number.parseInt(text, 10))]),
  quote: z.string().max(2_000),
});
const finding = z.object({
  statement: quoted,
  against: quoted,
  also: z.array(quoted.nullable().catch(null)).catch([]),
  reason: z.string().trim().min(1),
  replacement: z.string().max(MOST_CHARACTERS).nullable().catch(null),
});
const reply = z.object({ findings: z.array(z.unknown()) });

type Quoted = z.output<typeof quoted>;

/** The claims that hold up, each with the topic that it is about. Undefined if the reply is not what was asked for. */
export function claimsIn(text: string, question: Question): TopicClaim[] | undefined {
  const findings = findingsIn(text)?.slice(0, MOST_FINDINGS);
  // A reply whose findings are all malformed must not pass for a clean one.
  const wellFormed = findings?.flatMap((item) => finding.safeParse(item).data ?? []);
  if (!wellFormed || (findings?.length && !wellFormed.length)) return undefined;
  return wellFormed.flatMap((found) => verified(found, question) ?? []);
}

function findingsIn(text: string): unknown[] | undefined {
  // Models put their thoughts before the answer, and a fence or a sentence around it.
  const answer = text.split(/<\/(?:think|thinking|thought|reasoning)>/).at(-1) ?? "";
  const start = [...answer.matchAll(/\{\s*"findings"/g)].at(-1)?.index ?? answer.indexOf("{");
  return reply.safeParse(parseJson(answer.slice(start, answer.lastIndexOf("}") + 1))).data?.findings;
}

function verified(found: z.output<typeof finding>, question: Question): TopicClaim | undefined {
  const [statement, against] = [locate(found.statement, question), locate(found.against, question)];
  if (!statement || !against || !isInForce(statement)) return undefined;
  if (statement.row.text === against.row.text && statement.at === against.at) return undefined;
  if (isInstructions(against.source) !== (question.kind === "conflicts")) return undefined;
  const also = found.also
    .slice(0, MOST_OTHER_LINES)
    .flatMap((other) => (other && locate(other, question)) ?? [])
    .filter(isInForce);

  // The change must have a part in it.
  const rows = [against, statement, ...also].map(({ row }) => row);
  const topic =
    question.topics.find(({ excerpt }) => excerpt.rows.some((row) => rows.includes(row))) ??
    (rows.some(isChanged) ? question.topics[0] : undefined);
  if (!topic) return undefined;

  const rewrite = rewriteOf(statement, found.statement.quote, found.replacement);
  const claim: Claim = {
    statement: citationOf(rewrite ? { ...statement, at: rewrite.at } : statement),
    against: citationOf(against),
    also: also.map(citationOf),
    reason: redact(found.reason).slice(0, MOST_CHARACTERS),
    ...(rewrite && { rewrite: { length: rewrite.length, text: rewrite.text } }),
  };
  return { topic, claim };
}

/** Whether it is an instruction that the head has. */
export function isInForce(place: Place): place is Place<Instructions> {
  return isInstructions(place.source) && place.row.mark !== "-";
}

/** The row that holds the quoted words. Their markup may differ, and they may wrap into a row next to it. */
function locate({ line, quote }: Quoted, { rows }: Question): Place | undefined {
  const cited = rows[line - 1];
  const words = quote.match(/[\p{L}\p{N}]+/gu);
  if (!cited || !words) return undefined;
  const [before = "", own = "", after = ""] = [line - 2, line - 1, line].map((index) =>
    rows[index]?.source === cited.source ? `${rows[index].row.text}\n` : "",
  );
  const pattern = new RegExp(words.join(String.raw`[^\p{L}\p{N}]*`), "giu");
  const match = [...(before + own + after).matchAll(pattern)].find(
    ({ index, 0: text }) => index < before.length + own.length && index + text.length > before.length,
  );
  return match && { ...cited, at: Math.max(0, match.index - before.length) };
}

function rewriteOf({ row }: Place, quote: string, text: string | null) {
  const at = row.text.indexOf(quote);
  const isPlain = text && text !== quote && !/[\p{Cc}\p{Cf}]/u.test(text);
  return isPlain && at >= 0 && at === row.text.lastIndexOf(quote) ? { at, length: quote.length, text } : undefined;
}

function citationOf({ source, row, at }: Place): Citation {
  return { path: source.path, row: rowIds(source).get(row) ?? "", at };
}

/** A name for each row: a digest of its text, and of how many rows above it have the same. */
export function rowIds({ rows }: Source): Map<Row, string> {
  const twins = groupBy(rows, ({ mark, text }) => `${mark === "-"} ${text}`);
  return new Map([...twins].flatMap(([text, same]) => same.map((row, index) => [row, digestOf(text, String(index))])));
}
