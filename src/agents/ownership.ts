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
