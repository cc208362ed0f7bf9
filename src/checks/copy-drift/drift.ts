import { isGenerated } from "../../agents/generators.js";
import { counterpartsIn, overlapOf } from "../../context/copies.js";
import type { Change, ContextFile, Repository } from "../../context/repository.js";
import { isRewording, keyedLinesOf, namesAnAgent } from "../../rules/keyed-lines.js";
import { wordsOf } from "../../rules/prose/words.js";
import { perBlob, type TextBlob } from "../../snapshot/text-blob.js";
import { groupBy } from "../../text/group.js";
import { code, quotePlace } from "../../text/quote.js";
import { agentsDo, listOf, plural } from "../../text/wording.js";
import type { DraftFinding } from "../check.js";

/** A line that a change alters in one copy and leaves in the other. */
interface Drift {
  key: string;
  how: "rewords" | "adds" | "removes";
  /** In the edited copy at the head. For a removed line, its old number. */
  line: number;
  /** Where the other copy has the old wording. */
  otherLine?: number;
}

interface Versions {
  before: ContextFile;
  after: ContextFile;
}

const MIN_WORDS = 2;
const MIN_SHARED_LINES = 3;
const MOST_COMPARED = 300;
const MOST_TELLING_FIRST = { rewords: 0, adds: 1, removes: 2 };

/** Edits that reach one copy and not the others. */
export function driftFindings(change: Change): DraftFinding[] {
  const { head } = change;
  const counterparts = counterpartsIn(head);
  const versionsOf = (after: ContextFile) => {
    const before = change.base.files.get(change.basePathOf(after.path));
    return before && { before, after };
  };
  const reported = new Set<string>();
  return head.affected.flatMap((file): DraftFinding[] => {
    const edited = versionsOf(file);
    if (!edited || edited.before.blob === file.blob) return [];
    const stale = counterparts(file).flatMap((copy) => {
      const other = versionsOf(copy);
      const drifts = other && !reported.has(`${copy.path}\0${file.path}`) ? driftBetween(edited, other, head) : [];
      const [drift] = drifts;
      return drift ? { copy, drift, count: drifts.length } : [];
    });
    const [first] = stale;
    if (!first) return [];
    for (const { copy } of stale) reported.add(`${file.path}\0${copy.path}`);

    const { drift, count } = first;
    const readers = stale.flatMap(({ copy }) => copy.agents);
    const leftBehind = readers.filter((agent) => !file.agents.includes(agent));
    const related = stale.map(({ copy, drift }) => ({ path: copy.path, line: drift.otherLine ?? 1 }));
    const quoted = (drift.how === "removes" ? edited.before : file).blob.lines[drift.line - 1] ?? "";
    const line = Math.max(1, Math.min(drift.line, file.blob.lines.length));
    return [
      {
        path: file.path,
        line,
        subject: drift.key,
        agents: leftBehind.length ? leftBehind : readers,
        related,
        explain: (agents) => ({
          what: `This change ${drift.how} ${code(quoted.replace(/^\s*[-*+]\s+/, ""), 100)}${count > 1 ? ` and alters ${plural(count - 1, "more line")}` : ""} here, but not in the ${stale.length > 1 ? "copies" : "copy"} at ${listOf(related.map(quotePlace))}.`,
          consequence: `${agentsDo(agents, "still get")} the old text from there.`,
          fix: stale.some(({ copy, drift }) => isGenerated(head.snapshot, copy.path, drift.otherLine ?? 1))
            ? "Edit the source and generate the copies again."
            : `Make the same edit there, or keep one source${file.kind === "instructions" ? " in `AGENTS.md`" : " and symlink the rest"}.`,
        }),
      },
    ];
  });
}

function driftBetween(edited: Versions, other: Versions, head: Repository): Drift[] {
  const overlap = overlapOf(edited.before, other.before);
  if (!overlap.shared || lettersOf(edited.before.blob) === lettersOf(edited.after.blob)) return [];
  const [was, is] = [keyedLinesOf(edited.before.blob), keyedLinesOf(edited.after.blob)];
  const [otherWas, otherIs] = [keyedLinesOf(other.before.blob), keyedLinesOf(other.after.blob)];
  const added = [...is].filter(([key]) => !was.has(key) && !otherIs.has(key));
  const removed = [...was].filter(([key]) => !is.has(key) && otherWas.has(key) && otherIs.has(key));

  const drifts: Drift[] = [];
  // Text that gives way to an import has moved, whether or not it was reworded on the way.
  const gainsImport = importLines(edited.after.blob) > importLines(edited.before.blob);
  const mirrored = mirroredSections(edited.before.blob, other.before.blob);
  const isMirrored = (section: string) => overlap.ofLonger >= 0.8 || mirrored.has(section);
  for (const [key, { line, section }] of removed) {
    const otherLine = otherIs.get(key)?.line;
    const index = added.slice(0, MOST_COMPARED).findIndex(([candidate]) => isRewording(key, candidate));
    const [rewording] = index < 0 ? [] : added.splice(index, 1);
    // Unrelated files share the odd short line by chance.
    const isTelling = overlap.ofShorter >= 0.5 || overlap.shared >= MIN_SHARED_LINES || wordsOf(key).length > 3;
    if (rewording && isTelling) drifts.push({ key, how: "rewords", line: rewording[1].line, otherLine });
    else if (isMirrored(section) && !gainsImport && !stillReaches(key, edited.after, head)) {
      drifts.push({ key, how: "removes", line, otherLine });
    }
  }
  for (const [key, { line, section }] of added) {
    const belongsInBoth = isMirrored(section) && !namesAnAgent(key);
    if (belongsInBoth && !stillReaches(key, other.after, head)) drifts.push({ key, how: "adds", line });
  }
  return drifts
    .filter(({ key }) => wordsOf(key).length >= MIN_WORDS)
    .sort((a, b) => MOST_TELLING_FIRST[a.how] - MOST_TELLING_FIRST[b.how]);
}

function importLines({ lines }: TextBlob): number {
  return lines.filter((line) => /^@\S+\s*$/.test(line)).length;
}

// Wrapping lines anew or changing punctuation changes no rule.
const lettersOf = perBlob((blob) => [...keyedLinesOf(blob).keys()].join("").replace(/[\s.,;:。|-]/g, ""));

/** The headings under which both files say exactly the same. */
function mirroredSections(a: TextBlob, b: TextBlob): Set<string> {
  const sectionsOf = (blob: TextBlob) => groupBy(keyedLinesOf(blob), ([, { section }]) => section);
  const others = sectionsOf(b);
  const said = (lines: [string, unknown][] = []) => lines.map(([key]) => key).join("\n");
  return new Set(
    [...sectionsOf(a)]
      .filter(([section, lines]) => lines.length >= MIN_SHARED_LINES && said(lines) === said(others.get(section)))
      .map(([section]) => section),
  );
}

/** Whether every reader of `file` gets the line from some file, as when text moves into an import or a skill. */
function stillReaches(key: string, file: ContextFile, head: Repository): boolean {
  const holders = [...head.files.values()].filter(({ blob }) => keyedLinesOf(blob).has(key));
  return file.agents.every((agent) => holders.some(({ agents }) => agents.includes(agent)));
}
