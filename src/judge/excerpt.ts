// The text that questions are made of: files as rows, and rows in excerpts that are shown whole or not at all.
import { createHash } from "node:crypto";
import { diffArrays } from "diff";
import { redact } from "../text/secrets.js";
import { countTokens } from "../text/tokens.js";

/** One line of a file, with credentials masked. */
export interface Row {
  mark: "+" | "-" | " ";
  /** In the base's file for a removed line, and otherwise in the head's. */
  line: number;
  text: string;
}

/** A file as the model sees it. */
export interface Source {
  path: string;
  /** What the question says about it, such as where it applies. */
  label: string;
  rows: readonly Row[];
}

export interface Excerpt {
  source: Source;
  rows: readonly Row[];
  /** Rows from further up that are shown with it: its headings, or its table's header. */
  above: readonly Row[];
}

// Past this many edits the exact diff is slow, and the file is close to rewritten anyway.
const MAX_EDITS = 2_000;
const TOKENS_PER_NUMBER = 3;

/** The lines of both versions in one list, as in a diff. Masking comes first, since it needs the lines around. */
export function rowsBetween(before: string, after: string): Row[] {
  const now = maskedLines(after);
  if (before === after) return now.map((text, index) => ({ mark: " ", line: index + 1, text }));
  const old = maskedLines(before);
  const parts = diffArrays(old, now, { maxEditLength: MAX_EDITS }) ?? [
    { value: old, added: false, removed: true },
    { value: now, added: true, removed: false },
  ];
  let [oldLine, newLine] = [0, 0];
  return parts.flatMap(({ value, added, removed }) =>
    value.map((text): Row => {
      if (!added) oldLine += 1;
      if (!removed) newLine += 1;
      return removed ? { mark: "-", line: oldLine, text } : { mark: added ? "+" : " ", line: newLine, text };
    }),
  );
}

function maskedLines(text: string): string[] {
  return text ? redact(text).trimEnd().split(/\r?\n/) : [];
}

export function isChanged({ mark }: Row): boolean {
  return mark !== " ";
}

export function textOf(rows: readonly Row[]): string {
  return rows.map(({ text }) => text).join("\n");
}

export function tokensOf(rows: readonly Row[]): number {
  return countTokens(textOf(rows)) + rows.length * TOKENS_PER_NUMBER;
}

/** Stands for text in what is stored, and cannot be turned back into it. */
export function digestOf(...parts: string[]): string {
  return createHash("sha256").update(parts.join("\0")).digest("base64url").slice(0, 10);
}
