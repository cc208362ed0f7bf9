import { createHash } from "node:crypto";

type Kind = "run" | "summary" | "review" | "finding";

// A later version may only add words and fields, so that releases on both sides of an upgrade read each other's state.
const VERSION = 1;

/** A hidden first line that holds the App's state. */
export function marker(kind: Kind, words: readonly (string | number)[] = []): string {
  return `<!-- ${[`context-review:${VERSION}`, kind, ...words].join(" ")} -->`;
}

/** Only the very start counts: further down, quoted text could imitate a marker. */
export function readMarker(kind: Kind, text: string | null | undefined): string[] | undefined {
  const [, found, words = ""] = /^<!-- context-review:\d+ (\w+) ([\w -]*?)-->/.exec(text ?? "") ?? [];
  return found === kind ? words.split(" ").filter(Boolean) : undefined;
}

export function digestOf(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 16);
}
