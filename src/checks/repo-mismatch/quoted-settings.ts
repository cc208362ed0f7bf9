// A value that the text quotes from a file that it names: "`pyproject.toml` sets `fail_under = 98`".

import { homesOf } from "../../context/homes.js";
import type { Change, ContextFile } from "../../context/repository.js";
import type { TextTest } from "../../markdown/excerpt.js";
import { readingsOf } from "../../project/locate.js";
import { namesOneOf, type PathMention, pathMentionsOf } from "../../project/path-mentions.js";
import { type Assignment, type Assignments, hasValue, isSettingsFile, settingsAt } from "../../project/settings.js";
import { type Quotation, quotationsOf } from "../../rules/quotations.js";
import { createMemo } from "../../snapshot/memo.js";
import type { Snapshot } from "../../snapshot/snapshot.js";
import { groupBy } from "../../text/group.js";
import { escapeRegExp } from "../../text/matches.js";
import { nameOf } from "../../text/paths.js";
import { code } from "../../text/quote.js";
import type { Topic, Verdict } from "./topic.js";

/** A key that one file sets more often than this is a field of records, not a setting. */
const MAX_NAMESAKES = 20;
const NEVER_QUOTED = /\.(?:mdx?|mdc|lock|sum|snap|png|jpe?g|gif|svg|pdf)$|-lock\.\w+$/;

const BESIDE_SETTINGS = /[`\d]/;
const BESIDE_CODE = /\w(?: ?= ?|: )\S{1,40}`|[ `*(]\d[\d.]*\d\b/;
const NAME = /\.?\w+(?:[.-]+\w+)*/g;

export const quotedSettings: Topic = {
  mayConcern: (text) => /`[^`\n]{1,80}[=:][^`\n]{1,80}`/.test(text),
  alteredBy({ edited, head }) {
    const paths = [...edited].filter((path) => !NEVER_QUOTED.test(path));
    const beside = new Map(paths.map((path) => [nameOf(path), isSettingsFile(path) ? BESIDE_SETTINGS : BESIDE_CODE]));
    const mayName = namesOneOf(paths);
    const quotesOne = (line: string) => mayName(line) && line.match(NAME)?.some((name) => beside.get(name)?.test(line));
    const isNamedIn: TextTest = (text) => mayName(text) && text.split("\n").some(quotesOne);
    const isNamed = paths.some(isSettingsFile) || [...head.files.values()].some(({ blob }) => isNamedIn(blob.text));
    return isNamed ? isNamedIn : undefined;
  },
  consequence: "would work from a value that is out of date",
  verdictsOn(file, snapshot, change) {
    const mentions = groupBy(pathMentionsOf(file.blob), ({ block }) => block);
    const memo = createMemo();
    const pathOf = (mention: PathMention) => memo(mention, () => fileNamed(mention, file, snapshot));
    return quotationsOf(file.blob).flatMap((quotation) => {
      const beside = mentions
        .get(quotation.block)
        ?.filter(({ start }) => quotation.from <= start && start < quotation.to);
      const paths = [...new Set(beside?.flatMap((mention) => pathOf(mention) ?? []))];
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
  if (!isEdited && !(key && quotation.isStated && isSettingsFile(path))) return undefined;
  if (!key && !isSettingsFile(path) && !/^\d/.test(value)) return undefined;
  const settings = settingsAt(snapshot, path);
  const former = change && isEdited ? settingsAt(change.base.snapshot, path) : undefined;
  const holding = (side?: Assignments) =>
    (key
      ? side
          ?.withKey(key)
          .slice(0, MAX_NAMESAKES)
          .filter((one) => hasValue(one, value))
      : side?.withValue(value)) ?? [];
  const source = holding(former)
    .slice(0, MAX_NAMESAKES)
    .filter((setting) => key || isAbout(quotation, setting, path));
  const name = key ?? source[0]?.key;
  const rivals = name === undefined ? [] : (settings?.withKey(name) ?? []);
  if (name === undefined || rivals.length > MAX_NAMESAKES) return undefined;
  const match = holding(settings)[0] ?? rivals.find((rival) => hasValue(rival, value));
  const isNew = (rival: Assignment) => !former?.withValue(rival.value).some((old) => old.key === name);
  const setting = match ?? rivals.find(isNew) ?? (source.length ? undefined : rivals[0]);
  if (!setting) return undefined;

  const now = /^v?\d/.test(value) ? (setting.version ?? setting.value) : setting.value;
  const find = new RegExp(`(?<![\\w.])${escapeRegExp(quotation.written)}(?!\\.?\\w)`, "g");
  const isReplaceable = isEdited && source.length === 1 && quotation.block.text.match(find)?.length === 1;
  return {
    line,
    says: `gives ${code(key ? `${key} = ${value}` : quotation.written)} for ${code(path)}`,
    sets: `has ${code(setting.key ? `${setting.key} = ${setting.value}` : setting.value, 80)}`,
    setting: { path, line: setting.line },
    agrees: !!match,
    isCertain: !!key && quotation.isStated && isSettingsFile(path) && rivals.length === 1,
    rewrite: isReplaceable ? { line, find, to: now } : undefined,
  };
}

/** A version is seldom met by chance. Any other bare value needs a word of the setting's name beside it. */
function isAbout({ value, words }: Quotation, setting: Assignment, path: string): boolean {
  if (!setting.key || (/^\d+\.\d/.test(value) && isSettingsFile(path))) return true;
  const parts = setting.key.match(/[A-Z]?[a-z]{3,}|[A-Z]{4,}/g) ?? [];
  return parts.some((part) => words.includes(part.toLowerCase()));
}
