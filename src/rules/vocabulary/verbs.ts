import type { Phrases } from "./topic.js";

/** Verbs that only say that a thing is present or used: "add a docstring" and "write docstrings" make one claim. */
export const LIGHT_VERBS: Phrases = `use, add, write, include, put, place, have, give, create, make, call, invoke, run, execute, apply, keep, take,
  define, declare, introduce, provide, contain, carry, need, require, go, live, belong, do, follow, adopt, employ, rely, reach, stick,
  choose, pick, set, enable, turn on, switch on, start, begin, end, finish, prefix, append, attach, insert, annotate, mark, decorate, leave,
  generate, produce, implement, perform, handle, manage, ship, come, sit, treat, maintain, preserve, retain, specify, supply, mention, show,
  utilize, leverage, depend, base, express, represent, model, terminate, accompany, embed, bring, launch, spin up, allow, appear, hold, want,
  author, drive, power, accept, activate, surround, reside, receive, list, install, pull in, bring in, turn, exercise, lay out, last, deliver, land in, end up, open, pass`;

/** Those of them that are nouns wherever no verb is due. */
export const NOUN_LIKE_VERBS: Phrases = "model, author, base, list, prefix, power, drive";

/** Verbs that say that a thing is absent: "strip comments" is "no comments", and "never skip tests" is "run tests". */
export const REMOVING_VERBS: Phrases = `skip, omit, leave out, leave off, strip, drop, exclude, disable, turn off, switch off, bypass, forget, suppress,
  eliminate, get rid of, deactivate, circumvent, forgo, neglect, keep out, stay out, out of, ditch, clear, take out, opt out of, rip out, cut out, do without, go without, unset, redact, mask,
  abstain from, dispense with, do away with, stay clear of, prevent, eschew, withhold, lack, hold off on, hold back`;

/** Those of them that delete what is there. The others skip it. */
export const STRIPPING_VERBS: Phrases = "strip, drop, clear, eliminate, get rid of, rip out, cut out, take out, ditch";

/** Verbs and words that ban a deletion: "keep merged branches around". */
export const KEEPING_WORDS: Phrases = "keep, leave, preserve, retain";
export const LASTING_WORDS: Phrases = "intact, around, forever, indefinitely, permanently, in place";

/** Other verbs that can open an order. Those with synonyms are in `ACTIONS`. */
export const VERBS: Phrases = `abort, access, address, alias, align, allocate, amend, analyze, announce, archive, assert, assign, assume, audit,
  authenticate, automate, await, backport, batch, benchmark, bind, block, branch, break, build, bump, bundle, cache, cap, capitalize, cast, catch,
  chain, check, cite, clone, close, collect, combine, comment, compare, compile, compose, compress, compute, configure, connect, construct,
  continue, convert, copy, count, cover, crash, cut, debug, decide, decode, delegate, deprecate, derive, describe, design, detect, develop,
  dispatch, display, download, draft, duplicate, emit, encode, encrypt, enforce, escape, estimate, expire, explain, export, extract,
  fail, fetch, fill, filter, find, fix, flag, flush, fork, format, forward, freeze, gate, group, guard, guess, hash, hide, ignore, import, indent, index,
  initialize, inject, inline, inspect, correct, issue, debounce, throttle, preload, prefetch, lazy-load, minify, obfuscate, vendor, reformat, rerun, recompile, reload, greet, praise, narrate,
  echo, click, dedupe, denormalize, partition, shard, snapshot, virtualize, subscribe, dispose, cancel, acknowledge, tick, tear, trap, unwrap, favour, apologize, end, fold, give, grant, hand, harden, isolate, kill, lay, instantiate, iterate, join, justify, label, limit, link, lint, load, lock, loop, map, materialize,
  measure, memoize, migrate, mirror, monitor, mount, move, name, nest, normalize, notify, obtain, optimize, order, organize, output, pad, paginate,
  panic, parse, patch, pause, phrase, pin, plan, point, poll, post, prepare, present, print, proceed, process, profile, propagate, propose, protect,
  provision, pull, query, queue, quote, read, rebase, record, redirect, reference, refresh, register, reject, release, rename, render, reorder,
  repeat, replace, report, request, reset, resolve, restart, restrict, return, reuse, revert, review, rewrite, rotate, round, route, sanitize,
  scaffold, scan, schedule, scope, search, seed, select, send, separate, serialize, serve, share, sign, sleep, sort, spawn, speak, spell, split,
  squash, stage, stash, state, stop, stream, structure, style, submit, suffix, summarize, support, surface, swallow, switch, sync, tag, talk,
  target, tell, test, trace, track, transform, trigger, trim, truncate, trust, type, upload, verify, version, wait, warn, watch, work, wrap, wire,
  abbreviate, abstract, accumulate, adapt, aggregate, alert, anonymize, approve, arrange, attempt, augment, authorize, autofocus, autoplay, back,
  backfill, blame, boot, brace, broadcast, browse, buffer, calculate, capture, center, centralize, challenge, charge, cherry-pick, clamp, classify,
  clean, clutter, coerce, collapse, colocate, complete, concatenate, confine, consolidate, constrain, consume, cram, crop, decline, decompose,
  decouple, decrypt, deduplicate, defer, delay, demonstrate, deny, deserialize, destructure, discuss, distribute, divide, draw, dump, elaborate,
  embrace, emphasize, encapsulate, enclose, enqueue, enumerate, escalate, evaluate, exit, expand, extrapolate, file, flash, flatten, focus, force,
  gather, grab, highlight, hoist, honor, honour, host, hydrate, illustrate, impute, infer, inform, insist, integrate, intercept, interpolate, interrupt,
  invalidate, invent, invert, investigate, kick off, listen, locate, look up, lowercase, marshal, match, maximize, minimize, mix, narrow, navigate,
  number, offer, offload, overload, package, parameterize, parenthesize, paste, permit, ping, pipe, play, populate, position, precede, prepend, press,
  promote, prompt, prove, provoke, qualify, quarantine, question, randomize, reassign, rebuild, recommend, recompute, recover, recreate, recycle, redeploy,
  reduce, refer, refuse, reinstall, remind, reopen, rephrase, replay, replicate, reproduce, reserve, resize, respect, restate, restore, resume, retrieve,
  revoke, reword, sample, scale, scrape, scroll, scrub, seal, secure, shorten, shuffle, shut down, signal, simplify, slice, speculate, spread, sprinkle,
  stack, standardize, stringify, substitute, suggest, supplement, swap, synchronize, terminate, tolerate, train, transpile, traverse, treat, triage, tune,
  discover, transfer, lower, undo, unify, uninstall, unpack, uppercase, view, visit, walk, weaken, widen, yield, zip`;

/** Verbs with one meaning. The key is the meaning. */
export const ACTIONS: Record<string, Phrases> = {
  edit: `edit, modify, change, touch, alter, update, amend, hand-edit, tweak, adjust, customize, customise, overwrite, revise, make changes,
    make edits, make a change, make the edit, make the change, !read-only, !immutable, !untouched, !frozen, !leave alone, !unchanged, !hands off, !byte-identical, !identical to upstream, !as is, !pristine, !locked, !stay out of, !keep out of, !append-only`,
  commit: `commit, check in, check into, checked in, version control, source control, track in git, tracked in git, in git, into git, in the repo history, under git, to git, \`git commit\`,
    !gitignore, !git-ignore, !\`.gitignore\`, !.gitignore, !untracked, !uncommitted, !ignored by git, !out of git, !out of version control, !out of source control, !out of the repo, !out of the repository,
    !stay out of (git|version control|source control|the repo|the repository)`,
  push: "push, `git push`",
  "force-push": "force-push, force pushes, `git push --force`, `git push -f`, `--force`, push --force",
  merge: "merge, land, self-merge, auto-merge",
  deploy: "deploy, roll out, deployment",
  publish: "publish",
  documentation: "document",
  delete: "delete, remove, erase, purge, wipe, destroy, clean up, prune, discard, deletion, removal",
  mock: "mock, stub, fake, test double, monkeypatch, simulate, !real, !unmocked",
  log: "log, write to the log, log entry, log line, log message, log output, log statement",
  store: "store, save, persist, stow",
  throw: "throw, raise",
  retry: "retry, reattempt, try again, re-try, retries, rerun, re-run, resend",
  pause: "pause, halt, stop and wait, !continue, !proceed",
  reject: "reject, refuse, !tolerate",
  acknowledge: "acknowledge, ack",
  impute: "impute, imputation",
  fetch: "fetch, retrieve",
  ignore: "ignore, disregard",
  trust: "trust, believe",
  repeat: "repeat, restate",
  validate: "validate, validation",
  reply: "reply, respond, answer, communicate, converse",
  extend: "extend, inherit, subclass, inheritance",
  expose: "expose, reveal, leak, disclose",
  refactor: "refactor, restructure, tidy, tidy up, reorganize, cleanup, improve, polish",
  upgrade: "upgrade",
  mutate: "mutate, mutation, modify in place",
  translate: "translate, localize, localise, translation",
  hardcode: "hardcode, hard-code",
  regenerate: "regenerate, re-generate, codegen, refresh the",
  access: "access, hit, talk to, reach out to, connect to, contact",
  build: "build, compile, compilation",
  rollback: "roll back, rollback",
  catch: "catch, rescue, try/catch, try-catch, try/except, try-except",
  swallow: "swallow, silence",
  fail: "fail, crash, abort, fail fast, fail loudly, blow up",
  explain: "explain, explanation, justify, rationale",
  encrypt: "encrypt, encryption, !plaintext, !unencrypted, !in the clear",
  cache: "cache, caching, !uncached",
  sort: "sort, alphabetize, alphabetical, alphabetically",
  format: "format, reformat, formatting, auto-format",
  apologize: "apologize, apologise, apology, say sorry",
  bump: "bump, increment",
  paginate: "paginate, pagination",
  escape: "escape, sanitize, sanitise",
  vendor: "vendor, vendored",
  parallelize: "parallelize, in parallel, parallel, concurrently, !sequentially, !serially, !one at a time",
};

export const IRREGULAR_FORMS: Record<string, string> = {
  written: "write",
  built: "build",
  kept: "keep",
  made: "make",
  done: "do",
  goes: "go",
  has: "have",
  given: "give",
  taken: "take",
  sent: "send",
  thrown: "throw",
  caught: "catch",
  left: "leave",
  held: "hold",
  shown: "show",
  driven: "drive",
  chosen: "choose",
  hidden: "hide",
  rewritten: "rewrite",
  overwritten: "overwrite",
  broken: "break",
  spelt: "spell",
  bound: "bind",
  indices: "index",
  children: "child",
};

/** A ban on the key also bans these: "never edit X" forbids renaming it. */
export const WIDER_ACTIONS: Record<string, Phrases> = {
  edit: "fix, correct, patch, rewrite, refactor, format, rename, bump, upgrade, delete, reorder",
  access: "query, read, fetch, inspect, download, search, load, request, check, edit",
  read: "check, inspect, load, view",
  fetch: "load, download, request",
  post: "reply, comment, send, report",
  send: "post, share, upload",
  store: "cache, record, copy",
  expose: "return, display, print, send, share",
  log: "print, record, output",
  refactor: "rename, format, fix, delete, simplify",
  upgrade: "bump, edit",
  bump: "edit, upgrade",
  deploy: "release, publish",
  publish: "release",
  validate: "check, verify",
};

/** Actions that make a rule without any object: "never push". */
export const WHOLE_ACTIONS: Phrases =
  "commit, push, force-push, merge, deploy, publish, rebase, squash, stash, release, refactor, mock, apologize, build";

/** Verbs that deal with a thing without using it. */
export const INSPECTING_VERBS: Phrases =
  "replace, ignore, identify, search, find, check, scan, detect, flag, report, review, convert, migrate, explain, delete, fix, compare, audit, inspect, support, upgrade, understand, move, verify";

/** Verbs that deal with a thing because it is unwanted. */
export const REMEDYING_VERBS: Phrases =
  "replace, convert, migrate, flag, reject, catch, fix, refactor, rewrite, detect, substitute, search, find, report, scan";

/** Verbs that bring a thing to a tool, and so choose the tool: "write the tables to CSV". */
export const SENDING_VERBS: Phrases = "switch, store, export, output, log, send, deploy, report";

/** The words with which a rule asks for the user's say, beyond the cue itself. */
export const ASKING_WORDS: Phrases =
  "user, first, wait, stop, pause, obtain, seek, human, maintainer, question, prior, proceed, continue, assume, i, say, receive, one, owner";

/** Verbs that can be done to several things side by side: "add the `bug` label" leaves room for another label. */
export const ADDING_VERBS: Phrases =
  "add, include, attach, apply, run, call, read, check, install, enable, load, import, pass, update, set";

/** Verbs that give a thing its place: "migrations live in `db/`". */
export const PLACING_VERBS: Phrases =
  "put, place, go, live, belong, keep, store, save, mount, create, add, write, reside, sit, define, serve, locate, file, house, collect, record";

/** The words with which a rule names a command, a place or a name for a purpose. */
export const ASSIGNING_WORDS: Phrases = `command, supported, support, entry, folder, prefix, name, wrapper, send, manual, script, procedure, colour, helper,
  function, class, library, mount, store, one, machine, serve, path, location, extension, ext, resource, point, approved`;
