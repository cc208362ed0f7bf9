import type { Change } from "../../context/repository.js";
import { meetingOfFiles, type RuleFile } from "../../rules/conflicts/conflicts.js";
import { linesByLiteral, type Replacement, replacementsBetween } from "../../rules/literals/echoes.js";
import { groupBy } from "../../text/group.js";
import { quotePlace } from "../../text/quote.js";
import type { DraftFinding, Location } from "../check.js";
import { ruleFilesOf } from "./rule-files.js";
import { quote } from "./wording.js";

// A change that replaces more than this is a rewrite. The limit bounds the search.
const MOST_REPLACEMENTS = 100;

interface Echo extends Location {
  text: string;
}

/** The literals that the change replaces in one place and leaves in another. What `known` cites needs no second report. */
export function echoFindings(change: Change, known: readonly DraftFinding[]): DraftFinding[] {
  const cited = new Set(known.flatMap((finding) => [finding, ...(finding.related ?? [])]).map(quotePlace));
  const files = ruleFilesOf(change.head);
  return ruleFilesOf(change.head, change.head.affected)
    .flatMap((file) => replacementsIn(file, change).map((same) => ({ file, same })))
    .slice(0, MOST_REPLACEMENTS)
    .flatMap(({ file, same }) => {
      const [echo, ...more] = echoesOf(same, file, files, change);
      if (!echo || cited.has(quotePlace(echo))) return [];
      cited.add(quotePlace(echo));
      return findingOf(file, same[0], [echo, ...more]);
    });
}

/** Grouped by the old literal. A path of the repository is left to stale-path. */
function replacementsIn(
  { path, blob }: RuleFile,
  { base, basePathOf, removed }: Change,
): [Replacement, ...Replacement[]][] {
  const before = base.files.get(basePathOf(path))?.blob;
  const replacements = before && before.id !== blob.id ? replacementsBetween(before.lines, blob.lines) : [];
  const isPath = ({ from }: Replacement) => {
    const written = from.replace(/^\.\/|(?<=.)\/$/g, "");
    if (base.snapshot.entry(written) || base.snapshot.filesUnder(written).length > 0) return true;
    // It may be written from a folder below the root.
    return /[./]/.test(from) && [...removed].some((gone) => `/${gone}/`.includes(`/${written}/`));
  };
  return [...groupBy(replacements, ({ key }) => key).values()].filter(([first]) => !isPath(first));
}

/** Empty if the old literal stays in use: the change writes it again, or leaves it more often than it replaces it. */
function echoesOf(
  same: [Replacement, ...Replacement[]],
  file: RuleFile,
  files: readonly RuleFile[],
  change: Change,
): Echo[] {
  const [{ key, kind, from }] = same;
  // Another file has other things to count and name, so one replacement says little about it.
  const reachesOthers = kind === "code" ? same.length > 1 : Number.parseFloat(key) >= 10 || key.includes(".");
  const isInReach = (other: RuleFile) =>
    reachesOthers &&
    other.blob.text.includes(from) &&
    !!meetingOfFiles(file, other, change.head.snapshot)?.agents.length;
  const echoes = [file, ...files.filter((other) => other.path !== file.path && isInReach(other))].flatMap(
    ({ path, blob }) =>
      (linesByLiteral(blob).get(key) ?? []).map(({ line }) => ({ path, line, text: blob.lines[line - 1] ?? "" })),
  );
  const isWrittenAgain = echoes.some(({ path, line }) => change.addedLines(path).has(line));
  return isWrittenAgain || echoes.length > same.length + (kind === "code" ? 0 : 2) ? [] : echoes;
}

function findingOf(
  { path, agents }: RuleFile,
  { key, from, to, line }: Replacement,
  echoes: [Echo, ...Echo[]],
): DraftFinding {
  const [echo] = echoes;
  return {
    path,
    line,
    subject: `echo: ${key}`,
    agents,
    related: echoes.map((place) => ({ path: place.path, line: place.line })),
    explain: () => ({
      what: `This change replaces ${quote(from)} with ${quote(to)}, but ${quotePlace(echo)} still says ${quote(echo.text)}.`,
      consequence: "An agent gets both the old and the new version.",
      fix: `Update ${echoes.length > 1 ? "the other places" : "that line"} too.`,
    }),
  };
}
