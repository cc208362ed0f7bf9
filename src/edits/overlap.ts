import type { Edit } from "./edit.js";

interface Fixable {
  edits?: readonly Edit[];
  related?: readonly { path: string; line: number }[];
}

interface Claim {
  path: string;
  from: number;
  to: number;
  writes: boolean;
}

/**
 * Those whose edits can be applied together, the first of two that meet. A related line counts as well: a duplicate
 * may go only while its twin stays.
 */
export function withoutOverlaps<T extends Fixable>(fixables: readonly T[]): T[] {
  const taken = new Map<string, Claim[]>();
  return fixables.filter((fixable) => {
    const claims = claimsOf(fixable);
    if (claims.some((claim) => taken.get(claim.path)?.some((other) => meet(claim, other)))) return false;
    for (const claim of claims) taken.set(claim.path, [...(taken.get(claim.path) ?? []), claim]);
    return true;
  });
}

function meet(a: Claim, b: Claim): boolean {
  return (a.writes || b.writes) && a.from <= b.to && b.from <= a.to;
}

function claimsOf({ edits = [], related = [] }: Fixable): Claim[] {
  const wholeFile = (path: string) => ({ path, from: 0, to: Number.POSITIVE_INFINITY, writes: true });
  return [
    ...related.map(({ path, line }) => ({ path, from: line, to: line, writes: false })),
    ...edits.flatMap((edit) => {
      if (edit.kind === "rename") return [wholeFile(edit.path), wholeFile(edit.to)];
      if (edit.kind !== "replace") return wholeFile(edit.path);
      return { path: edit.path, from: edit.line, to: Math.max(edit.line, edit.endLine), writes: true };
    }),
  ];
}
