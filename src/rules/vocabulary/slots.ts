import type { Phrases } from "./topic.js";

/** Something that has one value, which can be told by its shape. */
export interface Slot {
  /** Matches the value in a sentence as written. Its first group, if any, is the value. */
  shape: RegExp;
  /** One of these must stand in the clause. */
  needs?: Phrases;
  /** And one of these. */
  beside?: Phrases;
  /** None of these may. */
  never?: Phrases;
  /** Further words that name the slot itself, so they do not narrow a rule. */
  about: Phrases;
  /** A project sets it for many things, so two rules must name the same one. */
  isPerThing?: boolean;
  /** The value is an example of a format, so its digits do not matter. */
  isFormat?: boolean;
}

const FOLDER = /`((?![^`]*\w\.\w{1,5}`)[\w./-]+)`/g;
const NAME = /`([\w./-]+)`/g;
const URL_PATH = /(?<=[\s`])(\/[\w/.-]*\w)/g;
const WEEKDAY = /\b((?:mon|tues|wednes|thurs|fri|satur|sun)day)s?\b/gi;
const ENDPOINT = "endpoint, path, url, serve, expose, probe, check, service, mount, route, http";
const isPerThing = true;

/** The first slot that fits wins. */
export const SLOTS: Record<string, Slot> = {
  "cloud region": {
    shape:
      /\b(?:us|eu|ap|sa|ca|me|af|cn|europe|asia|australia)-(?:north|south|east|west|central){1,2}-?\d\b|\b(?:east|west|central)us\d?\b|\b(?:west|north)europe\b/g,
    about: "region, aws, gcp, azure, cloud, deploy, resource, infrastructure, host, provision, service, primary",
  },
  "ECMAScript target": {
    shape: /\bES(?:20\d\d|[56]|Next)\b/gi,
    needs: "target, compile, transpile, emit, output",
    about: "tsconfig, tsconfig.json, typescript, javascript, compiler",
  },
  "WCAG level": {
    shape: /\bWCAG(?: ?2\.\d)?(?: level)? (A{1,3})\b/g,
    about: "accessibility, target, meet, page, ui, conform, conformance, comply, compliance, screen",
  },
  SameSite: { shape: /\bSameSite[=:` ]+(?:to |is )?`?(strict|lax|none)\b/gi, about: "cookie, attribute" },
  "log level": {
    shape: /(?<=`|\b(?:at|is|to|be) |: )(trace|debug|info|warn|error)(?:ing)?\b/gi,
    needs: "log level, logging level, logger at, `log_level`, verbosity",
    about: "log, logger, logging",
  },
  "default locale": {
    shape: /\b[a-z]{2}[-_](?!ID|UI|IO|CI|DB)[A-Z]{2}\b/g,
    needs: "default, fallback, source, base, primary",
    beside: "locale, language",
    about: "app, translation",
  },
  "time zone": {
    shape: /\b(?:Europe|America|Asia|Australia|Africa|Pacific)\/[A-Z]\w+/g,
    about: "time zone, timezone, zone, tz, default",
  },
  "first day of the week": {
    shape: WEEKDAY,
    needs:
      "week start, week begin, firstdayofweek, weekstartson, first day, first column, start of the week, start the week",
    about: "week, calendar, view, day, user, date, picker",
  },
  "release day": {
    shape: WEEKDAY,
    needs: "release, ship",
    about: "day, week, weekly, cut, train, schedule, production",
  },
  weekday: { shape: WEEKDAY, about: "day, week, weekly, schedule", isPerThing },
  "time of day": {
    shape: /(?<=\b(?:at|for|is) |: )(?:[012]?\d:[0-5]\d(?: ?[ap]m)?|1?\d ?[ap]m)\b(?![:–-]\d)/gi,
    never: "finish, end, stop, until, by, before, deadline",
    about: "schedule, utc, day, daily, night, cron, kick, trigger",
    isPerThing,
  },
  "base image": {
    shape: /`(?:FROM )?((?:[\w.-]+\/)*[a-z][\w-]*:[\w.-]+|scratch|gcr\.io\/distroless[\w/-]*)`/g,
    needs: "image, dockerfile, container",
    beside: "base, from, `from`",
    about: "docker, build",
  },
  "package scope": {
    shape: /`(@[\w-]+)(?:\/(?:[<{*][^`]*)?)?`/g,
    needs: "scope, named, namespace, publish",
    beside: "package, scope",
    about: "npm, name",
  },
  "root package": {
    shape: /`((?:com|org|io|net|dev|de|co)\.[a-z]\w*(?:\.[a-z]\w*)*)(?:\.\*)?`/g,
    needs: "root package, base package, package root, top level package, all classes, every class, all code",
    about: "root, package, class, beneath, java, kotlin",
  },
  "application ID": {
    shape: /`([a-z]{2,3}(?:\.\w+){2,})`/g,
    needs: "bundle id, bundle identifier, application id, app id, applicationid",
    about: "app",
  },
  "URL scheme": {
    shape: /`((?!http)[a-z][\w+.-]*):\/\/`/g,
    needs: "scheme, deep link",
    about: "url, app, register, custom",
  },
  "readiness path": { shape: URL_PATH, needs: "readiness", about: ENDPOINT },
  "liveness path": { shape: URL_PATH, needs: "liveness", about: ENDPOINT },
  "health path": { shape: URL_PATH, needs: "health, healthcheck", about: ENDPOINT },
  "metrics path": { shape: URL_PATH, needs: "metrics", about: `${ENDPOINT}, prometheus, scrape` },
  "API prefix": {
    shape: /`((?:\/api)?\/v\d+|\/api)\/?`/g,
    needs: "endpoint, route, base path, prefix",
    beside: "under, beneath, below, prefix, base path, mount",
    about: "api, path, rest, url",
  },
  "build folder": {
    shape: FOLDER,
    needs:
      "build output, build artifact, output directory, output folder, out dir, outdir, compiled output, build write, build has to write, build must write",
    never: "from",
    about: "build, output, emit, bundler, folder, artifact",
  },
  "folder of decision records": {
    shape: FOLDER,
    needs: "adr, adrs, decision record, architecture decision",
    about: "architecture, architectural, store, folder, top, record",
  },
  "virtual environment": {
    shape: /(?<=\b(?:in|at|is|named|called) |: )`([\w./~-]+)`/g,
    needs: "virtualenv, virtual environment, virtual env, the venv",
    about: "python, folder, name",
  },
  "documentation branch": {
    shape: /(?<=\b(?:from|to) (?:the )?)`([\w-]+)`/g,
    needs: "docs, documentation, github pages",
    beside: "publish, deploy, serve",
    about: "site, branch",
  },
  "push remote": { shape: /`(origin|upstream|fork|mine|personal)`/g, needs: "push", about: "remote, branch" },
  "format of release tags": {
    shape: /`([a-z/-]*?(?:\d+|X)\.(?:\d+|Y)\.(?:\d+|Z))`/gi,
    needs: "tag",
    beside: "release, version, git",
    about: "number, name, format, date, semver",
    isFormat: true,
  },
  "API key header": {
    shape: /`([A-Z][\w-]+)(?::[^`]*)?`/g,
    needs: "api key",
    beside: "header",
    about: "send, travel, request, client, http",
  },
  "request ID header": {
    shape: /`(X-[\w-]+|traceparent)`/gi,
    needs: "request id, correlation id, trace id",
    about: "header, send, propagate, request, http",
  },
  namespace: {
    shape: /(?<=\b(?:in|into|to) (?:the )?)`([a-z][a-z\d-]*)`/g,
    needs: "namespace",
    about: "deploy, kubernetes",
    isPerThing,
  },
  queue: { shape: /(?<=\b(?:on|to) (?:the )?)`([a-z_-]+)`/g, needs: "queue, enqueue", about: "send", isPerThing },
  "Rust channel": {
    shape: /\b(stable|nightly|beta)(?=`? (?:rust|toolchain|channel|compiler)\b)|(?<=\brust )(stable|nightly)\b/gi,
    about: "rust, toolchain, channel, compiler, build, crate",
  },
  typeface: {
    shape:
      /(?<=.)\b(?:Inter|Roboto|Helvetica|Arial|Lato|Open Sans|Poppins|Montserrat|Geist|Nunito|Georgia|IBM Plex|Source Sans|Noto Sans|SF Pro|Manrope|DM Sans)\b(?! Mono)/g,
    needs: "font, typeface, body, text, typography",
    about: "font, typeface, text, copy, family, typography",
  },
  "primary colour": { shape: /#[\da-f]{6}\b/gi, needs: "primary, brand", about: "colour, main" },
  "name of the session cookie": { shape: /`([\w-]+)`/g, needs: "session cookie", beside: "name, call", about: "" },
  "CSV delimiter": {
    shape: /\b(comma|semicolon|tab|pipe)s?\b/gi,
    needs: "csv, csvs",
    beside: "delimit, delimiter, separate, separator",
    about: "column, field, export",
  },
  "coordinate system": {
    shape: /\b(?:EPSG|SRID)[: ]?(\d{4,5})\b/g,
    about: "coordinate, geometry, column, store, web, mercator, wgs, projection, crs",
  },
  simulator: {
    shape: /\biPhone (?:\d+|SE)(?: Pro| Max| Plus| mini)*/g,
    needs: "simulator",
    about: "record, device, reference",
  },
  "module resolution": {
    shape: /\b(bundler|nodenext|node1?[06]?|classic)\b(?=["`])/gi,
    needs: "moduleresolution, module resolution",
    about: "tsconfig, tsconfig.json",
  },
  "default branch": { shape: NAME, needs: "default branch is, default branch :", about: "git, name" },
};

/** Words that make a code span the start or the end of a name. */
export const NAMING_WORDS: Phrases = "prefix, branch, suffix, named, name, extension, end in";

/** Words that send the reader to a document. */
export const POINTERS: Phrases = "detail, see, read, refer, described, documented, explained, guide, more";
