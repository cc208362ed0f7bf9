export interface Secret {
  /** What kind of credential it is, such as "GitHub token". */
  kind: string;
  start: number;
  end: number;
}

/** The credentials in `text`, in order and without overlap. */
export function findSecrets(text: string): Secret[] {
  return [...text.matchAll(/\bgh[pousr]_\w{36,}/g)].map((match) => ({
    kind: "GitHub token",
    start: match.index,
    end: match.index + match[0].length,
  }));
}

/** `text` with each credential replaced by a mask. Line numbers hold. */
export function redact(text: string): string {
  return findSecrets(text).reduceRight(
    (rest, { start, end }) =>
      `${rest.slice(0, start)}[secret]${rest.slice(start, end).replace(/[^\n]/g, "")}${rest.slice(end)}`,
    text,
  );
}
