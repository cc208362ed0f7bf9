import { lazily, PhraseTable, spellingsOf } from "./phrase-table.js";
import type { Placed } from "./roles.js";
import { EVERYDAY_NAMES, VERSION_WORDS, VERSIONED } from "./vocabulary/measures.js";
import { find, termsIn } from "./words.js";

const versioned = lazily(() => {
  const table = new PhraseTable<string>();
  for (const phrases of VERSIONED) {
    const [name = "", ...others] = spellingsOf(phrases);
    const spelling = spellingsOf(EVERYDAY_NAMES).includes(name) ? name : name.toLowerCase();
    table.add([spelling, ...others].join(", "), name);
  }
  return table;
});

/** The product of which the number at `index` is a version, with the words that name it. */
export function productAt(words: readonly Placed[], index: number): { name: string; words: Placed[] } | undefined {
  if (!/\d/.test(words[index]?.text ?? "")) return undefined;
  const before = words.slice(Math.max(index - 6, 0), index);
  const product = find(versioned(), before).at(-1);
  const next = words[index + 1];
  if (next?.text === "edition") return { name: "edition", words: [...(product?.words ?? []), next] };
  if (!product) return undefined;
  // "Ant Design Vue" is not Vue.
  const [first, second] = before.slice(0, before.indexOf(product.words[0] as Placed)).slice(-2);
  if ([first, second].every((word) => word?.term && word.tokens[0]?.capital && !word.literal)) return undefined;
  const between = before.slice(before.indexOf(product.words.at(-1) as Placed) + 1);
  const isNext = between.every(({ term }) => !term || termsIn(VERSION_WORDS).has(term));
  return isNext ? { name: product.value, words: product.words } : undefined;
}
