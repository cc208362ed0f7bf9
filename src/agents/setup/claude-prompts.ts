// What Claude Code puts into a skill or command before it sends it: attached files, and the output of commands.
import { isGitIgnored } from "../../snapshot/git-ignore.js";
import type { TextBlob } from "../../snapshot/text-blob.js";
import { commandsIn, scriptOf } from "../../text/command-line.js";
import { folderOf, joinPath, nameOf } from "../../text/paths.js";
import { mentions, proseOnly, type View } from "../formats/mentions.js";
import type { Site } from "./files.js";
import { pathNamedBy } from "./program-paths.js";
import type { Flaw, Problem } from "./setup.js";

const SKILL_FOLDER = "CLAUDE_SKILL_DIR";

const withoutFences: View = ({ text }) =>
  text
    .split(/^ *```.*$/m)
    .map((part, index) => (index % 2 ? part.replace(/[^\n]+/g, "") : part))
    .join("");

const attachmentsIn = mentions(proseOnly, /(?<!\S)@([\w.][\w./-]{0,300}\.\w+)/g);
const commandLinesIn = mentions(withoutFences, /(?<!\S)!`([^`\n]{1,1000})`/g);

export function promptFlaws({ path, blob }: { path: string; blob: TextBlob }, { snapshot, folder }: Site): Flaw[] {
  const home = nameOf(path) === "SKILL.md" ? folderOf(path) : undefined;
  const isAbsent = (target: string) => snapshot.resolve(target).status === "absent" && !isGitIgnored(snapshot, target);
  const besideSkill = (written: string) =>
    home !== undefined && snapshot.leadsToFile(joinPath(home, written))
      ? `\${${SKILL_FOLDER}}/${written.replace(/^\.\//, "")}`
      : undefined;
  const flaw = (line: number, name: string, problem: Problem): Flaw => ({
    kind: "flaw",
    loses: "entry",
    line,
    name,
    problem,
  });

  // A test of the raw text, which spares most skills their parse.
  const namesOwnFile =
    home !== undefined && ["./", "../", ...snapshot.children(home)].some((name) => blob.text.includes(`@${name}`));
  const unattached = (namesOwnFile ? attachmentsIn(blob) : []).flatMap(({ written, line }) => {
    const expected = besideSkill(written);
    return expected && isAbsent(joinPath(folder, written)) ? flaw(line, written, { is: "unattached", expected }) : [];
  });
  const variables = { CLAUDE_PROJECT_DIR: folder, ...(home !== undefined && { [SKILL_FOLDER]: home }) };
  const missing = commandLinesIn(blob).flatMap(({ written: command, line }) => {
    // In a longer line, another command may change the folder, test for the script or make up for it.
    const [only, other] = commandsIn(command);
    const script = only && !other && scriptOf(only.words);
    const target = script && pathNamedBy(script, { folder, variables });
    if (!script || !target || !isAbsent(target)) return [];
    return flaw(line, script, { is: "missing-script", expected: besideSkill(script) });
  });
  return [...unattached, ...missing];
}
