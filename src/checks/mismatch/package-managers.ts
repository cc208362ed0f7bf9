import { foldersNamed } from "../../project/locate.js";
import { type ShellCommand, shellCommandsOf } from "../../project/shell.js";
import { unwrapped } from "../../project/tasks/invocations.js";
import { filesOf, isToolFile, type Tool, toolsFor, toolsIn } from "../../project/tools.js";
import { hasCaveat, hasCaveatAbove, isHistory } from "../../rules/caveats.js";
import type { Choice } from "../../rules/claim.js";
import { claimsOf } from "../../rules/claims.js";
import type { Snapshot } from "../../snapshot/snapshot.js";
import { code } from "../../text/quote.js";
import { foldersAt, homesOf } from "../homes.js";
import type { ContextFile } from "../repository.js";
import { escapeRegExp, type Rewrite } from "../rewrite.js";
import type { Subject, Verdict } from "./subject.js";
import { isAboutWholeProject } from "./whole-project.js";

/** Each manager's role, and the arguments with which it cannot stand in for another. */
const MANAGERS: Record<string, [Tool["role"], RegExp]> = {
  npm: ["node-packages", /^(?:ci|(?:install|i)(?: -\S+)*(?: _)?|(?:install|i) .*(?:-D|--save-dev).*)$/],
  pnpm: ["node-packages", /./],
  yarn: ["node-packages", /./],
  bun: ["node-packages", /^(?:(?:install|i)(?: -\S+)*|add (?:_|-d.*))$/],
  uv: ["python-packages", /^(?:sync|lock|add _)/],
  pip: ["python-packages", /^install -r requirements\.txt$/],
  poetry: ["python-packages", /./],
  pdm: ["python-packages", /./],
  pipenv: ["python-packages", /./],
};
// Installing a package by name is as often what the project's users do.
const NAMED_INSTALL = /^(?:add|install|i) [^-_]\S*$/;
const BEYOND_THE_PROJECT =
  /^(?:dlx|x|create|init|global|tool|pip|python|self|publish|pack|view|info|login|link|version|config|-v|--version)\b|(?:^| )(?:-g|--global|--prefix|--cwd|-C|--dir)\b/;

export const packageManagers: Subject = {
  words: /\b(?:p?npm|yarn|bun|uv|pip|poetry|pdm|pipenv)\b/i,
  isSettingsFile: isToolFile,
  digest: (snapshot, folder) =>
    toolsIn(snapshot, folder)
      .map(({ name }) => name)
      .join(),
  consequence: "would install from the wrong lockfile, or from none",
  verdictsOn: (file, snapshot) => [
    ...shellCommandsOf(file.blob).flatMap((command) => onCommand(command, file, snapshot) ?? []),
    ...claimsOf(file.blob).flatMap((claim) => (claim.kind === "choice" && onChoice(claim, file, snapshot)) || []),
  ],
};

function onCommand(command: ShellCommand, file: ContextFile, snapshot: Snapshot): Verdict | undefined {
  const [program, ...rest] = unwrapped(command.words);
  const name = program?.value ?? "";
  const args = rest.map(({ value = "_" }) => value).join(" ");
  if (!Object.hasOwn(MANAGERS, name) || !args || NAMED_INSTALL.test(args) || BEYOND_THE_PROJECT.test(args))
    return undefined;
  const folders = command.folders.map((folder) =>
    folder === ""
      ? foldersAt(file, command.block, snapshot)
      : folder
        ? foldersNamed(folder, homesOf(file), snapshot)
        : [],
  );
  const verdict = folders.some(({ length }) => length) ? compare(name, folders.flat(), snapshot) : undefined;
  const doubts = ["absent", "negated", "elsewhere"] as const;
  if (!verdict || isHistory(command) || hasCaveat(command, doubts) || hasCaveatAbove(command, doubts)) return undefined;
  const { tool, ...common } = verdict;
  // A text that shows both managers side by side offers a choice.
  const around = command.block.text.slice(Math.max(command.start - 80, 0), command.end + 80);
  if (!verdict.agrees && new RegExp(`\\b${tool.name}\\b`).test(around) && /\bor\b|\//.test(around)) return undefined;
  const isExample = hasCaveat(command, ["example", "optional"]) || hasCaveatAbove(command, ["example", "optional"]);
  const isBinding = MANAGERS[name]?.[1].test(args) && !isExample;
  return {
    ...common,
    line: command.line,
    isCertain: verdict.isCertain && !!isBinding && (command.form === "shell" || command.block.kind === "code"),
    rewrite: translated(command, name, args, tool.name),
  };
}

function onChoice(claim: Choice, file: ContextFile, snapshot: Snapshot): Verdict | undefined {
  const { option, negated, stance, clause } = claim;
  if (stance !== "stated" || !Object.hasOwn(MANAGERS, option)) return undefined;
  const verdict = compare(option, foldersAt(file, clause.statement.block, snapshot), snapshot);
  if (!verdict) return undefined;
  const { line } = clause.statement;
  const isPlain = isAboutWholeProject(claim);
  // "The npm package" and "the npm registry" choose no manager.
  if (!isPlain && !/^(?:use|prefer|install|run|manage)/.test(clause.verb?.text ?? "")) return undefined;
  if (!negated) return { ...verdict, line, isCertain: verdict.isCertain && isPlain };
  const isOnlyOne = verdict.agrees && verdict.isCertain;
  return { ...verdict, line, says: `rules out ${code(option)}`, agrees: !isOnlyOne, isCertain: isPlain };
}

function compare(name: string, folders: string[], snapshot: Snapshot) {
  const tools = folders
    .flatMap((folder) => toolsFor(snapshot, folder))
    .filter(({ role }) => role === MANAGERS[name]?.[0]);
  const match = tools.find((tool) => tool.name === name);
  const tool = match ?? tools[0];
  if (!tool) return undefined;
  // Some other folder may be the one that the text has in mind.
  const signs = name === "pip" ? ["requirements.txt"] : filesOf(name as Tool["name"]);
  const isUsedElsewhere = signs.some((lockfile) => snapshot.named(lockfile).length > 0);
  return {
    tool,
    says: `says to use ${code(name)}`,
    sets: `${tool.line ? "declares" : "belongs to"} ${code(tool.name)}`,
    setting: { path: tool.path, line: tool.line ?? 1 },
    agrees: !!match,
    isCertain: match ? tools.every((other) => other.name === name) : !isUsedElsewhere,
  };
}

/** Only commands that mean the same in both managers are translated. */
function translated({ line }: ShellCommand, from: string, args: string, to: string): Rewrite | undefined {
  const isNode = MANAGERS[from]?.[0] === "node-packages";
  const script = /^(?:run ([\w:-]+)|(test|start|build|dev|lint))$/.exec(args);
  const install = to === "uv" ? "sync" : "install";
  const runs = isNode
    ? script && from !== "bun" && `run ${script[1] ?? script[2]}`
    : /^run [\w./ -]+$/.test(args) && args;
  const rest = /^(?:install|i|sync)$/.test(args) ? install : runs;
  if (!rest || to === "deno") return undefined;
  return { line, find: new RegExp(`\\b${from} ${escapeRegExp(args)}(?![\\w:-])`, "g"), to: `${to} ${rest}` };
}
