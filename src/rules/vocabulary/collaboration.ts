import type { Topic } from "./topic.js";

/** Ways in which an agent can work with its user and their repository. */
export const COLLABORATION: Record<string, Topic> = {
  staging: {
    options: [
      "all files, `git add -a`, `git add .`, `git add --all`, `git commit -a`, `git commit -am`, stage everything, stage all, add everything",
      "files by name, by name, one by one, individually, specific files, explicit paths, by path, only the files, only files, stage only, only stage, `git add -p`, `git add <file>`, `git add <path>`",
    ],
    about: "stage, edit, commit, git, name, path, once",
    needs: "stage, `git add`, `git commit -a`, `git commit -am`, add everything",
  },
  "commit size": {
    options: [
      "small commits, small commit, atomic commit, focused commit, commit often, commit frequently, commit early, commit per logical, commit after each, commit after every",
      "one commit at the end, single commit at the end, commit once, commit per task, one big commit, one large commit",
    ],
    about: "commit, logical, edit, small, focus, atomic, frequent, often",
  },
  "commit body": {
    options: [
      "a subject only, subject only, subject line only, single-line, one-line, single line, one line, one-liner",
      "a body, body explaining, body that explains, detailed body, multi-line",
    ],
    about: "commit-message, commit-subject, commit, message, body, explain",
    needs: "commit message, commit body, every commit, each commit, commits",
    yields: true,
  },
  "home of branches": {
    options: [
      "fork, your fork, personal fork",
      "the main repository, main repository, upstream repository, main repo, upstream repo",
    ],
    about: "branch, push, pr, contribution",
    needs: "push to, push branch, branches in, branches on, from a fork, from your fork",
    yields: true,
  },
  pulling: {
    options: [
      "`git pull --rebase`, pull with rebase",
      "`git pull --no-rebase`, pull with merge",
      "`git pull --ff-only`",
    ],
    about: "pull, edit, remote",
  },
  "forced pushes": {
    options: ["`--force-with-lease`, force-with-lease", "plain `--force`, bare `--force`"],
    about: "push, force-push, branch, rebase",
  },
  "tag kind": { options: ["annotated tags, `git tag -a`", "lightweight tags"], about: "tag, release, git" },
  "pull request size": {
    options: [
      "small pull requests, small pr, small prs, small pull request, stacked pr, stacked prs, stacked pull request",
      "one large pull request, one large pr, one big pr, single large pr, one bundled pr, a single pr, a single pull request",
    ],
    about: "pr, split, edit, feature, bundle, focus, large, related",
    needs: "pr, prs, pull request",
    yields: true,
  },
  "mending a migration": {
    options: [
      "a new migration, new migration, another migration, follow-up migration, corrective migration",
      "the existing migration, edit the existing, modify the existing, update the existing, in place, edit the original, amend the existing",
    ],
    about: "migration, fix, mistake, schema, edit, merged, merge, wrong, correct",
    needs: "migration",
    yields: true,
  },
  authorship: {
    options: [
      "by hand, manually, hand-written, handwritten, hand-write",
      "a generator, is generated, are generated, be generated, generate migrations, generate every, generate all, generated automatically, automatically generated, is auto-generated, are auto-generated, autogenerate, `--autogenerate`",
    ],
    about: "edit, pr, release, automatically, generated",
    needs: "write, add, update, maintain, create, generate, autogenerate, hand-written, handwritten",
    yields: true,
    facets: [
      "migrations",
      "the changelog, changelog, `changelog.md`, changelog.md, release notes",
      "API clients, api client",
      "the API specification, openapi spec, openapi document, openapi schema",
      "mocks",
    ],
  },
  "start of work": {
    options: [
      "a plan first, plan first, plan before, present a plan, propose a plan, write a plan, share a plan, outline your plan, outline a plan, start with a plan, start in plan mode, lay out a plan, plan mode",
      "code at once, start coding, start implementing, straight to implementation, straight into implementation, straight to the code, straight to coding, dive straight in, just implement, jump straight",
    ],
    about: "plan, first, wait, edit, user, implement, implementation, coding",
    needs: "first, before, right away, immediately, straight, just, always, every",
    yields: true,
  },
  "unrelated faults": {
    options: [
      "fixing them, fix it too, fix them too, fix them as well, fix it as well, fix them on the spot, fix it on the spot, fix them along the way, fix them as you go, boy scout",
      "reporting them, mention it, mention them, report it, report them, flag it, flag them, note it, note them, open an issue, file an issue, leave them alone, leave it alone",
    ],
    about: "unrelated, bug, issue, problem, find, spot, see, fix, user, existing, pre",
    needs: "unrelated, pre-existing, preexisting, nearby, adjacent, boy scout",
  },
  "flaky tests": {
    options: [
      "retrying, retry, rerun, re-run",
      "quarantine, mark it skipped, mark as skipped",
      "fixing the cause, root cause, fix it, fix them",
    ],
    about: "flaky, test, fail, ci, fix, find",
    needs: "flaky",
    yields: true,
  },
  "merge conflicts": {
    options: [
      "resolving them, resolve them yourself, resolve it yourself, resolve conflicts yourself, sort them out, resolve merge conflicts, on your own",
      "handing back, hand it back, hand back, stop and ask, stop and tell, ask me, ask the user",
    ],
    about: "merge, conflict, resolve, stop, human, user, rebase, hit",
    needs: "merge conflict, rebase conflict, conflicts",
  },
  "old interfaces": {
    options: [
      "deprecating, deprecate first, deprecate it, deprecate them, deprecation period, deprecation warning, mark it deprecated, deprecation cycle",
      "removing at once, delete it outright, remove it outright, delete them outright, remove them outright, clean break",
    ],
    about: "old, api, function, rename, delete, public, release",
    yields: true,
  },
  "code in replies": {
    options: [
      "whole files, full file, entire file, complete file, whole file",
      "diffs, diff, only the changed, only changed, changed lines",
    ],
    about: "reply, response, edit, output, print, return, line, suggest",
    needs: "show the, show only, output the, reply, respond, response, print the",
    yields: true,
  },
  "reply layout": {
    options: ["bullet points, bullets, bulleted list, bullet list", "prose, paragraphs, full sentences"],
    about: "reply, response, format, summary, explanation, structure",
    needs: "reply, replies, answer, response, respond",
  },
  questions: {
    options: [
      "one at a time, one question at a time",
      "all at once, in one batch, batch your questions, batch questions, in a single message, in one message",
    ],
    about: "question, clarify, user, batch",
    needs: "question, questions",
  },
  "test fixtures": {
    options: ["factories, factory function, builders", "fixtures, fixture file"],
    about: "test, data, build, setup, record, object",
    needs: "test data",
    yields: true,
  },
};
