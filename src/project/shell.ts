import { forEachChild, parse, type SyntaxNode } from "unbash";
import { type Block, lineCounterIn, perBlock } from "../markdown/blocks.js";
import { documentOf } from "../markdown/document.js";
import { perBlob } from "../snapshot/text-blob.js";

export interface ShellWord {
  /** Undefined for a placeholder or an expansion. */
  value?: string;
  start: number;
  end: number;
}

/** One simple command that a document shows. Offsets count in the block's text. */
export interface ShellCommand {
  words: ShellWord[];
  /** shell: in a code span or a shell fence. loose: in prose, a comment or a fence without a language. */
  form: "shell" | "loose";
  /** Where `cd` has led, most likely first. An entry is undefined when that is unknown, and "" for where it began. */
  folders: (string | undefined)[];
  block: Block;
  start: number;
  end: number;
  line: number;
}

type Parsed = Pick<ShellCommand, "words" | "folders">;
type Shown = Parsed & Pick<ShellCommand, "form">;

const SHELL = /^(?:(?:ba|z|fi)?sh|shell(?:script|-session)?|console|terminal|powershell|pwsh|cmd|bat)$/i;
const PLAIN = /^(?:te?xt|plain(?:text)?|)$/i;
const IN_PROSE = /(?<![\w`/-])(?:(?:npm|pnpm|yarn|bun) run|pnpm|yarn|make|just) [a-z][\w:-]*\w/g;
const PLACEHOLDER = "\uFFFC";
const MAX_LINE = 2000;

export const shellCommandsOf = perBlob((blob): ShellCommand[] =>
  documentOf(blob).blocks.flatMap((block) => {
    const lineOf = lineCounterIn(block);
    return commandsIn(block).map((command) => ({ ...command, block, line: lineOf(command.start) }));
  }),
);

const commandsIn = perBlock((block) =>
  (block.kind === "code" ? inFence(block) : inText(block))
    .map((command) => ({ ...command, start: command.words[0]?.start ?? 0, end: command.words.at(-1)?.end ?? 0 }))
    .sort((a, b) => a.start - b.start),
);

function inText({ text, spans, kind }: Block): Shown[] {
  if (kind === "html") return [];
  const quoted = spans
    .filter((span) => span.kind === "code")
    .flatMap(({ value, start }) => parseLine(value.replaceAll("\n", " "), start + 1, [""]).commands);
  const prose = text.replace(/`[^`]*`/g, (span) => "`".repeat(span.length));
  return [...quoted.map((command) => ({ ...command, form: "shell" as const })), ...inProse(prose, 0)];
}

function inProse(text: string, offset: number): Shown[] {
  return [...text.matchAll(IN_PROSE)]
    .filter(
      ({ 0: words, index }) =>
        !/^(?:make|just|yarn|pnpm) \w+$/.test(words) || /\brun $/i.test(text.slice(Math.max(index - 5, 0), index)),
    )
    .flatMap(({ 0: words, index }) => parseLine(words, offset + index, [""]).commands)
    .map((command) => ({ ...command, form: "loose" }));
}

function inFence({ text, language = "" }: Block): Shown[] {
  if (!SHELL.test(language) && !PLAIN.test(language)) return inProse(text, 0);
  const form = SHELL.test(language) ? "shell" : "loose";
  const commands: Shown[] = [];
  let folders: Parsed["folders"] = [""];
  let offset = 0;
  let hereDocument: string | undefined;
  // Line by line, so that one line that is not shell does not take the rest with it.
  for (const line of text.replaceAll("\\\n", "  ").split("\n")) {
    if (hereDocument) hereDocument = line.trim() === hereDocument ? undefined : hereDocument;
    else {
      const parsed = parseLine(line, offset, folders);
      commands.push(...parsed.commands.map((command) => ({ ...command, form }) as const));
      // In a list of commands, "cd web && npm test" is not meant to last beyond its line.
      folders = /^\W*cd [^&;]*$/.test(line)
        ? parsed.folders
        : [...new Set([...folders, ...parsed.folders])].slice(0, 6);
      hereDocument = /<<-? *['"]?([A-Z_]+)/.exec(line)?.[1];
    }
    offset += line.length + 1;
  }
  return commands;
}

function parseLine(line: string, offset: number, from: Parsed["folders"]) {
  const commands: Parsed[] = [];
  let folders = from;
  // One word alone is a command only if it is a path.
  if (line.length > MAX_LINE || !/\S\s+\S|\//.test(line)) return { commands, folders };
  // `make([]byte, n)` is a call in some language.
  if (/^\s*[\w.]+\(/.test(line)) return { commands, folders };
  const source = line
    .replace(/^\s*[$>%!] /, (prompt) => " ".repeat(prompt.length))
    .replace(/<[^<>\s][^<>]{0,60}>|\{\{[^{}]{0,60}\}\}/g, (placeholder) => PLACEHOLDER.repeat(placeholder.length));
  const visit = (node: SyntaxNode) => {
    const outer = folders;
    if (node.type === "Command" && node.name) {
      const words = [node.name, ...node.args].map(({ text, pos, end, value }) => ({
        value: typeof value === "string" && !/[\uFFFC$`{…]/.test(text) ? value : undefined,
        start: offset + pos,
        end: offset + end,
      }));
      if (words[0]?.value === "cd" || words[0]?.value === "pushd") folders = afterEntering(words[1]?.value, folders);
      else commands.push({ words, folders });
    } else forEachChild(node, visit);
    if (node.type === "Subshell") folders = outer;
  };
  visit(parse(source));
  return { commands, folders };
}

// Each example of a fence may start afresh, so a second `cd` is read both ways.
function afterEntering(folder: string | undefined, from: Parsed["folders"]): Parsed["folders"] {
  if (!folder || /^[-~/]/.test(folder)) return [undefined];
  const onward = from.map((outer) => (outer === undefined ? undefined : outer ? `${outer}/${folder}` : folder));
  return [...new Set([...onward.slice(0, 2), folder])];
}
