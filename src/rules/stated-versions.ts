import type { Block } from "../markdown/blocks.js";
import { perBlob } from "../snapshot/text-blob.js";
import { hasCaveat, isHistory } from "./caveats.js";
import { isNegatedAt } from "./prose/clauses.js";
import { type Statement, statementsOf } from "./prose/statements.js";

/** A version that the text gives as the one in use: "Next.js 15", "Python 3.11+". */
export interface StatedVersion {
  name: string;
  /** One to three numbers. */
  version: string;
  isMinimum: boolean;
  /** It is said of the whole project: in a plain rule, or in a list of its stack. */
  isGeneral: boolean;
  block: Block;
  line: number;
}

const NUMBER = /(?<![\w.])v?([1-9]\d{0,3}|0)((?:\.(?:0|[1-9]\d{0,3})){0,2})(?:\.x){0,2}(?!\w|\.\d|[%:]\d?|,\d)/g;
const NAMED =
  /((?:[\w.@/-]+ ){0,2}[\w.@/-]*[a-z])`?(?: versions?)?(?:@|[:|]? | \| | ?\(|(?=[>≥=]))`?(?:version |is )?([>≥]=? ?|[~^=]{1,2})?$/i;
const AT_LEAST = /^`?(?:\+| or (?:later|newer|higher|above|greater)| and (?:later|newer|above|up))/i;
const OPENS_A_RANGE = /^(?: (?:to|through) | ?[-–] ?)\d/;
const ONE_OF_SEVERAL = /^\+?`?(?:,? (?:or|and) |, | ?[/→] ?| -> )v?\d/;
// What may follow the version of a thing in use, where "Node 18 lacks this" is only about that version.
const ENDS_THE_NAME =
  /^[`+]*(?: ?$| ?[,.;:()|+/&·—–-]| [A-Z`]| (?:or|and|on|only|with|app|application|edition|library|project|monorepo|site|is required|required)\b)/;
const USES =
  /\b(?:us(?:e|es|ing)|requires?|targets?|(?:built|runs?|written|based) (?:on|with|in)|pinned (?:to|at)|supports?|an?) `?$/i;
const SUPPORTED = /\b(?:compatib|support)/i;
const OTHER_VERSIONS =
  /\b(?:upgrad|migrat|downgrad|bump|since\b|until\b|prior\b|introduc|added|available|tested|verif|observ|measur|matrix|planned|unlike|older|below|bugs?\b|breaks?\b|fail|vs\b|if\b)/i;

// The words that leave a statement about the whole project.
const GENERAL = new Set(
  (
    "a an and always app application are at backend based build built bundler client code codebase core current currently css " +
    "database dependencies development engine environment for framework frameworks frontend in is it key language languages " +
    "least library linter linting main manager minimum monorepo must need needs on orm our package pinned platform prerequisites " +
    "primary project repo repository require required requirements requires run runner runs runtime server site stack styling supports " +
    "target targets tech technologies technology test testing tests the this to tool tooling tools ui use uses using " +
    "validation version versions we web with written"
  ).split(" "),
);

/** For each version, its readings with the longest name first: "React Router 7", then "Router 7". */
export const statedVersionsOf = perBlob((blob): StatedVersion[][] =>
  statementsOf(blob).flatMap((statement) =>
    statement.frame
      ? []
      : [...statement.text.slice(0, 1000).matchAll(NUMBER)]
          .map((match) => readingsOf(match, statement))
          .filter(({ length }) => length),
  ),
);

function readingsOf({ 0: written, 1: major, 2: rest, index }: RegExpExecArray, statement: Statement): StatedVersion[] {
  const { block, start, text, titles } = statement;
  // A table may give the name in the cell before.
  const before = (block.kind === "row" && index < 4 ? block.text.slice(0, start) : "") + text.slice(0, index);
  const after = text.slice(index + written.length);
  const [named = "", name = "", sign = ""] = NAMED.exec(before.slice(-80)) ?? [];
  const lead = before.slice(0, before.length - named.length);
  if (!name || ONE_OF_SEVERAL.test(after) || OTHER_VERSIONS.test(text)) return [];
  const isRange = OPENS_A_RANGE.test(after);
  const isMinimum = isRange || /[>≥]/.test(sign) || AT_LEAST.test(after) || /\b(?:at least|minimum)\b/i.test(before);
  // Of the supported versions only the oldest is laid down anywhere.
  if (SUPPORTED.test(text) && !isMinimum) return [];
  const place = { block, start: start + index, end: start + index + written.length };
  if (isHistory(place) || hasCaveat(place, ["absent", "example", "elsewhere"]) || isNegatedAt(text, index)) return [];

  const line = statement.line + block.text.slice(start, place.start).split("\n").length - 1;
  const label = block.kind === "row" && start > 0 && before.length === index ? (block.cells?.[0] ?? "") : "";
  // A year after a name, as in "Rust 2021", is no release's number.
  const suffix = /^20\d\d$/.test(written) && !/edition$/i.test(name) ? " edition" : "";
  const isAside = titles.slice(0, 2).some((title) => OTHER_VERSIONS.test(title) || SUPPORTED.test(title));
  const words = name.split(" ");
  return words.flatMap((_, count) => {
    const own = [lead, ...words.slice(0, count).map((word) => `${word} `)].join("");
    const ends = isRange || ENDS_THE_NAME.test(after.replace(/^`? ?\([^()]*\)/, ""));
    if (!ends && !USES.test(own) && !/^\+?`? for /.test(after)) return [];
    const isOfAll = ends && !isAside && isGeneral(`${label} ${own}`.trimStart());
    // An exact release in passing is cited for what it brought.
    if (!isOfAll && !USES.test(own) && rest?.split(".").length === 3) return [];
    return {
      name: words.slice(count).join(" ") + suffix,
      version: `${major}${rest}`,
      isMinimum,
      isGeneral: isOfAll,
      block,
      line,
    };
  });
}

function isGeneral(lead: string): boolean {
  const rest = lead
    .slice(-300)
    .replace(/\([^()]*\)|^\S+ is an? /g, " ")
    // The entries before it in a list.
    .replace(/[A-Z][\w.]*(?: [A-Z][\w.]*)?(?: v?\d[\w.]*\+?)?(?=,| ?[+/&·] | (?:and|with) )/g, "");
  return (rest.toLowerCase().match(/\p{L}+/gu) ?? []).every((word) => GENERAL.has(word));
}
