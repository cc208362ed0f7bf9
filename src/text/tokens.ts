import { countTokens as countEncoded } from "gpt-tokenizer/encoding/o200k_base";

const MARKERS_ARE_TEXT = { disallowedSpecial: new Set<string>() };

// Byte-pair encoding is quadratic in the length of one unbroken run, which no real word comes near.
const LONG_RUN = /(\S{2000}|\s{2000})/u;

/** Real `o200k_base` tokens. */
export function countTokens(text: string): number {
  return text.split(LONG_RUN).reduce((sum, piece) => sum + countEncoded(piece, MARKERS_ARE_TEXT), 0);
}
