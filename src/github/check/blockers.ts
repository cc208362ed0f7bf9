import { code } from "../../text/quote.js";
import { plural } from "../../text/wording.js";
import { digestOf } from "../marker.js";
import type { Reviewed } from "../read/review.js";

/** One thing that fails a review until it is fixed or accepted. */
export interface Blocker {
  id: string;
  amount: number;
  /** Further ids, under which it is stored too. It is accepted if all of them are. */
  aliases?: string[];
  /** In Markdown. */
  name: string;
}

// They must fit into a run's text.
const MOST_BLOCKERS = 1_000;

export async function blockersOf({ review, head }: Reviewed): Promise<Blocker[]> {
  if (review.conclusion !== "failure") return [];
  const errors = review.findings
    .filter(({ severity }) => severity === "error")
    .map(({ fingerprint, amount = 0, check, path, agents }) => ({
      id: fingerprint,
      amount,
      // Growth is reported on the file that grows most, which may be another one once it is trimmed.
      ...(check === "token-budget" && { aliases: agents.map((agent) => digestOf([check, agent])) }),
      name: `${check} in ${code(path)}`,
    }));
  const unread = review.unread.filter(({ blocking }) => blocking);
  const blobIds = new Map(unread.length ? (await head.list()).map(({ path, id }) => [path, id]) : []);
  // Nobody knows what an edit to an unread file says, so it is accepted for these bytes only.
  const files = unread.map(({ path }) => ({
    id: digestOf(["unread", path, blobIds.get(path)]),
    amount: 0,
    name: `the unread file ${code(path)}`,
  }));
  const all = [...errors, ...files];
  if (all.length <= MOST_BLOCKERS) return all;
  const rest = all.slice(MOST_BLOCKERS);
  const id = digestOf(rest.map((blocker) => [blocker.id, blocker.amount]));
  return [...all.slice(0, MOST_BLOCKERS), { id, amount: 0, name: plural(rest.length, "further finding") }];
}
