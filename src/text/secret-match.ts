export interface Secret {
  /** What kind of credential it is, such as "GitHub token". */
  kind: string;
  start: number;
  end: number;
  /** False for what may be a credential but reads as an example. It is masked all the same, and not reported. */
  certain: boolean;
}

/** The secret `value`, with which `match` ends. */
export function atEndOf(match: RegExpExecArray, value: string, kind: string, certain: boolean): Secret {
  const end = match.index + match[0].length;
  return { kind, start: end - value.length, end, certain };
}
