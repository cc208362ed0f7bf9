// Written without Intl, whose locale data takes longer to load than most reviews take to word.

/** 14257 becomes "14,257". */
export function formatNumber(value: number): string {
  return String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** 14257 becomes "+14,257". */
export function formatChange(value: number): string {
  return value === 0 ? "0" : `${value > 0 ? "+" : "−"}${formatNumber(Math.abs(value))}`;
}

/** "1 token", "2 tokens". */
export function plural(count: number, noun: string, many = `${noun}s`): string {
  return `${formatNumber(count)} ${count === 1 ? noun : many}`;
}

/** "A", "A and B", "A, B and C". */
export function listOf(items: readonly string[], word: "and" | "or" = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${word} ${items.at(-1)}`;
}

/** "Codex reads", "Codex and Cursor read". */
export function agentsDo(names: readonly string[], verb: string, singular = `${verb}s`): string {
  return `${listOf(names)} ${names.length === 1 ? singular : verb}`;
}

/** "A, B and 3 more files", where `rest` is "more file". */
export function listOfFirst(most: number, items: readonly string[], rest: string, many?: string): string {
  return listOf(items.length > most ? [...items.slice(0, most), plural(items.length - most, rest, many)] : items);
}
