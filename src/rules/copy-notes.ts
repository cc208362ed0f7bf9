// What a file says at its top about being a copy of another.
import type { TextBlob } from "../snapshot/text-blob.js";

const OPENING_LINES = 12;
const MIRRORED = /\b(mirror(s|ed)?|sync(ed|s|hroni[sz]ed)?|cop(y|ied)|compares?|identical)\b/i;
const BY_A_TOOL = /\b(CI|scripts?|hooks?|pre-commit|workflow|make|automatic(ally)?|enforce[sd]|checked)\b/i;
const DEFERS =
  /\b(mirror(s|ed)?|cop(y|ied)|restates?|summar(y|ises|izes)|condensed|canonical|authoritative|source of truth|in sync|same (rules|guidance|instructions))\b/i;
// "This file is the source of truth, and CLAUDE.md imports it" says the reverse.
const CLAIMS_TO_LEAD =
  /\bthis (\w+ )?is the (\w+ )?(canonical|authoritative|source)|\b(imports?|symlink\w*|points to)\b/i;

/** Whether it calls itself a copy of the file of that name. */
export function defersTo({ lines }: TextBlob, name: string): boolean {
  return lines
    .slice(0, OPENING_LINES)
    .some((line) => line.includes(name) && DEFERS.test(line) && !CLAIMS_TO_LEAD.test(line));
}

/** Whether it says that a tool holds it to the file of that name. */
export function isKeptInStepWith({ lines }: TextBlob, name: string): boolean {
  const opening = lines.slice(0, OPENING_LINES).join("\n").split("\n\n");
  return opening.some((text) => text.includes(name) && MIRRORED.test(text) && BY_A_TOOL.test(text));
}
