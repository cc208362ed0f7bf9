import { z } from "zod";

const lineNumber = z.union([
  z.int(),
  z
    .string()
    .regex(/^\d+\+?$/)
    .transform((text) => Number.parseInt(text, 10)),
]);
const pair = z.object({ a: lineNumber, b: lineNumber, reason: z.string().catch("") });
const answer = z.object({ conflicts: z.array(z.unknown()) });

export type ClaimedPair = z.output<typeof pair>;

const MOST_PAIRS = 50;
const MAX_REASON_CHARACTERS = 1_000;

/** The pairs in a model's reply, or undefined when it is not the JSON that was asked for. */
export function pairsIn(reply: string): ClaimedPair[] | undefined {
  // Models put their thoughts before the answer, and a fence or a sentence around it.
  const text = reply.split("</think>").at(-1) ?? "";
  try {
    const { conflicts } = answer.parse(JSON.parse(text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1)));
    return conflicts
      .slice(0, MOST_PAIRS)
      .flatMap((item) => pair.safeParse(item).data ?? [])
      .map((found) => ({ ...found, reason: found.reason.slice(0, MAX_REASON_CHARACTERS) }));
  } catch {
    return undefined;
  }
}
