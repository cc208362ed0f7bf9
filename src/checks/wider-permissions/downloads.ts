// Code that a hook or server fetches each time, so that no review ever sees it.
import type { Program } from "../../agents/setup/setup.js";
import { jsonOf, valueAt } from "../../snapshot/settings-file.js";
import type { Snapshot } from "../../snapshot/snapshot.js";
import { commandsIn, INTERPRETER, programOf, type SimpleCommand, scriptOf } from "../../text/command-line.js";
import { chainTo, joinPath, nameOf } from "../../text/paths.js";

export interface Download {
  is: "address" | "package";
  source: string;
}

const FETCHER = /^(?:curl|wget|iwr|irm|Invoke-WebRequest|Invoke-RestMethod)$/i;
const EVALUATOR = /^(?:eval|iex|Invoke-Expression)$/i;
const PACKAGE_RUNNER = /^(?:npx|bunx|pnpx|uvx|(?:pnpm|yarn) dlx|bun x|npm exec|pipx run|uv tool run) /;
const NAMES_PACKAGE = /^(?:-p|--package|--from|--spec)$/;
const TAKES_VALUE = /^--(?:python|with|registry|index|index-url|prefix|directory|env-file)$/;
const MAX_FETCHES = 20;
const PINNED = /(?:@|==)v?\d+\.\d+|[@#][\da-f]{7,40}\b/;

export function downloadsOf({ command, folder }: Program, snapshot: Snapshot): Download[] {
  const commands = commandsIn(command);
  const fetches = commands.filter(({ words }) => FETCHER.test(programOf(words))).slice(0, MAX_FETCHES);
  return commands.flatMap((one): Download[] => {
    const fetch = fetches.find((candidate) => runsOutputOf(one, candidate));
    const address = fetch ? addressOf(fetch) : /^https?:.*/.exec(scriptOf(one.words) ?? "")?.[0];
    if (address) return [{ is: "address", source: address }];
    const source = unpinnedPackage(one.words, (name) => isInstalled(name, folder ?? "", snapshot));
    return source ? [{ is: "package", source }] : [];
  });
}

function addressOf({ words }: SimpleCommand): string {
  return words.find((word) => word.includes("://")) ?? words.at(-1) ?? "";
}

function runsOutputOf({ words, pipedFrom, substituted }: SimpleCommand, fetch: SimpleCommand): boolean {
  const script = scriptOf(words);
  const saved = [...fetch.words.slice(1), ...fetch.redirects].map(nameOf);
  if (script && words !== fetch.words && saved.includes(nameOf(script))) return true;
  if (!INTERPRETER.test(programOf(words)) && !EVALUATOR.test(programOf(words))) return false;
  // With a program of its own, an interpreter takes the download for data.
  const program = words.slice(1).find((word) => !/^-./.test(word) || word === "-s") ?? "-";
  if (/^(?:-s?|\/dev\/stdin)$/.test(program)) return pipedFrom.includes(fetch);
  return /^(?:[$<]\(|`)/.test(program) && substituted.includes(fetch);
}

function unpinnedPackage(words: readonly string[], isInstalled: (name: string) => boolean): string | undefined {
  const runner = PACKAGE_RUNNER.exec([programOf(words), ...words.slice(1, 4)].join(" "))?.[0].trim();
  if (!runner) return undefined;
  const args = words.slice(runner.split(" ").length).flatMap((word) => word.split(/=(?<=^--[\w-]+=)/));
  const isPython = /^(?:uv|pipx)/.test(runner);
  const isValue = (flag = "") => TAKES_VALUE.test(flag) || (isPython && flag === "-p");
  const at = args.findIndex((word, index) => !word.startsWith("-") && !isValue(args[index - 1]));
  const [source = "", flags] = [args[at], args.slice(0, at)];
  const isLocal = /^(?:[./$~]|file:)/.test(source) || flags.some((flag) => /^--(?:no|no-install|offline)$/.test(flag));
  if (!source || isLocal || source.includes("$") || PINNED.test(source)) return undefined;
  if (isPython || runner.endsWith("dlx") || /.@|:/.test(source)) return source;
  // A bare name may be a program of an installed package, unless the line says that it expects to download it.
  const expectsDownload =
    source.startsWith("@") || flags.some((flag) => /^(?:-y|--yes)$/.test(flag) || NAMES_PACKAGE.test(flag));
  return expectsDownload && !isInstalled(source) ? source : undefined;
}

function isInstalled(name: string, folder: string, snapshot: Snapshot): boolean {
  return chainTo(folder).some((above) => {
    const manifest = jsonOf(snapshot.read(joinPath(above, "package.json")));
    return manifest?.name === name || ["dependencies", "devDependencies"].some((key) => valueAt(manifest, key, name));
  });
}
