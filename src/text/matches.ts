// `matchAll` copies its pattern on every call, which costs more than the search in a short text.
export function matchesOf(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    matches.push(match);
    // An empty match would be found at the same place for ever.
    if (!match[0]) pattern.lastIndex += (text.codePointAt(match.index) ?? 0) > 0xffff ? 2 : 1;
  }
  return matches;
}

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
