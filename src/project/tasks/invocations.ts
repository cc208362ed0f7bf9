import { documentOf } from "../../markdown/document.js";
import { perBlob } from "../../snapshot/text-blob.js";
import { type ShellCommand, type ShellWord, shellCommandsOf } from "../shell.js";
import { RUNNERS, type Runner } from "./runners.js";
import type { Family } from "./task-table.js";

/** A command that asks a runner for a task by name. */
export interface Invocation extends Omit<ShellCommand, "words"> {
  family: Family;
  name: string;
  /** The text from the start of the command up to the name. */
  lead: string;
  /** The packages that a filter selects. "*" is any of them, and "" the workspace's root. */
  packages: string[];
  /** A name that is no task may be an installed program. */
  mayBeProgram: boolean;
}

const WRAPPERS = /^(?:sudo|time|env|corepack|npx|xvfb-run|cross-env|\w+=.*)$/;
const NAME = /^\w(?:[\w:./-]*\w)?$/;
const NOUNS: Record<string, Family> = { script: "package", target: "make", recipe: "just" };

/** A test of raw text: whether it can hold an invocation at all. */
export function mayInvoke(text: string): boolean {
  return /\b(?:p?npm|yarn|bun|composer|deno|make|just|task|poe|pdm|uv|poetry|pipenv|hatch|rye|pixi)[ \n]|` (?:script|target|recipe)\b/.test(
    text,
  );
}

export const invocationsOf = perBlob((blob): Invocation[] => {
  if (!mayInvoke(blob.text)) return [];
  const named = documentOf(blob).blocks.flatMap((block) =>
    block.spans.flatMap(({ kind, value: name, start, end, line }): Invocation[] => {
      const noun = /^ (script|target|recipe)\b/.exec(block.text.slice(end, end + 10))?.[1];
      const family = kind === "code" && NAME.test(name) && noun && NOUNS[noun];
      const loose = { form: "loose" as const, folders: [""], packages: [], mayBeProgram: true };
      return family ? [{ ...loose, family, name, lead: "`", block, start, end, line }] : [];
    }),
  );
  return [...shellCommandsOf(blob).flatMap(invocationsBy), ...named].sort((a, b) => a.line - b.line);
});

/** The words of a command from the program that does the work, past `sudo` and its kind. */
export function unwrapped(words: ShellWord[]): ShellWord[] {
  const start = words.findIndex(({ value }) => !WRAPPERS.test(value ?? ""));
  return start < 0 ? [] : words.slice(start);
}

/** What takes the place of the name to run another task: `npm test` becomes `npm run check`. */
export function spelledFor({ lead }: Invocation, name: string): string {
  const [program = "", ...words] = lead.split(/\s+/);
  const runner = RUNNERS[program];
  if (!runner?.run || words.some((word) => lists(runner.run, word))) return name;
  return hasShorthand(runner, name) ? name : `run ${name}`;
}

function hasShorthand({ shorthand, builtIns }: Runner, name: string): boolean {
  return lists(shorthand, name) && !lists(builtIns, name);
}

function lists(list: string | true | undefined, word: string): boolean {
  return list === true || !!list?.split(" ").includes(word);
}

function invocationsBy({ words, ...command }: ShellCommand): Invocation[] {
  const [program, ...rest] = unwrapped(words);
  const runner = program?.value && Object.hasOwn(RUNNERS, program.value) ? RUNNERS[program.value] : undefined;
  const parsed = runner && parseArguments(rest, runner, program?.value ?? "");
  if (!program || !runner || !parsed) return [];
  const { names, isShorthand, folder, packages } = parsed;
  const folders = command.folders.map((outer) =>
    outer === undefined || !folder ? outer : outer ? `${outer}/${folder}` : folder,
  );
  const [first] = names;
  if (runner.family === "python" && first && /^(?:poe|task|make|just)$/.test(first.value ?? "")) {
    const inner = invocationsBy({ ...command, folders, words: rest.slice(rest.indexOf(first)) });
    // Run this way, `task` is taskipy.
    return inner.map((one) => (one.family === "task" ? { ...one, family: "python", mayBeProgram: true } : one));
  }
  const mayBeProgram = runner.startsPrograms === "always" || (runner.startsPrograms === "shorthand" && isShorthand);
  return names.flatMap(({ value: name = "", start, end }) => {
    const lead = command.block.text.slice(program.start, start);
    const line = command.line + command.block.text.slice(command.start, start).split("\n").length - 1;
    const invocation = { ...command, family: runner.family, name, lead, folders, packages, mayBeProgram, end, line };
    return NAME.test(name) ? invocation : [];
  });
}

function parseArguments(words: ShellWord[], runner: Runner, program: string) {
  const names: ShellWord[] = [];
  const packages: string[] = [];
  let folder: string | undefined;
  let isShorthand = true;
  const ahead = words.toReversed();
  for (let word = ahead.pop(); word && word.value !== "--"; word = ahead.pop()) {
    const [option = "", attached] = word.value?.split(/=(.*)/s) ?? [];
    const argument = () => attached ?? ahead.pop()?.value;
    if (lists(runner.opaque, option)) return undefined;
    if (lists(runner.all, option)) packages.push("*");
    if (program === "pnpm" && lists("-w --workspace-root", option)) packages.push("");
    if (lists(runner.folder, option)) {
      folder = argument();
      if (!folder) return undefined;
    } else if (lists(runner.filter, option)) packages.push(argument() ?? "*");
    else if (lists(runner.valued, option)) argument();
    else if (option.startsWith("-") || attached !== undefined || /^\d+$/.test(option)) continue;
    else if (isShorthand && !names.length && lists(runner.run, option)) isShorthand = false;
    else if (isShorthand && !names.length && !hasShorthand(runner, option)) return undefined;
    else if (!names.length || runner.takesMany) names.push(word);
    // What follows the name belongs to the task, except that npm goes on reading its own options.
    if (names.length && !runner.takesMany && program !== "npm") break;
  }
  // Written after the name, pnpm's filter still shows where the author means it to run.
  if (runner.filter && ahead.some(({ value = "" }) => value.startsWith("--filter"))) packages.push("*");
  return { names, isShorthand, folder, packages };
}
