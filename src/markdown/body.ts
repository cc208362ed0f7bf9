const FRONT_MATTER = /^---[ \t]*\n(?:[^\n]*\n)*?---[ \t]*(?=\n|$)/;

/** The text with its front matter turned into empty lines, so that line numbers hold. */
export function bodyOf(text: string): string {
  return text.replace(FRONT_MATTER, (block) => block.replace(/[^\n]/g, ""));
}
