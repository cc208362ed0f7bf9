import { type Claim, isOpen } from "./claim.js";
import { isChosen } from "./evidence/side.js";
import { termsOf, type Word } from "./words.js";

// Shorter sentences, such as "use X", run alike by chance.
const MIN_FORM_WORDS = 5;

/** A file that repeats one label in each section fills in a form for each section's subject. */
export function repeatOpenLabel(a: Claim, b: Claim): boolean {
  return isOpen(a) && !!labelOf(a) && labelOf(a) === labelOf(b);
}

/** Whether two sections each say a thing of their own subject, as "React" and "Angular" do. */
export function speakOfOwnSections(a: Claim, b: Claim): boolean {
  if (a.kind === "choice" && b.kind === "choice" && !a.negated && !b.negated && [a, b].every(isTitledByOption))
    return [a, b].every(({ qualifiers }) => qualifiers.length > 0);
  return fillOneForm(a, b) && areParallel(titleOf(a), titleOf(b));
}

function labelOf({ clause }: Claim): string {
  return clause.circumstances.flatMap(({ role, text }) => (role === "label" ? text : [])).join(" ");
}

function titleOf({ clause: { statement } }: Claim): Word[] {
  const { titles, block } = statement;
  return (titles[titles.length - block.headings.length] ?? []).filter(({ text }) => /\p{L}/u.test(text));
}

function isTitledByOption(claim: Claim): boolean {
  const title = termsOf(titleOf(claim));
  return !!claim.chosen?.some(({ term }) => title.has(term));
}

/** The two differ in nothing but the value that they give. */
function fillOneForm(a: Claim, b: Claim): boolean {
  if (a.kind === "act") return false;
  if (labelOf(a)) return labelOf(a) === labelOf(b);
  const [first = [], second = []] = [a, b].map((claim) =>
    claim.clause.words.flatMap((word) => (isChosen(word, claim) || word.literal ? [] : word.text)),
  );
  return first.length >= MIN_FORM_WORDS && first.join() === second.join();
}

/** "Feature pull requests" and "Release pull requests", or "For libraries" and "For tools". */
function areParallel(a: readonly Word[], b: readonly Word[]): boolean {
  const hasOwn = (title: readonly Word[], other: readonly Word[]) =>
    title.some(({ term }) => term && !termsOf(other).has(term));
  const areAlike =
    (a.length === b.length && a.at(-1)?.text === b.at(-1)?.text) || [a, b].every(([first]) => first?.text === "for");
  return areAlike && hasOwn(a, b) && hasOwn(b, a);
}
