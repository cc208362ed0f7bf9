import type { Clause } from "./clauses.js";
import type { Placed } from "./roles.js";
import { hasCue, isDistinct } from "./words.js";

const MAX_ITEMS = 11;

/** "Never commit secrets or build output" makes two bans. */
export function alternativesOf(core: Placed[], { words, asides }: Clause): Placed[][] {
  // "Never commit build output (`dist/`)" bans each example too.
  const examples =
    asides.length < 10 && !hasCue(asides, "not", "contrast") && !asides.some(({ verb }) => verb)
      ? asides.filter(isDistinct)
      : [];
  const deed = core.filter(
    ({ verb, role }) => verb && role !== "subject" && (role !== "object" || !core.some((word) => word.role === "verb")),
  );
  return [...itemsOf(core, words), ...examples.map((example) => [...deed, { ...example, role: "object" }])];
}

function isJoint({ cue, text }: Placed): boolean {
  return cue === "or" || cue === "and" || text === ",";
}

function itemsOf(core: Placed[], words: readonly Placed[]): Placed[][] {
  const joint = words.find((word, at) => isJoint(word) && at + 1 < words.length && words[at - 1]?.role !== "relative");
  if (!joint || !core.every((word) => words.includes(word))) return [core];
  const listed = words.filter(({ role }) => role === joint.role);
  const items: Placed[][] = [[]];
  for (const word of listed) {
    if (isJoint(word)) items.push([]);
    else if (core.includes(word)) items.at(-1)?.push(word);
  }
  const rest = core.filter((word) => !listed.includes(word));
  const [first = [], ...others] = items;
  const last = items.at(-1) ?? [];
  // "Never commit or push": the list is one of verbs.
  if (!first.length && joint.role === "object" && others.every(([word]) => word?.verb)) {
    const object = last.slice(1);
    const nouns = rest.filter(({ role }) => role !== "verb");
    return [
      [...rest, ...object],
      ...others.map(([verb]) => [{ ...(verb as Placed), role: "verb" }, ...object, ...nouns]),
    ];
  }
  // "Summary or report files": an item of one word may share the last item's noun.
  const filled = items.filter((item) => item.length);
  const complete = (item: Placed[]) =>
    item.length === 1 && last.length > 1 && !item.some(isDistinct) ? [...item, ...last.slice(-1)] : item;
  return filled.length > 1 && filled.length <= MAX_ITEMS ? filled.map((item) => [...rest, ...complete(item)]) : [core];
}
