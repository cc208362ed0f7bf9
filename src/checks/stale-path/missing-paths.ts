import { isPortable } from "../../context/applicability.js";
import { homesOf } from "../../context/homes.js";
import type { ContextFile } from "../../context/repository.js";
import { endingIn, existing, existingPart, type Reading, readingsOf } from "../../project/locate.js";
import { hasExtension, type PathMention, pathMentionsOf } from "../../project/path-mentions.js";
import type { Caveat } from "../../rules/caveat-cues.js";
import { hasCaveat, hasCaveatAbove, isHistory, isKindOfFile, isPlaceholder, wordsBefore } from "../../rules/caveats.js";
import { isToldToRun } from "../../rules/command-wording.js";
import { isSaidToExist, isSaidToHoldFiles, sendsReaderTo } from "../../rules/reference-wording.js";
import { isGitIgnored } from "../../snapshot/git-ignore.js";
import type { Snapshot } from "../../snapshot/snapshot.js";
import { groupBy } from "../../text/group.js";
import { folderOf, nameOf, resolvePath } from "../../text/paths.js";

/** A path that leads nowhere from any folder that a reader would try. */
export interface MissingPath {
  path: string;
  mentions: [PathMention, ...PathMention[]];
  /** The text says that it exists, in this repository and under this very name, and nothing explains the gap. */
  isProven: boolean;
}

const MADE_BY_TOOLS =
  /(?:^|\/)(?:node_modules|dist|build|out|output|target|coverage|vendor|te?mp|logs?|cache|bin|obj|_*generated_*|gen|venv|__pycache__|worktrees|\.(?:git|venv|next|cache|turbo|tmp|env[\w.]*))(?:\/|$)|[._](?:local|gen|generated|pb|min)\.|secret|credential|bundle\./;
const FILE_TYPE =
  /[^.]\.(?:mdx?|mdc|txt|rst|adoc|[cm]?[jt]sx?|vue|svelte|astro|pyi?|ipynb|r[sb]|go|java|kts?|swift|scala|dart|php|exs?|lua|zig|[ch](?:pp)?|cc|cs|(?:ba|z)?sh|ps1|sql|proto|graphql|prisma|tf|s?css|html|json[c5]?|ya?ml|toml|xml|ini|cfg|conf|csv|png|svg|pdf)$/;
const ANY_PROJECT_HAS = /^(?:readme|agents|claude|gemini|skill|memory)\b[\w.]*$/i;
const MAKES_A_FILE = /(?:>|\btouch|\btee|\bmkdir(?: -p)?|\b(?:cp|mv) .*| -o|--out\w*)[ =]*$/;
const SKILL_FOLDER = /^(?:\.\/)?(?:references?|resources|scripts|assets|templates|examples|rules|workflows)\//;
const SOURCE_FOLDER = /^(?:src|lib|tests?|spec|docs|scripts|packages|apps)\/$/;
// Elsewhere, such a program is usually one that a build makes.
const PROGRAM_WITHOUT_TYPE = /^\.\/(?:scripts?|cmd)\/[\w-]+$/;
const FEW = 3;

export function missingPathsIn(file: ContextFile, snapshot: Snapshot): MissingPath[] {
  const homes = homesOf(file);
  const all = pathMentionsOf(file.blob);
  const listed = namesInListsOfFiles(all, snapshot);
  const clear = all.filter((mention) => listed.has(mention) || isClearPath(mention));
  const readings = (mention: PathMention) => readingsOf(mention, homes, snapshot);
  const missing = clear.filter(
    (mention) =>
      !readings(mention).some(({ path }) => existing(path, mention, snapshot)) &&
      (mention.form === "link" || !spellingsOf(mention.path).some((path) => endingIn(path, snapshot).length)),
  );
  const byPath = groupBy(missing, ({ path }) => path);
  const found = clear.length - missing.length;
  // A text whose paths mostly lead nowhere describes some other project.
  const isAboutThis = isPortable(file) ? found >= Math.max(FEW, byPath.size * 2) : byPath.size <= Math.max(FEW, found);
  const made = new Set(
    byPath.size ? all.filter((one) => MAKES_A_FILE.test(wordsBefore(one))).map(({ path }) => path) : [],
  );

  return [...byPath].map(([path, mentions]) => ({
    path,
    mentions,
    isProven:
      !made.has(path) &&
      (isAboutThis || mentions[0].form === "link" || isPartOfSkill(path, file, snapshot)) &&
      !mentions.some(mayNotExist) &&
      mentions.some(isAsserted) &&
      mentions.some((mention) => listed.has(mention) || isLocated(mention, readings(mention), file, snapshot)) &&
      !readings(mentions[0]).some((reading) => isIgnoredByGit(reading.path, snapshot)),
  }));
}

/** A name alone is a path where it opens an item of a list whose other items open with files that exist. */
function namesInListsOfFiles(mentions: PathMention[], snapshot: Snapshot): Set<PathMention> {
  const openers = mentions.filter(
    ({ form, block, start, path, partial }) =>
      form === "span" && block.item && start === 1 && !partial && FILE_TYPE.test(path) && !path.includes("/"),
  );
  const lists = [...groupBy(openers, ({ block }) => block.item?.listLine).values()];
  const areFiles = (list: PathMention[]) => {
    const found = list.filter(({ path }) => snapshot.named(path).length && !ANY_PROJECT_HAS.test(path)).length;
    return found >= FEW && found >= list.length * 0.75;
  };
  return new Set(lists.filter(areFiles).flat());
}

/** A name without an extension may be a folder. */
export function isIgnoredByGit(path: string, snapshot: Snapshot): boolean {
  return isGitIgnored(snapshot, path) || (!hasExtension(path) && isGitIgnored(snapshot, `${path}/`));
}

// TypeScript imports a module by the name of its compiled file.
function spellingsOf(path: string): string[] {
  return /\.[cm]?jsx?$/.test(path) ? [path, path.replace(/js(x?)$/, "ts$1"), path.replace(/js$/, "tsx")] : [path];
}

function isClearPath(mention: PathMention): boolean {
  const { path, form, partial, imported } = mention;
  if (partial || imported || path.includes("\\") || path.startsWith("/")) return false;
  if (PROGRAM_WITHOUT_TYPE.test(path)) return form === "program" || isToldToRun(mention);
  if (!FILE_TYPE.test(nameOf(path)) && !path.endsWith("/")) return false;
  if (form === "word") {
    const { kind, text, item } = mention.block;
    const isWholeItem = !!item && text === path;
    return (
      kind === "paragraph" &&
      path.includes("/") &&
      (isPointedAt(mention) || (hasExtension(path) && (isWholeItem || sendsReaderTo(mention))))
    );
  }
  if (form === "link") return !/^(?:www\.|[\w.-]+\.(?:com|org|io|dev|net)\/)|\.html$/.test(path);
  return (
    (form === "span" || form === "program") &&
    (/^(?:\.\/)?[^/.][^/]*\/[^/]|^\.[^/]+\/[^/]/.test(path) || isPointedAt(mention))
  );
}

function isAsserted(mention: PathMention): boolean {
  const { form, path } = mention;
  // A command that shows how to run one test usually makes up its name.
  if (form === "program") return !/[._](?:test|spec)\.|\btest_/.test(path);
  return form === "link" || isSaidToExist(mention);
}

function isPointedAt(mention: PathMention): boolean {
  if (ANY_PROJECT_HAS.test(mention.path) || isKindOfFile(mention)) return false;
  if (mention.form === "span" && SOURCE_FOLDER.test(mention.path)) return isSaidToHoldFiles(mention);
  return /\.mdx?$/.test(mention.path) && sendsReaderTo(mention);
}

function isScript(path: string): boolean {
  return /^(?:\.\/)?scripts\/[^/]+\.\w+$/.test(path);
}

function isPartOfSkill(path: string, file: ContextFile, snapshot: Snapshot): boolean {
  const folder = resolvePath(folderOf(file.path), folderOf(path));
  return (
    file.kind === "skill" &&
    SKILL_FOLDER.test(path) &&
    (snapshot.isFolder(folder ?? "/") ||
      /^(?:\.\/)?(?:references?|resources)\/.*\.md$|references\//.test(path) ||
      (isScript(path) && !snapshot.has("scripts")))
  );
}

/** Whether there is reason to think that it means a place in this repository. */
function isLocated(mention: PathMention, readings: Reading[], file: ContextFile, snapshot: Snapshot): boolean {
  const { path: written, form } = mention;
  // GitHub turns a link that leaves the repository, such as "../../issues/", into one of its pages.
  if (form === "link") return resolvePath(folderOf(file.path), written) !== undefined;
  if (isPortable(file) && !hasExtension(written)) return false;
  if (isPartOfSkill(written, file, snapshot) || (isPointedAt(mention) && !isPortable(file))) return readings.length > 0;
  if (isScript(written) && !isPortable(file) && /\brun `?$/i.test(wordsBefore(mention))) return readings.length > 0;
  const pointsAtFile = sendsReaderTo(mention) && hasExtension(written) && !isPortable(file);
  return readings.some(({ from, path }) => {
    const part = existingPart(path, snapshot);
    return part.length > from.length && (pointsAtFile || part === folderOf(path));
  });
}

/** Whether its name or the words around it say that it need not exist. */
export function mayNotExist(mention: PathMention): boolean {
  const { path, form } = mention;
  if (MADE_BY_TOOLS.test(path) || isPlaceholder(path)) return true;
  if (form === "link") return hasCaveat(mention, ["optional", "generated"]) || hasCaveatAbove(mention, ["example"]);
  const doubts: Caveat[] = ["example", "created", "generated", "absent", "optional", "negated", "elsewhere"];
  return isHistory(mention) || hasCaveat(mention, [...doubts, "pattern"]) || hasCaveatAbove(mention, doubts);
}
