// Equal words are one rule only if what they name and what stands above them agree too.

import { folderServedBy } from "../../context/homes.js";
import type { ContextFile } from "../../context/repository.js";
import type { Block } from "../../markdown/blocks.js";
import { documentOf } from "../../markdown/document.js";
import { keyOf } from "../../rules/keyed-lines.js";
import { statementsOf } from "../../rules/prose/statements.js";
import { hasCue, readWords, wordsOf } from "../../rules/prose/words.js";
import type { Snapshot } from "../../snapshot/snapshot.js";
import { perBlob } from "../../snapshot/text-blob.js";
import { groupBy } from "../../text/group.js";
import { folderOf, joinPath, resolvePath } from "../../text/paths.js";

export interface Rule {
  file: ContextFile;
  block: Block;
}

const MIN_WORDS = 3;
const MIN_WORDS_APART = 6;
const DATE_STAMP = /^[^:：]{1,30}[:：].*\b20\d\d\b/;
const PART_OR_STAGE =
  /^for\b|\b(in|on|ask|approval|front-?end|back-?end|client|server|web|mobile|ios|android|windows|linux|macos|dev|local(ly)?|staging|prod(uction)?|ci|new|old|legacy|v\d+)\b|[:：]$/i;
const POINTS_AHEAD = /\b(following|what follows|below|these (are|rules|apply)|this section)\b/i;
const MANIFEST =
  /^(package\.json|makefile|justfile|pyproject\.toml|cargo\.toml|go\.mod|gemfile|pom\.xml|build\.gradle.*)$/i;

/** The blocks that can be a rule, by their words. A step belongs to its procedure, and a lead-in to its list. */
export const rulesIn = perBlob((blob) =>
  groupBy(
    documentOf(blob).blocks.filter(
      ({ kind, item, leadIns, text, quoted }) =>
        kind === "paragraph" &&
        !quoted &&
        !item?.ordered &&
        !leadIns.some((leadIn) => leadIn.item) &&
        !/[:：]$|^@\S+$|^<[^\n]*>$/.test(text) &&
        wordsOf(text.replace(/`[^`]*`|\S*[./_]\w\S*/g, "x")).length >= MIN_WORDS,
    ),
    ({ text }) => keyOf(text),
  ),
);

/** Whether it says enough to be a rule away from its list. */
export function standsAlone(key: string): boolean {
  const isLong = wordsOf(key.replace(/\S*[./_-]\w\S*/g, "x")).length >= MIN_WORDS_APART;
  return !DATE_STAMP.test(key) && (isLong || isFirm(key) || /\b(avoid|prefer|use)\b/.test(key));
}

/** Whether it orders or forbids by its own words, whatever stands above it. */
export function isFirm(key: string): boolean {
  return /^(always|never|do not|don't)\b|\bmust\b/.test(key);
}

const statementsByBlock = perBlob((blob) => groupBy(statementsOf(blob), ({ block }) => block));

/** For each block, the nearest paragraph above it in its section that acts as a heading or speaks of what follows. */
const introductionsIn = perBlob((blob) => {
  let introduction: string | undefined;
  return new Map(
    documentOf(blob).blocks.map((block) => {
      const { kind, item, text, spans } = block;
      const above = kind === "heading" ? undefined : introduction;
      const isBold = spans.some((span) => span.kind === "strong" && span.value === text && !text.endsWith("."));
      introduction = kind === "paragraph" && !item && (isBold || POINTS_AHEAD.test(text)) ? text : above;
      return [block, above];
    }),
  );
});

/** Its lead-ins, XML tags and headings. */
export function titlesOf({ file, block }: Rule): readonly string[] {
  const titles = statementsByBlock(file.blob).get(block)?.[0].titles ?? [];
  const introduction = introductionsIn(file.blob).get(block);
  return introduction && !titles.includes(introduction) ? [introduction, ...titles] : titles;
}

/** The titles that limit a rule or turn it round, as "In staging" and "Forbidden" do. */
export function qualifiersOf(rule: Rule): string[] {
  const frame = statementsByBlock(rule.file.blob).get(rule.block)?.[0].frame;
  const headings = rule.block.headings.map(({ text }) => text);
  const qualifies = (title: string) =>
    !headings.includes(title) ||
    PART_OR_STAGE.test(title) ||
    hasCue(readWords(title), "not", "banned", "hedge", "condition", "exception", "only");
  return [...titlesOf(rule).filter(qualifies).map(keyOf), ...(frame ? [frame] : [])];
}

/** Whether `repeat`, which has the words of `original`, adds nothing to it. */
export function isSameRule(repeat: Rule, original: Rule, snapshot: Snapshot): boolean {
  if (literalsOf(repeat, snapshot).join("\0") !== literalsOf(original, snapshot).join("\0")) return false;
  const [here, there] = [qualifiersOf(repeat), qualifiersOf(original)];
  if (!there.every((title) => here.includes(title))) return false;
  return here.length === there.length || (isFirm(keyOf(repeat.block.text)) && !here.includes("shown"));
}

/** What the words alone do not show: the case of a flag, a link's target, the place that a path or "here" means. */
function literalsOf({ file, block }: Rule, snapshot: Snapshot): string[] {
  const folder = folderServedBy(file);
  const written = file.blob.lines.slice(block.line - 1, block.item?.endLine ?? block.endLine);
  const names =
    block.text.match(
      /`[^`]+`|(?<!\S)-{1,2}\w\S*\w|(?<!\S)-\w\b|[\w.*@-]*(?:[/_*]|\w\.\w|[a-z][A-Z])[\w./*-]*(?<!\.)/g,
    ) ?? [];
  const meaningOf = (name: string) => {
    const text = name.replaceAll("`", "");
    if (/^(@|\.\.?\/)/.test(text)) return `${folderOf(file.path)} ${text}`;
    const [start = ""] = text.split("/");
    const isLocal = text.includes(" ")
      ? snapshot.children(folder).some((child) => MANIFEST.test(child))
      : snapshot.has(joinPath(folder, start)) || (text.includes("/") && !snapshot.has(start));
    return `${isLocal ? folder : ""} ${text}`;
  };
  const targetOf = (url: string) =>
    /^(\w+:|\/)/.test(url) ? url : (resolvePath(folderOf(file.path), url.replace(/^#/, `${file.path}#`)) ?? url);
  return [
    ...names.map(meaningOf),
    ...block.spans.filter(({ kind }) => kind === "link").map(({ value }) => targetOf(value)),
    ...(written.join().match(/\]\[[^\]]*\]/g) ?? []).map((reference) => file.path + reference),
    /\b(here|this (folder|directory|package|module|crate|app|service|project))\b/i.test(block.text) ? folder : "",
    /\b(above|below|following|this (file|section|list))\b/i.test(block.text)
      ? `${file.path} ${block.headings.at(-1)?.line}`
      : "",
    // Items below it may hold its exceptions.
    written
      .slice(block.endLine - block.line + 1)
      .join()
      .trim(),
  ];
}
