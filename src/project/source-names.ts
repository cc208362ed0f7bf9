// Finds given names in a source file, and tells from the rest of their line what the file does with them.
import { groupBy } from "../text/group.js";
import { escapeRegExp } from "../text/matches.js";
import { isData, type Literal, literalsOf } from "./source-text.js";

/**
 * defined: a function, type or constant, a flag that is parsed, or a variable that is read from the environment.
 * declared: a field or key, which may as well be an option that is passed to a library.
 * quoted: all of a string. worded: part of a longer one, or a value in a data file.
 */
export type Role = "defined" | "declared" | "imported" | "used" | "quoted" | "worded";

/** A name outside comments. */
export interface Sighting {
  name: string;
  role: Role;
  offset: number;
}

const REACH = 160;
const FEW_WORDS = 50;
const WORD = /[\w-]+/g;

const KEYWORD =
  /\b(?:def(?:p|macro|module)?|fn|fun|func|function\*?|sub|class|struct|enum|union|interface|trait|protocol|type|typealias|record|object|module|namespace|message|model|define|macro_rules!|TABLE(?: IF NOT EXISTS)?) +(?:\([^()]*\) +|<[^<>]*> +)?(?:\w+\.)*$/;
const TOP_LEVEL = /^(?:(?:export|pub(?:\(\w+\))?|public|internal|declare|const|let|var|val|static|readonly) +)*$/;
const BINDS_CONSTANT = /^\s*(?:[\w<>[\]()]+ +)*$/;
// With no space before it, "=" sets a variable for some program.
const ASSIGNS = /^(?: *:[^=]+| +[\w.]+ +| +)=(?![=>])/;
const MODIFIED_METHOD = /^\s*(?:public|private|protected|internal|static|async|void|virtual|abstract)\b[^=(.]*[ *&]$/;
const METHOD = /^\s*(?:(?!return|await|new|else|throw|if|while|for|switch|match|go|defer)[\w:<>[\],*&?]+ +)*[*&]?$/;
const OPENS_BODY = /^(?:<[^()]*>)?\([^()]*\)(?: *:[^=;]+| +(?:const|throws [\w, ]+))? *\{/;
// A method of an interface, or a prototype.
const RETURN_TYPE = /^\s*(?:[A-Z]\w*(?:<[^()]*>)?|bool(?:ean)?|char|double|int|long|string)[[\]?]* \*?$/;
const OVERRIDES = /(?:\boverride\b[^\n(]*|@[Oo]verride\s+[^\n(]*)$/;
const READS_ENVIRONMENT =
  /(?:env(?:iron(?:ment)?)?(?:Variable|_?var|::var|\.get|\.fetch)?[.([]\s*|\$\{?|\$env:|\b(?:secrets|vars)\.)["']?$/i;
const FIELD =
  /^[\s{,-]*(?:(?:pub|public|private|protected|readonly|final|val|var|let|const) +(?:\S+ +)?|self\.|this\.)?["']?$/;
const FIELD_END = /^["']?(?:[?!]?:(?!:)| *=(?![=>])| +[\w.*[\]]+ *(?:`.*)?$| \{ get)/;
const IMPORTS = /^\s*(?:import|from|use|using|require|#include)\b/;
const IMPORT_LIST = /\b(?:import|use)\b[^\n{(]*[{(][\w\s,]*$/;
const PARSES_FLAG = /(?:option|argument|\barg|flags?(?:\(\))?\.\w+|\bon|\blong|\bcase|={2,3})\s*\(?[^()]*$/i;
const DERIVES_FLAG = /#\[(?:arg|clap|structopt)\([^\]]*\blong\b[^\]]*\]\s*(?:pub(?:\(\w+\))? )?$/;

/** The names to look for. A flag is written with its dashes, a package with its scope. */
export class WantedNames {
  readonly #byWord: Map<string, { name: string; word: string }[]>;
  readonly #longEnough: RegExp;
  /** Passes over a file many times faster than stopping at each of its words. */
  #anyWord?: RegExp;

  constructor(names: Iterable<string>) {
    const spelled = [...names].flatMap((name) => searchWordsOf(name).map((word) => ({ name, word })));
    this.#byWord = groupBy(spelled, ({ word }) => word);
    const shortest = spelled.reduce((least, { word }) => Math.min(least, word.length || 1), REACH);
    this.#longEnough = new RegExp(`[\\w-]{${shortest},}`, "g");
  }

  /** A file that holds none of these has no sighting. */
  get words(): string[] {
    return [...this.#byWord.keys()];
  }

  get isEmpty(): boolean {
    return this.#byWord.size === 0;
  }

  drop(name: string): void {
    this.#anyWord = undefined;
    for (const word of searchWordsOf(name)) {
      const others = this.#byWord.get(word)?.filter((one) => one.name !== name);
      if (others?.length) this.#byWord.set(word, others);
      else this.#byWord.delete(word);
    }
  }

  sightingsIn(path: string, text: string): Sighting[] {
    const sightings: Sighting[] = [];
    this.#anyWord ??= new RegExp(this.#byWord.size > FEW_WORDS ? "" : this.words.map(escapeRegExp).join("|"));
    if (!this.#anyWord.test(text)) return sightings;
    let literals: Literal[] | undefined;
    let next = 0;
    const look = (word: string, offset: number) => {
      const wanted = this.#byWord.get(word);
      if (!wanted) return;
      literals ??= literalsOf(path, text);
      while ((literals[next]?.end ?? Number.POSITIVE_INFINITY) <= offset) next += 1;
      const literal = (literals[next]?.start ?? Number.POSITIVE_INFINITY) <= offset ? literals[next] : undefined;
      if (literal?.kind === "comment") return;
      for (const { name } of wanted) {
        const place = { path, text, start: offset, end: offset + word.length, literal };
        const role = name.startsWith("--") ? roleOfFlag(name, place) : roleOf(name, place);
        if (role) sightings.push({ name, role, offset });
      }
    };
    for (const { 0: token, index } of text.matchAll(this.#longEnough)) {
      if (!token.includes("-")) look(token, index);
      // A hyphen is also the minus in `${NAME:-default}` and the start of `->`.
      else look(token.replace(/^-+|-$/g, ""), index + token.search(/[^-]|$/));
    }
    return sightings;
  }
}

/** A parser may derive `--dry-run` from a field called `dry_run`, and `--no-color` from "color". */
function searchWordsOf(name: string): string[] {
  if (!name.startsWith("--")) return name.match(WORD)?.slice(-1) ?? [];
  const words = [name.slice(2), name.replace(/^--(?:no-)?/, "")];
  return [...new Set([...words, ...words.map((word) => word.replaceAll("-", "_"))])];
}

interface Place {
  path: string;
  text: string;
  start: number;
  end: number;
  /** The string that holds it. */
  literal?: Literal;
}

function restOfLine({ text, start, end }: Place): [before: string, after: string] {
  const [before, after] = [text.slice(Math.max(start - REACH, 0), start), text.slice(end, end + REACH)];
  return [before.slice(before.lastIndexOf("\n") + 1), after.split(/\r?\n/, 1)[0] ?? ""];
}

function fillsString({ literal, start, end }: Place): boolean {
  return literal?.start === start - 1 && literal.end === end + 1;
}

function roleOf(name: string, word: Place): Role | undefined {
  const place = { ...word, start: word.end - name.length };
  if (!place.text.startsWith(name, place.start)) return undefined;
  const [before, after] = restOfLine(place);
  const isConstant = /^[A-Z][A-Z\d]*_[A-Z\d_]+$/.test(name);
  if (isConstant && READS_ENVIRONMENT.test(before)) return "defined";
  const isField = FIELD.test(before) && FIELD_END.test(after);
  if (isData(place.path)) return isField && /^["']? *[:=]/.test(after) ? "declared" : "worded";
  if (place.literal) return fillsString(place) ? "quoted" : "worded";
  if (IMPORTS.test(before) || /= *(?:await )?(?:require|import)\(/.test(after)) return "imported";
  const isListed = /^\s*$/.test(before) && /^,?$/.test(after);
  if (isListed && IMPORT_LIST.test(place.text.slice(Math.max(place.start - 5 * REACH, 0), place.start)))
    return "imported";
  const isBound = ASSIGNS.test(after) && (isConstant ? BINDS_CONSTANT : TOP_LEVEL).test(before);
  const isMethod =
    (MODIFIED_METHOD.test(before) && /^[(<]/.test(after)) ||
    (OPENS_BODY.test(after) && METHOD.test(before)) ||
    (RETURN_TYPE.test(before) && /^\(.*\)[\w, ]*;/.test(after));
  if ((KEYWORD.test(before) && !/^[,.]/.test(after)) || isBound || isMethod)
    return isOverride(name, place) ? "used" : "defined";
  const isMember = isListed && /^[A-Z]/.test(name);
  const isArgument = /[({,] *$/.test(before) && /^(?:=(?![=>])|: )/.test(after);
  return isField || isMember || isArgument ? "declared" : "used";
}

/** Its name belongs to the class that it extends, which may be a library's. */
function isOverride(name: string, { text, start, end }: Place): boolean {
  const body = text.slice(end, end + 2 * REACH);
  return (
    OVERRIDES.test(text.slice(Math.max(start - REACH, 0), start)) ||
    ["super.", "super().", "parent::"].some((parent) => body.includes(`${parent}${name}(`))
  );
}

function roleOfFlag(name: string, place: Place): Role | undefined {
  const { text, start, end, literal, path } = place;
  const [before, after] = restOfLine(place);
  const above = text.slice(Math.max(start - REACH, 0), start);
  if (before.endsWith("--")) {
    if (!text.startsWith(name, start - 2)) return undefined;
    const opensString = !!literal && /^.(?:-\w,? )?--$/.test(text.slice(literal.start, start).slice(0, 8));
    const isCase = /^\s*(?:-\w ?\| ?)?--$/.test(before) && /^(?:=\*)?(?: ?\|[^)]*)?\)/.test(after);
    return !isData(path) && (isCase || (opensString && PARSES_FLAG.test(above))) ? "defined" : "used";
  }
  const isOwnSpelling = text.slice(start, end).replaceAll("_", "-") === name.slice(2);
  const isParsed = fillsString(place)
    ? /(?:flags?(?:\(\))?\.\w+\([^()]*|\blong ?[=(] ?|\.option\()["']$/i.test(above)
    : DERIVES_FLAG.test(above) || /^:.*\bOption\(/.test(after);
  if (isParsed) return isOwnSpelling ? "defined" : "used";
  // A plain word has too many other meanings to keep a flag alive.
  return /[-_]/.test(text.slice(start, end)) ? "used" : undefined;
}
