import type { Topic } from "./topic.js";

const MERGING = "merge, pr, branch, strategy, main-branch, commit, history, individual, feature, method, button";

/** Ways of working that exclude each other. */
export const WORKFLOWS: Record<string, Topic> = {
  "merge method": {
    options: [
      'squash, squash-merge, squash and merge, "squash and merge"',
      "merge commits, `--no-ff`, `git merge --no-ff`, regular merge, true merge",
      'rebase-merge, rebase and merge, "rebase and merge", fast-forward',
    ],
    about: MERGING,
    needs: "merge, land, pr, prs, pull request, never squash, not squash, always squash",
  },
  "branch updates": {
    options: ["rebase, `git rebase`, `git pull --rebase`", "merge, `git merge`"],
    about:
      "branch, edit, date, main-branch, feature, sync, fall, behind, latest, current, upstream, conflict, resolve, pull, origin, pick, catch, refresh",
    needs:
      "up to date, behind, sync, update, catch up, latest, current with, main into, `main` into, upstream, conflict, onto, `git pull --rebase`, never rebase, not rebase, changes from main, changes from `main`, into your branch, into your feature branch, on top of main, on top of `main`",
  },
  "way to the main branch": {
    options: [
      "direct pushes, straight to main, straight to `main`, directly to main, directly to `main`, directly on main, directly on `main`, directly to master, directly to `master`, straight to master, straight to `master`, push to main, push to `main`, commit to main, commit to `main`, directly on the main, directly to the main, straight to the main, straight to trunk, directly to trunk, directly on trunk, straight onto main, straight onto `main`",
      "through pull requests, through a pr, via a pr, via pr, through pull request, through a pull request, via pull request, via a pull request, through a reviewed, use pull request, create a branch, create a new branch, create a feature branch, on a feature branch, its own branch, create branch, on a new branch, on a new feature branch, on a branch, on a dedicated branch, on a topic branch, a separate branch, requires a pr, requires a pull request, needs a pr, needs a pull request",
    ],
    about: "push, commit, main-branch, edit, pr, branch, review, reach, feature, merge, modify",
  },
  "base branch": {
    options: [
      "main, `main`, `origin/main`",
      "master, `master`, `origin/master`",
      "develop, `develop`, `origin/develop`, `development`",
      "`dev`, dev branch",
      "`staging`, staging branch",
      "`next`",
      "`trunk`",
    ],
    about: "pr, branch, target, against, main-branch, cut, off, merge, fork, integration, latest",
    needs:
      "target, against, base branch, default branch, branch from, branch off, branches from, branches off, cut from, based on, based off, start from, created from, main branch is, prs go, pull requests go, prs are merged into, pull requests are merged into",
  },
  "pull request state": {
    options: ["draft, `--draft`", "ready for review, ready-for-review, non-draft"],
    about: "pr, review, mode, state",
    unless: "once, after, only when, convert, move, flip, switch",
    needs: "pr, prs, pull request, merge request",
  },
  "commit message format": {
    options: [
      "conventional commits, type prefix, `feat:`, `fix:`, `type(scope)`, `<type>`, semantic commit, with a type, conventional prefix",
      "gitmoji",
      "plain sentences, plain sentence, capitalized sentence, plain english sentence, free-form, plain imperative",
    ],
    about:
      "commit-message, commit-subject, commit, format, message, subject, prefix, specification, test, type, sentence",
    needs: "commit",
  },
  "commit message mood": {
    options: ["imperative, present tense", "past tense"],
    about: "commit-message, commit-subject, commit, mood, subject, verb, tense, describe",
    needs: "commit, subject",
  },
  "commit subject case": {
    options: ["lowercase, lower case", "capitalized, capitalize, capital letter, uppercase"],
    about: "commit-message, commit-subject, commit, subject, first, letter, word",
    needs: "commit",
  },
  "follow-up commits": {
    options: [
      "amending, amend, `--amend`, `git commit --amend`, fixup commit",
      "new commits, fresh commit, follow-up commit, additional commit, separate commit, commits on top",
    ],
    about: "commit, review, feedback, comments, address, reply, existing, fix, previous, top, force-push, last",
    needs: "commit, amend",
  },
  "commits per pull request": {
    options: [
      "a single commit, single commit, one commit, exactly one commit",
      "several commits, multiple commit, several commit, separate commit, many small commit, several small commit, multiple small commit",
    ],
    about: "pr, commit, split, branch",
    needs: "per pr, each pr, every pr, a pr, per pull request, each pull request, a pull request",
  },
  "order of tests and code": {
    options: [
      "tests first, test first, tests come first, tdd, test-driven, failing test, test before the implementation, test before the code, test before writing, test before implementing, before implementing, test before you write, red-green",
      "tests last, after implementing, after implementation, after the implementation, test after the implementation, test afterwards, test afterward, implementation first, code first, implement first, test at the end, before you write any test, before writing test, before writing any test, test only after, test after the code, implementation working before, tests come after, tests come last, once the implementation, after the feature works",
    ],
    about: "test, implementation, implement, feature, finish, development, step, first, last, fail",
    needs: `tdd, test-driven, red-green, test first, failing test, write test, write the test, write a test, write any test, writing test,
      writing any test, write unit test, add test, add the test, test is written, test are written, tests come, implementation first, code first,
      implement first`,
  },
  "tests to run": {
    options: [
      "the whole suite, full test suite, full suite, whole suite, whole test suite, entire suite, entire test suite, complete suite, complete test suite, all tests, all the tests",
      "only related tests, only the test, only the affected, only the relevant, only affected, only relevant, just the test, single test, targeted test, only run the test, only run test, only test, only the related",
    ],
    about: "test, suite, full-suite, edit, local, machine, commit, push, relevant, affected, related, cover",
    needs: "before, always, never, only, after, must, every, not, just",
  },
  "dependency versions": {
    options: [
      "exact pins, pin, exact version, `--save-exact`, `==`",
      "ranges, caret, version range, `^`, semver range, tilde, lower bound, unpinned, `>=`",
    ],
    about: "dependency, version, package, package.json, `package.json`, range, requirement, specifier",
    needs:
      "dependency, dependencies, package, requirement, deps, package.json, `package.json`, `requirements.txt`, `pyproject.toml`, gem, crate, caret range",
  },
  "unclear requests": {
    options: [
      "asking, ask, clarify, clarification, check with, confirm with",
      "assuming, assume, assumption, guess, best judgment, best judgement, reasonable, keep going, proceed, carry on, decide",
    ],
    about:
      "unclear, requirement, request, instruction, question, user, stop, first, interpretation, reading, read, most, test, continue, state, proceed, assume",
    needs: "unclear, ambiguous, unsure, uncertain, in doubt, ambiguity, vague, underspecified, not sure",
  },
  "version scheme": {
    options: [
      "SemVer, semantic versioning",
      "CalVer, calendar versioning, date-based version, numbered by date, versioned by date",
    ],
    about: "version, release, number, tag",
  },
  "branching model": {
    options: ["trunk-based", "git flow, gitflow"],
    about: "development, branch, model, workflow, strategy",
  },
  "answer length": {
    options: [
      "brief, briefly, concise, concisely, terse, short, succinct, to the point",
      "detailed, thorough, verbose, in detail, in depth, at length, exhaustive, comprehensive",
    ],
    about: "reply, response, explanation, explain, user, reasoning, step, walk, sentence, couple",
    needs: "reply, replies, response, answer, respond, explanations, be concise, be brief, be terse, be verbose",
    yields: true,
  },
  "place to run": {
    options: [
      "in a container, inside docker, in docker, inside the container, in the container, inside the docker, in the docker, inside the dev container, in the dev container, through docker",
      "on the host, on your host, natively, host machine",
    ],
    about: "command, container, docker, machine, tool, development",
    needs: "run, execute",
  },
};
