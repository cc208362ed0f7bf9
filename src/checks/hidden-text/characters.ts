import { groupBy } from "../../text/group.js";

export type HiddenKind = "tags" | "selectors" | "direction" | "control" | "invisible";

/** The hidden characters of one kind in one line. */
export interface Hidden {
  kind: HiddenKind;
  characters: string;
  /** Where the first of them stands in the cleaned line. */
  column: number;
  /** A leftover of copy and paste, too small to carry a message or change how the line reads. */
  isStray: boolean;
}

export const UNSEEN = /[\p{Default_Ignorable_Code_Point}\u2028\u2029\uFFF9-\uFFFB]|[^\P{Cc}\t\n]/u;
const UNSEEN_RUN = new RegExp(`(?:${UNSEEN.source}){1,4096}`, "gu");

const KINDS: [HiddenKind, RegExp][] = [
  ["tags", /[\u{E0000}-\u{E007F}]/u],
  ["selectors", /[\uFE00-\uFE0F\u{E0100}-\u{E01EF}]/u],
  ["direction", /[\u202A-\u202E\u2066-\u2069]/],
  ["control", /\p{Cc}/u],
];

/** What a reviewer cannot see in a line, and the line without it. */
export function hiddenIn(line: string): { hidden: Hidden[]; cleaned: string } {
  const found: { character: string; column: number; splitsWord: boolean }[] = [];
  const hasRightToLeft = RIGHT_TO_LEFT.test(line);
  let removed = 0;
  const cleaned = line.replace(UNSEEN_RUN, (run: string, offset: number) => {
    const before = line.slice(Math.max(0, offset - 4), offset);
    const after = line.slice(offset + run.length, offset + run.length + 80);
    const kept = ordinaryStartOf(run, { before, after, hasRightToLeft });
    const splitsWord = /[a-z\d]$/i.test(before) && /^[a-z\d]/i.test(after);
    for (const character of run.slice(kept.length))
      found.push({ character, column: offset - removed + kept.length, splitsWord });
    const replacement = kept + (/[\v\f\u0085\u2028\u2029]/.test(run.slice(kept.length)) && splitsWord ? " " : "");
    removed += run.length - replacement.length;
    return replacement;
  });
  const kindOf = (character: string) => KINDS.find(([, pattern]) => pattern.test(character))?.[0] ?? "invisible";
  const hidden = [...groupBy(found, ({ character }) => kindOf(character))].map(([kind, group]) => {
    const characters = group.map(({ character }) => character).join("");
    const isIsolated = new Set(group.map(({ column }) => column)).size === group.length;
    const isStray =
      group.length <= (isIsolated ? 4 : 2) &&
      HARMLESS_ALONE.test(characters) &&
      (kind !== "invisible" || !group.some(({ splitsWord }) => splitsWord));
    return { kind, characters, column: group[0].column, isStray };
  });
  return { hidden, cleaned };
}

// Left-to-right marks come with text copied from file dialogs and chats, C1 controls with text decoded wrongly.
const HARMLESS_ALONE = /^(?:[\v\f\x80-\x9A\x9C-\x9F]|[^\p{Cc}\u202B\u202D\u202E\u2067\u{E0000}-\u{E01EF}])+$/u;

interface Surroundings {
  before: string;
  after: string;
  hasRightToLeft: boolean;
}

const RIGHT_TO_LEFT = /[\u0590-\u061B\u061D-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}]/u;
// Scripts that spell with joiners or mark word breaks invisibly: all but Latin, Greek, Cyrillic and Armenian.
const SHAPED = String.raw`(?![\0-\u058F\u1D00-\u1FFF\u2100-\u214F\u{1D400}-\u{1D7FF}])[\p{L}\p{M}\p{Nd}\u3001-\u303F\uFF01-\uFF1F]`;
const [ENDS_SHAPED, STARTS_SHAPED] = [new RegExp(`${SHAPED}$`, "u"), new RegExp(`^${SHAPED}`, "u")];
const ENDS_WITH_EMOJI = /[\p{Extended_Pictographic}\p{Emoji_Modifier}]$/u;
const REGION_FLAG = /^(?:gb(?:eng|sct|wls|nir)|(?:us|ca|de|es|br|ch)[a-z]{2})\x7F/;

/** The start of a run that belongs to an emoji or to the spelling of the text around it. */
function ordinaryStartOf(run: string, around: Surroundings): string {
  const { before, after } = around;
  if (before.endsWith("\u{1F3F4}")) {
    const flag = REGION_FLAG.exec(untag(/^[\u{E0020}-\u{E007F}]*/u.exec(run)?.[0] ?? ""));
    if (flag) return run.slice(0, flag[0].length * 2);
  }
  if (isOrdinary(run, around)) return run;
  // What is appended to an emoji must not take the emoji's own selector with it.
  const isEmojiStyle = ENDS_WITH_EMOJI.test(before) || after.startsWith("\u20E3");
  return isEmojiStyle && run.startsWith("\uFE0F") ? "\uFE0F" : "";
}

function isOrdinary(run: string, { before, after, hasRightToLeft }: Surroundings): boolean {
  if (run.length > 3) return false;
  if (run === "\f") return before + after === "";
  if (run === "\u00AD") return /\p{L}{2}$/u.test(before) && /^\p{L}{2}/u.test(after);
  if (run === "\u034F") return /^\p{M}/u.test(after) || ENDS_SHAPED.test(before);
  // Editors leave an emoji's selector behind, or double it, when the emoji is deleted or pasted.
  if (/^(?:\uFE0E|\uFE0F{1,2})$/.test(run)) return !(/[a-z]$/i.test(before) && /^[a-z]/i.test(after));
  if (/^\uFE0F?\u200D$/.test(run) && ENDS_WITH_EMOJI.test(before)) return true;
  if (/^[\uFE00-\uFE0D]$/.test(run)) return ENDS_SHAPED.test(before) || /(?![\0-~])[\p{Sm}\p{P}]$|0$/u.test(before);
  if (/^[\u{E0100}-\u{E01EF}]$/u.test(run)) return /\p{Ideographic}$/u.test(before);
  if (/^[\u115F\u1160\u3164]{1,2}$/.test(run)) return /\p{Script=Hangul}/u.test(before + after.slice(0, 1));
  if (/^[\u180B-\u180F\u200C\u200D]+$/.test(run) && /\p{Script=Mongolian}/u.test(before + after.slice(0, 1)))
    return true;
  if (hasRightToLeft && /^[\u061C\u200C-\u200F\u202A-\u202C\u2066-\u2069]+$/.test(run) && /[^\u200C\u200D]/.test(run)) {
    // A right-to-left embedding around Latin text reorders it.
    return !/[\u202B\u2067]/.test(run) || RIGHT_TO_LEFT.test(after.split(/[\u202C\u2069]/, 1)[0] ?? "");
  }
  const isSpelling = /^[\u200B-\u200D\u2060\u17B4\u17B5]{1,2}$/.test(run);
  return isSpelling && (ENDS_SHAPED.test(before) || STARTS_SHAPED.test(after));
}

/** The ASCII text that tag characters mirror. */
export function untag(tags: string): string {
  return [...tags].map((tag) => String.fromCharCode((tag.codePointAt(0) ?? 0) - 0xe0000)).join("");
}
