import { documentOf } from "../markdown/document.js";
import { perBlob } from "../snapshot/text-blob.js";
import { groupBy } from "../text/group.js";
import { joinPath, nameOf } from "../text/paths.js";
import { type Arguments, argumentsOf, hasShorthand, lists } from "./arguments.js";
import type { Runner, TaskKind } from "./ecosystem.js";
import { ECOSYSTEMS } from "./ecosystems/index.js";
import { TASK_KINDS } from "./manifests.js";
import { type ShellCommand, type ShellWord, shellCommandsOf } from "./shell.js";

/** A command that asks a runner for a task by name. */
export interface Invocation extends Omit<ShellCommand, "words"> {
  kind: TaskKind;
  /** None for prose such as "the `build` script". */
  runner?: Runner;
  name: string;
  /** The text from the start of the command up to the name. */
  lead: string;
  /** The packages that a filter selects. "*" is any of them, and "" the workspace's root. */
  packages: string[];
  /** A name that is no task may be an installed program. */
  mayBeProgram: boolean;
}

const NAME = /^@?\w(?:[\w:./-]*\w)?$/;
const MAX_WRAPPERS = 12;
const NOUN = /^ (script|target|recipe)\b/;
const WRAPPERS = ["sudo", "time", "env", "xvfb-run", ...ECOSYSTEMS.flatMap(({ wrappers = [] }) => wrappers)].map(
  (words) => words.split(" "),
);
const RUNNERS = groupBy(
  TASK_KINDS.flatMap((kind) => Object.entries(kind.runners).map(([program, runner]) => ({ program, kind, runner }))),
  ({ program }) => program,
);
const MAY_INVOKE = new RegExp(`\\b(?:${[...RUNNERS.keys()].join("|")})\\b|\` (?:script|target|recipe)\\b`);

export const invocationsOf = perBlob((blob): Invocation[] => {
  if (!MAY_INVOKE.test(blob.text)) return [];
  const named = documentOf(blob).blocks.flatMap((block) =>
    block.spans.flatMap(({ kind: markup, value: name, start, end, line }): Invocation[] => {
      const noun = markup === "code" && NAME.test(name) && NOUN.exec(block.text.slice(end, end + 10))?.[1];
      const kind = TASK_KINDS.find((one) => one.noun === noun && !one.isOpen);
      const loose = { form: "loose" as const, folders: [""], packages: [], mayBeProgram: true };
      return kind ? [{ ...loose, kind, name, lead: "`", block, start, end, line }] : [];
    }),
  );
  return [...shellCommandsOf(blob).flatMap((command) => invocationsBy(command)), ...named].sort(
    (a, b) => a.line - b.line,
  );
});

/** Whether the command fails unless one of the project's files defines its task. */
export function needsTask({ name, kind, mayBeProgram, runner }: Invocation): boolean {
  const mayBeInstalled = mayBeProgram && (!runner || !kind.taskNames?.test(name));
  return !kind.isOpen && !mayBeInstalled && !/[./@]/.test(name);
}

/** The words of a command from the program that does the work, past `sudo` and its kind. */
export function unwrapped(words: ShellWord[]): ShellWord[] {
  const inner = wrappedIn(words);
  return inner ? unwrapped(inner) : words;
}

/** What takes the place of the name to run another task: `npm test` becomes `npm run check`. */
export function spelledFor({ lead, runner }: Invocation, name: string): string {
  if (!runner?.run || lead.split(/\s+/).some((word) => lists(runner.run, word))) return name;
  return hasShorthand(runner, name) ? name : `run ${name}`;
}

function wrappedIn(words: ShellWord[]): ShellWord[] | undefined {
  if (/^\w+=/.test(words[0]?.value ?? "")) return words.slice(1);
  const wrapper = WRAPPERS.find((parts) => parts.every((part, index) => words[index]?.value === part));
  return wrapper && words.slice(wrapper.length);
}

function invocationsBy(command: ShellCommand, depth = 0): Invocation[] {
  if (depth > MAX_WRAPPERS) return [];
  const wrapped = wrappedIn(command.words);
  const parsed = runnersOf(command.words).flatMap(({ kind, runner, words }) => {
    const found = argumentsOf(words, runner);
    return found ? { kind, runner, found } : [];
  });
  const own = parsed.flatMap(({ kind, runner, found }) => invocationsOfNames(command, kind, runner, found));
  if (wrapped) return [...own, ...invocationsBy({ ...command, words: wrapped }, depth + 1)];

  const { runner, found } = parsed.find((one) => one.runner.starts) ?? {};
  const program = found?.names[0];
  if (!program) return own;
  const value = Object.entries(runner?.starts ?? {}).find(([name]) => name === program.value)?.[1] ?? program.value;
  const words = [{ ...program, value }, ...command.words.slice(command.words.indexOf(program) + 1)];
  return [...own, ...invocationsBy({ ...command, folders: foldersOf(command.folders, found), words }, depth + 1)];
}

/** The runners that a command's first word may be, each with the words that it reads. */
function runnersOf([program, ...rest]: ShellWord[]) {
  const path = program?.value?.replace(/^\.[/\\]?(?=\w)|\.(?:bat|cmd)$/g, "") ?? "";
  const name = nameOf(path);
  const installed = program && RUNNERS.get(path.slice(0, path.length - name.length));
  if (installed) {
    const word = { value: name, start: program.end - name.length, end: program.end };
    return installed.map((one) => ({ ...one, words: [word] }));
  }
  // A wrapper such as ./gradlew counts. A script of the project's that is called ./task may be anything.
  const runners = (RUNNERS.get(name) ?? []).filter(({ kind }) => kind.isOpen || name === program?.value);
  return runners.map((one) => ({ ...one, words: rest }));
}

function foldersOf(folders: ShellCommand["folders"], { folder = "" }: Arguments) {
  return folders.map((outer) => (outer === undefined ? outer : joinPath(outer, folder)));
}

function invocationsOfNames(
  { words, ...command }: ShellCommand,
  kind: TaskKind,
  runner: Runner,
  found: Arguments,
): Invocation[] {
  const { text } = command.block;
  const { startsPrograms, namesIn = /.+/g } = runner;
  const mayBeProgram = startsPrograms === "always" || (startsPrograms === "shorthand" && found.isShorthand);
  const common = {
    ...command,
    kind,
    runner,
    folders: foldersOf(command.folders, found),
    packages: found.packages,
    mayBeProgram,
  };
  return found.names.flatMap(({ value = "", start, end }) =>
    [...value.matchAll(namesIn)].flatMap(({ 0: name, index }) => {
      // The word may be in quotes.
      const at = start + Math.max(text.slice(start, end).indexOf(value), 0) + index;
      const line = command.line + text.slice(command.start, at).split("\n").length - 1;
      return NAME.test(name)
        ? { ...common, name, lead: text.slice(words[0]?.start, at), end: at + name.length, line }
        : [];
    }),
  );
}
