import { editedSources, MAX_CHANGED_FILES, type Step } from "../../context/steps.js";
import { isCompound, isHyphenated } from "../../project/name-mentions.js";
import { WantedNames } from "../../project/source-names.js";
import { isSource } from "../../project/source-text.js";
import { lineOfOffset } from "../../text/lines.js";
import { escapeRegExp } from "../../text/matches.js";
import { nameOf } from "../../text/paths.js";
import type { GoneName } from "./gone-name.js";
import { addSurvivors, addTraces, goneNameOf, isDead, type Survival, type Trace } from "./traces.js";

const LINES_COMPARED = 4;
// A settings library reads every variable that starts with this, so the code need not spell any of them.
const VARIABLES_PREFIX = /env_?prefix[ =:(]{1,4}["'](\w+)/i;

/** The names that removed lines may have defined. Most changes have none, and then nothing more is read. */
export function namesInRemovedLines(step: Step): string[] {
  return editedSources(step).flatMap(({ file, old, now }) => {
    const kept = new Set(now.split("\n"));
    const removed = old
      .split("\n")
      .filter((line) => !kept.has(line))
      .join("\n");
    const sightings = new WantedNames(possibleDefinitionsIn(removed)).sightingsIn(file.path, removed);
    return sightings.flatMap(({ name, role }) => (["defined", "declared", "quoted"].includes(role) ? name : []));
  });
}

function possibleDefinitionsIn(source: string): Set<string> {
  const names = new Set<string>();
  for (const { 0: token, index } of source.matchAll(/[\w-]{4,100}[("':]?/g)) {
    const word = token.replace(/\W$/, "");
    const isTypeOrFunction = /^[A-Z]|\($/.test(token) || source.endsWith("def ", index);
    if (isTypeOrFunction || isCompound(word) || isHyphenated(word)) names.add(word);
    // Parsers of arguments make a flag of a key or a quoted word.
    if (/["':]$/.test(token) && /^[a-z][a-z\d_-]+$/.test(word)) names.add(`--${word.replaceAll("_", "-")}`);
  }
  return names;
}

/** Those of `names` that were the repository's own before the step, and that no file which it touches still has. */
export function codeNamesRemovedBy(step: Step, names: string[]): GoneName[] {
  if (!names.length) return [];
  const wanted = new WantedNames(names);
  const traces = new Map<string, Trace>();
  for (const { file, old } of editedSources(step)) addTraces(traces, file, wanted.sightingsIn(file.path, old));
  const own = [...traces.values()].flatMap((trace) => goneNameOf(trace) ?? []);
  const survivors = new Map<string, Survival>();
  const written = own.length ? step.changes.flatMap(({ after }) => (after && isSource(after.path) ? after : [])) : [];
  for (const file of written.filter(({ kind }) => kind === "file").slice(0, MAX_CHANGED_FILES)) {
    const text = step.after.codebase.textOf(file) ?? "";
    addSurvivors(survivors, file.path, wanted.sightingsIn(file.path, text));
    const prefix = VARIABLES_PREFIX.exec(text)?.[1]?.toUpperCase();
    if (prefix) for (const { name } of own) if (name.startsWith(prefix)) survivors.set(name, "in-code");
  }
  return own.filter((gone) => isDead(gone, survivors.get(gone.name)));
}

/** Adds the line that had the name, and its new name if the code around it is the same but for that. */
export function withSuccessor(gone: GoneName): GoneName {
  const { name, step, change } = gone;
  const old = (change.before && step.before.codebase.textOf(change.before)) ?? "";
  const now = (change.after && step.after.codebase.textOf(change.after)) ?? "";
  const sightings = new WantedNames([name]).sightingsIn(change.path, old);
  const sighting = sightings.find(({ role }) => role === "defined") ?? sightings[0];
  if (!sighting) return gone;
  const line = lineOfOffset(old, sighting.offset);
  const successor = gone.kind === "definition" ? renamedTo(name, codeLinesOf(old, line), old, now) : undefined;
  return { ...gone, line, successor: successor && isStillDefined(successor, gone) ? successor : undefined };
}

function codeLinesOf(text: string, from = 1): string[] {
  const lines = text.split("\n").slice(from - 1);
  return lines.map((line) => line.trim()).filter(Boolean);
}

function renamedTo(name: string, definition: string[], old: string, now: string): string | undefined {
  const whole = new RegExp(`(?<![\\w-])${escapeRegExp(name)}(?![\\w-])`);
  const parts = definition.slice(0, LINES_COMPARED).map((line) => line.split(whole));
  const [[start = "", next] = []] = parts;
  if (next === undefined) return undefined;
  const [lines, oldWords] = [codeLinesOf(now), new Set(old.match(/[\w-]+/g))];
  const [successor, ...rivals] = lines.flatMap((line, index) => {
    const other = line.startsWith(start) ? /^[\w-]+/.exec(line.slice(start.length))?.[0] : undefined;
    const isSame = other && parts.every((pieces, offset) => lines[index + offset] === pieces.join(other));
    return isSame && !oldWords.has(other) ? other : [];
  });
  // One constant in place of another is no rename, unless its uses were changed to match.
  const count = (text: string, word = "") => text.split(word).length;
  const saysEnough =
    parts.flat().join("").length > 40 || (count(old, name) > 2 && count(old, name) === count(now, successor));
  return rivals.length || !saysEnough ? undefined : successor;
}

/** An old rename is of use only if the new name has lasted. */
function isStillDefined(successor: string, { step: { commit, after }, change }: GoneName): boolean {
  if (!commit) return true;
  const namesakes = after.named(nameOf(change.path)).flatMap((path) => after.entry(path) ?? []);
  const file = after.entry(change.path) ?? (namesakes.length === 1 ? namesakes[0] : undefined);
  const sightings = new WantedNames([successor]).sightingsIn(change.path, (file && after.codebase.textOf(file)) ?? "");
  return sightings.some(({ role }) => role === "defined");
}
