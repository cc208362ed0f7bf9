import type { Import } from "../../agents/losses.js";
import { code } from "../../text/quote.js";
import { agentsDo, listOf } from "../../text/wording.js";
import type { Wording } from "../check.js";
import type { ImportProblem } from "./problems.js";

export function importWording(
  record: Import,
  problem: ImportProblem,
  corrected: string | undefined,
  agents: readonly string[],
): Wording {
  const { syntax, base } = record;
  const shown = (path: string) => code(syntax?.mark === "@" ? `@${path}` : path);
  const subject = `The ${syntax ? "import" : "path"} ${shown(problem.written)}`;
  const consequence = `Its text never reaches ${listOf(agents, "or")}.`;
  const fix = corrected ? `Change it to ${shown(corrected)}.` : "Correct the path or remove it.";
  switch (problem.is) {
    case "punctuation":
      return {
        what: `${subject} runs straight into ${code(record.written.slice(problem.written.length), 20)}.`,
        consequence: `${agentsDo(agents, "take")} that for part of the file name, so ${code(problem.meant ?? "")} does not load.`,
        fix: "Put a space after the path, or the import on a line of its own.",
      };
    case "overlooked":
      return {
        what: `${code(problem.written)} is not imported here: an import is \`@\` after white space, and then the path.`,
        consequence,
        fix: `Put ${shown(problem.written)} on a line of its own, or drop the \`@\` if it only names the file.`,
      };
    case "space":
      return {
        what: `${subject} ends at the space in ${code(problem.meant ?? "")}.`,
        consequence,
        fix: "Rename the file so that its path has no space.",
      };
    case "glob":
      return {
        what: `${subject} is a glob, and an import names one file.`,
        consequence: `None of these files reaches ${listOf(agents, "or")}.`,
        fix: "Import each file by its name.",
      };
    case "outside":
      return {
        what: `${subject} leads outside the repository.`,
        consequence: `In a fresh clone its text does not reach ${listOf(agents, "or")}.`,
        fix: corrected ? fix : "Move the file into the repository, or import it from a personal file.",
      };
    case "loop":
      return { what: `${subject} leads into a loop of symlinks.`, consequence, fix: "Point the link at a real file." };
    case "too-deep":
      return {
        what: `${subject} lies past the limit of ${syntax?.hops} imports in a row.`,
        consequence,
        fix: "Import it from a file earlier in the chain.",
      };
    case "unsupported":
      return {
        what: `${subject} names a type of file that is passed over.`,
        consequence,
        fix: "Move the text to a `.md` file and import that.",
      };
    case "missing": {
      const origin = base && !problem.removed ? `: paths start from ${code(`${base}/`)}` : "";
      const change = problem.meant ? `renames to ${code(problem.meant)}` : "removes";
      return {
        what: problem.removed
          ? `${subject} names a file that this change ${change}.`
          : `${subject} names no file${origin}.`,
        consequence,
        fix,
      };
    }
  }
}
