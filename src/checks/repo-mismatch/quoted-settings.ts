// A value that the text quotes from a file that it names: "`pyproject.toml` sets `fail_under = 98`".
import { readingsOf } from "../../project/locate.js";
import { type PathMention, pathMentionsOf } from "../../project/path-mentions.js";
import { textAt } from "../../project/readers.js";
import { isSameValue, type Setting, settingsOf } from "../../project/settings.js";
import { type Quotation, quotationsOf } from "../../rules/quotations.js";
import type { Snapshot } from "../../snapshot/snapshot.js";
import { perBlob } from "../../snapshot/text-blob.js";
import { groupBy } from "../../text/group.js";
import { nameOf } from "../../text/paths.js";
import { code } from "../../text/quote.js";
import { homesOf } from "../homes.js";
import type { Change, ContextFile } from "../repository.js";
import { escapeRegExp } from "../rewrite.js";
import type { FileTest, Topic, Verdict } from "./topic.js";

const SETTINGS_FILE =
  /\.(?:jsonc?|toml|ya?ml|ini|cfg|conf|xml|props|\w+proj|properties|mod)$|(?:^|\/)(?:\.[\w.-]+|[A-Z]\w+file)$/;
const NEVER_QUOTED = /\.(?:mdx?|mdc|lock|sum|snap|png|jpe?g|gif|svg|pdf)$|-lock\.\w+$/;

/** This spares parsing a text that names none of the changed files. */
const namesIn = perBlob(({ text }) => new Set(text.match(/\.?\w+(?:[.-]+\w+)*/g)));

export const quotedSettings: Topic = {
  mayConcern: ({ blob }) => /`[^`\n]{1,80}[=:][^`\n]{1,80}`/.test(blob.text),
  alteredBy({ edited, head }) {
    const paths = [...edited].filter((path) => !NEVER_QUOTED.test(path));
    const isNamedIn: FileTest = ({ blob }) => paths.some((path) => namesIn(blob).has(nameOf(path)));
    return paths.some((path) => SETTINGS_FILE.test(path)) || [...head.files.values()].some(isNamedIn)
      ? isNamedIn
      : undefined;
  },
  consequence: "would work from a value that is out of date",
  verdictsOn(file, snapshot, change) {
    const mentions = groupBy(pathMentionsOf(file.blob), ({ block }) => block);
    return quotationsOf(file.blob).flatMap((quotation) => {
      const beside = mentions
        .get(quotation.block)
        ?.filter(({ start }) => quotation.from <= start && start < quotation.to);
      const paths = [...new Set(beside?.flatMap((mention) => fileNamed(mention, file, snapshot) ?? []))];
      const verdicts = paths.flatMap((path) => verdictOn(quotation, path, snapshot, change) ?? []);
      const verdict = verdicts.find(({ agrees }) => agrees) ?? verdicts[0];
      return verdict ? { ...verdict, isCertain: verdict.isCertain && paths.length === 1 } : [];
    });
  },
};

function fileNamed(mention: PathMention, file: ContextFile, snapshot: Snapshot): string | undefined {
  const found = readingsOf(mention, homesOf(file), snapshot).find(({ path }) => snapshot.entry(path))?.path;
  const namesakes = snapshot.named(mention.path).filter((path) => snapshot.entry(path));
  const path = found ?? (namesakes.length === 1 ? namesakes[0] : undefined);
  return path && !NEVER_QUOTED.test(path) ? path : undefined;
}

function verdictOn(quotation: Quotation, path: string, snapshot: Snapshot, change?: Change): Verdict | undefined {
  const { key, value, line } = quotation;
  const isEdited = !!change?.edited.has(path);
  // Only the change can show that a bare value, or a line of code, is what the text quotes.
  if (!isEdited && !(key && quotation.isStated && SETTINGS_FILE.test(path))) return undefined;
  const [settings, former] = [snapshot, isEdited ? change?.base.snapshot : undefined].map((side) => {
    const blob = side && textAt(side, path);
    return blob ? settingsOf(blob) : [];
  }) as [Setting[], Setting[]];
  const holds = (setting: Setting) => isSameValue(setting.value, value) || (!key && setting.version === value);
  const source = former.filter((setting) => holds(setting) && isAbout(quotation, setting, path));
  const keys = new Set(key ? [key] : source.map((setting) => setting.key));
  const rivals = settings.filter((setting) => keys.has(setting.key));
  const match = (key ? rivals : settings).find(holds);
  const isNew = (setting: Setting) => !former.some((old) => old.key === setting.key && old.value === setting.value);
  const setting = match ?? rivals.find(isNew) ?? (source.length ? undefined : rivals[0]);
  if (!setting || keys.size === 0) return undefined;

  const now = /^v?\d/.test(value) ? (setting.version ?? setting.value) : setting.value;
  const find = new RegExp(`(?<![\\w.])${escapeRegExp(quotation.written)}(?!\\.?\\w)`, "g");
  const isReplaceable = isEdited && source.length === 1 && quotation.isUnique;
  return {
    line,
    says: `gives ${code(key ? `${key} = ${value}` : quotation.written)} for ${code(path)}`,
    sets: `has ${code(setting.key ? `${setting.key} = ${setting.value}` : setting.value, 80)}`,
    setting: { path, line: setting.line },
    agrees: !!match,
    isCertain: !!key && quotation.isStated && SETTINGS_FILE.test(path) && rivals.length === 1,
    rewrite: isReplaceable ? { line, find, to: now } : undefined,
  };
}

/** A version is seldom met by chance. Any other bare value needs a word of the setting's name beside it. */
function isAbout({ key, value, words }: Quotation, setting: Setting, path: string): boolean {
  if (key) return setting.key === key;
  if (!setting.key || (/^\d+\.\d/.test(value) && SETTINGS_FILE.test(path))) return true;
  const parts = setting.key.match(/[A-Z]?[a-z]{3,}|[A-Z]{4,}/g) ?? [];
  return parts.some((part) => words.includes(part.toLowerCase()));
}
