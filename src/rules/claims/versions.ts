import { lazily } from "../../text/lazily.js";
import { ABOUT_LIMITS, ABOUT_VERSIONS, VERSIONED } from "../lists/measures.js";
import { termsAmong, termsOf, type Word } from "../prose/words.js";
import { boundIn } from "./bounds.js";
import type { Reading, Value } from "./claim.js";
import { type Mention, OptionTable } from "./options.js";

export const VERSION = /^(?:[v^~]|>= ?)?(\d+(?:\.\d+)*)(?:\.x)?$/;
const BEFORE_VERSION =
  /^(?:version|is|must|be|should|to|at|least|minimum|required|pinned|toolchain|deployment|target|>=|≥|=)$/;
const BETWEEN_VERSIONS = /^(?:,|or|and|to|—|\/|through)$/;

const versioned = lazily(() => new OptionTable().add("", VERSIONED));
const aboutVersions = lazily(() => new Set(termsOf(`${ABOUT_VERSIONS}, ${ABOUT_LIMITS}`)));

/** "Node 18", "Python >= 3.11". */
export function versionsIn(reading: Reading): Value[] {
  const { words, negated, label, isOrder } = reading.clause;
  const found = negated
    ? []
    : versioned()
        .mentionsIn(words)
        .flatMap((mention) => versionAfter(mention, words) ?? []);
  const spent = new Set(found.flatMap(({ own }) => own));
  // In "Backend: Rails 7, Ruby 3.3, PostgreSQL", the other names narrow nothing.
  const isOtherName = (word: Word) =>
    !isOrder && !label.includes(word) && word !== words[0] && /^[A-Z]/.test(word.written);
  const rest = words.filter((word) => !spent.has(word) && !isOtherName(word));
  const terms = termsAmong(rest).filter((term) => !aboutVersions().has(term));
  return found.flatMap(({ measure, digits, near }) => {
    if (found.some((other) => other.measure === measure && other.digits !== digits)) return [];
    const bound = boundIn(found.length > 1 ? near : words, false) ?? "exact";
    const value = digits.split(".").map(Number);
    const [topic, side] = [`quantity ${measure}`, `${bound} ${value.join(".")}`];
    return { ...reading, kind: "value", topic, families: [topic], side, terms, measure, value, bound, isVersion: true };
  });
}

/** Undefined also where several versions are listed. */
function versionAfter({ name, words: named }: Mention, words: readonly Word[]) {
  const after = words.slice(words.findLastIndex((word) => named.includes(word)) + 1);
  const at = after.findIndex(({ text }) => !BEFORE_VERSION.test(text));
  const [number = "", next = "", following = ""] = at < 0 ? [] : after.slice(at).map(({ text }) => text);
  const digits = VERSION.exec(number)?.[1];
  // "Wrap Python at 88 columns".
  if (at > 0 && /^\d{2,3}$/.test(number) && Number(number) >= 60) return undefined;
  if (!digits || (BETWEEN_VERSIONS.test(next) && VERSION.test(following))) return undefined;
  return { measure: name, digits, own: [...named, ...after.slice(0, at + 1)], near: after.slice(0, at + 3) };
}
