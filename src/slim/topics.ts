// What a section is about, as far as that decides when an agent needs it.
import { endingIn } from "../project/locate.js";
import { type PathMention, pathMentionsOf } from "../project/path-mentions.js";
import { polarityOf } from "../rules/prose/clauses.js";
import { wordsOf } from "../rules/prose/words.js";
import { isEverydayTitle, isReferenceTitle, isTaskTitle } from "../rules/section-titles.js";
import { stepsOf } from "../rules/workflows.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { groupBy } from "../text/group.js";
import { chainTo, folderOf, resolvePath } from "../text/paths.js";
import type { Origin } from "./origins.js";
import type { Section } from "./sections.js";

export type Topic = { kind: "folder"; folder: string } | { kind: "procedure" } | { kind: "reference" };

// These serve every part of a project, so text that names them is not about work inside them.
const SERVES_ALL = /(?:^|\/)(?:\.[^/]+|docs?|tests?|specs?|__tests__|scripts?|bin|tools|examples?)(?:\/|$)/;
const HOLDS_ALL = /^(?:src|lib|app|packages|apps)$/;
const MANIFEST =
  /^(?:package\.json|pyproject\.toml|Cargo\.toml|go\.mod|Gemfile|pom\.xml|build\.gradle.*|AGENTS\.md|CLAUDE\.md)$/;
// A longer heading states a rule, and the text below it is that rule's reason.
const MOST_SUBJECT_WORDS = 5;
// Reference material is dense with names in code spans, unlike the reasons for a rule.
const MOST_TOKENS_PER_NAME = 60;
const LEAST_PATHS = 3;
const FOLDER_SHARE = 0.8;
const MOST_TOKENS_PER_PATH = 1_000;
// Work in a folder that holds more of the repository than this is ordinary work.
const MOST_REPOSITORY_SHARE = 0.6;
// For a section whose title does not say that it is reference.
const LEAST_REFERENCE_TOKENS = 400;

export function topicOf(section: Section, { blob, readers }: Origin, snapshot: Snapshot): Topic | undefined {
  const { title, line, endLine, tokens } = section;
  const isInside = (place: { line: number }) => line <= place.line && place.line <= endLine;
  const mentions = pathMentionsOf(blob).filter(isInside);
  const titled = mentions.filter(({ block }) => block.kind === "heading" && block.text === title);
  const isEveryday = isEverydayTitle(title);
  const folder =
    folderHolding(titled, 1, snapshot) ??
    (isEveryday || !title
      ? undefined
      : folderHolding(mentions, Math.max(LEAST_PATHS, tokens / MOST_TOKENS_PER_PATH), snapshot));
  if (folder) return { kind: "folder", folder };
  if (section.level === 0) return undefined;

  const hasOwnSteps = stepsOf(blob).some((step) => step.title.line === line);
  if (hasOwnSteps || isTaskTitle(title)) return { kind: "procedure" };
  const codeSpans = blob.lines.slice(line, endLine).join().split("`").length / 2;
  // In a file of rules, a table of names spells out one of them.
  const looksLikeReference =
    !isEveryday &&
    readers.every(({ file }) => file.kind !== "rule") &&
    codeSpans * MOST_TOKENS_PER_NAME >= tokens &&
    wordsOf(title).length <= MOST_SUBJECT_WORDS &&
    !polarityOf(title);
  return isReferenceTitle(title) || (looksLikeReference && tokens >= LEAST_REFERENCE_TOKENS)
    ? { kind: "reference" }
    : undefined;
}

/** The package or folder in which nearly all of these paths lie. */
function folderHolding(mentions: PathMention[], least: number, snapshot: Snapshot): string | undefined {
  // A document is named to be read and a program to be run, from anywhere.
  const subjects = mentions.filter(
    ({ path, form }) => form !== "program" && path.includes("/") && !/\.mdx?$/.test(path),
  );
  const homes = [...new Set(subjects.map(({ path }) => path))]
    .map((written) => {
      const path = resolvePath("", written);
      const found = path && snapshot.has(path) ? [path] : endingIn(written, snapshot);
      // A file that has gone still tells where the text belongs, by its folder.
      const near =
        found.length || !folderOf(written).includes("/") ? found : endingIn(`${folderOf(written)}/`, snapshot);
      return new Set(near.flatMap((one) => chainTo(snapshot.isFolder(one) ? one : folderOf(one))));
    })
    .filter(({ size }) => size > 0);
  const candidates = homes.flatMap((home) => [...home]);
  const [deepest = ""] = [...groupBy(candidates, (folder) => folder)]
    .filter(([, votes]) => votes.length >= Math.max(least, FOLDER_SHARE * homes.length))
    .map(([folder]) => folder)
    .sort((a, b) => b.length - a.length);
  const isPackage = (folder: string) => folder !== "" && snapshot.children(folder).some((name) => MANIFEST.test(name));
  const folder = chainTo(deepest).findLast(isPackage) ?? deepest;
  if (!/^[\w@./-]+$/.test(folder) || HOLDS_ALL.test(folder) || SERVES_ALL.test(folder)) return undefined;
  return snapshot.filesUnder(folder).length <= MOST_REPOSITORY_SHARE * snapshot.entries.length ? folder : undefined;
}
