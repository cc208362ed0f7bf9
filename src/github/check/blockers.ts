import { difference } from "../../context/growth.js";
import { isBlocking, type Review } from "../../review/result.js";
import { code } from "../../text/quote.js";
import { plural } from "../../text/wording.js";
import { digestOf } from "../marker.js";
import type { Reviewed } from "../read/review.js";

/** One thing that fails a review until it is fixed or accepted. */
export interface Blocker {
  id: string;
  amount: number;
  /** Further ids with their amounts, under which it is stored too. It is accepted if all of them are. */
  aliases?: [id: string, amount: number][];
  /** In Markdown. */
  name: string;
}

// Their ids must fit into a run's text.
const MOST_BLOCKERS = 1_000;

export async function blockersOf({ review, head }: Reviewed): Promise<Blocker[]> {
  if (review.conclusion !== "failure") return [];
  const errors = review.findings
    .filter(({ severity }) => severity === "error")
    .map(({ fingerprint, amount = 0, check, path, agents }) => ({
      id: fingerprint,
      amount,
      aliases: check === "token-budget" ? growthAliases(review, agents, amount) : undefined,
      name: `${check} in ${code(path)}`,
    }));
  const unread = review.unread.filter(isBlocking);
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

/**
 * Growth is reported on the file that grows most, which may be another one once it is trimmed or moved. So it is also
 * accepted for each agent, as long as that agent gains no more in every request, nor more with its scoped text.
 */
function growthAliases({ agents }: Review, ids: readonly string[], amount: number): Blocker["aliases"] {
  return agents
    .filter(({ id }) => ids.includes(id))
    .flatMap(({ id, alwaysLoaded, scoped }) => [
      [digestOf(["token-budget", id]), amount],
      [digestOf(["always", id]), difference(alwaysLoaded)],
      [digestOf(["always and scoped", id]), difference(alwaysLoaded) + difference(scoped)],
    ]);
}
