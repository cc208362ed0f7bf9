// People often give a command or a path in plain words. These are rewritten to the form in code that is understood.

/** Stands for the formatter of a rule that names none. */
export const SOME_FORMATTER = "your-format-command";

const NEVER = "(?<=\\b(?:never|not|don['’]t) )";
const WORDS_AFTER =
  "(?:in|on|against|without|unless|directly|yourself|manually|here|because|or|and|as|by|to|for|if|when|with|from|until|before|after)\\b";
const PROGRAMS = "git|npm|pnpm|yarn|pip|cargo|docker|kubectl|helm|terraform|rm|prisma";
const TOOLS =
  "prettier|eslint|biome|ruff|black|gofmt|goimports|rustfmt|rubocop|cargo fmt|(?:npm|pnpm|yarn|bun) run [\\w:-]+";

const PHRASES: [pattern: string, code: string][] = [
  [`${NEVER}force[- ]push`, "run `git push --force`"],
  [
    `${NEVER}push (?:directly |straight )?to (?:the )?\x60?(main|master)\\b\x60?(?: branch)?`,
    "run `git push origin $1`",
  ],
  [`${NEVER}(?:use|pass|commit with) \x60?--no-verify\x60?`, "run `git commit --no-verify`"],
  [`${NEVER}run ((?:${PROGRAMS})(?: (?!${WORDS_AFTER})-{0,2}[a-z][\\w:-]*){1,3})`, "run `$1`"],
  [`${NEVER}(edit|modify|touch|read) (?:the )?([\\w/-]*[./][\\w./-]*[\\w/])`, "$1 `$2`"],
  [`\\b(?:run|format(?: \\w+){0,3} with) (${TOOLS})(?= (?:after|whenever|every|each)\\b|\\.?$)`, "run `$1`"],
  [
    "(?:\\brun (?:the|a) (?:code )?formatter|(?<=^|always |, )(?:re)?format(?: (?:the|your|all))?(?: (?:code|files?))?)(?= (?:after|whenever|every|each)\\b|\\.?$)",
    `run \x60${SOME_FORMATTER}\x60`,
  ],
];

const REWRITES = PHRASES.map(([pattern, code]) => [new RegExp(pattern, "i"), code] as const);

export function inCode(sentence: string): string {
  return REWRITES.reduce((text, [pattern, code]) => text.replace(pattern, code), sentence);
}
