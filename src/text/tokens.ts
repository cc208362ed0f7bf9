import { loadRanks, type RankOf } from "../token-table.js";
import { lazily } from "./lazily.js";

/** How `o200k_base` cuts text into the pieces that it encodes one by one. */
function piecePattern(upper: string, lower: string, letter: string, digit: string, space: string) {
  const lead = `[^\\r\\n${letter}${digit}]?`;
  const contraction = "(?:'(?:[sdmtSDMT]|[lL]{2}|[vVrR][eE]))?";
  const pieces = [
    `${lead}[${upper}]*[${lower}]+${contraction}`,
    `${lead}[${upper}]+[${lower}]*${contraction}`,
    `[${digit}]{1,3}`,
    ` ?[^${space}${letter}${digit}]+[\\r\\n/]*`,
    `[${space}]*[\\r\\n]+`,
    `[${space}]+(?![^${space}])`,
    `[${space}]+`,
  ];
  return new RegExp(pieces.join("|"), "gu");
}

// Unicode classes are slow to compile, and most text has no other letters than these: only dashes, arrows and emoji.
const BEYOND_PLAIN =
  /[^\0-\x7f\u2010-\u2027\u2190-\u245f\u2500-\u2775\u2794-\u2bff\ud83c-\ud83e\udc00-\udfff]|\ud83c[\udd00-\udd0c]|\ud83e[\udff0-\udff9]/;
const PLAIN_PIECE = piecePattern("A-Z", "a-z", "A-Za-z", "0-9", "\\t-\\r ");
const CASELESS = "\\p{Lm}\\p{Lo}\\p{M}";
const anyPiece = lazily(() =>
  piecePattern(`\\p{Lu}\\p{Lt}${CASELESS}`, `\\p{Ll}${CASELESS}`, "\\p{L}", "\\p{N}", "\\p{White_Space}"),
);

// Cutting and merging are quadratic in the length of one unbroken run, which no real word comes near.
const LONG_RUN = /(?<=^|\s)\S{2000,}|(?<=^|\S)\s{2000,}/g;
const RUN_PART = /[\s\S]{1,500}/gu;

const MOST_REMEMBERED = 50_000;
const counts = new Map<string, number>();
const rankTable = lazily(loadRanks);

/** Real `o200k_base` tokens. */
export function countTokens(text: string): number {
  let total = 0;
  let done = 0;
  for (const run of text.matchAll(LONG_RUN)) {
    for (const part of [text.slice(done, run.index), ...(run[0].match(RUN_PART) ?? [])]) total += countPieces(part);
    done = run.index + run[0].length;
  }
  return total + countPieces(text.slice(done));
}

function countPieces(text: string): number {
  const pattern = BEYOND_PLAIN.test(text) ? anyPiece() : PLAIN_PIECE;
  if (counts.size > MOST_REMEMBERED) counts.clear();
  let total = 0;
  for (const piece of text.match(pattern) ?? []) total += counts.get(piece) ?? countPiece(piece);
  return total;
}

function countPiece(piece: string): number {
  const rankOf = rankTable();
  const bytes = Buffer.from(piece);
  const count = Number.isFinite(rankOf(bytes, 0, bytes.length)) ? 1 : mergePairs(bytes, rankOf);
  // A piece is a slice, which would keep its whole file in memory.
  counts.set(bytes.toString(), count);
  return count;
}

/** Byte-pair encoding: joins the two neighbours that make the lowest-ranked token, until none do. */
function mergePairs(bytes: Uint8Array, rank: RankOf): number {
  const cuts = Array.from({ length: bytes.length + 1 }, (_, index) => index);
  const rankAt = (index: number) => {
    const [start, end] = [cuts[index], cuts[index + 2]];
    return start === undefined || end === undefined ? Number.POSITIVE_INFINITY : rank(bytes, start, end);
  };
  const ranks = cuts.map((_, index) => rankAt(index));
  for (let best = Math.min(...ranks); Number.isFinite(best); best = Math.min(...ranks)) {
    const index = ranks.indexOf(best);
    cuts.splice(index + 1, 1);
    ranks.splice(index, 2, rankAt(index));
    if (index > 0) ranks[index - 1] = rankAt(index - 1);
  }
  return cuts.length - 1;
}
