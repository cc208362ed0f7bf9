import { perBlob, type TextBlob } from "../snapshot/text-blob.js";
import { blobId } from "../tree/blob-id.js";
import { contextSectionsOf } from "./context-sections.js";
import { type Section, sectionsOf } from "./sections.js";

export type SectionTest = (text: string, section: Section) => boolean;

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

/** Passes the sections of `blob` that `other` lacks, or has under other headings or tags. */
export function differsFrom(blob: TextBlob, other: TextBlob): SectionTest {
  const [own, others] = [keysOf(blob), other.memo(differsFrom, () => new Set(keysOf(other).values()))];
  const isSound = blob === other || (!!contextSectionsOf(blob) && !!contextSectionsOf(other));
  return (_, section) => !isSound || !others.has(own.get(section) ?? "");
}

/** Each section's text with all that it is read under. */
const keysOf = perBlob((blob) => {
  const [context, seen] = [new Set(contextSectionsOf(blob)), new Map<string, number>()];
  let headings: string[] = [];
  let earlier = "";
  return new Map(
    sectionsOf(blob).map((section) => {
      const level = levelOf(section);
      headings = headings.slice(0, Math.max(level - 1, 0));
      const key = [earlier, ...headings, section.text.trimEnd()].join("\0");
      headings[Math.max(level - 1, 0)] = level ? earlier + /.{0,400}/.exec(section.text) : "";
      if (context.has(section)) earlier = blobId(Buffer.from(key));
      seen.set(key, (seen.get(key) ?? 0) + 1);
      return [section, `${seen.get(key)}${key}`];
    }),
  );
});

/** 0 for what stands above the first heading. */
function levelOf({ text }: Section): number {
  return /^#{1,6}(?= )/.exec(text)?.[0].length ?? 0;
}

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
