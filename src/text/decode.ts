const utf8 = new TextDecoder();

/** The text as agents decode it, with no byte-order mark and with "\n" for every line ending. */
export function decode(bytes: Uint8Array): string {
  return utf8.decode(bytes).replace(/\r\n?/g, "\n");
}
