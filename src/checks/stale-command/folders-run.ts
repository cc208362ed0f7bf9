// A command whose program is a folder. The path exists, so stale-path has nothing to say, but no shell can run it.

import { isCurrent, isPortable } from "../../context/applicability.js";
import { commandHomesOf } from "../../context/homes.js";
import type { Change, ContextFile, Repository } from "../../context/repository.js";
import { unwrapped } from "../../project/invocations.js";
import { type ShellCommand, shellCommandsOf } from "../../project/shell.js";
import { hasCaveat, isHistory } from "../../rules/caveats.js";
import { isToldToRun } from "../../rules/command-wording.js";
import type { Snapshot } from "../../snapshot/snapshot.js";
import { folderOf, joinPath, nameOf, resolvePath } from "../../text/paths.js";
import { code } from "../../text/quote.js";
import { listOf } from "../../text/wording.js";
import type { DraftFinding } from "../check.js";
import { bySubject, isSilencedAt, placesOf } from "../grouping.js";

// Node and Python can run a folder.
const SHELLS = /^(?:(?:ba|z)?sh|source|pwsh)$/;

export function scriptsTurnedFolders({ removed, head }: Change): string[] {
  return [...removed].filter((path) => head.snapshot.isFolder(path));
}

/** In the affected files and, where `change` turns a script into a folder, in all that name it. */
export function foldersRunIn({ files, affected, snapshot }: Repository, change?: Change): DraftFinding[] {
  const turned = change ? scriptsTurnedFolders(change) : [];
  const naming = (turned.length ? [...files.values()] : []).filter(({ blob }) =>
    turned.some((path) => blob.text.includes(nameOf(path))),
  );
  return [...new Set([...affected, ...naming])].flatMap((file) => {
    const commands = isCurrent(file, files) && file.blob.text.includes("/") ? shellCommandsOf(file.blob) : [];
    const runs = commands
      .flatMap((command) => folderRunBy(command, file, snapshot, turned) ?? [])
      .filter(({ path, line }) => !(turned.includes(path) && isSilencedAt(file, line, "stale-command", change)));
    return [...bySubject(file, "stale-command", runs, ({ path }) => `folder ${path}`)].map(
      ([subject, group]): DraftFinding => {
        const [{ path }] = group;
        const wasScript = turned.includes(path);
        const script = scriptBeside(path, snapshot);
        return {
          ...placesOf(file, group),
          subject,
          ...(wasScript && { cause: { path, side: "base" } }),
          explain: (agents) => ({
            what: wasScript
              ? `This change turns the script ${code(path)} into a folder.`
              : `${code(path)} is a folder.`,
            consequence: `The text tells ${listOf(agents)} to run it, which fails.`,
            fix: script ? `Name the script ${code(script)} instead.` : "Name the script to run.",
          }),
        };
      },
    );
  });
}

function folderRunBy(command: ShellCommand, file: ContextFile, snapshot: Snapshot, turned: string[]) {
  const words = unwrapped(command.words).map(({ value = "" }) => value);
  const isGivenToShell = SHELLS.test(words[0] ?? "");
  const [program = "", argument = ""] = words.slice(isGivenToShell ? 1 : 0);
  if (!/\/[^/]*\w$/.test(program) || command.folders.includes(undefined)) return undefined;
  const isOrdered = isGivenToShell || isToldToRun(command);
  const isWrittenToRun = isGivenToShell || program.startsWith("./");
  if (!isOrdered && !isWrittenToRun && !argument && command.block.kind !== "code") return undefined;

  const found = commandHomesOf(file, command.block, snapshot)
    .flatMap((home) => command.folders.flatMap((folder = "") => resolvePath(home, joinPath(folder, program)) ?? []))
    .filter((path) => snapshot.has(path));
  const [path] = found;
  if (!path || !found.every((one) => snapshot.isFolder(one))) return undefined;
  // Text lists folders in the same way, so without the change's evidence it must be plain that this one is run.
  const hasArguments = /^--?\w|^:\w/.test(argument) || (/^\w/.test(argument) && !!scriptBeside(path, snapshot));
  const isCommand = isWrittenToRun && (isOrdered || hasArguments) && command.form === "shell" && !isPortable(file);
  if (!isCommand && !turned.includes(path)) return undefined;
  const isVoid = isHistory(command) || hasCaveat(command, ["absent", "negated", "elsewhere"]);
  return isVoid ? undefined : { path, line: command.line };
}

/** `gradlew` beside `gradle`, or `verify.sh` beside `verify`. */
function scriptBeside(folder: string, snapshot: Snapshot): string | undefined {
  const siblings = snapshot.children(folderOf(folder)).map((name) => joinPath(folderOf(folder), name));
  return siblings.find(
    (path) => path.startsWith(folder) && /^(?:w|\.sh)$/.test(path.slice(folder.length)) && snapshot.entry(path),
  );
}
