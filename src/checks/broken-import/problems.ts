import type { Import } from "../../agents/losses.js";
import type { Change } from "../../context/repository.js";
import { mayBeGitIgnored } from "../../snapshot/git-ignore.js";
import type { Snapshot } from "../../snapshot/snapshot.js";
import { folderOf, joinPath, nameOf, resolvePath } from "../../text/paths.js";

export interface ImportProblem {
  is: "missing" | "punctuation" | "space" | "glob" | "outside" | "loop" | "too-deep" | "unsupported" | "overlooked";
  /** The path that the author wrote, without what merely follows it. */
  written: string;
  /** The file that was meant, where that is clear. */
  meant?: string;
  /** The file that the change takes away from it. */
  removed?: string;
}

const DOCUMENT = /[^/]\.(md|mdc|mdx|markdown|txt|rst|adoc)$/i;
const PLACEHOLDER = /[<>{}$[\]…]|\.\.\.|(^|\/)path\/to\/|(^|[/_-])(xxx+|XXX+|NNN+|foo|your|filename)[/._-]|^file\.\w+$/;
const PERSONAL_OR_INSTALLED = /\.local\.\w+$|(^|\/)(node_modules|\.venv)\//;
// Many folders have one, so the only one left is not the one that was meant.
const COMMON_NAME = /^(readme|index|agents|claude|gemini|skill|changelog)\./i;
const WITH_TAIL = /^(.*?[^./]\.[A-Za-z0-9]+)((?:[^\w./-]|\.(?!\w)).*)$/;

export function problemOf(record: Import, snapshot: Snapshot, change?: Change): ImportProblem | undefined {
  const { status, written, syntax } = record;
  if (status === "too-deep" || status === "loop") return { is: status, written };
  // An AGENTS.md that does not arrive is a hidden file, and not-loaded's.
  if (status === "overlooked") return nameOf(written) === "AGENTS.md" ? undefined : { is: status, written };
  if (status === "unsupported") return DOCUMENT.test(written) ? { is: status, written } : undefined;
  if (status !== "absent" && status !== "outside") return undefined;
  if (written.includes("*"))
    return /^[\w./-]+\/[*/]+\.md$/.test(written) && isFolderAt(record, snapshot) ? { is: "glob", written } : undefined;

  const [, stem = written, tail] = (syntax && WITH_TAIL.exec(written)) || [];
  const stemTarget = snapshot.resolve(stem.startsWith("/") ? stem : joinPath(record.base, stem));
  if (tail && stemTarget.status === "file") {
    return syntax?.endsAtSpace ? { is: "punctuation", written: stem, meant: stemTarget.path } : undefined;
  }
  if (PLACEHOLDER.test(stem) || PERSONAL_OR_INSTALLED.test(stem)) return undefined;
  if (stemTarget.status === "outside") return outsideProblem(stem, record, snapshot);
  return stemTarget.status === "absent"
    ? missingProblem({ ...record, written: stem, target: stemTarget.path }, snapshot, change)
    : undefined;
}

function outsideProblem(written: string, { syntax }: Import, snapshot: Snapshot): ImportProblem | undefined {
  // `@/components/Button.tsx` is a bundler's alias.
  if (syntax && !DOCUMENT.test(written)) return undefined;
  const fromRoot = written.replace(/^(\.{0,2}\/)+/, "");
  return { is: "outside", written, meant: snapshot.leadsToFile(fromRoot) ? fromRoot : undefined };
}

function missingProblem(record: Import, snapshot: Snapshot, change?: Change): ImportProblem | undefined {
  const { written, target, syntax } = record;
  if (mayBeGitIgnored(snapshot, target)) return undefined;
  if (change?.removed.has(target)) {
    return { is: "missing", written, meant: change.renames.get(target), removed: target };
  }
  const spaced = spacedName(record, snapshot);
  if (spaced) return { is: "space", written, meant: spaced };

  const meant = likelyTarget(record, snapshot);
  const isMarked = syntax?.mark !== "@" || /^\.\.?\//.test(written);
  const hasExtension = /[^/]\.[A-Za-z]\w*$/.test(written);
  const [first = ""] = written.split("/");
  const startsInRepository = written.includes("/") && snapshot.isFolder(joinPath(record.base, first));
  const isPackage = written.includes("/") && snapshot.read("package.json")?.text.includes(`"@${first}/`);
  const isImport = isMarked
    ? hasExtension || meant || !syntax
    : !isPackage &&
      (DOCUMENT.test(written) || (meant && written.includes("/")) || (hasExtension && startsInRepository));
  return isImport ? { is: "missing", written, meant } : undefined;
}

/** The file that the path names from the root, in other letter case, with `.md`, or by a name that only it has. */
function likelyTarget({ written, target }: Import, snapshot: Snapshot): string | undefined {
  const namesakes = snapshot.named(nameOf(target)).filter((path) => snapshot.leadsToFile(path));
  const fromRoot = resolvePath("", written.replace(/^(\.\.\/)+/, ""));
  return (
    [fromRoot, `${target}.md`].find((path) => path !== undefined && snapshot.leadsToFile(path)) ??
    namesakes.find((path) => path.toLowerCase() === target.toLowerCase()) ??
    (namesakes.length === 1 && DOCUMENT.test(written) && !COMMON_NAME.test(nameOf(target)) ? namesakes[0] : undefined)
  );
}

function spacedName({ from, line, written, target }: Import, snapshot: Snapshot): string | undefined {
  const text = snapshot.read(from)?.lines[line - 1] ?? "";
  const start = nameOf(target).replace(/\\$/, "").split("%20")[0] ?? "";
  const before = written.slice(0, written.lastIndexOf("/") + 1);
  const name = snapshot
    .children(folderOf(target))
    .find(
      (other) =>
        other.startsWith(`${start} `) &&
        [" ", "\\ ", "%20"].some((space) => text.includes(`@${before}${other.replaceAll(" ", space)}`)),
    );
  const path = name && joinPath(folderOf(target), name);
  return path && snapshot.leadsToFile(path) ? path : undefined;
}

function isFolderAt({ base, written }: Import, snapshot: Snapshot): boolean {
  return snapshot.resolve(joinPath(base, written.slice(0, written.indexOf("*")))).status === "folder";
}
