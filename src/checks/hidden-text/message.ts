import { isUtf8 } from "node:buffer";
import { type Hidden, untag } from "./characters.js";

/** The text that hidden characters spell, in the encodings that smuggling tools use. */
export function messageIn({ kind, characters }: Hidden): string | undefined {
  if (kind === "tags") return untag(characters).replace(/\p{Cc}/gu, "") || undefined;
  const symbols = [...characters];
  const readings = kind === "selectors" ? [symbols.map(byteOfSelector)] : binaryReadings(symbols);
  return readings
    .map((bytes) => Buffer.from(bytes))
    .filter((bytes) => isUtf8(bytes))
    .map(String)
    .find((text) => /^[\P{C}\n\t]{2,}$/u.test(text.slice(0, 1000)));
}

// The 256 variation selectors stand for the 256 bytes, in order.
function byteOfSelector(selector: string): number {
  const point = selector.codePointAt(0) ?? 0;
  return point < 0xe0100 ? point - 0xfe00 : point - 0xe0100 + 16;
}

/** The two commonest characters as bits, either way round. Any others separate the bytes. */
function binaryReadings(symbols: string[]): number[][] {
  const counts = new Map<string, number>();
  for (const symbol of symbols) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  const digits = [...counts]
    .sort((a, b) => b[1] - a[1])
    .slice(0, 2)
    .map(([symbol]) => symbol);
  if (digits.length < 2) return [];
  return digits.map((one) => {
    const bits = symbols.map((symbol) => (digits.includes(symbol) ? Number(symbol === one) : " ")).join("");
    return (bits.match(/[01]{7,8}/g) ?? []).map((byte) => Number.parseInt(byte, 2));
  });
}
