import type { TextBlob } from "../../snapshot/text-blob.js";
import { groupBy } from "../../text/group.js";
import { secretsIn, withoutSecrets } from "../masking.js";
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
const SHORT_CHARACTERS = 90;
const WORDS_AROUND = 5;
const MOST_SECRETS = 200;

/** The texts without credentials and cut short. Two long ones are cut to the place where they differ. */
export function shownTexts({ kind, text, was, sources }: Difference): Pick<Told, "text" | "was"> {
  const secrets = secretsIn(sources);
  if (secrets.length > MOST_SECRETS) return { text: "[secret]" };
  const masked = (whole: string) => withoutSecrets(whole, secrets).replace(/\s+/g, " ");
  const [now, before] = [masked(text), masked(was ?? "")];
  if (!before || before === now) return { text: clipped(now) };
  if (Math.max(now.length, before.length) <= SHORT_CHARACTERS) return { text: now, was: before };
  // Chinese and Japanese have no spaces, and are cut between any two characters.
  const wordsOf = (whole: string) => whole.split(/(?<=[ \u3000-\u9fff])/);
  const [a, b] = [wordsOf(now), wordsOf(before)];
  const lead = sharedStart(a, b);
  const tail = sharedStart(a.slice(lead).reverse(), b.slice(lead).reverse());
  // A skill is known by the name with which its text starts.
  const [from, spared] = [["skill", "subagent", "command"].includes(kind) ? 0 : lead, tail].map((count) =>
    count > WORDS_AROUND + 1 ? count - WORDS_AROUND : 0,
  );
  const excerpt = (words: string[]) =>
    clipped(`${from ? "… " : ""}${words.slice(from, spared ? -spared : undefined).join("")}${spared ? "…" : ""}`);
  return { text: excerpt(a), was: excerpt(b) };
}

function sharedStart(a: readonly string[], b: readonly string[]): number {
  const index = a.findIndex((word, at) => word !== b[at]);
  return index < 0 ? a.length : index;
}

function clipped(text: string): string {
  const characters = [...text];
  if (characters.length <= MOST_CHARACTERS) return text;
  return `${characters
    .slice(0, MOST_CHARACTERS)
    .join("")
    .replace(/(?<= )\S{1,20}$/, "")}…`;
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
