// Whose a file is: an agent's, the repository's, or someone else's.
import type { Snapshot } from "../snapshot/snapshot.js";
import { folderOf, joinPath, nameOf } from "../text/paths.js";

const NEVER_OWN =
  /^_*(.+[-_])?(fixtures?|test[-_]?data|snapshots|golden|vendored|third[-_]?party|node_modules|site-packages)_*$|^_*vendor$/i;
// With most other words in front, such as "email-templates", these name a part of the product.
const SELDOM_OWN =
  /^_*((test|e2e|integration|project|app|starter|plugin|agent|repo|code|usage)s?[-_])?(templates?|examples?|samples?|stubs|scaffolds?|boilerplates?)_*$/i;
const PACKAGES_FOLDER = /^(packages|apps|libs|crates|services|modules)$/;
// In a package name such as com/example, "example" says nothing about the folder.
const REVERSED_DOMAIN = /^(com|org|net|io)$/;

/** The fixture, template, example or vendored folder in which a path lies, unless the policy takes it back in. */
export function foreignFolderOf(path: string, snapshot?: Snapshot): string | undefined {
  const folders = path.split("/").slice(0, -1);
  // Inside an agent's own folder, "templates" is just the name of a skill or a group of rules.
  const agentFolder = folders.findIndex((name) => name.startsWith("."));
  const outer = folders.slice(0, agentFolder < 0 ? undefined : agentFolder);
  const index = outer.findIndex((name, at) => {
    const parent = outer[at - 1] ?? "";
    const isPackageRoot = PACKAGES_FOLDER.test(parent) && at === outer.length - 1;
    return !REVERSED_DOMAIN.test(parent) && (NEVER_OWN.test(name) || (SELDOM_OWN.test(name) && !isPackageRoot));
  });
  const isForeign = index >= 0 && !snapshot?.isDeclaredOwn?.(path);
  return isForeign ? outer.slice(0, index + 1).join("/") : undefined;
}

/** Whether a file is someone else's. Without a snapshot, by its name alone. */
export function isForeign(path: string, snapshot?: Snapshot): boolean {
  return foreignFolderOf(path, snapshot) !== undefined;
}

export const PLUGIN_FOLDERS = [".claude-plugin", ".codex-plugin", ".cursor-plugin"];

/** The folders that are a plugin for any agent. */
export function pluginRoots(snapshot: Snapshot): string[] {
  return PLUGIN_FOLDERS.flatMap((name) => snapshot.named(name)).map(folderOf);
}

/** The paths that bear one of an agent's own names, in any letter case or misspelt in a way that leaves no doubt. */
export function markedBy(snapshot: Snapshot, mark: string): string[] {
  const lower = mark.toLowerCase();
  const isAboutProduct = (path: string) => mark !== lower && path.endsWith(`/${lower}`) && isPage(snapshot, path);
  const named = snapshot
    .named(nameOf(lower))
    .filter((path) => `/${path.toLowerCase()}`.endsWith(`/${lower}`) && !isAboutProduct(path));
  return [...named, ...misspellingsOf(mark).filter((path) => snapshot.entry(path))];
}

// An editor adds an ending of its own, a hyphen turns into an underscore, or the file lands in the root.
function misspellingsOf(mark: string): string[] {
  if (!/(\.md|\wrules)$/.test(mark)) return [];
  const name = nameOf(mark);
  const misspelt = [`${mark}.md`, `${mark}.txt`, joinPath(folderOf(mark), name.replaceAll("-", "_"))];
  return [...misspelt, ...(name.includes("-") ? [name] : [])].filter((path) => path !== mark);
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
