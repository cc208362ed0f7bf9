interface TreeLine {
  name: string;
  /** The offset of `name` in the diagram. */
  start: number;
  /** The names that it hangs on, joined by "/". Empty at the top. */
  branch: string;
}

const TWIG = /[├└]─|[|`+]-- /;
const LINE = /^([\s│├└─|`+\\-]*)(?:\p{Extended_Pictographic}\uFE0F? *)?([^\s#,│]+)/u;
const MAX_DEPTH = 30;

/** The entries of a drawn or indented directory tree. Other text has none. */
export function treeEntriesOf(text: string): TreeLine[] {
  if (!TWIG.test(text) && !/^ *[\w./-]+\/(?: .*)?\n +[\w.-]/m.test(text)) return [];
  const entries: TreeLine[] = [];
  let open: { indent: number; name: string }[] = [];
  let offset = 0;
  for (const line of text.split("\n")) {
    const [, indent = "", name] = LINE.exec(line.slice(0, 500)) ?? [];
    if (name && /[\p{L}\d]/u.test(name)) {
      open = open.filter((outer) => outer.indent < indent.length).slice(0, MAX_DEPTH);
      const branch = open.map((outer) => outer.name.replace(/\/$/, "")).join("/");
      entries.push({ name, start: offset + line.indexOf(name, indent.length), branch });
      open.push({ indent: indent.length, name });
    }
    offset += line.length + 1;
  }
  // Flow charts and outlines are drawn with the same strokes.
  return entries.filter(({ name }) => /[./]/.test(name)).length * 2 >= entries.length ? entries : [];
}
