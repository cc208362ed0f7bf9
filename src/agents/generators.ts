// Tools that write the agents' files from sources of their own.
import type { Snapshot } from "../snapshot/snapshot.js";
import { perBlob } from "../snapshot/text-blob.js";

interface GeneratorSource {
  source: string;
  command: string;
}

const COMMANDS = { ".ruler": "ruler apply", ".rulesync": "rulesync generate" };
const RULER_MARKER = /^<!-- Source: (\S{1,500}) -->/;
const GENERATED_NOTE =
  /\b(auto-?)?generated (by|from|with)\b|\bdo not (edit|modify) (this|by hand|manually|directly)\b/i;
const COMMENTED_NOTE = /<!--[^>]{0,200}\b((auto-?)?generated|do not edit)\b/i;
const NOTE_LINES = 5;
const BLOCK_START =
  /^<laravel-boost-guidelines>|^<!-- usage-rules-start|^<!--(?=.{0,300}\b(begin|start)\b).{0,300}(generated|managed|do not edit)/i;
const BLOCK_END = /^<\/laravel-boost-guidelines>|^<!--.{0,300}\bend\b/i;

/** The command that turns this file into the agents' files, if it is a generator's source. */
export function commandFor(path: string): string | undefined {
  const folder = /(?:^|\/)(\.ruler|\.rulesync)\/.*\.md$/.exec(path)?.[1];
  return folder && COMMANDS[folder as keyof typeof COMMANDS];
}

/** The Markdown sources of the generators in the repository's root. */
export function generatorSources(snapshot: Snapshot): string[] {
  return Object.keys(COMMANDS).flatMap((folder) => snapshot.filesUnder(folder).filter(commandFor));
}

const wordedLinesOf = perBlob(
  ({ lines }) => new Set(lines.map((line) => line.trim()).filter((line) => /\p{L}/u.test(line))),
);

/** The file from which a generator writes this line, and the command that does it. */
export function generatorOf(snapshot: Snapshot, path: string, line: number): GeneratorSource | undefined {
  const sources = commandFor(path) ? [] : snapshot.memo("generator-sources", () => generatorSources(snapshot));
  const blob = sources.length && /\.mdc?$|rules$|hints$/.test(path) ? snapshot.read(path) : undefined;
  if (!blob) return undefined;
  const marked = RULER_MARKER.exec(blob.lines.slice(0, line).findLast((text) => RULER_MARKER.test(text)) ?? "")?.[1];
  // rulesync leaves no marker, so its output is known by holding most of a source.
  const reproduced = sources.filter((candidate) => {
    const original = snapshot.read(candidate);
    const lines = original ? [...wordedLinesOf(original)].filter((text) => !/^\w+:/.test(text)) : [];
    return lines.filter((text) => wordedLinesOf(blob).has(text)).length * 2 > lines.length;
  });
  const text = blob.lines[line - 1]?.trim() ?? "";
  const source =
    sources.find((candidate) => candidate === marked) ??
    reproduced.find((candidate) => snapshot.read(candidate)?.text.includes(text)) ??
    reproduced[0];
  const command = source && commandFor(source);
  return command ? { source, command } : undefined;
}

/** Whether a tool would undo an edit to these lines. */
export function isGenerated(snapshot: Snapshot, path: string, line: number, endLine = line): boolean {
  const lines = snapshot.read(path)?.lines ?? [];
  const bodyStart = lines[0] === "---" ? lines.indexOf("---", 1) + 1 : 0;
  const opening = lines.slice(bodyStart, bodyStart + NOTE_LINES).filter((text) => !BLOCK_START.test(text));
  const isNote = (text: string) => COMMENTED_NOTE.test(text) || (GENERATED_NOTE.test(text) && !/^\s*[-*] /.test(text));
  const lastMark = lines.slice(0, line - 1).findLast((text) => BLOCK_START.test(text) || BLOCK_END.test(text));
  const isInBlock = [lastMark ?? "", ...lines.slice(line - 1, endLine)].some((text) => BLOCK_START.test(text));
  return opening.some(isNote) || isInBlock || generatorOf(snapshot, path, line) !== undefined;
}
