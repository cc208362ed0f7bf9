import type { TextBlob } from "../snapshot/text-blob.js";
import type { Claim } from "./claims/claim.js";
import { claimsOf } from "./claims/claims.js";
import { listedStylesOf, type Style, type StyleKey } from "./layout-styles.js";

const NOT_CODE = /\b(?:doc|comment|markdown|prose|commit|message|description|title|output|help)/i;
const MEASURES: Record<string, StyleKey> = {
  "line length": "line-width",
  "indent width": "indent-width",
};

/** What a text asks of the layout of code, in lists of settings and in rules. */
export function statedStylesOf(blob: TextBlob): Style[] {
  return [...listedStylesOf(blob), ...claimsOf(blob).flatMap(styleOf)];
}

function styleOf(claim: Claim): Style[] {
  const { statement, terms, scope, isConditional } = claim;
  const { block, line, text } = statement;
  const asked = NOT_CODE.test(text) ? undefined : askedBy(claim);
  const isPlain = !terms.length && !scope.paths.length && !isConditional;
  return asked ? [{ ...asked, block, line, isPlain, languages: scope.axes.get("language") }] : [];
}

function askedBy(claim: Claim): Pick<Style, "key" | "value"> | undefined {
  if (claim.kind === "value") {
    const key = MEASURES[claim.measure ?? ""];
    return key && claim.bound !== "min" ? { key, value: String(claim.value[0]) } : undefined;
  }
  if (claim.kind !== "choice") return undefined;
  const either = (a: string, b: string) => (claim.option.startsWith(a) === claim.negated ? b : a);
  if (claim.topic === "indentation") return { key: "indent-style", value: either("tabs", "spaces") };
  return claim.topic === "quotes" ? { key: "quotes", value: either("single", "double") } : undefined;
}
