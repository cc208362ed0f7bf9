import { foldersAt } from "../../context/homes.js";
import type { ContextFile } from "../../context/repository.js";
import type { TextTest } from "../../markdown/excerpt.js";
import { type FormatSetting, formatSettingsFor, isFormatterFile } from "../../project/formatting.js";
import { languagesOf } from "../../rules/claims/scope.js";
import type { Style } from "../../rules/layout-styles.js";
import { statedStylesOf } from "../../rules/stated-styles.js";
import type { Snapshot } from "../../snapshot/snapshot.js";
import { altersFolders, type Topic, type Verdict } from "./topic.js";

const WORDING: Record<FormatSetting["key"], (value: string) => string> = {
  "indent-style": (value) => `indentation with ${value}`,
  "indent-width": (value) => `an indent of ${value}`,
  "line-width": (value) => `a line width of ${value}`,
  quotes: (value) => `${value} quotes`,
  semicolons: (value) => `${value === "never" ? "no " : ""}semicolons`,
  "trailing-commas": (value) => `${value === "never" ? "no " : ""}trailing commas`,
};

const mayConcern: TextTest = (text) =>
  /\b(?:indent|tabs?\b|spaces?\b|quot|semi-?colon|trailing comma|line.(?:length|width)|char(?:acter)?s?\b|columns?\b)/i.test(
    text,
  );
const stylesFor = (snapshot: Snapshot, folder: string) =>
  formatSettingsFor(snapshot, folder).map(({ tool, key, value }) => `${tool} ${key} ${value}`);

export const formatterSettings: Topic = {
  mayConcern,
  alteredBy: (change) => (altersFolders(change, isFormatterFile, stylesFor) ? mayConcern : undefined),
  consequence: "would write code that the formatter then rewrites",
  verdictsOn: (file, snapshot) => statedStylesOf(file.blob).flatMap((style) => onStyle(style, file, snapshot) ?? []),
};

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
