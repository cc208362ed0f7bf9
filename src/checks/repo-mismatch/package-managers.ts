import { foldersAt, homesOf } from "../../context/homes.js";
import type { ContextFile } from "../../context/repository.js";
import type { Rewrite } from "../../edits/rewrite.js";
import type { TextTest } from "../../markdown/excerpt.js";
import type { ToolSigns } from "../../project/ecosystem.js";
import { unwrapped } from "../../project/invocations.js";
import { foldersNamed } from "../../project/locate.js";
import { type ShellCommand, shellCommandsOf } from "../../project/shell.js";
import { isToolFile, TOOLS, toolsFor, toolsIn } from "../../project/tools.js";
import { hasCaveatInOrAbove, isHistory } from "../../rules/caveats.js";
import { type Choice, isGeneral } from "../../rules/claims/claim.js";
import { claimsOf } from "../../rules/claims/claims.js";
import { isOnlyMentioned } from "../../rules/command-wording.js";
import type { Snapshot } from "../../snapshot/snapshot.js";
import { escapeRegExp } from "../../text/matches.js";
import { code } from "../../text/quote.js";
import { altersFolders, type Topic, type Verdict } from "./topic.js";

const MANAGERS = new Map(TOOLS.filter(({ binding }) => binding).map((tool) => [tool.name, tool]));
const MANAGER_NAME = new RegExp(`\\b(?:${[...MANAGERS.keys()].join("|")})\\b`, "i");
// Installing a package by name is as often what the project's users do.
const NAMED_INSTALL = /^(?:add|install|i) [^-_]\S*$/;
const BEYOND_THE_PROJECT =
  /^(?:dlx|x|create|init|global|tool|pip|python|self|publish|pack|view|info|login|link|version|config|-v|--version)\b|(?:^| )(?:-g|--global|--prefix|--cwd|-C|--dir)\b/;

const mayConcern: TextTest = (text) => MANAGER_NAME.test(text);
const managersIn = (snapshot: Snapshot, folder: string) =>
  toolsIn(snapshot, folder).flatMap(({ name, role }) => (role === "task-runner" ? [] : name));

export const packageManagers: Topic = {
  mayConcern,
  alteredBy: (change) => (altersFolders(change, isToolFile, managersIn) ? mayConcern : undefined),
  consequence: "would install from the wrong lockfile, or from none",
  verdictsOn(file, snapshot) {
    const commands = shellCommandsOf(file.blob).flatMap((command) => onCommand(command, file, snapshot) ?? []);
    // A text that runs the right manager itself rules it out only for some jobs.
    const isRun = commands.some(({ agrees }) => agrees);
    const choices = claimsOf(file.blob).flatMap((claim) =>
      claim.kind === "choice" && !(claim.negated && isRun) ? (onChoice(claim, file, snapshot) ?? []) : [],
    );
    return [...commands, ...choices];
  },
};

function onCommand(command: ShellCommand, file: ContextFile, snapshot: Snapshot): Verdict | undefined {
  const [program, ...rest] = unwrapped(command.words);
  const manager = MANAGERS.get(program?.value ?? "");
  const args = rest.map(({ value = "_" }) => value).join(" ");
  if (!manager || !args || NAMED_INSTALL.test(args) || BEYOND_THE_PROJECT.test(args)) return undefined;
  const folders = command.folders.map((folder) =>
    folder === ""
      ? foldersAt(file, command.block, snapshot)
      : folder
        ? foldersNamed(folder, homesOf(file), snapshot)
        : [],
  );
  const verdict = folders.some(({ length }) => length) ? compare(manager, folders.flat(), snapshot) : undefined;
  const doubts = ["absent", "negated", "elsewhere"] as const;
  if (!verdict || isHistory(command) || hasCaveatInOrAbove(command, doubts)) return undefined;
  const { tool, ...common } = verdict;
  // A text that shows both managers side by side offers a choice.
  const around = command.block.text.slice(Math.max(command.start - 80, 0), command.end + 80);
  if (!verdict.agrees && new RegExp(`\\b${tool.name}\\b`).test(around) && /\bor\b|\//.test(around)) return undefined;
  const isExample = hasCaveatInOrAbove(command, ["example", "optional"]);
  const isBinding = manager.binding?.test(args) && !isExample && !isOnlyMentioned(command);
  return {
    ...common,
    line: command.line,
    isCertain: verdict.isCertain && !!isBinding && (command.form === "shell" || command.block.kind === "code"),
    rewrite: translated(command, manager, args, tool),
  };
}

function onChoice(claim: Choice, file: ContextFile, snapshot: Snapshot): Verdict | undefined {
  const { option, negated, isCommand, clause, statement } = claim;
  const manager = MANAGERS.get(option);
  if (isCommand || !manager) return undefined;
  const verdict = compare(manager, foldersAt(file, statement.block, snapshot), snapshot);
  if (!verdict) return undefined;
  const { line } = statement;
  const isPlain = isGeneral(claim);
  // "The npm package" and "the npm registry" choose no manager.
  if (!isPlain && !(clause.isOrder && claim.namesJob)) return undefined;
  if (!negated) return { ...verdict, line, isCertain: verdict.isCertain && isPlain };
  const isOnlyOne = verdict.agrees && verdict.isCertain;
  return {
    ...verdict,
    line,
    says: `rules out ${code(option)}`,
    agrees: !isOnlyOne,
    isCertain: isPlain && clause.isOrder,
  };
}

function compare({ name, role, files }: ToolSigns, folders: string[], snapshot: Snapshot) {
  const tools = folders.flatMap((folder) => toolsFor(snapshot, folder)).filter((tool) => tool.role === role);
  const match = tools.find((tool) => tool.name === name);
  const tool = match ?? tools[0];
  if (!tool) return undefined;
  // Some other folder may be the one that the text has in mind.
  const isUsedElsewhere = files.some((lockfile) => snapshot.named(lockfile).length > 0);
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
function translated({ line }: ShellCommand, from: ToolSigns, args: string, to: ToolSigns): Rewrite | undefined {
  const rest = /^(?:install|i|sync)$/.test(args) ? to.install : to.portable && from.portable?.(args);
  const find = new RegExp(`\\b${from.name} ${escapeRegExp(args)}(?![\\w:-])`, "g");
  return rest ? { line, find, to: `${to.name} ${rest}` } : undefined;
}
