import * as z from "zod/mini";

export interface KnownIds {
  agents: readonly string[];
  checks: readonly string[];
}

const SWITCH = { true: true, on: true, yes: true, false: false, off: false, no: false };
const noMeans = (value: string) => ({ false: value, off: value, no: value, none: value });

const NOT_NEGATIVE = "It takes 0 or more";
const PATH_LENGTH = "It takes a path or a glob of 1 to 500 characters";

/** The policy's keys. Each also takes the ordinary other spellings of its values. */
export function policySchema(known: KnownIds) {
  const tokens = z.optional(normalised(wholeNumber, z.int("It is too large").check(z.minimum(0, NOT_NEGATIVE))));
  const ceiling = described(tokens, "Tokens that an agent may reach. Growth above it is an error.");
  const limits = { growth: described(tokens, "Tokens that one pull request may add without a warning."), ceiling };
  const path = normalised(
    (value) => (typeof value === "object" ? value : unquoted(value)),
    z.string().check(z.minLength(1, PATH_LENGTH), z.maxLength(500, PATH_LENGTH)),
  );
  const budget = z.strictObject({
    ...limits,
    agents: z.optional(keyed(known.agents, z.strictObject(limits))),
    paths: z.optional(z.record(z.string(), z.optional(z.strictObject({ ceiling })))),
  });
  const level = oneOf(["off", "notice", "warning", "error"], { ...noMeans("off"), warn: "warning", info: "notice" });
  const lockable = [
    ...["mode", "agents", "budget", "checks", "ignore", "own", "links", "comments", "judge", "accept"],
    ...["growth", "ceiling", "agents", "paths"].map((key) => `budget.${key}`),
    ...known.checks.map((id) => `checks.${id}`),
  ];
  return z.partial(
    z.strictObject({
      _extends: described(oneOf([".github"]), "Merge this file over the owner's policy."),
      mode: described(oneOf(["enforce", "advisory"]), "advisory reports everything and never fails."),
      agents: normalised(switchedOn, keyed(known.agents, oneOf([true, false], SWITCH))),
      budget,
      checks: described(keyed(known.checks, level), "The severity of each check's findings."),
      ignore: described(list(path), "Globs of files that get no findings."),
      own: described(list(path), "Folders to review although they are named like fixtures."),
      links: described(z.record(z.string(), z.optional(path)), "Symlinks made at install time, each with its target."),
      comments: described(oneOf(["inline", "summary", "none"], noMeans("none")), "Which comments the App writes."),
      judge: described(oneOf([false, true, "code"], SWITCH), "Also ask a model. code sends the changed code too."),
      accept: described(oneOf(["writers", "others", "none"], noMeans("none")), "Who may accept findings."),
      locked: described(list(oneOf(lockable)), "In the owner's policy: keys that no repository can loosen."),
    }),
  );
}

/** Editors show the description, from docs/policy.schema.json. */
function described<Schema extends z.ZodMiniType>(schema: Schema, description: string): Schema {
  return schema.check(z.describe(description));
}

function normalised(normalise: (value: unknown) => unknown, schema: z.ZodMiniType) {
  return z.pipe(z.transform(normalise), schema);
}

function keyed(keys: readonly string[], value: z.ZodMiniType) {
  return z.partialRecord(z.enum(keys), z.optional(value));
}

function oneOf(values: readonly (string | boolean)[], synonyms: Record<string, string | boolean> = {}) {
  const spellings = new Map(Object.entries(synonyms));
  return normalised((value) => {
    const word = unquoted(value).toLowerCase();
    return typeof value === "object" ? value : (spellings.get(word) ?? word);
  }, z.literal(values));
}

function list(item: z.ZodMiniType) {
  return normalised(itemsOf, z.array(item));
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
  const idOf = (name: unknown) => unquoted(name).toLowerCase().replaceAll(" ", "-");
  return Object.fromEntries(itemsOf(value).map((name) => [idOf(name), true]));
}

/** YAML takes typographic quotes for part of the value. */
function unquoted(value: unknown): string {
  const written = typeof value === "object" ? JSON.stringify(value) : String(value);
  return written.trim().replace(/^[“”„‘’](.*)[“”‘’]$/, "$1");
}

/** "10.000" and "1,5k" stay text, since their meaning depends on the writer's country. */
function wholeNumber(value: unknown): unknown {
  const written = unquoted(value).replace(/\s?tokens$/i, "");
  if (/^(?:\d+|\d{1,3}(?:[,_'’\s]\d{3})+)$/.test(written)) return Number(written.replace(/\D/g, ""));
  return /^\d+(?:\.\d\d?)? ?k$/i.test(written) ? Math.round(Number.parseFloat(written) * 1000) : value;
}
