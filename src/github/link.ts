/** A Markdown link, or the text alone where the server gave no address. */
export function link(text: string, url: string | null | undefined): string {
  return url ? `[${text}](${url})` : text;
}
