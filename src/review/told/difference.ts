import { perBlob, type TextBlob } from "../../snapshot/text-blob.js";
import { groupBy } from "../../text/group.js";
import { findSecrets, redact } from "../../text/secrets.js";
import type { Told } from "../result.js";

/** One thing that differs for one agent. Its texts are whole, and may hold credentials. */
export interface Difference
  extends Pick<Told, "kind" | "change" | "path" | "line" | "text" | "was" | "load" | "detail"> {
  agent: string;
  /** The files that its texts come from. */
  sources: TextBlob[];
  /** Other changed paths for which it accounts. */
  files?: string[];
}

const MOST_CHARACTERS = 160;
const LEAD_CHARACTERS = 40;
const MOST_SECRETS = 200;

// Only the text around some credentials gives them away, such as a table's header or the first line of a key.
const secretsOf = perBlob(({ text }) =>
  findSecrets(text)
    .flatMap(({ start, end }) => text.slice(start, end).split(/\s+/))
    .filter((part) => part.length > 3),
);

/** The texts without credentials and cut short, but never before the place where they differ. */
export function shownTexts({ text, was, sources }: Difference): Pick<Told, "text" | "was"> {
  const secrets = sources.flatMap(secretsOf);
  if (secrets.length > MOST_SECRETS) return { text: "[secret]" };
  const masked = (whole: string) => [
    ...redact(secrets.reduce((rest, secret) => rest.replaceAll(secret, "[secret]"), whole)).replace(/\s+/g, " "),
  ];
  const [now, before] = [masked(text), masked(was ?? "")];
  const [longer, other] = now.length > before.length ? [now, before] : [before, now];
  const firstDifference = longer.findIndex((character, at) => character !== other[at]);
  const isFar = longer.length > MOST_CHARACTERS && firstDifference > 2 * LEAD_CHARACTERS;
  const from = isFar ? firstDifference - LEAD_CHARACTERS : 0;
  const cut = (all: string[]) =>
    `${from ? "…" : ""}${all.slice(from, from + MOST_CHARACTERS).join("")}${all.length > from + MOST_CHARACTERS ? "…" : ""}`;
  return { text: cut(now), ...(was && firstDifference >= 0 && { was: cut(before) }) };
}

/** Takes from both lists the items that share a key, as pairs. Each key is tried on what the earlier ones leave. */
export function pairUp<T>(before: readonly T[], after: readonly T[], ...keys: ((item: T) => string)[]) {
  const [removed, added] = [new Set(before), new Set(after)];
  const pairs = keys.flatMap((keyOf) => {
    const waiting = groupBy([...removed].reverse(), keyOf);
    return [...added].flatMap((now) => {
      const old = waiting.get(keyOf(now))?.pop();
      return old && removed.delete(old) && added.delete(now) ? { old, now } : [];
    });
  });
  return { pairs, removed: [...removed], added: [...added] };
}
