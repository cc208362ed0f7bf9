import { actsClash } from "./act-clash.js";
import { assignmentsClash } from "./assignment-clash.js";
import { areBeyondDoubt } from "./certainty.js";
import { choicesClash } from "./choice-clash.js";
import type { Claim, Grade } from "./claim.js";
import { holdAtOtherMoments } from "./moments.js";
import { ownWords } from "./qualifiers.js";
import { quantitiesClash } from "./quantity-clash.js";
import { areApart, areDisjoint } from "./setting.js";
import { bansOtherForm } from "./spelling.js";
import type { Statement } from "./statements.js";
import { TOOLS } from "./vocabulary/tools.js";
import { hasCue } from "./words.js";

/** How surely two claims cannot both be obeyed, supposing that their files apply together. */
export function clashOf(a: Claim, b: Claim): Grade | undefined {
  if (areOnePassage(a.clause.statement, b.clause.statement) || areApart(a.setting, b.setting)) return undefined;
  const grade = bodiesClash(a, b);
  if (!grade || holdAtOtherMoments(a, b) || areOneSentence(a.clause.statement, b.clause.statement)) return undefined;
  if (bansOtherForm(a, b) || bansOtherForm(b, a)) return undefined;
  // "Run it on port 8000" is about whatever its heading names.
  const leansOnTitle = ({ clause }: Claim) => hasCue(clause.words, "pronoun");
  if (areDisjoint(a.setting.title, b.setting.title) && leansOnTitle(a) && leansOnTitle(b)) return undefined;
  if (
    a.kind === "act" &&
    areDisjoint(a.setting.label, b.setting.label) &&
    [a, b].every(({ qualifiers }) => qualifiers.every(({ role }) => role !== "label"))
  )
    return undefined;
  if (a.kind !== "act" && !(a.family in TOOLS) && grade !== "direct" && (isSpecialCase(a, b) || isSpecialCase(b, a)))
    return undefined;
  if (a.clause.soft || b.clause.soft) return grade === "loose" ? undefined : "loose";
  return grade === "certain" && !areBeyondDoubt(a, b) ? "direct" : grade;
}

function areOnePassage(a: Statement, b: Statement): boolean {
  return (
    a.block === b.block &&
    (a.block.kind !== "paragraph" || a.line === b.line || a.earlier.length + b.earlier.length > 0)
  );
}

/** A dash or a comma can change how a sentence is read, and not what it says. */
function areOneSentence(a: Statement, b: Statement): boolean {
  const [first, second] = [a, b].map(({ words }) =>
    words.flatMap(({ text }) => (/^[,.;:—–-]$/.test(text) ? [] : text)).join(" "),
  );
  return a.text === b.text || (first === second && a.frame === b.frame);
}

function bodiesClash(a: Claim, b: Claim): Grade | undefined {
  if (a.kind === "choice" && b.kind === "choice") return choicesClash(a, b);
  if (a.kind === "quantity" && b.kind === "quantity") return quantitiesClash(a, b);
  if (a.kind === "assignment" && b.kind === "assignment") return assignmentsClash(a, b);
  return a.kind === "act" && b.kind === "act" ? actsClash(a, b) : undefined;
}

/** "The importer runs on Ruby 3.3" reports on one thing, and a default that does not insist leaves room for it. */
function isSpecialCase(claim: Claim, other: Claim): boolean {
  const { mood, universal, strong } = claim.clause;
  const insists = other.clause.universal || other.clause.strong;
  return (
    mood === "statement" &&
    !universal &&
    !strong &&
    !insists &&
    ownWords(claim, other).some(({ role }) => role === "subject")
  );
}
