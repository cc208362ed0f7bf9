// Where a mention once led.

import { isForeign } from "../../agents/ownership.js";
import { isPortable } from "../../context/applicability.js";
import type { ContextFile } from "../../context/repository.js";
import { endingIn, existing, existingPart, type Reading, readingsOf } from "../../project/locate.js";
import { hasExtension, namesOneOf, type PathMention } from "../../project/path-mentions.js";
import { hasCaveat, isHistory, isKindOfFile } from "../../rules/caveats.js";
import { isSpokenOfAsFolder } from "../../rules/reference-wording.js";
import { folderOf, isWithin, nameOf } from "../../text/paths.js";
import { ageOf, type FormerPaths } from "./former-paths.js";

const PATH_LIKE = /(?<![\w./-])[\w-]{0,200}[./][\w./-]{0,200}[\w/]/g;

/** A reading that leads somewhere: to `target`, which is its path unless that lacks an extension or passes a symlink. */
interface Resolved extends Reading {
  target: string;
}

/** A test of a file's raw text, which spares most of it the parse. */
export function vanishedPathTest(file: ContextFile, homes: string[], paths: FormerPaths): (text: string) => boolean {
  const { now, vanished, memo } = paths;
  const namesAny = memo(namesOneOf, () => namesOneOf(vanished.keys()));
  const namesRoot = memo(vanishedPathTest, () =>
    namesOneOf([...vanished.keys()].filter((path) => now.has(folderOf(path)))),
  );
  if (!namesAny(file.blob.text) || namesRoot(file.blob.text) || homes.some(namesRoot)) return namesAny;
  // A text that never names the folder that went can mean its `src/lib.rs` only if no other is left.
  const isLeftNowhere = (word: string) =>
    namesAny(word) && !endingIn(word, now).length && endingIn(nameOf(word) || word, paths.former).length > 0;
  return (text) => !!text.match(PATH_LIKE)?.some(isLeftNowhere);
}

export function formerTarget(
  mention: PathMention,
  file: ContextFile,
  homes: string[],
  paths: FormerPaths,
): Resolved | undefined {
  return (
    formerReading(mention, homes, paths) ?? formerEnding(mention, file, paths) ?? formerNamesake(mention, homes, paths)
  );
}

function formerReading(mention: PathMention, homes: string[], { former }: FormerPaths): Resolved | undefined {
  return readingsOf(mention, homes, former).flatMap((reading) => {
    const target = existing(reading.path, mention, former);
    return target ? { ...reading, target } : [];
  })[0];
}

/** The last path that ended in the mention, when none does now. */
function formerEnding(mention: PathMention, file: ContextFile, paths: FormerPaths): Resolved | undefined {
  const { path: written, form } = mention;
  const parts = written.replace(/^(?:\.{1,2}\/)+|\/$/g, "").split("/");
  if (form === "link" || written.startsWith("/") || (!written.includes("/") && !hasExtension(written)))
    return undefined;
  // In running text, "setup/status" is two words.
  if (form === "word" && mention.block.kind !== "code" && !hasExtension(written) && !written.endsWith("/"))
    return undefined;
  if (endingIn(written, paths.now).length) return undefined;
  const [target, rival] = endingIn(written, paths.former).toSorted((a, b) => ageOf(a, paths) - ageOf(b, paths));
  if (!target || (rival && ageOf(rival, paths) === ageOf(target, paths))) return undefined;
  // One name that happens to occur somewhere is weak evidence.
  const mayBeChance = isForeign(target) || isPortable(file) || written.startsWith("./") || isKindOfFile(mention);
  if (parts.length === 1 && (mayBeChance || hasCaveat(mention, ["example", "elsewhere"]))) return undefined;
  if (isForeign(target) && isPortable(file)) return undefined;
  const from = target.split("/").slice(0, -parts.length);
  if (mention.branch && nameOf(mention.branch) !== from.at(-1)) return undefined;
  return { from: from.join("/"), path: [...from, ...parts].join("/"), target };
}

/** A path that skips a level still meant the only file of that name in its folder. */
function formerNamesake(
  mention: PathMention,
  homes: string[],
  { former, now, vanished }: FormerPaths,
): Resolved | undefined {
  if (mention.form !== "span" || !hasExtension(mention.path) || endingIn(mention.path, now).length) return undefined;
  return readingsOf(mention, homes, former).flatMap((reading) => {
    const folder = existingPart(reading.path, former);
    const [target, rival] = former.named(nameOf(reading.path)).filter((path) => isWithin(path, folder));
    return folder.length > reading.from.length && target && !rival && vanished.has(target)
      ? { ...reading, target }
      : [];
  })[0];
}

/** Whether the words are meant as that path, and as one that exists now. */
export function meansPath(mention: PathMention, { target }: Resolved, { former, now }: FormerPaths): boolean {
  const { path: written, form } = mention;
  if (form === "link") return true;
  if (isHistory(mention)) return false;
  // "/users" is a route, even beside a folder of that name.
  if (written.startsWith("/")) return hasExtension(written) || written.endsWith("/");
  if (written.includes("/") || form === "tree") return true;
  if (form === "span" && isSpokenOfAsFolder(mention)) return endingIn(written, now).length === 0;
  // A plain word such as `test` or `docs` has too many other meanings.
  if (!/\.[A-Za-z]/.test(written) && !(nameOf(target) === written && former.entry(target))) return false;
  return !isKindOfFile(mention) || endingIn(written, now).length === 0;
}
