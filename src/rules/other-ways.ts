import type { Assignment } from "./claim.js";
import type { Clause } from "./clauses.js";
import { mentions } from "./phrase-table.js";
import { kinTermsIn } from "./restate.js";
import { COMMAND_WORDS, FAULTS, OTHER_WAYS, UNWRAPPED } from "./vocabulary/tasks.js";
import { hasCue, termsOf, tokensOf, type Word, wordsOf } from "./words.js";

const ONLY_WAY =
  /\b(?:only|always|exact(?:ly)?|sole|every time|(?:any|no|nothing|anything) (?:other|else)|the one|one way|not a substitute|unsupported)\b/i;
const LONGEST_PARAGRAPH = 600;

/** Whether the paragraph that gives one command rules out the other, by its name or as one of a kind. */
export function rulesOut(a: Assignment, b: Assignment): boolean {
  const own = partsOf(a.literal);
  const programs = partsOf(b.literal)
    .slice(0, 3)
    .filter((part) => !own.includes(part) && part.length > 2);
  const namesOther = (ban: Word[]) => ban.some(({ text }) => text === b.literal || programs.includes(text));
  return bansAround(a.clause, a.literal).some(namesOther) || bansOtherWays(a.clause, a.literal);
}

/** "Never by hand", "not the wrapper scripts". */
export function bansOtherWays(clause: Clause, command: string): boolean {
  const expected = [termsOf(clause.words), kinTermsIn(`${OTHER_WAYS}, ${COMMAND_WORDS}, ${FAULTS}`)];
  return bansAround(clause, command).some((ban) => {
    // "Never edit it by hand" is about something else.
    const others = ban.filter(({ term }) => term && !expected.some((terms) => terms.has(term)));
    const isOnCommands =
      others.length <= 1 && others.every(({ verb, literal, text }) => !literal && (!verb || command.includes(text)));
    return isOnCommands && mentions(tokensOf(ban), OTHER_WAYS);
  });
}

/** Whether the clause or its paragraph says that there is no other way. */
export function isOnlyWay({ strong, exclusive, statement: { text, block } }: Clause): boolean {
  const wording =
    block.kind === "code" ? text : `${block.header?.join(" ") ?? ""} ${block.text.slice(0, LONGEST_PARAGRAPH)}`;
  return strong || exclusive || ONLY_WAY.test(wording);
}

/** Whether the two are one command, perhaps with more arguments or behind a wrapper that neither rule minds. */
export function areVariants(a: Assignment, b: Assignment): boolean {
  return isVariantOf(a, b) || isVariantOf(b, a);
}

/** Whether `b` is `a` with more arguments or deeper in it, or the text of `a` offers `b` as well. */
function isVariantOf(a: Assignment, b: Assignment): boolean {
  const { block, words, earlier } = a.clause.statement;
  const namesOther = (some: readonly Word[]) => some.some(({ text }) => text === b.literal);
  if (
    a.sort === "command" &&
    [
      bansAround(a.clause, a.literal).some(namesOther),
      bansAround(b.clause, b.literal).some((ban) => ban.some(({ text }) => text === a.literal)),
    ].includes(true)
  )
    return a.literal === b.literal;
  if (block.kind !== "code" && namesOther([...words, ...earlier])) return true;
  const [inner, outer] = [a, b].map(({ literal }) => coreOf(literal, a.sort)) as [string, string];
  const isWrapped = a.sort === "command" && outer.endsWith(inner) && outer !== inner;
  const minds = ({ clause }: Assignment) => mentions(tokensOf(clause.statement.words), UNWRAPPED);
  return outer.includes(inner) && !(isWrapped && minds(a));
}

function coreOf(literal: string, sort: Assignment["sort"]): string {
  // "npm run test" is "npm test", whereas "bun test" is a runner of its own.
  const details =
    sort === "command" ? /(?<=^(?!bun run test)\w+) run(?= )| (?<!^python3? )[-<](?!$).*/g : /(?<=.)[<{(].*/;
  const core = literal.replace(details, "").replace(/[^\w#]+/g, " ");
  return ` ${core.trim() || literal} `;
}

function partsOf(command: string): string[] {
  return command.split(/[\s/]+|\.sh$/).filter((part) => /^[a-z]/.test(part));
}

/** The stretches of a claim's paragraph that speak against something. */
function bansAround(clause: Clause, literal: string): Word[][] {
  const { block, words: sentence, glossed } = clause.statement;
  if (block.kind === "code") return [];
  const words = glossed || block.text.length > LONGEST_PARAGRAPH ? sentence : wordsOf(block.text);
  const stretches: Word[][] = [[]];
  for (const word of words)
    if (/^[,.;:()—|]$/.test(word.text)) stretches.push([]);
    else if (hasCue([word], "contrast", "without", "reason")) stretches.push([word]);
    else stretches.at(-1)?.push(word);
  return stretches.filter(
    (stretch) =>
      !stretch.some(({ text }) => text === literal) &&
      !hasCue(stretch, "condition", "needless") &&
      (hasCue(stretch, "not", "contrast", "without", "banned") || mentions(tokensOf(stretch), FAULTS)),
  );
}
