// Whose a file is: an agent's, the repository's, or someone else's.
import type { Snapshot } from "../snapshot/snapshot.js";
import { folderOf, joinPath, nameOf } from "../text/paths.js";

const FOREIGN_FOLDER =
  /^_*(.+[-_])?(fixtures?|test[-_]?data|snapshots|golden|templates?|examples?|samples?|stubs|scaffolds?|boilerplates?|vendor(ed)?|third[-_]?party|node_modules|site-packages)_*$/i;

// In a package name such as com/example, "example" says nothing about the folder.
const REVERSED_DOMAIN = /^(com|org|net|io)$/;

/** Whether a path lies in a fixture, template, example or vendored folder, whose instructions are someone else's. */
export function isForeign(path: string): boolean {
  const folders = path.split("/").slice(0, -1);
  // Inside an agent's own folder, "templates" is just the name of a skill or a group of rules.
  const agentFolder = folders.findIndex((name) => name.startsWith("."));
  return folders
    .slice(0, agentFolder < 0 ? undefined : agentFolder)
    .some((name, index) => FOREIGN_FOLDER.test(name) && !REVERSED_DOMAIN.test(folders[index - 1] ?? ""));
}

/** The paths that bear one of an agent's own names, in any letter case or with a slip that leaves no doubt. */
export function markedBy(snapshot: Snapshot, mark: string): string[] {
  const lower = mark.toLowerCase();
  const isAboutProduct = (path: string) => mark !== lower && path.endsWith(`/${lower}`) && isPage(snapshot, path);
  const named = snapshot
    .named(nameOf(lower))
    .filter((path) => `/${path.toLowerCase()}`.endsWith(`/${lower}`) && !isAboutProduct(path));
  return [...named, ...slipsOf(mark).filter((path) => snapshot.entry(path))];
}

// An editor adds an ending of its own, a hyphen turns into an underscore, or the file lands in the root.
function slipsOf(mark: string): string[] {
  if (!/(\.md|\wrules)$/.test(mark)) return [];
  const name = nameOf(mark);
  const slips = [`${mark}.md`, `${mark}.txt`, joinPath(folderOf(mark), name.replaceAll("-", "_"))];
  return [...slips, ...(name.includes("-") ? [name] : [])].filter((path) => path !== mark);
}

const PAGES_FOLDER =
  /(^|\/)(docs?|documentation|content|pages|wiki|site|website|blog|_?posts|prompts?|references?|\.[^/]+)(\/|$)/i;
const STANDARD_PAGE = /^(readme|changelog|contributing|license|agents|claude|gemini|qwen)\./i;

/** "providers/gemini.md" beside "providers/mistral.md" or "providers/gemini.ts" is a page about the product. */
export function isPage(snapshot: Snapshot, path: string): boolean {
  const [folder, own] = [folderOf(path), nameOf(path)];
  const stem = own.replace(/\.\w+$/, ".");
  const showsIt = (name: string) => (/\.mdx?$/i.test(name) ? !STANDARD_PAGE.test(name) : name.startsWith(stem));
  return PAGES_FOLDER.test(folder) || snapshot.children(folder).some(showsIt);
}
