// Hooks and servers whose own files or tasks are not there for a teammate.
import { pathNamedBy } from "../../agents/setup/program-paths.js";
import type { Hook, Server, SetupFile } from "../../agents/setup/setup.js";
import type { TaskKind } from "../../project/ecosystem.js";
import { invocationsOf, needsTask } from "../../project/invocations.js";
import { mayAnswer, reachOf } from "../../project/reach.js";
import { isGitIgnored } from "../../snapshot/git-ignore.js";
import type { Snapshot } from "../../snapshot/snapshot.js";
import { blobOfText } from "../../snapshot/text-blob.js";
import { commandLine, commandsIn, printedBy, programOf, scriptOf } from "../../text/command-line.js";
import { nameOf, resolvePath } from "../../text/paths.js";
import { code, fenced, someOf } from "../../text/quote.js";
import { agentsDo, listOf } from "../../text/wording.js";
import type { Wording } from "../check.js";

export interface ScriptProblem {
  is: "missing" | "missing-task" | "unshared" | "not-executable" | "unanchored";
  entry: Hook | Server;
  target: string;
  /** The program that is given the script, unless it runs by itself. */
  interpreter?: string;
  task?: MissingTask;
}

interface MissingTask {
  name: string;
  kind: TaskKind;
  /** The path of the nearest file that could define it. */
  manifest: string;
}

// Installing or building makes these for everyone.
const GENERATED = /(?:^|\/)(?:node_modules|\.?venv|vendor|dist|build|out|target|\.next)\//;
const MAYBE_GENERATED = /(?:^|\/)(?:bin|lib|gen|generated)\/|(?:^|\/)[^./]+$/;

export function scriptProblems(file: SetupFile, snapshot: Snapshot): ScriptProblem[] {
  return file.entries.flatMap((entry) => ("runs" in entry ? problemsOf(entry, file, snapshot) : []));
}

function problemsOf(entry: Hook | Server, file: SetupFile, snapshot: Snapshot): ScriptProblem[] {
  if (!entry.runs) return [];
  const { command, variables } = entry.runs;
  let { folder, anchor } = entry.runs;
  const document = printedBy(command)?.files?.find((name) => name.endsWith(".md"));
  // A line that names its script twice tests for it first, or makes it.
  const isRepeated = (name: string, written = name) => command.split(name).length > written.split(name).length;
  return commandsIn(command).flatMap(({ words }): ScriptProblem[] => {
    if (words[0] === "cd" || words[0] === "pushd") {
      [folder, anchor] = [pathNamedBy(words[1] ?? "~", { folder, variables }), undefined];
    }
    const written = document ?? scriptOf(words);
    if (!written) {
      if (folder === undefined || command.includes("||")) return [];
      // A `cd` may have ended with its subshell, and settings in a subfolder may be a kit to copy.
      return missingTasks(words, [folder, file.folder, ""], file, snapshot)
        .filter(({ name }) => !isRepeated(name, words.join(" ")))
        .map((task) => ({ is: "missing-task", entry, target: task.name, task }));
    }
    if (isRepeated(nameOf(written), written)) return [];
    const found = { entry, interpreter: written === words[0] ? undefined : programOf(words) };
    const target = pathNamedBy(written, { folder, variables });
    const dependsOnFolder = anchor !== undefined && /^[\w.]/.test(written);
    if (target === undefined) {
      const own = dependsOnFolder ? resolvePath(file.folder, written) : undefined;
      return own && snapshot.entry(own) ? [{ ...found, is: "unanchored", target: written }] : [];
    }
    // Settings in a subfolder may be a kit to copy, whose paths start from the root.
    const isElsewhere = file.folder !== "" && snapshot.entry(target.slice(file.folder.length + 1));
    const { status, path } = snapshot.resolve(target);
    if (status === "absent") {
      if (GENERATED.test(path) || isElsewhere || snapshot.leadsToFile(`${path}.js`)) return [];
      if (!isGitIgnored(snapshot, path)) return [{ ...found, is: "missing", target }];
      return MAYBE_GENERATED.test(path) || command.includes("||") ? [] : [{ ...found, is: "unshared", target }];
    }
    if (!found.interpreter && snapshot.entry(path)?.isExecutable === false)
      return [{ ...found, is: "not-executable", target }];
    const isGuard = entry.kind === "hook" && entry.isGuard;
    return dependsOnFolder && isGuard ? [{ ...found, is: "unanchored", target: written }] : [];
  });
}

/** The tasks that a command asks of a runner such as npm or make, and that it finds from none of these folders. */
function missingTasks(words: string[], folders: string[], { blob }: SetupFile, snapshot: Snapshot): MissingTask[] {
  const line = commandLine(words);
  const invocations = blob.memo(`invocations:${line}`, () => invocationsOf(blobOfText(fenced(line, "sh"))));
  return invocations.filter(needsTask).flatMap((invocation) => {
    const { name, kind } = invocation;
    const { manifests = [] } = reachOf(invocation, folders, snapshot) ?? {};
    const [nearest] = manifests;
    return nearest && !mayAnswer(manifests, invocation, snapshot) ? { name, kind, manifest: nearest.path } : [];
  });
}

export function scriptWording(
  first: ScriptProblem,
  all: readonly ScriptProblem[],
  agents: readonly string[],
  movedTo?: string,
): Wording {
  const { entry, is, target, task } = first;
  const targets = all.map((problem) => problem.target);
  const isOne = new Set(targets).size === 1;
  const owner = entry.kind === "hook" ? `The ${code(entry.event)} hook` : `The server ${code(entry.name)}`;
  const runs = `${isOne ? `${owner} runs` : `${entry.kind === "hook" ? "Hooks" : "Servers"} run`} ${someOf(targets)}`;
  const failure = failureOf(first, agents);
  switch (is) {
    case "missing":
      return {
        what: `${runs}, which ${isOne ? "does" : "do"} not exist.`,
        consequence: `${failure}.`,
        fix: movedTo
          ? `This change moves ${code(target)} to ${code(movedTo)}; use that path.`
          : `Correct the path, commit the file or remove the ${entry.kind}.`,
      };
    case "missing-task":
      return {
        what: `${runs}, which ${isOne && task ? `is no ${task.kind.noun} of ${code(task.manifest)}` : "the project does not define"}.`,
        consequence: `${failure}.`,
        fix: `Correct the command or remove the ${entry.kind}.`,
      };
    case "unshared":
      return {
        what: `${runs}, which git ignores, so a fresh clone lacks ${isOne ? "it" : "them"}.`,
        consequence: `${failure} there.`,
        fix: `Commit the file, or move the ${entry.kind} to your personal settings.`,
      };
    case "not-executable":
      return {
        what: `${runs}, committed without the permission to execute.`,
        consequence: `${failure}.`,
        fix: `Run ${code(commandLine(["git", "add", "--chmod=+x", target]))}.`,
      };
    case "unanchored":
      return {
        what: `${runs} by a path relative to the current folder.`,
        consequence: `${failure} ${entry.runs?.folder === undefined ? "in the projects that install the plugin" : "once it has changed to another folder"}.`,
        fix: `Start the path with ${code(`\${${entry.runs?.anchor}}/`)}.`,
      };
  }
}

function failureOf({ entry, interpreter, task }: ScriptProblem, agents: readonly string[]): string {
  if (entry.kind === "server") {
    return entry.isRequired
      ? `The server is required, so ${agentsDo(agents, "refuse")} to start`
      : `${agentsDo(agents, "get")} none of the server's tools`;
  }
  // Runners differ in their exit codes, and so in what becomes of a guarded call.
  if (!entry.isGuard || task) return `The hook fails each time that ${listOf(agents, "or")} runs it`;
  // Exit code 2 means "refuse this call", and is also how Python says that it cannot open a script.
  return interpreter?.startsWith("py")
    ? `Python then exits with 2, so ${agentsDo(agents, "refuse")} every call that the hook guards`
    : `${agentsDo(agents, "let")} through every call that the hook should check`;
}
