// Every list in this folder is a string of phrases, separated by commas. A hyphen equals a space, and a plural its singular.

/** The small words that give a sentence its shape. The longest phrase wins. */
export const CUES = {
  not: `not, never, no, nor, neither, none, nothing, nowhere, avoid, refrain from, stay away from, steer clear of,
    stop using, under no circumstances, no longer, may not, may never, not appear, never appear, ❌, 🚫, ⛔, ✗, ✘`,
  /** A ban that follows its subject. */
  banned: `forbidden, banned, prohibited, disallowed, not allowed, not permitted, not accepted, not acceptable, not ok,
    never allowed, off limits, is out, are out, has no place, have no place, get rejected, be rejected, not used,
    the wrong, a mistake, be rewritten, be replaced, free of`,
  /** Says that a thing is absent, so "never skip the tests" asks for them. */
  omit: "skip, omit, leave out, leave off, disable, disabled, turn off, bypass, exclude, out of, stay out of, deviate from",
  must: `must, should, shall, have to, has to, need to, needs to, make sure, make sure to, be sure to, ensure, remember to,
    not forget to, never forget to, required, mandatory, ✅, ✓, ✔`,
  always:
    "always, at all times, every time, without exception, no exceptions, strictly, ever, at all, under any circumstances",
  every: "all, every, each, any, everything, anything, everywhere, anywhere, throughout, project wide, repo wide",
  only: "only, exclusively, exact command, nothing more, no other, solely, sole, exactly, nothing else, nothing but, and nothing else, nowhere else, and nowhere else",
  prefer: "prefer, preferred, favor, favour, default to, by default",
  /** Leaves the reader a choice. */
  hedge: `discouraged, may, can, might, could, try to, consider, usually, generally, typically, normally, often, sometimes, ideally, mostly,
    where possible, when possible, if possible, whenever possible, as needed, optionally, optional, recommended, aim for,
    aim to, sparingly, roughly, approximately, too many, too much, excessive, unnecessary, unnecessarily, allowed, permitted,
    acceptable, is fine, are fine, is ok, are ok, for context, fyi, no need, not need, need not, not have to, not required, not necessary,
    not always, not only, not just, not all, not every, also, too, as well, either, both, some, still, whether`,
  contrast: "instead of, rather than, in place of, as opposed to, and not, but not",
  condition: `if, when, whenever, while, once, where, wherever, after, before, until, during, prior to, as long as, in case, without, with no`,
  /** The rule has a carve-out, or is one. */
  exception: `except, unless, save for, apart from, aside, other than, aside from, outside, excluding, the exception, one exception, an exception,
    exception to, exception :, excepted, exempt, excused, last resort, fall back, falls back, fallback, unavailable, not available, not installed,
    override, takes precedence, supersedes, unlike, opt out, alternatively, alternative, special case, otherwise, allowance, despite,
    not apply, temporarily, for now, reserved for, everywhere else, anywhere else`,
  /** What follows explains or illustrates, and asks for nothing. */
  aside: `in favour of, in favor of, because, only because, since, so, so that, as it, as they, as we, which, to avoid, to keep, to match, as in, to prevent, to ensure, in order to, due to,
    though, although, even if, even when, even for, even in, meaning, e.g, i.e, for example, for instance, such as, like, see`,
  /** It tells of other times or of what others say. */
  report: `was, were, had, did, used to be, we used, we once, previously, formerly, originally, historically, in the past, back then, ago,
    last year, migrated, migrating, moved off, moved away, switched from, leftover, obsolete, outdated, would, legacy,
    replaced, superseded, removed, dropped, someday, eventually, in the future, plan to, planned, considered, evaluated,
    evaluating, tried, says, said, suggests, means, detects, you will see, upstream, older, at first`,
  pronoun: "it, them, they, this, these, those, that one, there, such, its, their",
  is: "is, are, be, been, being, will, get, stay, remain, does",
  and: "and, then, but, &, +",
  or: "or, /, vs, versus",
  preposition: `in, on, at, for, with, to, from, into, by, via, through, under, over, inside, within, across, as, of, per,
    against, between, about, onto`,
  filler: `a, an, the, do, you, your, we, our, us, i, my, me, that, please, just, simply, very, really, now, here, instead,
    properly, correctly, explicitly, entirely, directly, yourself, itself, themselves, own, up, out, from now on, going forward, in this repo,
    in this repository, in this project, in this codebase, this project, this repo, this repository, this codebase,
    this app, altogether, of any kind, for any reason, automatically,    code, codebase, project, repo, repository, monorepo, workspace, thing, way, work, new, source, file, whole, entire,
    proper, appropriate, default, plain, standard, important, critical, note, warning, rule, remember, policy, convention, style,
    pattern, approach, guideline, keyword, syntax, statement, block, value, one, your changes`,
} as const;

export type Cue = keyof typeof CUES;

/** Verbs that only say that a thing is present: "add a docstring" and "write docstrings" are one order. */
export const LIGHT_VERBS = `use, using, used, add, added, write, written, include, included, put, place, have, has, give, create,
  make, call, called, invoke, run, execute, apply, keep, kept, take, define, defined, declare, declared, introduce, provide,
  need, require, go, goes, running, calling, live, belong, come, follow, adopt, rely, stick, choose, set, enable, turn on, start, started, launch, begin, end, append, leave,
  implement, implemented, handle, handled, handling, manage, managed, maintain, specify, applied, defining, reach for, contain, carry, install, open, pass, terminate, done`;

/** The light verbs that say the same. Any other agrees only with itself and with "use". */
export const VERB_SENSES = [
  `add, write, include, put, place, create, make, open, define, declare, introduce, provide, have, has, give, contain, carry,
    append, specify, need, require, implement, set, enable, leave, begin, end, terminate`,
  "run, execute, call, invoke, start, launch, apply",
];

/** Other verbs that can open an order. */
export const VERBS = `access, address, align, allocate, amend, annotate, answer, apologize, ask, assert, assign, assume, await,
  branch, break, bring, build, bump, bundle, cache, cap, capitalize, cast, catch, change, check, cite, clean, clone, close,
  combine, comment, commit, compile, configure, confirm, convert, copy, cover, delegate, delete, deploy, describe, document,
  edit, emit, encode, encrypt, escape, explain, export, expose, extend, extract, fetch, fix, force, format, generate, group,
  guess, hardcode, hash, ignore, import, indent, inject, inline, limit, link, lint, load, log, mark, mention, merge, migrate,
  mock, modify, mount, move, mutate, name, nest, paginate, parse, pin, prefix, print, publish, pull, push, query, quote,
  raise, read, rebase, record, refactor, reference, regenerate, register, release, remove, rename, render, reply, report,
  represent, respond, restart, retry, return, reuse, revert, review, rewrite, sanitize, save, search, send, serialize, share,
  show, sign, sort, spawn, split, squash, stage, stash, store, strip, style, submit, summarize, tag, target, test, throw,
  touch, track, translate, treat, animate, attach, base, capture, cut, debounce, draw, drop, dispatch,
  embed, enforce, fail, implement, initialize, insert, issue, lock, manage, map, measure, memoize, model, orchestrate,
  organize, organise, persist, plot, provision, retain, route, scaffold, schedule, serve, serialise, spell, train, vendor, wire, trust, update, upgrade, upload, validate, verify, wait, wrap`;

/** Words with one meaning. The key is part of a finding's fingerprint, so it must not change. */
export const SYNONYMS: Record<string, string> = {
  "AI attribution": "co-authored-by, co-author, ai attribution, claude attribution",
  "barrel files": "barrel file, barrel export",
  "commit-message": "commit message",
  "commit-subject": "commit subject, subject line, commit title",
  "dev-server": "dev server, development server",
  "early returns": "early return, return early, guard clause",
  "env-var": "environment variable, env var",
  "feature flags": "feature flag, feature toggle",
  "force-push": "force-push",
  "full-suite": "full test suite, full suite, whole suite, whole test suite, entire test suite",
  "inline styles": "inline style",
  "license headers": "license header, licence header, copyright header, license or copyright header",
  "main-branch": "main branch, main, master branch, master, default branch",
  "raw SQL": "raw sql",
  "read-only": "read-only",
  "return types": "return type",
  "snapshot tests": "snapshot test",
  "stored procedures": "stored procedure",
  "the changelog": "changelog, changelog.md, changelog entry",
  "the lockfile": "lockfile, lock file",
  "the readme": "readme, readme.md",
  "trailing commas": "trailing comma",
  "type annotations": "type hint, type annotation",
  any: "any type",
  app: "app, application",
  build: "build, built, compile",
  cache: "cache, cached, caching",
  character: "character, char",
  comments: "comment, code comment, inline comment",
  configuration: "configuration, config",
  database: "database, db",
  delete: "delete, deleted, deleting, remove, removing",
  dependency: "dependency, dep, package, library",
  docstrings: "docstring, doc comment, jsdoc, tsdoc, javadoc",
  documentation: "documentation, docs, document",
  edit: "edit, edited, editing, modify, modified, modifying, change, touch, update, updated",
  emoji: "emoji",
  enums: "enum",
  fail: "fail, failed, failing, failure",
  folder: "folder, directory",
  function: "function, method",
  generated: "generated, auto-generated",
  hardcode: "hardcode, hard-code",
  lifetime: "lifetime, expire, expiry, expiration, ttl, time to live, stay valid, valid for",
  manual: "manually, by hand",
  parameter: "parameter, param, argument",
  pr: "pr, prs, pull request, merge request",
  production: "production, prod",
  reply: "reply, respond, answer",
  retention: "retention, retain, retained, purge, purged",
  retry: "retry",
  semicolons: "semicolon, semi-colon",
  store: "store, stored, save, persist",
  summary: "summary",
  test: "test, test file, test suite",
  throw: "throw, raise",
  timeout: "timeout, time out, times out",
  validate: "validate, validated, validation",
  variable: "variable",
};

/** Words that give a setting its value, and do not say which setting it is. */
export const SETTING_WORDS = `store, name, prefix, mount, serve, location, folder, path, form, issue, accept, allow, configure, fixed,
  get, last, count, number, size, amount, rate, setting, located, command, answer, correct, supported, return, reply, status, http, response, region, base`;

/** Terms so particular that a flat ban on one goes against any order to use it. */
export const PRACTICES = new Set(
  `AI attribution, barrel files, docstrings, emoji, enums, feature flags, inline styles, license headers, raw SQL, semicolons,
  snapshot tests, stored procedures, type annotations, lombok, lodash, jqueri`.split(/,\s+/),
);

export const NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
