// Kinds of English word that decide where the parts of a gloss go.

const setOf = (words: string): ReadonlySet<string> => new Set(words.split(/,\s*/));

/** Verbs that take no object, so that the noun beside them is their subject. */
export const INTRANSITIVE =
  setOf(`be, exist, fail, succeed, pass, exceed, follow, start, end, need, work, expire, finish,
  occur, depend, appear, disappear, remain, differ, crash, time out, arrive, belong, listen, last, suffice, fall below`);

/** Of those, the ones that make sense with nothing after them: "the build fails". */
export const HAPPENINGS = setOf(
  "exist, fail, succeed, expire, occur, appear, disappear, remain, differ, crash, time out, arrive, be missing",
);

/** Verbs that make a whole order by themselves, and so do not act on the topic of the clause before. */
export const SELF_SUFFICIENT =
  setOf(`ask, ask for approval, ask for confirmation, stop, wait, continue, proceed, assume,
  work, decide, apologize, do, panic, give up`);

/** Verbs whose unsaid object is the subject of the condition before them: "if a test fails, fix". */
export const ACTING_ON_MENTION = setOf(
  "edit, fix, delete, update, skip, ignore, retry, rerun, resolve, disable, revert",
);

/** Verbs whose topic says where a rule holds, not who acts: "as for tests, use Vitest". */
export const TAKING_SCOPE =
  setOf(`use, add, write, put, apply, specify, leave, omit, set, make, create, run, choose, select,
  avoid, enable, disable, pin, attach, prepare, set up, standardize, keep, call`);

/** Verbs that bring a thing to a place. */
export const TOWARDS =
  setOf(`push, force-push, commit, merge, add, send, deploy, set, move, convert, report, reply, limit,
  change, pass, publish, upload, pin, translate, connect, expose, delegate, follow, access, migrate, upgrade, apply, attach,
  assign, switch, submit, notify, round, forward, redirect, print, export`);

/** Verbs after which the word for "with" names a goal. */
export const TURNING_INTO =
  setOf(`set, convert, change, limit, pin, translate, move, send, push, merge, migrate, upgrade,
  switch, forward, redirect, round`);

/** Verbs that take a thing out of a place. */
export const AWAY_FROM = setOf(
  "cut, branch, fetch, import, read, get, delete, exclude, extract, load, download, remove",
);

/** Verbs that end "use X to ...", and could be mistaken for the last noun of X. */
export const DONE_BY_MEANS =
  setOf(`implement, manage, handle, develop, define, declare, build, deploy, install, store, name,
  generate, compile, format, validate, parse, serialize, render, schedule, encrypt, communicate, indent, log, access`);

/** Verbs that English follows with "to": "need to know". */
export const TAKING_INFINITIVE = setOf("need, want, try, forget, help, decide, choose");

/** Things that are named before they are counted, as in "spaces 4". */
export const COUNTED = setOf("spaces, tabs, parameter, approval, approve, reviewer, commit, assertion");

export const DURATIONS = setOf("milliseconds, seconds, minutes, hours, days, weeks, months, years");

/** What a thing is written in, or stands in, where another language says "with". */
export const MEDIA =
  setOf(`English, Spanish, Korean, Japanese, Chinese, French, German, Portuguese, UTC, tense, imperative,
  plural, singular, tone, local, production, staging, CI, test, branch, environment, server, component, folder, layer,
  controller, code, file, project, container, host, frontend, backend, function, class, root, side, thread, service,
  transaction, loop, view, model, constructor, order, format, background, mode, module, method, repository, screen, page,
  browser, client, handler, milliseconds, seconds, cents, voice, tab, window, terminal, review, template`);

/** Those who do things, where most topics have things done to them. */
export const ACTORS = setOf(`agent, claude, ai, assistant, bot, human, maintainer, admin, reviewer, developer, renovate,
  dependabot, ci, we, you, i, lead, qa, owner, author, someone, people, customer, colleague, competitor, company, partner,
  tutorial, blog, vendor`);

/** What another language puts before a verb as a noun, and English as an adverb. */
export const MANNERS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    alphabetical: "alphabetically",
    async: "asynchronously",
    automatic: "automatically",
    dynamic: "dynamically",
    explicit: "explicitly",
    global: "globally",
    inline: "inline",
    manual: "manually",
    parallel: "in parallel",
    permanent: "permanently",
    random: "randomly",
    recursive: "recursively",
    sequential: "sequentially",
    synchronous: "synchronously",
    temporary: "temporarily",
  }),
);
