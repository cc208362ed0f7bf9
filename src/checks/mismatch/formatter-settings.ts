import { type FormatSetting, formatSettingsFor, isFormatterFile } from "../../project/formatting.js";
import { styleRulesIn } from "../../project/style-rules.js";
import type { Claim } from "../../rules/claim.js";
import { claimsOf } from "../../rules/claims.js";
import { languagesOf } from "../../rules/setting.js";
import type { Snapshot } from "../../snapshot/snapshot.js";
import type { ContextFile } from "../repository.js";
import { foldersAt } from "../stale/homes.js";
import type { Subject, Verdict } from "./subject.js";

interface Style extends Pick<FormatSetting, "key" | "value"> {
  /** Nothing in the sentence narrows it to some of the code. */
  isPlain: boolean;
}

const WORDING: Record<FormatSetting["key"], (value: string) => string> = {
  "indent-style": (value) => `indentation with ${value}`,
  "indent-width": (value) => `an indent of ${value}`,
  "line-width": (value) => `a line width of ${value}`,
  quotes: (value) => `${value} quotes`,
  semicolons: (value) => `${value === "never" ? "no " : ""}semicolons`,
  "trailing-commas": (value) => `${value === "never" ? "no " : ""}trailing commas`,
};
const FILLER =
  /\b(?:always|use[sd]?|using|prefer|with|and|for|of|the|we|in|all|code|style|format(?:ting)?|indent(?:ation)?|strings?|required|es5|prettier|biome|ruff|black|max(?:imum)?|char(?:acter)?s?)\b/gi;
const MEASURES: Record<string, FormatSetting["key"]> = {
  "line length": "line-width",
  "line width": "line-width",
  "indent width": "indent-width",
};

export const formatterSettings: Subject = {
  words:
    /\b(?:indent|tabs?\b|spaces?\b|quot|semi-?colon|trailing comma|line.(?:length|width)|char(?:acter)?s?\b|columns?\b)/i,
  isSettingsFile: isFormatterFile,
  digest: (snapshot, folder) =>
    formatSettingsFor(snapshot, folder)
      .map(({ tool, key, value }) => `${tool} ${key} ${value}`)
      .join(),
  consequence: "would write code that the formatter then rewrites",
  verdictsOn: (file, snapshot) =>
    claimsOf(file.blob).flatMap((claim) =>
      stylesOf(claim).flatMap((style) => onStyle(style, claim, file, snapshot) ?? []),
    ),
};

function stylesOf(claim: Claim): Style[] {
  const listed = listedIn(claim.clause.statement.text);
  if (listed.length) return listed;
  const isPlain = claim.qualifiers.length === 0;
  if (claim.kind === "quantity") {
    const key = MEASURES[claim.measure ?? ""];
    return key && claim.bound !== "min" ? [{ key, value: String(claim.value[0]), isPlain }] : [];
  }
  if (claim.kind !== "choice") return [];
  const either = (a: string, b: string) => (claim.option.startsWith(a) === claim.negated ? b : a);
  if (claim.topic === "indentation") return [{ key: "indent-style", value: either("tabs", "spaces"), isPlain }];
  return claim.topic === "quotes" ? [{ key: "quotes", value: either("single", "double"), isPlain }] : [];
}

/** The styles of a sentence that holds nothing else: "Tabs, single quotes, no semicolons". */
function listedIn(sentence: string): Style[] {
  const rules = sentence.length < 200 ? styleRulesIn(sentence) : [];
  const rest = rules.reduceRight((text, { start, end }) => text.slice(0, start) + text.slice(end), sentence);
  if (/\p{L}/u.test(rest.replace(FILLER, ""))) return [];
  return rules.flatMap(({ key, value }): Style[] => [
    { key, value, isPlain: true },
    ...(key === "indent-width" ? [{ key: "indent-style", value: "spaces", isPlain: true } as const] : []),
  ]);
}

function onStyle(
  { key, value, isPlain }: Style,
  claim: Claim,
  file: ContextFile,
  snapshot: Snapshot,
): Verdict | undefined {
  const { clause, setting: scope } = claim;
  const globs = file.loads.flatMap((load) => load.file.scope.globs);
  const languages = scope.axes.get("language") ?? languagesOf(globs);
  const settings = foldersAt(file, clause.statement.block, snapshot)
    .flatMap((folder) => formatSettingsFor(snapshot, folder))
    .filter((one) => one.key === key && (!languages || one.language === "any" || languages.has(one.language)));
  // A formatter's own setting wins over EditorConfig's.
  const own = languages ? settings.filter(({ language }) => language !== "any") : [];
  const deciding = own.length ? own : settings;
  const match = deciding.find((one) => one.value === value);
  const setting = match ?? deciding[0];
  if (!setting) return undefined;
  const isNarrower = !isPlain || scope.parts.size > 0 || clause.conditional;
  return {
    line: clause.statement.line,
    says: `asks for ${WORDING[key](value)}`,
    sets: `sets ${WORDING[key](setting.value)}`,
    setting,
    agrees: !!match,
    isCertain: !isNarrower && !deciding.some(({ hasExceptions }) => hasExceptions),
  };
}
