const PARTICIPLES = new Map(
  Object.entries({
    be: "been",
    break: "broken",
    build: "built",
    catch: "caught",
    choose: "chosen",
    do: "done",
    give: "given",
    go: "gone",
    have: "had",
    hide: "hidden",
    keep: "kept",
    leave: "left",
    make: "made",
    overwrite: "overwritten",
    put: "put",
    read: "read",
    rewrite: "rewritten",
    run: "run",
    send: "sent",
    set: "set",
    show: "shown",
    split: "split",
    take: "taken",
    throw: "thrown",
    write: "written",
  }),
);
const DOUBLING = /^(commit|omit|submit|run|put|set|reset|split|skip|stop|drop|wrap|log|pin|tag|format|plan|strip|map)$/;

const stem = (verb: string) => (DOUBLING.test(verb) ? verb + verb.at(-1) : verb.replace(/(?<=..)e$/, ""));

/** Inflects the first word of an English verb. A word in another script stays as it is. */
const inflecting = (inflect: (verb: string) => string) => (verb: string) => verb.replace(/^[a-z-]+(?= |$)/, inflect);

const NOUNS = new Map(
  Object.entries({
    analyze: "analysis",
    approve: "approval",
    communicate: "communication",
    configure: "configuration",
    confirm: "confirmation",
    connect: "connection",
    declare: "declaration",
    define: "definition",
    depend: "dependency",
    develop: "development",
    explain: "explanation",
    expose: "public",
    extend: "inheritance",
    fail: "failure",
    handle: "handling",
    implement: "implementation",
    indent: "indentation",
    inject: "injection",
    manage: "management",
    paginate: "pagination",
    respond: "response",
    serialize: "serialization",
    set: "configuration",
    style: "styling",
    validate: "validation",
  }),
);

export const nounOf = (verb: string): string => NOUNS.get(verb) ?? verb;

export const gerund = inflecting((verb) => `${stem(verb)}ing`);

export const participle = inflecting(
  (verb) => PARTICIPLES.get(verb) ?? `${stem(verb).replace(/(?<=[^aeo])y$/, "i")}ed`,
);

export const thirdPerson = inflecting((verb) => {
  if (verb === "be") return "is";
  if (verb === "have") return "has";
  return /([^aeo]y|s|sh|ch|x|o)$/.test(verb) ? `${verb.replace(/y$/, "i")}es` : `${verb}s`;
});
