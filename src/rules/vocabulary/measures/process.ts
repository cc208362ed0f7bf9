import { type Measure, measured, named } from "./measure.js";

export const PROCESS_MEASURES: Record<string, Measure> = {
  "test workers": measured(
    "worker, thread, process, shard",
    "test, suite, spec, pytest, jest, vitest, playwright",
    "worker, thread, parallel, full-suite",
    {
      keys: "workers, max workers, test threads",
      beside: "test, suite, spec, pytest, jest, vitest, playwright",
    },
  ),
  "subagents at once": measured(
    "subagent",
    "in parallel, parallel, at once, at a time, concurrent, concurrently, simultaneously",
    "subagent, spawn",
  ),
  "attempts before asking": measured(
    "attempt, time, try, failure, approach",
    "ask, give up, escalate, stuck",
    "stop, fail, help, user, attempt, fix, problem, human",
    { beside: "ask, escalate, for help" },
  ),
  "options in a proposal": measured(
    "option, alternative, approach",
    "propose, proposal, offer, present",
    "design, option, alternative, suggest, choose",
  ),
  "questions at a time": measured("question", "at a time, at once, per message, per turn, per reply", "question, user"),
  "days until stale": measured(
    "duration",
    "stale, inactive, inactivity, no activity, without activity, abandoned",
    "open, bot, auto",
    {
      beside: "pr, prs, pull request, issue, merge request",
    },
  ),
  "deprecation period": measured(
    "release, version, duration",
    "deprecate, deprecation, deprecation period",
    "delete, api, survive, period, minor, release, version, window, notice, warning, public, feature",
  ),
  "sprint length": measured("duration", "sprint", "length, long, iteration"),
  "release interval": measured("interval", "release, ship", "cut, cadence, train, schedule, publish, version", {
    isPerThing: true,
  }),
  "dependency update interval": measured(
    "interval",
    "dependabot, renovate, dependency update, update dependencies, upgrade dependencies, bump dependencies",
    "schedule, pr, check, open",
  ),
  "age of a dependency": measured(
    "duration",
    "release age, cooldown, published, old",
    "dependency, version, release, adopt, wait",
    {
      beside: "dependency, package, release age",
    },
  ),
  "files in a pull request": measured("file", "pr, prs, pull request", "edit, size", { bound: "max" }),
  "class length": measured("lines", "class", "length, long, size, grow", { bound: "max" }),
  "reply length": measured("word", "reply, response, answer", "length, long, user, chat", { bound: "max" }),
  "sentence length": measured("word", "sentence", "length, long, prose", { bound: "max" }),
  "optimisation level": named("opt level, optimization level, optimisation level", "profile, build"),
};
