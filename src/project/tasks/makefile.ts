import { perBlob, type TextBlob } from "../../snapshot/text-blob.js";
import type { Task, TaskTable } from "./task-table.js";

export const makeTargetsOf = perBlob((blob): TaskTable => {
  const tasks = new Map<string, Task>();
  const includes: string[] = [];
  const patterns: string[][] = [];
  for (const { head, body, line } of stanzasOf(blob)) {
    const included = /^[-s]?include\s+([^#]*)/.exec(head)?.[1];
    for (const path of included?.trim().split(/\s+/) ?? []) includes.push(path);
    if (/^\$[({](?:eval|foreach|call)\b/.test(head)) patterns.push(["", ""]);
    const [, names, rest = ""] = /^([^:=#]+)::?(?![:=])(.*)/.exec(head.replace(/\$[({][^(){}]{0,200}[)}]/g, "%")) ?? [];
    for (const name of names?.trim().split(/\s+/) ?? []) {
      const parts = name === ".DEFAULT" ? ["", ""] : name.split("%");
      const runs = [tasks.get(name)?.body, rest.replace(/#.*/, ""), body].join(" ").trim();
      if (parts.length > 1) patterns.push([parts[0] ?? "", parts.at(-1) ?? ""]);
      else if (!name.startsWith(".")) tasks.set(name, { body: runs.slice(0, 2000), line: () => line });
    }
  }
  const mayAccept = (name: string) =>
    patterns.some(([start = "", end = ""]) => name.startsWith(start) && name.endsWith(end));
  return { tasks, includes, mayAccept };
});

export const justRecipesOf = perBlob((blob): TaskTable => {
  const tasks = new Map<string, Task>();
  const includes: string[] = [];
  const modules = new Set<string>();
  for (const { head, body, line } of stanzasOf(blob)) {
    const path = /^import\??\s+['"]([^'"]+)/.exec(head)?.[1];
    if (path) includes.push(path);
    const module = /^mod\??\s+([\w-]+)/.exec(head)?.[1];
    if (module) modules.add(module);
    const bare = head.replace(/"[^"]*"|'[^']*'|^\[[^\]]*\]\s*/g, "");
    const [, name, rest = ""] =
      /^alias\s+([\w-]+)\s*:=(.*)/.exec(bare) ?? /^@?([\w-]+)(?:\s[^:]*)?:(?!=)(.*)/.exec(bare) ?? [];
    if (name) tasks.set(name, { body: `${rest} ${body}`.trim(), line: () => line });
  }
  const fallsBack = /^set +fallback/m.test(blob.text);
  return { tasks, includes, mayAccept: (name) => fallsBack || modules.has(name.split("::")[0] ?? "") };
});

/** Each line that starts at the margin, with the indented lines below it. */
function stanzasOf({ lines }: TextBlob): { head: string; body: string; line: number }[] {
  const stanzas: { head: string; body: string; line: number }[] = [];
  let continues = false;
  for (const [index, text] of lines.entries()) {
    const last = stanzas.at(-1);
    const bare = text.trim().replace(/\\$/, "");
    if (last && continues && !last.body) last.head += ` ${bare}`;
    else if (/^(?:[^\s#]| +-?include )/.test(text)) stanzas.push({ head: bare, body: "", line: index + 1 });
    else if (last && bare && !bare.startsWith("#")) last.body += `${bare}\n`;
    continues = text.endsWith("\\");
  }
  return stanzas;
}
