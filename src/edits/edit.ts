/** One step of a mechanical fix. Lines count in the head's file and carry no line endings. */
export type Edit =
  | { kind: "replace"; path: string; line: number; endLine: number; lines: string[] }
  | { kind: "rename"; path: string; to: string }
  | { kind: "create"; path: string; lines: string[] };

export type Replacement = Extract<Edit, { kind: "replace" }>;
