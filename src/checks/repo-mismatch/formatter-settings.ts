import { foldersAt } from "../../context/homes.js";
import type { ContextFile } from "../../context/repository.js";
import { type FormatSetting, formatSettingsFor, isFormatterFile } from "../../project/formatting.js";
import type { Claim } from "../../rules/claims/claim.js";
import { claimsOf } from "../../rules/claims/claims.js";
import { languagesOf } from "../../rules/claims/scope.js";
import { listedStylesOf, type Style } from "../../rules/layout-styles.js";
import type { Snapshot } from "../../snapshot/snapshot.js";
import { altersFolders, type FileTest, type Topic, type Verdict } from "./topic.js";

const WORDING: Record<FormatSetting["key"], (value: string) => string> = {
  "indent-style": (value) => `indentation with ${value}`,
  "indent-width": (value) => `an indent of ${value}`,
  "line-width": (value) => `a line width of ${value}`,
  quotes: (value) => `${value} quotes`,
  semicolons: (value) => `${value === "never" ? "no " : ""}semicolons`,
  "trailing-commas": (value) => `${value === "never" ? "no " : ""}trailing commas`,
};
const NOT_CODE = /\b(?:doc|comment|markdown|prose|commit|message|description|title|output|help)/i;
const MEASURES: Record<string, FormatSetting["key"]> = {
  "line length": "line-width",
  "line width": "line-width",
  "indent width": "indent-width",
};

const mayConcern: FileTest = ({ blob }) =>
  /\b(?:indent|tabs?\b|spaces?\b|quot|semi-?colon|trailing comma|line.(?:length|width)|char(?:acter)?s?\b|columns?\b)/i.test(
    blob.text,
  );
const stylesFor = (snapshot: Snapshot, folder: string) =>
  formatSettingsFor(snapshot, folder).map(({ tool, key, value }) => `${tool} ${key} ${value}`);

export const formatterSettings: Topic = {
  mayConcern,
  alteredBy: (change) => (altersFolders(change, isFormatterFile, stylesFor) ? mayConcern : undefined),
  consequence: "would write code that the formatter then rewrites",
  verdictsOn: (file, snapshot) =>
    [...listedStylesOf(file.blob), ...claimsOf(file.blob).flatMap(styleOf)].flatMap(
      (style) => onStyle(style, file, snapshot) ?? [],
    ),
};

function styleOf(claim: Claim): Style[] {
  const { statement, terms, scope, isConditional } = claim;
  const { block, line, text } = statement;
  const asked = NOT_CODE.test(text) ? undefined : askedBy(claim);
  const isPlain = !terms.length && !scope.paths.length && !isConditional;
  return asked ? [{ ...asked, block, line, isPlain, languages: scope.axes.get("language") }] : [];
}

function askedBy(claim: Claim): Pick<Style, "key" | "value"> | undefined {
  if (claim.kind === "value") {
    const key = MEASURES[claim.measure ?? ""];
    return key && claim.bound !== "min" ? { key, value: String(claim.value[0]) } : undefined;
  }
  if (claim.kind !== "choice") return undefined;
  const either = (a: string, b: string) => (claim.option.startsWith(a) === claim.negated ? b : a);
  if (claim.topic === "indentation") return { key: "indent-style", value: either("tabs", "spaces") };
  return claim.topic === "quotes" ? { key: "quotes", value: either("single", "double") } : undefined;
}

function onStyle(style: Style, file: ContextFile, snapshot: Snapshot): Verdict | undefined {
  const { key, value, block, line, isPlain } = style;
  const globs = file.loads.flatMap((load) => load.file.scope.globs);
  const languages = style.languages ?? languagesOf(globs);
  const settings = foldersAt(file, block, snapshot)
    .flatMap((folder) => formatSettingsFor(snapshot, folder))
    .filter((one) => one.key === key && (!languages || one.language === "any" || languages.has(one.language)));
  // A formatter's own setting wins over EditorConfig's.
  const own = languages ? settings.filter(({ language }) => language !== "any") : [];
  const deciding = own.length ? own : settings;
  const match = deciding.find((one) => one.value === value);
  const setting = match ?? deciding[0];
  if (!setting) return undefined;
  return {
    line,
    says: `asks for ${WORDING[key](value)}`,
    sets: `sets ${WORDING[key](setting.value)}`,
    setting,
    agrees: !!match,
    isCertain: isPlain && !deciding.some(({ hasExceptions }) => hasExceptions),
  };
}
