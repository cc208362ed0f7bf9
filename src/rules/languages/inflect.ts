const PARTICIPLES = new Map(
  Object.entries({
    be: "been",
    break: "broken",
    build: "built",
    catch: "caught",
    choose: "chosen",
    cut: "cut",
    do: "done",
    find: "found",
    get: "received",
    give: "given",
    go: "gone",
    have: "had",
    hide: "hidden",
    keep: "kept",
    know: "known",
    leave: "left",
    make: "made",
    overwrite: "overwritten",
    pay: "paid",
    put: "put",
    read: "read",
    reset: "reset",
    rewrite: "rewritten",
    run: "run",
    say: "said",
    see: "seen",
    send: "sent",
    set: "set",
    show: "shown",
    split: "split",
    take: "taken",
    throw: "thrown",
    write: "written",
  }),
);
const DOUBLING =
  /^(commit|omit|submit|run|put|set|reset|split|skip|stop|drop|wrap|log|pin|tag|format|plan|strip|map|cut|get|hit|clip|trim|scan|debug|stub|ship|swap|infer|embed)$/;

const stem = (verb: string) => (DOUBLING.test(verb) ? verb + verb.at(-1) : verb.replace(/(?<=..)e$/, ""));

/** Inflects the first word of an English verb. A word in another script stays as it is. */
const inflecting = (inflect: (verb: string) => string) => (verb: string) => verb.replace(/^[a-z-]+(?= |$)/, inflect);

const NOUNS = new Map(
  Object.entries({
    analyze: "analysis",
    approve: "approval",
    authenticate: "authentication",
    authorize: "authorization",
    "back up": "backup",
    calculate: "calculation",
    communicate: "communication",
    compose: "composition",
    configure: "configuration",
    confirm: "confirmation",
    connect: "connection",
    convert: "conversion",
    create: "creation",
    declare: "declaration",
    define: "definition",
    delete: "deletion",
    depend: "dependency",
    develop: "development",
    discuss: "discussion",
    explain: "explanation",
    explore: "exploration",
    expose: "public",
    extend: "inheritance",
    fail: "failure",
    generate: "generation",
    handle: "handling",
    implement: "implementation",
    indent: "indentation",
    inject: "injection",
    install: "installation",
    instruct: "instruction",
    load: "loading",
    "log in": "login",
    manage: "management",
    migrate: "migration",
    navigate: "navigation",
    notify: "notification",
    optimize: "optimization",
    paginate: "pagination",
    pay: "payment",
    print: "output",
    regenerate: "regeneration",
    register: "registration",
    render: "rendering",
    reply: "response",
    respond: "response",
    serialize: "serialization",
    "set up": "setup",
    set: "configuration",
    specify: "explicit",
    standardize: "standard",
    style: "styling",
    succeed: "success",
    summarize: "summary",
    train: "training",
    translate: "translation",
    validate: "validation",
    version: "versioning",
    violate: "violation",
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
