import * as z from "zod";

export interface KnownIds {
  agents: readonly string[];
  checks: readonly string[];
}

const SWITCH = { true: true, on: true, yes: true, false: false, off: false, no: false };
const meaning = (value: string) => ({ false: value, off: value, no: value, none: value });

/** The policy's keys. Each also takes the ordinary other spellings of its values. */
export function policySchema(known: KnownIds) {
  const tokens = z.preprocess(wholeNumber, z.int().min(0)).optional();
  const ceiling = tokens.describe("Tokens that an agent may reach. Growth above it is an error.");
  const limits = { growth: tokens.describe("Tokens that one pull request may add without a warning."), ceiling };
  const byAgent = <Value extends z.ZodType>(value: Value) => keyed(known.agents, value);
  const path = z.preprocess(unquoted, z.string().min(1).max(500));
  const budget = z.strictObject({
    ...limits,
    agents: byAgent(z.strictObject(limits)).optional(),
    paths: z.record(z.string(), z.strictObject({ ceiling }).optional()).optional(),
  });
  const level = oneOf(["off", "notice", "warning", "error"], { ...meaning("off"), warn: "warning", info: "notice" });
  const lockable = [
    ...["mode", "agents", "budget", "checks", "ignore", "own", "links", "comments", "judge", "accept"],
    ...["growth", "ceiling", "agents", "paths"].map((key) => `budget.${key}`),
    ...known.checks.map((id) => `checks.${id}`),
  ];
  return z
    .strictObject({
      _extends: oneOf([".github"]).describe("Merge this file over the owner's policy."),
      mode: oneOf(["enforce", "advisory"]).describe("advisory reports everything and never fails."),
      agents: z.preprocess(switchedOn, byAgent(oneOf([true, false], SWITCH))),
      budget,
      checks: keyed(known.checks, level).describe("The severity of each check's findings."),
      ignore: list(path).describe("Globs of files that get no findings."),
      own: list(path).describe("Folders to review although they are named like fixtures."),
      links: z.record(z.string(), path.optional()).describe("Symlinks made at install time, each with its target."),
      comments: oneOf(["inline", "summary", "none"], meaning("none")).describe("Which comments the App writes."),
      judge: oneOf([false, true, "code"], SWITCH).describe("Also ask a model. code sends the changed code too."),
      accept: oneOf(["writers", "others", "none"], meaning("none")).describe("Who may accept findings."),
      locked: list(oneOf(lockable)).describe("In the owner's policy: keys that no repository can loosen."),
    })
    .partial();
}

/** For editors: the plainest spelling of each value, and both forms of `agents`. */
export function jsonSchemaOf(known: KnownIds) {
  const schema = policySchema(known);
  const agents = z.union([z.array(z.enum(known.agents)), schema.shape.agents.unwrap()]).optional();
  const described = agents.describe("Agents in use although no file marks them. As keys, false takes one out.");
  const published = schema.extend({ agents: described }).meta({ title: "context-review policy" });
  return z.toJSONSchema(published, { io: "input" });
}

function keyed<Value extends z.ZodType>(keys: readonly string[], value: Value) {
  return z.partialRecord(z.enum(keys), value.optional());
}

function oneOf(values: readonly (string | boolean)[], synonyms: Record<string, string | boolean> = {}) {
  const spellings = new Map(Object.entries(synonyms));
  return z.preprocess((value) => {
    const word = typeof value === "object" ? value : String(unquoted(value)).toLowerCase();
    return spellings.get(String(word)) ?? word;
  }, z.literal(values));
}

function list<Item extends z.ZodType>(item: Item) {
  return z.preprocess(itemsOf, z.array(item));
}

function itemsOf(value: unknown): unknown[] {
  // A comma inside braces belongs to a glob.
  const items =
    typeof value === "string" ? value.split(/,(?![^{}]{0,500}\})/).filter((item) => item.trim()) : [value].flat();
  return items.filter((item) => item !== undefined);
}

/** A list of agents switches each on. */
function switchedOn(value: unknown): unknown {
  if (typeof value === "object" && !Array.isArray(value)) return value;
  const idOf = (name: unknown) => String(unquoted(name)).toLowerCase().replaceAll(" ", "-");
  return Object.fromEntries(itemsOf(value).map((name) => [idOf(name), true]));
}

/** YAML takes typographic quotes for part of the value. */
function unquoted(value: unknown): unknown {
  return typeof value === "object"
    ? value
    : String(value)
        .trim()
        .replace(/^[“”„‘’](.*)[“”‘’]$/, "$1");
}

/** "10.000" and "1,5k" stay text, since their meaning depends on the writer's country. */
function wholeNumber(value: unknown): unknown {
  const written = String(unquoted(value)).replace(/\s?tokens$/i, "");
  if (/^(?:\d+|\d{1,3}(?:[,_'’\s]\d{3})+)$/.test(written)) return Number(written.replace(/\D/g, ""));
  return /^\d+(?:\.\d\d?)? ?k$/i.test(written) ? Math.round(Number.parseFloat(written) * 1000) : value;
}
