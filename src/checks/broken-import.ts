import type { Agent } from "../agents/agent.js";
import type { Import } from "../agents/losses.js";
import { groupBy } from "../text/group.js";
import { relativePath } from "../text/paths.js";
import { code } from "../text/quote.js";
import { listOf } from "../text/wording.js";
import type { Check, Edit, Hit, Wording } from "./check.js";
import { towardsSource } from "./loading/generated.js";
import { faultOf, type ImportFault } from "./loading/import-faults.js";
import { agentsDo, sessionsOf } from "./loading/sessions.js";
import type { Repository } from "./repository.js";

interface Broken {
  agent: Agent;
  record: Import;
  fault: ImportFault;
}

// In imported code an `@` is a decorator or a doc tag, and a Markdown link that leads nowhere is a stale path.
const PROSE_FILE = /(^|\/)\.?[^./]*$|\.(md|mdc|mdx|markdown|txt)$/i;
// The author may only have wanted to name the file, so these do not block.
const MAY_BE_POINTER: ImportFault["is"][] = ["unsupported", "glob", "overlooked"];
const isJudged = ({ from, syntax }: Import) => !syntax || (PROSE_FILE.test(from) && syntax.mark !== "](");

export const brokenImport: Check = {
  id: "broken-import",
  severity: "error",
  followsText: true,
  find(repository, change) {
    const working = new Set<string>();
    const broken = repository.surveys.flatMap((survey) => {
      const sessions = sessionsOf(survey);
      const records = groupBy(
        sessions.flatMap(({ loadout }) => loadout.imports),
        keyOf,
      );
      const isLoaded = (path?: string) => repository.files.get(path ?? "")?.agents.includes(survey.agent.id);
      return [...records].flatMap(([key, [record]]): Broken[] => {
        if (record.status === "loaded") working.add(key);
        const fault = isJudged(record) ? faultOf(record, repository.snapshot, change) : undefined;
        const arrivesAnyway = isLoaded(fault?.meant) || isLoaded(record.target);
        return fault && !arrivesAnyway ? [{ agent: survey.agent, record, fault }] : [];
      });
    });
    return [...groupBy(broken, ({ record, fault }) => `${record.from}\0${fault.written}`).values()].map((group) =>
      towardsSource(hitOf(group, repository, working), repository),
    );
  },
};

function keyOf({ from, line, written }: Import): string {
  return [from, line, written].join("\0");
}

function hitOf(group: [Broken, ...Broken[]], repository: Repository, working: ReadonlySet<string>): Hit {
  const [{ record, fault }] = group;
  const isCertain = group.some((one) => one.record.syntax?.evidence !== "second-hand");
  const corrected = fault.meant === undefined ? undefined : pathTo(fault.meant, record);
  // Agents resolve a linked file's imports from different folders, so one agent's fix can break another's import.
  const suitsAll = group.every(
    (one) => one.record.base === record.base && (fault.is === "punctuation" || !working.has(keyOf(one.record))),
  );
  return {
    path: record.from,
    line: record.line,
    subject: fault.written,
    agents: group.map(({ agent }) => agent.id),
    severity: isCertain && !MAY_BE_POINTER.includes(fault.is) ? undefined : "warning",
    cause: fault.removed === undefined ? undefined : { path: fault.removed, side: "base" },
    edits: corrected && suitsAll && !corrected.includes(" ") ? editsFor(group, corrected, repository) : undefined,
    explain: (agents) => explain(record, fault, corrected, agents),
  };
}

function pathTo(file: string, { base, written }: Import): string {
  const path = relativePath(base, file);
  return written.startsWith("./") && !path.startsWith("../") ? `./${path}` : path;
}

function editsFor(group: Broken[], corrected: string, { snapshot }: Repository): Edit[] | undefined {
  const edits = [...groupBy(group, ({ record }) => record.line)].flatMap(([line, [{ record, fault }]]): Edit[] => {
    const mark = record.syntax?.mark ?? "";
    const text = snapshot.read(record.from)?.lines[line - 1] ?? "";
    const tail = record.syntax?.endsAtSpace ? record.written.slice(fault.written.length) : "";
    // A full stop that ends the line can go, and so can an anchor. Other punctuation moves off the path.
    const isDroppable = tail.startsWith("#") || (tail === "." && text.trimEnd().endsWith(record.written));
    const fixed = text.replaceAll(
      mark + fault.written + tail,
      () => mark + corrected + (tail && !isDroppable ? ` ${tail}` : ""),
    );
    return fixed === text ? [] : [{ kind: "replace", path: record.from, line, endLine: line, lines: [fixed] }];
  });
  return edits.length ? edits : undefined;
}

function explain(
  record: Import,
  fault: ImportFault,
  corrected: string | undefined,
  agents: readonly string[],
): Wording {
  const { syntax, base } = record;
  const shown = (path: string) => code(syntax?.mark === "@" ? `@${path}` : path);
  const subject = `The ${syntax ? "import" : "path"} ${shown(fault.written)}`;
  const consequence = `Its text never reaches ${listOf(agents, "or")}.`;
  const fix = corrected ? `Change it to ${shown(corrected)}.` : "Correct the path or remove it.";
  switch (fault.is) {
    case "punctuation":
      return {
        what: `${subject} runs straight into ${code(record.written.slice(fault.written.length), 20)}.`,
        consequence: `${agentsDo(agents, "take")} that for part of the file name, so ${code(fault.meant ?? "")} does not load.`,
        fix: "Put a space after the path, or the import on a line of its own.",
      };
    case "overlooked":
      return {
        what: `${code(fault.written)} is not imported here: an import is \`@\` after white space, and then the path.`,
        consequence,
        fix: `Put ${shown(fault.written)} on a line of its own, or drop the \`@\` if it only names the file.`,
      };
    case "space":
      return {
        what: `${subject} ends at the space in ${code(fault.meant ?? "")}.`,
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
      const origin = base && !fault.removed ? `: paths start from ${code(`${base}/`)}` : "";
      const change = fault.meant ? `renames to ${code(fault.meant)}` : "removes";
      return {
        what: fault.removed
          ? `${subject} names a file that this change ${change}.`
          : `${subject} names no file${origin}.`,
        consequence,
        fix,
      };
    }
  }
}
