// What a line of shell from a settings file would run. Nothing is ever run.
import { forEachChild, parse, type SyntaxNode } from "unbash";
import { nameOf } from "./paths.js";

export interface SimpleCommand {
  /** Without quotes. A variable or substitution stays as it is written. */
  words: string[];
  /** The commands whose output it gets, through a pipe. */
  pipedFrom: SimpleCommand[];
  /** The commands whose output is among its words, as with `$(…)` or `<(…)`. */
  substituted: SimpleCommand[];
  /** The targets of its redirections. */
  redirects: string[];
}

const SHELL = /^(?:(?:ba|z|da|fi|k)?sh|pwsh|powershell)$/;

const WRAPPER = /^(?:env|exec|sudo|nohup|time|timeout|command|cmd)$/;
const MAX_LENGTH = 20_000;
// The parser reads a nested substitution once for each level.
const MAX_SUBSTITUTIONS = 100;
const MAX_SHELLS = 3;
const MAX_PIPED = 20;

/** The line that runs these words, with no shell to split them. */
export function commandLine(words: readonly string[]): string {
  return words.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(" ");
}

/** The commands of a line in order, those given to `sh -c` included, each without wrappers such as `env`. */
export function commandsIn(line: string, shells = 0): SimpleCommand[] {
  const commands: SimpleCommand[] = [];
  const visit = (node: SyntaxNode, pipedFrom: SimpleCommand[]): void => {
    const first = commands.length;
    const soFar = () => [...pipedFrom, ...commands.slice(first)].slice(-MAX_PIPED);
    forEachChild(node, (child) => visit(child, node.type === "Pipeline" ? soFar() : pipedFrom));
    if (node.type !== "Command" || !node.name) return;
    const words = unwrapped([node.name, ...node.args].map((word) => (word.type === "Word" ? word.value : word.text)));
    const redirects = node.redirects.map((redirect) => ("target" in redirect && redirect.target?.value) || "");
    commands.push({ words, pipedFrom, substituted: commands.slice(first), redirects });
    const flag = SHELL.test(programOf(words)) ? words.findIndex((word) => /^-(?:[a-z]*c|Command)$/.test(word)) : -1;
    if (flag > 0 && shells < MAX_SHELLS) commands.push(...commandsIn(words[flag + 1] ?? "", shells + 1));
  };
  try {
    visit(parse(line.slice(0, MAX_LENGTH).split("$(", MAX_SUBSTITUTIONS).join("$(")), []);
  } catch (error) {
    // Nesting that overflows the parser's stack.
    if (!(error instanceof RangeError)) throw error;
  }
  return commands;
}

export function programOf([first = ""]: readonly string[]): string {
  return nameOf(first).replace(/\.(?:exe|cmd)$/, "");
}

function unwrapped(words: string[]): string[] {
  if (!WRAPPER.test(programOf(words)) || words[1] === "-v") return words;
  const start = words.findIndex((word) => !WRAPPER.test(nameOf(word)) && !/^(?:-|\w+=|\d+s?$|\/c$)/.test(word));
  return words.slice(Math.max(start, 0));
}

/** What a line prints that is one `echo` or one `cat` and nothing else. */
export function printedBy(line: string): { text?: string; files?: string[] } | undefined {
  const [only, other] = commandsIn(line);
  if (!only || other || only.redirects.some((target) => target !== "/dev/null")) return undefined;
  const [program, ...args] = only.words;
  if (program === "cat") return { files: args };
  return program === "echo" || program === "printf" ? { text: args.join(" ") } : undefined;
}

export const INTERPRETER = /^(?:(?:ba|z|da|fi|k)?sh|pwsh|powershell|python[\d.]*|py|node|ruby|perl|php|source|\.)$/;

const LAUNCHER = /^(?:uv|poetry|deno|bun|bunx|npx|pnpm|tsx|ts-node|run|exec)$/;
const SCRIPT = /\.(?:sh|bash|py|[cm]?[jt]s|rb|pl|php|ps1)$/;
// After these, the program is given as text or by name, or is looked for in another folder.
const NO_SCRIPT = /^-(?:[a-z]?[cemp]|Command|C|-(?:eval|print|directory|dir|cwd|filter|prefix)(?:=.*)?)$/;
const TAKES_VALUE = /^-(?:r|ExecutionPolicy|-(?:with|python|project|import|require|loader|env-file|config|tsconfig))$/;

/** The word that names the file which a command runs, by itself or through an interpreter. */
export function scriptOf(words: readonly string[]): string | undefined {
  const starts = (word: string) => INTERPRETER.test(programOf([word])) || LAUNCHER.test(programOf([word]));
  const [first = ""] = words;
  if (!starts(first)) return first.includes("/") ? first : undefined;
  for (const [index, word] of words.entries()) {
    if (NO_SCRIPT.test(word)) return undefined;
    if (word.startsWith("-") || starts(word) || TAKES_VALUE.test(words[index - 1] ?? "")) continue;
    const isPackage = /^(?:@|npm:|jsr:)/.test(word) || /^(?:npx|bunx|pnpm)$/.test(words[index - 1] ?? "");
    return !isPackage && (SCRIPT.test(word) || /^[.$/].*\//.test(word)) ? word : undefined;
  }
  return undefined;
}
