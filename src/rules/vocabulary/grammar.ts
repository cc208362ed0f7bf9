import type { Phrases } from "./topic.js";

/** The small words that give a sentence its shape. The longest phrase wins, and inflections do not match. */
export const CUES = {
  not: `not, never, no, nor, neither, none, nothing, nobody, no one, nowhere, zero, avoid, avoiding, avoids, refrain from,
    stay away from, steer clear of, stop using, under no circumstances, on no account, at no point, in no case, not ever,
    it is forbidden to, it is not allowed to, it is not ok to, it is never ok to, no permission to, no reason to, no longer, no more, forbid, ban, prohibit, disallow, resist, ❌, 🚫, ⛔, ✗, ✘, ✖, 🛑, 🙅, 👎`,
  /** Lifts a duty, and forbids nothing. */
  needless: `no need to, no need for, not need to, not have to, need not, not required, not necessary, not needed,
    not bother, no point, not worry about, is optional, are optional, unnecessary, not need`,
  /** A ban that follows its subject. */
  banned: `forbidden, banned, prohibited, disallowed, not allowed, not permitted, not accepted, not acceptable, not ok,
    not okay, not welcome, not tolerated, off limits, discouraged, unacceptable, is out, are out, is ruled out, are ruled out, not yours to, has no place, have no place,
    not belong, get rejected, gets rejected, be rejected, is rejected, are rejected, to be avoided, be avoided, is avoided,
    are avoided, not an option, never allowed, never acceptable, never permitted, never ok, not wanted, has no business,
    have no business, off the table, out of the question, out of bounds, is never an option, never the answer, will fail review, fails review, fail review,
    will be rejected, will not be merged, will not be accepted, not pass review, is frowned upon, are frowned upon, a code smell, is unwelcome, are unwelcome,
    a security hole, a security bug, is wrong, are wrong, is the wrong, the last thing we want, is a human job, is up to me, is a maintainer job, not your call, a no go, outlawed, a violation, an architecture violation, is a bug, are a bug, are bugs, is a mistake, are a mistake, an anti pattern, is my job, is not your job, is for humans, is left to a human, not to be used, not used, never used`,
  allowed: `allowed, permitted, acceptable, is fine, are fine, is ok, are ok, is okay, are okay, welcome, you may, you can,
    it is fine to, it is ok to, it is okay to, it is acceptable to, it is safe to, are free to, fair game, perfectly fine, totally fine`,
  required: `required, not optional, never optional, mandatory, compulsory, obligatory, a must, non negotiable, enforced, expected, encouraged, ✅, ✓, ✔`,
  modal: `must, should, shall, have to, has to, need to, needs to, ought to, is to, are to, make sure, make sure to,
    it is important to, it is essential to, it is mandatory to, make sure that, be sure to, ensure, ensure that, remember to, not forget to, never forget to, not fail to, never fail to, not hesitate to`,
  auxiliary:
    "is used to, are used to, be used to, is, are, be, been, being, am, do, does, will, can, may, get, gets, stay, stays, remain, remains",
  always: `always, at all times, every time, without exception, no exceptions, strictly, absolutely, consistently,
    no matter what, regardless, in all cases, ever, at all, whatsoever, under any circumstances, for any reason, in any form,
    of any kind, for any purpose, altogether, no exception, even once, by any means, in any way`,
  every: `all, every, each, any, everything, anything, everywhere, anywhere, throughout, across the board, project wide,
    repo wide`,
  only: `only, exclusively, solely, sole, exactly, exact, nothing else, nothing more, nothing but, and nothing else, the whole procedure, single source, no other, any other way,
    nowhere else, the one, one way, the single, unsupported, not supported, blessed, approved way, the approved, our one, alone, canonical, standardize on, standardise on, standardized on, standardised on`,
  prefer: "prefer, prefers, preferred, favor, favour, prioritize, prioritise, default to, opt for",
  soft: `try to, consider, usually, generally, typically, normally, often, sometimes, occasionally, ideally, mostly, might, could,
    where possible, where you can, when you can, when possible, if possible, whenever possible, wherever possible, where practical, where appropriate,
    when appropriate, as needed, as required, if needed, when needed, if necessary, when necessary, where necessary, as appropriate,
    optionally, optional, recommended, suggest, suggests, suggested, aim for, aim to, sparingly, in general, roughly,
    approximately, nice to have, in most, for most, in some, too many, too much, excessive, excessively, overly, overuse, a goal, stretch`,
  contrast: "instead of, rather than, in place of, as opposed to, in preference to, and not, but not",
  without: "without, with no, free of, free from, independent of, independent from, decoupled from",
  condition: `if, when, whenever, while, once, where, wherever, after, before, until, till, during, prior to, as soon as, upon,
    as long as, provided that, in case, ahead of`,
  /** What follows is carved out of the rule. */
  except: `except, except for, unless, apart from, other than, aside from, outside, outside of, save for, excluding, besides,
    with the exception of, barring, short of, bar`,
  /** The rule is itself a carve-out, or has one. */
  carveOut: `exception, exceptions, excepted, aside, exemption, exempt, excused, exempted, last resort, fall back to, falls back to, as a fallback, reserved for,
    unavailable, not available, not installed, override, overrides, overriding, takes precedence, supersedes, unlike, opt out,
    alternatively, as an alternative, special case, carve out, escape hatch, in an emergency, otherwise use, despite,
    contrary to, not apply, deviates, temporarily, for now, in rare cases, waived, (is|are) (lifted|relaxed|suspended), allowance, not hold, depart from, departs from, departure from,
    get a pass, gets a pass, knowingly, deliberately break, bend the rule`,
  reason: `because, since, so, so that, as it, as they, as we, otherwise, or else, which, to avoid, to prevent,
    to ensure, in order to, due to, given that, though, although, even if, even when, even though, even for, even in, even on,
    thus, therefore, hence, which is why, that is why, meaning, whereas, to keep, to make, to save, to reduce, to match, or it, or the build, however small, however tiny, however trivial, no matter how`,
  example: "e.g, eg, i.e, for example, for instance, such as, like, as in, including, see, say",
  past: `was, were, had, did, used to, previously, formerly, originally, historically, in the past, back then, ago, last year,
    migrated from, migrated off, migrated away, moved off, moved away, switched from, leftover, obsolete, outdated, would,
    once used, last updated, last modified, ended, dropped support, removed in, deprecated in, introduced in, added in, until recently, replaced, superseded, early on, has been removed, have been removed, someday, eventually, in the future, plan to,
    planning to, considered, evaluated, evaluating, tried, considering, says, said, claims, broke, caused, lost a, bit us, burned us, at one point, at the time, years back,
    early versions, (last|this past) (month|week|quarter|spring|summer|autumn|fall|winter), in (january|february|march|april|june|july|august|september|october|november|december)`,
  /** The user's say. */
  approval: `ask, asks, asked, asking, confirm with, confirmation, approval, approve, approves, is approved by, are approved by, approved, permission, consent,
    sign off from, my sign off, a sign off, go ahead from, my go ahead, a go ahead, the go ahead, check with, checking with, check in with, checking in, consult me,
    consult the user, consulting, told, tell you, tells you, instructed, requested, on request, user requests, explicit request, authorization from,
    authorized, green light, my ok, an ok, says so, say so, has said, user confirms, has confirmed, i confirm, have confirmed, confirming, explicit instruction,
    explicit instructions, user go ahead, user sign off, a yes, clarification, clarifying`,
  unasked: `automatically, freely, feel free to, autonomously, on your own, yourself, right away, straight away, immediately,
    proactively, go ahead and, unprompted, at will, whenever you like, whenever you need, as you see fit, at your discretion, own initiative,
    as you go, carry on, keep going, unattended, without waiting, without pausing, without stopping, without checking in, without bothering me,
    without prompting, standing permission to, have permission to, as you need, as you like, at once, on the spot`,
  determiner: "a, an, the, this, these, those, our, your, my, its, their, both, another, such",
  pronoun: "it, them, they, one, ones",
  reader: "we, you, claude, agent, agents, the assistant, everyone",
  relative: "that, who, whose, what, why, how, whether",
  preposition: `in, into, inside, within, on, onto, at, to, for, from, of, with, by, via, through, using, under, below, over, above,
    across, per, as, against, about, between, around, behind, beside, near, than, toward, towards`,
  and: "and, but, then, plus, &, as well as",
  or: "or, either, /",
  filler: `note that, fyi, please, myself, beforehand, afterwards, included, or not, or otherwise, in review, in code review, etc, also, however, just, simply, very, really, still, already, now, here, there, too, again, even, well, first of all, instead,
    actually, properly, correctly, carefully, explicitly, currently, today, entirely, completely, fully, itself, themselves, own,
    up, out, off, down, back, away, along, together, me, us, s, period, alike, included, anymore, outright, going forward,
    at most, at least, no more than, no longer than, no less than, no fewer than, not more than, from now on, by default, in this repo, in this project, in this repository, in this codebase, yes`,
} satisfies Record<string, Phrases>;

export type Cue = keyof typeof CUES;

/** Words that say nothing about what a rule covers. */
export const EMPTY_WORDS: Phrases = `code, codebase, project, repo, repository, monorepo, workspace, solution, team, thing, stuff, way, kind, sort,
  work, task, job, new, source, file, piece, part, bit, whole, entire, single, same, proper, appropriate, relevant, corresponding,
  matching, good, correct, right, sensible, plain, simple, standard, usual, ordinary, regular, normal, actual, given, necessary, possible, important,
  critical, note, rule, policy, convention, style, pattern, approach, practice, form, case, time, need, want, able, everyday, other,
  modern, consistent, clear, short, brief, meaningful, descriptive, concise, explicit, directly, direct, straight, keyword, syntax,
  statement, block, instance, usage, value, setting, option, item, level, point, mechanism, choice, tooling, tech stack, tech, official,
  built-in, general, default, available, specific, whatever, something, someone, happen, notice, let, try, yet, count, amount of, number of, first word, name of, move on, look, raw, consistency, simplicity, readability, clarity, exist, step, entry, content, information, info, word, shop, bare, full,
  extra, additional, various, basis, sure, further, reason, purpose, the rest, anyone, else, set of, type of, copy of, one, fresh, real thing, your changes`;

/** Words that show an "exception" to be an error. */
export const ERROR_WORDS: Phrases =
  "throw, raise, catch, rescue, swallow, checked exception, unchecked, custom exception, c++, handling, control flow, not permitted, banned, forbidden";

/** Words that show an "override" to be one of another rule. */
export const RULE_WORDS: Phrases =
  "rule, root, default, above, general, global, guideline, convention, policy, instruction, this, repo, limit, usual, freeze, ban, restriction";

/** These stand for the user's say where a rule waits for them, and mean other things elsewhere. */
export const APPROVING_NOUNS: Phrases = "sign off, signoff, ok, okay, agreement, blessing, go ahead, discussion";
export const APPROVING_VERBS: Phrases = "agree, confirm, request, allow, accept, sign off, tell, ok";
export const WAITING_WORDS: Phrases =
  "need, require, get, obtain, seek, wait, await, without, until, unless, only, after, once, prior, explicit";

/** Words of a sentence that reports how things stand, and orders nothing. */
export const REPORTING_WORDS: Phrases = `still, some, older, old, earlier, legacy, often, happens to, you will see, you may see, you will find, appear in, show up,
  transitive, leftover, mean, known, report, suggest, recommend, claim, their, they, other teams, elsewhere, sample, demo, tutorial`;

/** Labels that only draw attention. */
export const ATTENTION_LABELS: Phrases = `important, critical, note, warning, caution, rule, hard rule, remember, reminder, tip, attention,
  must, required, mandatory, always, do, good, correct, policy, convention, nb`;

/** What a heading, a lead-in or a column title makes of the text under it. */
export const FRAMES = {
  /** Whatever is named is banned. */
  ban: `do not, never, must not, should not, not to do, not allowed, avoid, forbidden, prohibited, banned, disallowed, anti pattern, antipattern,
    do nots, off the table, not in this, not do, not want, under no circumstances, out of bounds, habits to (drop|break), stay away from, will reject, we reject, get rejected, not permitted, not accepted, unacceptable, discouraged, no go, off limits, prohibition, not use, ❌, 🚫, ⛔`,
  /** A named activity is banned, while an order means what it says. */
  pitfall: "mistake, pitfall, red flag, smell, bad practice, bad habit",
  /** Nothing here is a rule. */
  none: `example, sample, bad, wrong, incorrect, rejected, alternative, history, historical, migration note, release note,
    decision log, superseded, obsolete, deprecated, archived, previously, formerly, old way, removed, troubleshooting, faq, known issue,
    glossary, comparison, versus, vs, roadmap, future, todo, ideas, proposal, open question, non goal, out of scope, supported, exception,
    override, fallback, turned down, considered, background, changelog entry, excuse, rationalization, myth, symptom, quotation, transcript, archive, voted down, retired, timeline,
    post-mortem, postmortem, war story, no longer used, former, when not to`,
  /** Each item needs the user's say. */
  ask: "ask first, ask before, requires approval, require approval, needs approval, requires confirmation, confirm before, confirm first",
  /** No item does. */
  free: "without asking, without approval, without permission, without confirmation, no approval needed",
} satisfies Record<string, Phrases>;

/** Titles that hold a word of `FRAMES` and are about something else. */
export const FRAME_LOOKALIKES: Phrases = `background (job|task|work|worker|process|processing|thread|colour|color|queue|sync), button background, in (the)? background,
  exception (handling|type|class), sample (rate|size), (git|commit|branch|linear) history, todo comment`;

/** "unclear": the title is a ban with a subject of its own, so its items may be banned things, reasons or remedies. */
export type Frame = keyof typeof FRAMES | "unclear";

/** The kinds of thing that a title can ban a list of: "Forbidden libraries". */
export const CATEGORIES: Phrases =
  "common, following, library, tool, command, action, api, feature, operation, behaviour, construct, technique, function, import, list, cost";

/** Those to whom a job can be left. */
export const DELEGATES: Phrases =
  "i, me, us, ci, pipeline, bot, human, person, people, user, developer, maintainer, reviewer, qa, lead, team, manager, translator, dependabot, renovate";

/** Subjects whose deeds are not the agent's. */
export const OTHER_ACTORS: Phrases = `i, bot, ci, pipeline, workflow, action, hook, plugin, maintainer, human, reviewer, user, customer, operator,
  admin, owner, me, qa, team, consumer, downstream, engineer, people, person, dependabot, renovate, scheduler, generator, linter, formatter, compiler, bundler, framework,
  product, vendor, lead, contributor, app store, scanner, tool, author, designer, partner, upstream, attacker, editor, ide, codemod, translator,
  developer, staff, manager, dba, sre, analyst, researcher, artist, writer, tester, administrator, release-please, goreleaser`;

/** People whose duties are their own, even where a rule says "must". */
export const OFFICE_HOLDERS: Phrases =
  "human, owner, maintainer, manager, reviewer, on-call, translator, lead, operator";

/** Subjects that run by themselves. */
export const PROGRAMS: Phrases =
  "job, trigger, database trigger, phase, step, cron, cronjob, queue, build server, runner, daemon, installer, controller manager, autoscaler, platform, provider, Rails";
