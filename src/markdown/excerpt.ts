import { perBlob, type TextBlob } from "../snapshot/text-blob.js";
import { blobId } from "../tree/blob-id.js";
import { contextSectionsOf } from "./context-sections.js";
import { type Section, sectionsOf } from "./sections.js";

/** A test of raw text, which spares what fails it the parse. */
export type TextTest = (text: string) => boolean;
export type SectionTest = (text: string, section: Section) => boolean;

const HEADING_LINE = /.{0,400}/;

/**
 * The file with only those sections that pass a test of their raw text, under the headings and at the lines that they
 * have in the file. Analysing it gives for those sections what the whole file would, and spares the others their parse.
 * Front matter is to be read from the file itself.
 */
export function excerptOf(blob: TextBlob, isWanted: SectionTest): TextBlob {
  const sections = sectionsOf(blob);
  const kept = new Set(sections.filter((section) => isWanted(section.text, section)));
  if (kept.size === sections.length) return blob;
  const context = kept.size ? contextSectionsOf(blob) : [];
  if (!context) return blob;
  for (const section of context) kept.add(section);
  const name = [...kept].map(({ line }) => line).join();
  return blob.excerpt(name, () => textOf(blob, kept));
}

/**
 * Passes the sections of `blob` that `other` lacks, or has under other headings or tags. The context sections pass too:
 * any excerpt has them, so they would otherwise be read on one side alone where a change only adds a section.
 */
export function differsFrom(blob: TextBlob, other: TextBlob): SectionTest {
  if (blob.id === other.id) return () => false;
  const context = contextSectionsOf(blob);
  if (!context || !contextSectionsOf(other)) return () => true;
  const otherKeys = sectionsByKey(other);
  const lacking = [...sectionsByKey(blob)].flatMap(([key, section]) => (otherKeys.has(key) ? [] : section));
  const passing = new Set([...context, ...lacking]);
  return (_, section) => passing.has(section);
}

/** A key holds a section's text, all that it is read under, and which of its equals it is. */
const sectionsByKey = perBlob((blob) => {
  const context = new Set(contextSectionsOf(blob));
  const counts = new Map<string, number>();
  let headings: string[] = [];
  let contextSoFar = "";
  return new Map(
    sectionsOf(blob).map((section) => {
      const level = levelOf(section);
      const depth = Math.max(level - 1, 0);
      headings = headings.slice(0, depth);
      const key = [contextSoFar, ...headings, section.text.trimEnd()].join("\0");
      headings[depth] = level ? contextSoFar + HEADING_LINE.exec(section.text) : "";
      if (context.has(section)) contextSoFar = blobId(Buffer.from(key));
      counts.set(key, (counts.get(key) ?? 0) + 1);
      return [`${counts.get(key)}${key}`, section];
    }),
  );
});

/** 0 for what stands above the first heading. */
function levelOf({ text }: Section): number {
  return /^#{1,6}(?= )/.exec(text)?.[0].length ?? 0;
}

/** The kept sections and the headings above them. All other lines are empty. */
function textOf(blob: TextBlob, kept: ReadonlySet<Section>): string {
  const lines = blob.lines.map(() => "");
  const keep = (from: number, to: number) => {
    for (let line = from; line < to; line += 1) lines[line - 1] = blob.lines[line - 1] ?? "";
  };
  let [end, levelBelow] = [blob.lines.length + 1, 0];
  for (const section of sectionsOf(blob).toReversed()) {
    const [line, level] = [section.line, levelOf(section)];
    if (kept.has(section)) keep(line, end);
    else if (level && level < levelBelow) keep(line, line + 1);
    if (kept.has(section) || level < levelBelow) levelBelow = level;
    end = line;
  }
  return `${lines.join("\n")}\n`;
}
