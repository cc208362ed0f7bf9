import type { TextBlob } from "../../snapshot/text-blob.js";

interface Stanza {
  head: string;
  body: string;
  line: number;
}

/** Each line of a Makefile or justfile that starts at the margin, with the indented lines below it. */
export function stanzasOf({ lines }: TextBlob): Stanza[] {
  const stanzas: Stanza[] = [];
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
