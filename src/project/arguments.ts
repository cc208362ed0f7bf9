// Reads a command's arguments as the description of its runner says.
import type { Runner, Words } from "./ecosystem.js";
import type { ShellWord } from "./shell.js";

export interface Arguments {
  /** The arguments that hold names. */
  names: ShellWord[];
  /** No subcommand stands before them. */
  isShorthand: boolean;
  folder?: string;
  packages: string[];
}

export function lists(list: Words | true | undefined, word: string): boolean {
  return list === true || !!list?.split(" ").includes(word);
}

export function hasShorthand({ shorthand, builtIns }: Runner, name: string): boolean {
  return lists(shorthand, name) && !lists(builtIns, name);
}

/** Undefined when the command asks for nothing that this runner's files define. */
export function argumentsOf(words: readonly ShellWord[], runner: Runner): Arguments | undefined {
  const end = words.findIndex(({ value }) => value === "--");
  const own = end < 0 ? words : words.slice(0, end);
  return runner.named ? afterOptions(own, runner) : afterSubcommand(own, runner);
}

function afterOptions(words: readonly ShellWord[], runner: Runner): Arguments | undefined {
  const values = words.map(({ value = "" }) => value);
  const subcommand = values.find((value) => /^\w/.test(value)) ?? "";
  if (values.some((value) => lists(runner.opaque, value.split("=")[0] ?? ""))) return undefined;
  if (runner.within && !lists(runner.within, subcommand)) return undefined;
  const names: ShellWord[] = [];
  let takesNext = false;
  for (const word of words) {
    const { value = "", start } = word;
    // The value may be attached, as in "--bin=a", "-t:a" and "-Pa".
    const option = [value.split(/[=:]/)[0] ?? "", value.slice(0, 2)].find((head) => lists(runner.named, head));
    const attached = option && value.slice(option.length).replace(/^[=:]/, "");
    if (option && attached) names.push({ ...word, value: attached, start: start + option.length });
    else if (takesNext && !value.startsWith("-")) names.push(word);
    takesNext = option ? !attached : takesNext && runner.continues === "names" && !value.startsWith("-");
  }
  return { names, isShorthand: false, packages: [] };
}

function afterSubcommand(words: readonly ShellWord[], runner: Runner): Arguments | undefined {
  const found: Arguments = { names: [], isShorthand: true, packages: [] };
  const ahead = words.toReversed();
  for (let word = ahead.pop(); word; word = ahead.pop()) {
    const [option = "", attached] = word.value?.split(/=(.*)/s) ?? [];
    const argument = () => attached ?? ahead.pop()?.value;
    const isFirst = found.isShorthand && !found.names.length;
    if (lists(runner.opaque, option)) return undefined;
    if (lists(runner.all, option)) found.packages.push("*");
    if (lists(runner.root, option)) found.packages.push("");
    if (lists(runner.folder, option)) {
      found.folder = argument();
      if (!found.folder) return undefined;
    } else if (lists(runner.filter, option)) found.packages.push(argument() ?? "*");
    else if (lists(runner.valued, option)) argument();
    else if (/^[-+]|^\d+$/.test(option) || attached !== undefined) continue;
    else if (isFirst && lists(runner.run, option)) found.isShorthand = false;
    else if (isFirst && !hasShorthand(runner, option)) return undefined;
    else if (!found.names.length || runner.continues === "names") found.names.push(word);
    if (found.names.length && !runner.continues) break;
  }
  // Written after the name, pnpm's filter still shows where the author means it to run.
  if (runner.filter && ahead.some(({ value = "" }) => value.startsWith("--filter"))) found.packages.push("*");
  return found;
}
