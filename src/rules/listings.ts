// What the words above a list say that it lists.
import type { Block } from "../markdown/blocks.js";
import { introOf } from "./prose/paragraphs.js";

const DEPENDENCIES = /dependenc|\bstack\b|librar|\bpackages used|technolog|依赖|技术栈|依存|スタック|의존|스택/i;
const RULES_ON_THEM = /\b(?:allowed|approved|banned|forbidden|never|not|avoid|prefer(?:red)?|only)\b/i;
const PRESCRIBES =
  /\b(?:each|every|new|must|should|follows?|template|example|convention|expected|target|planned|read|see|always|never|not)\b/i;
// A list of key files is a choice, which no listing shows.
const SELECTS = /\b(?:key|important|main|entry|critical)\b/i;
const LAYOUT =
  /structure|layout|director(?:y|ies)(?!-)|folder|files|tree|organi[sz]ation|estructura|结构|構成|構造|구조/i;

export function speaksOfDependencies(text: string): boolean {
  return DEPENDENCIES.test(text);
}

/** Whether it stands in a list of dependencies that lays down no rule about them. */
export function listsDependencies(block: Block): boolean {
  const intro = `${block.headings.at(-2)?.text ?? ""}\n${introOf(block)}`;
  return DEPENDENCIES.test(intro) && !RULES_ON_THEM.test(intro);
}

export function listsLayout(block: Block): boolean {
  return LAYOUT.test(introOf(block)) && !SELECTS.test(introOf(block));
}

/** Whether it shows how files ought to be laid out, and not how they are. */
export function prescribesLayout(block: Block): boolean {
  return PRESCRIBES.test(introOf(block));
}
