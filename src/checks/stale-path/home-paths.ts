import { setupFilesOf } from "../../agents/setup/index.js";
import type { ContextFile, Repository } from "../../context/repository.js";
import { editsFor } from "../../edits/rewrite.js";
import { lineAt } from "../../markdown/blocks.js";
import { documentOf } from "../../markdown/document.js";
import { excerptOf } from "../../markdown/excerpt.js";
import { hasExtension } from "../../project/path-mentions.js";
import { hasCaveat, hasCaveatAbove, isHistory, type Place } from "../../rules/caveats.js";
import type { Snapshot } from "../../snapshot/snapshot.js";
import { escapeRegExp } from "../../text/matches.js";
import { folderOf, relativePath } from "../../text/paths.js";
import { code } from "../../text/quote.js";
import { listOf } from "../../text/wording.js";
import type { DraftFinding } from "../check.js";
import { bySubject, placesOf } from "../grouping.js";

/** An absolute path into one person's home folder. */
interface HomePath {
  written: string;
  home: string;
  line: number;
  /** The file of the repository that it ends in. */
  meant?: string;
  isLink?: boolean;
}

const HOME_PATH =
  /(?<![\w./~$}:-])((?:file:\/\/\/?)?(?:(?:\/mnt\/c|[A-Z]:)?[\\/]{1,4}Users|\/home)[\\/]+([\w.-]{1,40}))[\\/]+([\w.][\w./\\-]{0,300})/g;
// Accounts that machines and images come with, and the names that stand for anyone.
const SHARED_OR_SAMPLE_USER =
  /^(?:runner|ubuntu|node|vscode|codespace|coder|gitpod|app(?:user)?|agent|claude|sandbox|docker|linuxbrew|vagrant|circleci|travis|jenkins|jovyan|ec2-user|pi|git|deploy|build(?:er)?|admin|root|shared|public|default|test\w*|dev(?:eloper)?|me|you.*|my.*|some\w*|.*(?:user|name).*|example|foo|x+|\.+|alice|bob|j(?:ohn|ane)?(?:[._-]?doe)?|.)$/i;
const IN_ANY_HOME = /^(?:\.\w|projects?|code|src|work\w*|dev\w*|git\w*|repos?|go|documents|desktop|downloads)/i;

export function homePathsInProse(file: ContextFile, snapshot: Snapshot): DraftFinding[] {
  const hasOne = (text: string) => homePathsIn(text, snapshot).length > 0;
  if (!hasOne(file.blob.text)) return [];
  const found = documentOf(excerptOf(file.blob, hasOne)).blocks.flatMap((block) => {
    const links = block.spans.filter(({ kind }) => kind === "link");
    const linked = links.flatMap(({ value, line }) =>
      homePathsIn(value, snapshot).map((path) => ({ ...path, line, isLink: true })),
    );
    const written = homePathsIn(block.text, snapshot)
      .filter(
        ({ start, written }) => block.kind !== "html" && !isOnlyShown({ block, start, end: start + written.length }),
      )
      // Sample output and sample settings are full of such paths.
      .filter(({ meant }) => meant || block.kind !== "code" || /^(?:ba|z)?sh|shell/.test(block.language ?? ""))
      .map((path) => ({ ...path, line: lineAt(block, path.start) }));
    return [...linked, ...written];
  });
  return [...bySubject(file, "stale-path", found, ({ home }) => `home ${home}`)].map(([subject, group]) => {
    const rewrites = group.map(({ written, line, meant, isLink }: HomePath) => {
      // What a command does with a relative path depends on where it runs, so only links are corrected.
      const to = isLink && meant && relativePath(folderOf(file.path), meant);
      return to ? { line, find: new RegExp(`${escapeRegExp(written)}(?![\\w/-])`, "g"), to } : undefined;
    });
    return { ...homeFinding(file, group), subject, edits: editsFor(file, rewrites) };
  });
}

/** In the commands of hooks and servers. */
export function homePathsInSetup(repository: Repository): DraftFinding[] {
  return setupFilesOf(repository).flatMap(({ agent, path, entries }) =>
    entries.flatMap((entry) => {
      const command = "runs" in entry && !path.includes(".local.") ? entry.runs?.command : undefined;
      const found = homePathsIn(command ?? "", repository.snapshot);
      return found.map((one) => homeFinding({ path, agents: [agent.id] }, [{ ...one, line: entry.line }]));
    }),
  );
}

function homePathsIn(text: string, snapshot: Snapshot) {
  return [...text.matchAll(HOME_PATH)].flatMap(({ 0: match, 1: start = "", 2: user = "", 3: rest = "", index }) => {
    const parts = rest
      .replace(/\.+$/, "")
      .split(/[\\/]+/)
      .filter(Boolean);
    const tails = parts.map((_, skipped) => parts.slice(skipped).join("/")).slice(1);
    // A name alone could be any project's.
    const meant = tails.find((tail) => tail.includes("/") && !tail.startsWith(".") && snapshot.has(tail));
    // "GET /Users/42/orders" is a route, and "/home/settings/profile" may well be one.
    if (/\b(?:GET|POST|PUT|PATCH|DELETE) $/.test(text.slice(Math.max(index - 8, 0), index))) return [];
    const isFile = !start.startsWith("/home") || meant || hasExtension(rest) || IN_ANY_HOME.test(rest);
    const home = start.replace(/^file:\/\//, "");
    return isFile && !SHARED_OR_SAMPLE_USER.test(user)
      ? { written: match.replace(/\.+$/, ""), home, meant, start: index }
      : [];
  });
}

function isOnlyShown(place: Place): boolean {
  // As in a pasted stack trace.
  if (/^:\d+:/.test(place.block.text.slice(place.end, place.end + 10))) return true;
  const doubts = ["example", "negated", "elsewhere", "absent"] as const;
  return isHistory(place) || hasCaveat(place, [...doubts, "pattern"]) || hasCaveatAbove(place, doubts);
}

function homeFinding(file: Pick<ContextFile, "path" | "agents">, paths: [HomePath, ...HomePath[]]): DraftFinding {
  const [{ written, home, meant }] = paths;
  return {
    ...placesOf(file, paths),
    subject: `home ${home}`,
    explain: (agents) => ({
      what: `${code(written)} lies in one person's home folder.`,
      consequence: `On any other machine ${listOf(agents)} will not find it.`,
      fix: meant ? `Name ${code(meant)} by its path in the repository.` : "Use a path in the repository, or `~`.",
    }),
  };
}
