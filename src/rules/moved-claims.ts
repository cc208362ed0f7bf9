import type { Block } from "../markdown/blocks.js";
import type { Claim } from "./claim.js";
import type { Clause } from "./clauses.js";

/** All that the reading of a block depends on, so blocks with one key make the same claims. */
export function readingKeyOf(block: Block): string {
  const { kind, text, language, header = [], cells = [], leadIns, headings } = block;
  const titles = [...leadIns, ...headings].map((title) => `${title.level ?? !!title.item} ${title.text}`);
  return [kind, language, !!block.item, block.quoted, cells.length, header.join("|"), ...titles, text].join("\0");
}

/** The claims of a block, for the same block in another file or version. */
export function movedClaims(claims: readonly Claim[], block: Block): Claim[] {
  const clauses = new Map<Clause, Clause>();
  return claims.map((claim) => {
    const { statement } = claim.clause;
    const shift = block.line - statement.block.line;
    const clause = clauses.get(claim.clause) ?? {
      ...claim.clause,
      statement: { ...statement, block, line: statement.line + shift, endLine: statement.endLine + shift },
    };
    clauses.set(claim.clause, clause);
    return { ...claim, clause };
  });
}
