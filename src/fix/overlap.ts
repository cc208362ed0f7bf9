import type { Finding } from "../review/result.js";

interface Claim {
  path: string;
  from: number;
  to: number;
  writes: boolean;
}

/**
 * The findings whose edits can be applied together, the first of two that meet. A related line counts as well: a
 * duplicate may go only while its twin stays.
 */
export function withoutOverlaps(findings: readonly Finding[]): Finding[] {
  const taken = new Map<string, Claim[]>();
  return findings.filter((finding) => {
    const claims = claimsOf(finding);
    if (claims.some((claim) => taken.get(claim.path)?.some((other) => meet(claim, other)))) return false;
    for (const claim of claims) taken.set(claim.path, [...(taken.get(claim.path) ?? []), claim]);
    return true;
  });
}

function meet(a: Claim, b: Claim): boolean {
  return (a.writes || b.writes) && a.from <= b.to && b.from <= a.to;
}

function claimsOf({ edits = [], related }: Finding): Claim[] {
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
