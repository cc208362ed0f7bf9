import { holdsRules } from "../../agents/agent.js";
import { loadOf, scopeOf } from "../../context/growth.js";
import type { Change, ContextFile, Way } from "../../context/repository.js";
import { isRewording, keyedLinesOf, keyOf } from "../../rules/keyed-lines.js";
import { groupBy } from "../../text/group.js";
import { code, quotePlace } from "../../text/quote.js";
import { listOf } from "../../text/wording.js";
import type { Difference } from "./difference.js";
import { partsToCompare } from "./parts.js";
import { type Sentence, sentencesSent } from "./sentences.js";

/** A sentence as one agent gets it. */
interface Rule extends Sentence {
  way: Way;
  /** When it arrives, in words. */
  when: string;
}

const ALWAYS = "in every request";
const MOST_PAIRINGS = 10_000;

/** The rules that differ for each agent, whichever file brings them. */
export function ruleDifferences(change: Change): Difference[] {
  const parts = partsToCompare(change);
  const rulesOf = (ways: Way[]) =>
    ways.flatMap((way) => {
      const when = whenOf(way);
      return sentencesSent(way.file, parts.get(way)).map((sentence): Rule => ({ ...sentence, way, when }));
    });
  return change.head.surveys.flatMap(({ agent: { id: agent } }) => {
    const waysIn = (files: Iterable<ContextFile>) =>
      [...files].flatMap(({ loads }) => loads.filter((way) => way.agent === agent));
    const [old, current] = [waysIn(change.base.affected), waysIn(change.head.affected)];
    const isUnread = ({ file }: Way) =>
      change.base.snapshot.unread.has(file.path) || change.head.snapshot.unread.has(file.path);
    const versionOf = (way: Way) => [way.file.blob.id, whenOf(way), way.file.cut?.line].join("\0");
    const rulesIn = (ways: Way[], others: Way[]) => {
      const kept = new Set(others.map(versionOf));
      return rulesOf(ways.filter((way) => holdsRules(way.file) && !isUnread(way) && !kept.has(versionOf(way))));
    };
    const [before, after] = [rulesIn(old, current), rulesIn(current, old)];
    if (!before.length && !after.length) return [];

    const standingIn = (files: Iterable<ContextFile>, changed: Rule[]) => {
      const paths = new Set(changed.map(({ way }) => way.file.path));
      return waysIn(files).filter((way) => loadOf(way) === "always" && !paths.has(way.file.path));
    };
    const standing = standingIn(change.head.files.values(), [...before, ...after]).filter(({ file }) =>
      change.base.files.get(file.path)?.agents.includes(agent),
    );
    const known = new Set(standing.flatMap(({ file }) => [...keyedLinesOf(file.blob).keys()]));
    const isNews = ({ text, keys }: Rule) => !known.has(keyOf(text)) && !known.has(keyOf(keys[1]));
    const [gone, fresh] = [lacking(before, after).filter(isNews), lacking(after, before).filter(isNews)];
    const skills = gone.length ? rulesOf(current.filter(({ file }) => !holdsRules(file))) : [];
    return compare({ gone, fresh, after, skills }, change);
  });
}

function whenOf(way: Way): string {
  const load = loadOf(way);
  if (load !== "scoped") return load === "always" ? ALWAYS : "only on request";
  const places = scopeOf(way).toSorted();
  return `only for ${listOf(places.map((place) => code(place, 60)))}`;
}

/** Those of `rules` that `others` does not give on the same occasions. */
function lacking(rules: Rule[], others: Rule[]): Rule[] {
  const given = new Set(others.flatMap(({ keys, when }) => keys.map((key) => when + key)));
  return rules.filter(({ keys, when }) => !keys.some((key) => given.has(when + key)));
}

function compare(rules: Record<"gone" | "fresh" | "after" | "skills", Rule[]>, change: Change): Difference[] {
  const byKey = (some: Rule[]) => new Map(some.map((rule) => [rule.keys[0], rule]));
  const [gone, fresh, skills] = [byKey(rules.gone), byKey(rules.fresh), byKey(rules.skills)];
  const always = byKey(rules.after.filter(({ when }) => when === ALWAYS));
  const isRescoped = ({ keys: [key] }: Rule) => gone.has(key) && fresh.has(key);
  const rescoped = joined(rules.fresh.filter(isRescoped));
  const removed = new Set(joined(rules.gone.filter((rule) => !isRescoped(rule) && !always.has(rule.keys[0]))));
  const added = joined(rules.fresh.filter((rule) => !isRescoped(rule)));

  const candidates = groupBy(removed, ({ way }) => way.file.path);
  const arrivals = added.map((rule) => {
    const near = candidates.get(change.basePathOf(rule.way.file.path)) ?? [];
    const isAffordable = near.length * added.length <= MOST_PAIRINGS;
    const old = isAffordable ? near.find((one) => removed.has(one) && isRewording(one.text, rule.text)) : undefined;
    if (!old) return differenceOf(rule, "added", [occasionOf(rule), carrierOf(rule.way, change)]);
    removed.delete(old);
    const sources = [old.way.file.blob, rule.way.file.blob];
    return { ...differenceOf(rule, "changed", [occasionOf(rule, old)]), was: old.text, sources };
  });
  return [
    ...arrivals,
    ...rescoped.map((rule) => differenceOf(rule, "changed", [occasionOf(rule, gone.get(rule.keys[0]))])),
    ...[...removed].map((rule) => {
      const home = skills.get(rule.keys[0])?.way.file;
      return differenceOf(rule, "removed", [
        occasionOf(rule),
        home ? `moved to ${code(home.path)}` : fateOf(rule.way, change),
      ]);
    }),
  ];
}

/** The sentences of one block make one rule. */
function joined(rules: Rule[]): Rule[] {
  const blocks = groupBy(rules, ({ way, block, when }) => `${way.file.path}\0${block}\0${when}`);
  return [...blocks.values()].map((parts) => ({
    ...parts[0],
    text: parts.map(({ text }) => text).join(parts[0].isCode ? " ↵ " : " "),
  }));
}

function differenceOf({ way, line, text }: Rule, change: Difference["change"], details: string[]): Difference {
  const { path, blob } = way.file;
  const detail = details.filter(Boolean).join(", ");
  return { kind: "rule", change, path, line, text, detail, load: loadOf(way), agent: way.agent, sources: [blob] };
}

function occasionOf({ when }: Rule, old?: Rule): string {
  if (old && old.when !== when) return `now ${when}, was ${old.when}`;
  return when === ALWAYS ? "" : when;
}

/** What the diff cannot show: how a file comes to load. */
function carrierOf({ agent, file }: Way, { base, added, basePathOf }: Change): string {
  const { arrival, path } = file;
  if (base.files.get(basePathOf(path))?.agents.includes(agent)) return "";
  if (arrival.by === "name") return added.has(path) ? "" : "did not load before";
  if (arrival.by === "symlink") return `now loads through the link ${code(arrival.link)}`;
  return `newly ${arrival.by === "import" ? "imported by" : "named in"} ${quotePlace({ path: arrival.from, line: arrival.line })}`;
}

function fateOf({ agent, file: { path } }: Way, { head, renames }: Change): string {
  const now = renames.get(path) ?? path;
  if (!head.snapshot.entry(now)) return "the file is deleted";
  return head.files.get(now)?.agents.includes(agent) ? "" : "the file no longer loads";
}
