// Turns claims, new or remembered, into findings on the lines as they stand now.
import type { DraftFinding, Location } from "../checks/check.js";
import { groupBy } from "../text/group.js";
import { code, quotePlace } from "../text/quote.js";
import { listOf } from "../text/wording.js";
import { isInForce, type Place, rowIds } from "./answer.js";
import { isChanged, type Row, type Source } from "./excerpt.js";
import { isPathRow } from "./hunks.js";
import { type Instructions, isInstructions } from "./passages.js";
import type { Kind } from "./question.js";
import type { Citation, Claim } from "./stored-answer.js";

export interface JudgedFinding extends DraftFinding {
  kind: Kind;
  related: Location[];
  /** The line that says otherwise, if it is an instruction that is in force. */
  against?: Location;
  /** The model's, as a code span. */
  reason: string;
  /** The model's text for the finding's line. */
  suggestion?: string;
}

const MOST_RELATED = 15;
const SHOWN_CHARACTERS = 160;
const LEAST_CHARACTERS_OF_COPY = 30;

/** A claim of which either line is gone or reworded gives no finding. */
export function judgedFindings(claims: readonly Claim[], sources: readonly Source[]): JudgedFinding[] {
  const placeOf = placesIn(sources);
  const distinct: { claim: Claim; statement: Place<Instructions>; against: Place; others: Place[] }[] = [];
  for (const claim of claims) {
    const [statement, against] = [placeOf(claim.statement), placeOf(claim.against)];
    if (!statement || !against || !isInForce(statement)) continue;
    const others = [against, ...claim.also.flatMap((citation) => placeOf(citation) ?? [])].filter(isInForce);
    // Two questions can see one fault, from either end.
    const same = distinct.find((other) => {
      const cites = ({ row }: Place) => [other.statement, ...other.others].some((place) => place.row === row);
      return other.statement.row === statement.row || (cites(statement) && (!isInForce(against) || cites(against)));
    });
    if (same) same.others.push(...others);
    else distinct.push({ claim, statement, against, others });
  }

  const instructions = sources.filter(isInstructions);
  return distinct.map(({ claim, statement, against, others }) => {
    const copies = [statement, against].filter(isInForce).flatMap((place) => copiesOf(place, instructions));
    const related = new Map([...others, ...copies].map((place) => [place.row, locationOf(place)]));
    related.delete(statement.row);
    return { ...findingOf(claim, statement, against), related: [...related.values()].slice(0, MOST_RELATED) };
  });
}

function placesIn(sources: readonly Source[]): (citation: Citation) => Place | undefined {
  const byPath = groupBy(sources, ({ path }) => path);
  const rowsByPath = new Map<string, Map<string, { source: Source; row: Row }>>();
  return ({ path, row, at }) => {
    if (!rowsByPath.has(path)) {
      const rows = (byPath.get(path) ?? []).flatMap((source) =>
        [...rowIds(source)].map(([row, id]) => [id, { source, row }] as const),
      );
      rowsByPath.set(path, new Map(rows));
    }
    const found = rowsByPath.get(path)?.get(row);
    return found && { ...found, at };
  };
}

/** The model is shown one of several copies of a passage, and all of them need the same edit. */
function copiesOf({ source: own, row: { text } }: Place, files: readonly Instructions[]): Place[] {
  if (text.length < LEAST_CHARACTERS_OF_COPY) return [];
  return files
    .filter((source) => source !== own)
    .flatMap((source) =>
      source.rows.flatMap((row) => (row.text === text && row.mark !== "-" ? { source, row, at: 0 } : [])),
    );
}

function findingOf(claim: Claim, statement: Place<Instructions>, against: Place) {
  const { file } = statement.source;
  const kind: Kind = isInstructions(against.source) ? "conflicts" : "code";
  const isCause = kind === "code" || (isChanged(against.row) && !isChanged(statement.row));
  const suggestion = suggestionFor(claim, statement, file.after);
  const reason = code(claim.reason.replace(/\.$/, ""), 400);
  const isRival = isInForce(against);
  const remedy = isRival ? "correct one of them, or say where each applies" : "update the line";
  return {
    ...locationOf(statement),
    kind,
    subject: ["judged", ...(kind === "code" ? [statement] : [statement, against]).map(ruleOf).sort()].join("\0"),
    agents: file.agents,
    severity: "warning" as const,
    against: isRival ? locationOf(against) : undefined,
    reason,
    suggestion,
    ...(isCause && { cause: causeOf(against) }),
    explain: (names: readonly string[]) => ({
      what: `A model judges that ${quoteOf(statement)} ${isRival ? "conflicts with" : "is no longer true, going by"} ${evidenceOf(against)}. Its reason: ${reason}.`,
      consequence: `${listOf(names) || "An agent"} ${isRival ? "may follow either" : "may act on it"}.`,
      fix: `If it is right, ${remedy}.${suggestion ? " It proposes the text below." : ""}`,
      ...(suggestion && { snippet: { language: "markdown", text: suggestion } }),
    }),
  };
}

function suggestionFor({ rewrite }: Claim, { row: { line, text }, at }: Place, file: string): string | undefined {
  // A row that is masked, or is part of a long line, is not the line.
  if (!rewrite || file.split(/\r?\n/)[line - 1] !== text) return undefined;
  return text.slice(0, at) + rewrite.text + text.slice(at + rewrite.length);
}

function locationOf({ source, row }: Place): Location {
  return { path: source.path, line: row.line };
}

function causeOf(place: Place): NonNullable<DraftFinding["cause"]> {
  const side = place.row.mark === "-" ? "base" : "head";
  return isPathRow(place.row) ? { path: place.row.paths[0], side } : { ...locationOf(place), side };
}

function evidenceOf(place: Place): string {
  const { source, row } = place;
  if (isPathRow(row)) return `the ${code(row.text)}`;
  if (row.mark === "-") return `the removal of ${quoteOf(place)} from ${code(source.path)}`;
  return `${quoteOf(place)} at ${quotePlace(locationOf(place))}`;
}

function quoteOf(place: Place): string {
  const { row, at } = place;
  const start = row.text.lastIndexOf(" ", at) + 1;
  const isLate = row.text.length > SHOWN_CHARACTERS && start > SHOWN_CHARACTERS / 4;
  return code(isLate ? `…${row.text.slice(start)}` : ruleOf(place), SHOWN_CHARACTERS);
}

function ruleOf({ row }: Place): string {
  return row.text.replace(/^\s*[-*+]\s+/, "").trim();
}
