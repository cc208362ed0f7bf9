// Equal words are one rule only if what they name and what stands above them agree too.

import { folderServedBy } from "../../context/homes.js";
import type { ContextFile } from "../../context/repository.js";
import type { Block } from "../../markdown/blocks.js";
import { documentOf } from "../../markdown/document.js";
import { keyOf } from "../../rules/keyed-lines.js";
import { wordsOf } from "../../rules/prose/words.js";
import { isFirm, qualifiersOf, speaksOfItsFolder, speaksOfItsSection } from "../../rules/self-contained.js";
import type { Snapshot } from "../../snapshot/snapshot.js";
import { perBlob } from "../../snapshot/text-blob.js";
import { groupBy } from "../../text/group.js";
import { folderOf, joinPath, resolvePath } from "../../text/paths.js";

export interface Rule {
  file: ContextFile;
  block: Block;
}

const MIN_WORDS = 3;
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
        wordsOf(text.replace(/`[^`]*`|\S{0,200}[./_]\w\S*/g, "x")).length >= MIN_WORDS,
    ),
    ({ text }) => keyOf(text),
  ),
);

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
      /`[^`]+`|(?<!\S)-{1,2}\w\S*\w|(?<!\S)-\w\b|[\w.*@-]{0,200}(?:[/_*]|\w\.\w|[a-z][A-Z])[\w./*-]*(?<!\.)/g,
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
    speaksOfItsFolder(block.text) ? folder : "",
    speaksOfItsSection(block.text) ? `${file.path} ${block.headings.at(-1)?.line}` : "",
    // Items below it may hold its exceptions.
    written
      .slice(block.endLine - block.line + 1)
      .join()
      .trim(),
  ];
}
