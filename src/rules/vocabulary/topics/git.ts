import type { Topic } from "../topic.js";

/** Commits, branches, pull requests and releases. */
export const GIT: Record<string, Topic> = {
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
    needs: `target, against, base branch, default branch, branch from, branch off, branches from, branches off,
      cut from, based on, based off, start from, created from, main branch is, prs go, pull requests go,
      prs are merged into, pull requests are merged into`,
  },
  "commit subject case": {
    options: ["lowercase, lower case", "capitalized, capitalize, capital letter, uppercase"],
    about: "commit-message, commit-subject, commit, subject, first, letter, word",
    needs: "commit",
  },
  staging: {
    options: [
      "all files, `git add -a`, `git add .`, `git add --all`, `git commit -a`, `git commit -am`, stage everything, stage all, add everything",
      `files by name, by name, one by one, individually, specific files, explicit paths, by path, only the files,
        only files, stage only, only stage, \`git add -p\`, \`git add <file>\`, \`git add <path>\``,
    ],
    about: "stage, edit, commit, git, name, path, once",
    needs: "stage, `git add`, `git commit -a`, `git commit -am`, add everything",
  },
  "pull request state": {
    options: ["draft, `--draft`", "ready for review, ready-for-review, non-draft"],
    about: "pr, review, mode, state",
    needs: "pr, prs, pull request, merge request",
    unless: "once, after, only when, convert, move, flip, switch",
  },
  "merge method": {
    options: [
      'squash, squash-merge, squash and merge, "squash and merge"',
      "merge commits, `--no-ff`, `git merge --no-ff`, regular merge, true merge",
      'rebase-merge, rebase and merge, "rebase and merge", fast-forward',
    ],
    about:
      "merge, pr, branch, strategy, main-branch, commit, history, individual, feature, method, button, land, preserve",
    needs: "merge, land, pr, prs, pull request, never squash, not squash, always squash",
  },
  "branch updates": {
    options: ["rebase, `git rebase`, `git pull --rebase`", "merge, `git merge`"],
    about:
      "branch, edit, date, main-branch, feature, sync, fall, behind, latest, current, upstream, conflict, resolve, pull, origin, pick, catch, refresh",
    needs: `up to date, behind, sync, update, catch up, latest, current with, main into, \`main\` into, upstream,
      conflict, onto, \`git pull --rebase\`, never rebase, not rebase, changes from main, changes from \`main\`,
      into your branch, into your feature branch, on top of main, on top of \`main\``,
    lookalikes: "merge conflict, auto-merge, (it|before|after) merge",
  },
  "way to the main branch": {
    options: [
      `direct pushes,
        (straight|directly|direct) (to|on|onto|into) (the)? (main|\`main\`|master|\`master\`|trunk|default branch),
        (push|commit) to (main|\`main\`), work on (main|\`main\`) directly`,
      `through pull requests, (through|via|by) (a|a reviewed|reviewed)? (pr|prs|pull request|merge request),
        through a reviewed, use pull request, create (a)? (new|feature|fresh)? branch,
        on a (new|feature|new feature|dedicated|topic)? branch, its own branch, a separate branch,
        (require|need) a (pr|pull request)`,
    ],
    about: "push, commit, main-branch, edit, pr, branch, review, reach, feature, merge, modify",
  },
  "branch for a task": {
    options: [
      `a new branch,
        (create|make|start|cut|open|use|check out|on) (a|its own) (new|fresh|separate|dedicated|feature|new feature|topic)? branch,
        branch per (task|feature|change), (create|make) new branches`,
      "the current branch: (stay|work|commit|remain) ... (current branch|whatever branch|whichever branch|checked-out branch|branch you are on)",
    ],
    about: "branch, edit, check, checked, commit, feature, git, switch",
  },
  "place of work": {
    options: [
      "worktrees, git worktree",
      "the main checkout, (main|primary|existing|current) (checkout|working tree|working copy|clone)",
    ],
    about: "git, separate, dedicated, isolated, worktrees",
    needs: "work, task",
  },
  "merged branches": {
    options: [
      "deleting them: (delete|remove|prune|clean up) ... branch, branch ... (deleted|removed|pruned)",
      "keeping them: (keep|retain|preserve) (the|all)? merged branch, branches ... (stay|remain|kept|retained|preserved)",
    ],
    about: "merge, merged, remote, pr, feature, audit, history, source, around",
    needs: "merge, merged, land",
  },
  "commit message format": {
    options: [
      `conventional commits, (type|conventional) prefix, \`feat:\`, \`fix:\`, \`type(scope)\`, \`<type>\`,
        semantic commit, with (a|the) type, \`fix(scope)\`, \`feat(scope)\`, \`type:\`, conventional format,
        angular (convention|format)`,
      "gitmoji, (start|begin|prefix) ... with an emoji",
      "plain sentences, (capitalized|plain english) sentence, free-form, plain (imperative|prose)",
      "a subsystem prefix: `subsystem:`, `area:`, `component:`, (area|component|module) prefix",
    ],
    about:
      "commit-message, commit-subject, commit, format, message, subject, prefix, specification, test, type, sentence",
    needs: "commit, subject",
  },
  "commit scopes": {
    options: ["a scope, scope, `type(scope)`"],
    about: "commit, commit-message, commit-subject, message, type, conventional, parentheses, format",
    needs: "commit",
    unless: "scope of, in scope, out of scope",
  },
  "commit message mood": {
    options: ["imperative, present tense, as a command", "past tense"],
    about: "commit-message, commit-subject, commit, mood, subject, verb, tense, describe, message, phrase",
    needs: "commit, subject",
  },
  "follow-up commits": {
    options: [
      `amending, amend, \`--amend\`, \`git commit --amend\`, fixup commit,
        (fold|squash|absorb) ... (original|existing|previous|earlier|relevant) commit, \`--fixup\``,
      "new commits, fresh commit, follow-up commit, additional commit, separate commit, commits on top",
    ],
    about:
      "commit, review, feedback, comments, address, reply, existing, fix, previous, top, force-push, last, fold, original",
    needs: "commit, amend",
  },
  "commits per pull request": {
    options: [
      "a single commit, single commit, one commit, exactly one commit",
      `several commits, multiple commit, several commit, separate commit, many small commit, several small commit,
        multiple small commit, (one)? commit per (logical)? (step|change)`,
    ],
    about: "pr, commit, split, branch",
    needs: `per pr, each pr, every pr, a pr, per pull request, each pull request, a pull request,
      (in|of) the (pr|pull request), (prs|pull requests) (contain|must|have)`,
  },
  "commit size": {
    options: [
      `small commits, (atomic|focused|frequent|incremental|granular) commit,
        commit (often|frequently|early|incrementally|as you go), commit per (logical|step|file),
        commit ... after (each|every)`,
      `one commit at the end, commit ... (at|until) the (very)? end, commit (only)? once, commit per task,
        one (big|large|final) commit, (single|one) commit for the (whole|entire)`,
    ],
    about: "commit, logical, edit, small, focus, atomic, frequent, often, step, finish, complete, completed",
  },
  "commit body": {
    options: [
      "a subject only, subject only, subject line only, single-line, one-line, single line, one line, one-liner, (just|only) (a|the) subject",
      "a body, body explaining, body that explains, detailed body, multi-line, (need|have|include|add|write|require) a body",
    ],
    about: "commit-message, commit-subject, commit, message, body, explain",
    needs: "commit message, commit body, every commit, each commit, commits",
    yields: true,
  },
  "commit author": {
    options: [
      "the user's identity, (as|under) (the user|me|my name|my identity|the human), (user|my) (git)? (identity|name and email)",
      "the agent's identity, (as|under) (the|a|your own)? (bot|agent), (bot|agent) (identity|account)",
    ],
    about: "commit, author, identity, git, name, email",
    needs: "commit",
  },
  "time to push": {
    options: [
      "pushing at once: push ... (immediately|right away|as soon as|after each|after every|as you go), push (each|every) commit",
      "pushing at the end: (push|pushes) ... (at the end|at the very end|until the|only once), hold ... push, batch ... push",
      "keeping commits local, (leave|keep|stay) ... local, commits ... unpushed",
    ],
    about: "push, commit, branch, remote, feature, finish, complete",
    needs: "push, commit",
  },
  "commit history": {
    options: [
      `tidying it: interactive rebase, \`git rebase -i\`,
        (tidy|clean up|squash|reorder|reword) (your|the|up your)? (wip|fixup)? (commits|commit history|history)`,
      "leaving it as it is: history ... (as it happened|as is|as it is|intact|untouched)",
    ],
    about: "commit, history, review, pr, rebase, refactor, branch",
    unless: "shared, published, pushed, merge, main, `main`",
  },
  "uncommitted work": {
    options: ["stashing, stash, `git stash`"],
    about: "uncommitted, commit, edit, git, begin, find, tree, local, dirty, stash",
    needs: "uncommitted, dirty, `git stash`, never stash, not stash",
    unless: "pop, drop, list",
  },
  "home of branches": {
    options: [
      "fork, your fork, personal fork",
      "the main repository, main repository, upstream repository, main repo, upstream repo, (to|on|in) upstream, (to|on) the upstream",
    ],
    about: "branch, push, pr, contribution",
    needs: "push ... (fork|upstream), (branches|pr|prs) ... (fork|upstream|main repo|main repository)",
  },
  "pull request size": {
    options: [
      `small pull requests, small pr, small prs, small pull request, stacked pr, stacked prs,
        stacked pull request, stack ... (pr|prs|pull request),
        (split|break) ... (smaller|several|multiple|separate) (pr|prs|pull request)`,
      `one large pull request, one large pr, one big pr, single large pr, one bundled pr, a single pr,
        a single pull request, (one|single) (pr|pull request) (per|for the whole|for the entire) feature,
        feature ... (one|a single) (pr|pull request)`,
    ],
    about: "pr, split, edit, feature, bundle, focus, large, related, big, dependent, top",
    needs: "pr, prs, pull request",
  },
  "companion changes": {
    options: [
      "the same commit, (same|one|a single) (commit|pr|pull request), (commit|committed|ship|land|go) ... (together|alongside|along with)",
      `a separate commit,
        (separate|own|dedicated|different|follow-up|standalone) (commit|commits|pr|prs|pull request),
        (commit|pr|pull request) of (its|their) own, (commit|committed|ship|land|submit) ... separately`,
    ],
    about:
      "commit, pr, edit, feature, behaviour, implementation, separate, manifest, package.json, `package.json`, fix, cover, logic, functional, mix",
    unless: "unrelated, large, big",
    facets: [
      "refactors, refactoring, cleanup",
      "tests",
      "the lockfile, lockfile, lock file",
      "documentation, docs",
      "migrations",
      "formatting, reformatting",
      "generated code, generated file",
    ],
  },
  "a broken main branch": {
    options: [
      "reverting, revert, roll back, rollback, back out",
      "fixing forward, fix forward, roll forward, forward fix, fix-forward",
    ],
    about: "main-branch, break, red, ci, commit, offending, bad, fail, deploy, build, culprit",
    needs: `(main|\`main\`|master|trunk|ci|build|deploy|release) ... (red|break|broken|fail),
      (break|broken|red|bad|failed) ... (main|\`main\`|master|deploy|release), (fix|roll) forward, revert on`,
    unless: "migration, database, transaction",
  },
  "direction of fixes": {
    options: [
      "main first, (main|`main`|master|trunk) first, (cherry-pick|backport) ... release",
      "the release branch first, release branch first, (start|begin|originate) on the release, merge ... (forward|up into), forward-port",
    ],
    about: "fix, bug, branch, release, main-branch, cherry, merge, commit, first, forward",
    needs: "release branch, backport, maintenance branch",
  },
  "version bumps": {
    options: [
      `in each pull request: (bump|increment|update|raise) ... version ... (each|every) (pr|pull request|change|commit|merge),
        (each|every) (pr|pull request) ... bump`,
      `at release time: (bump|bumped|version) ... (at release|when releasing|by the release|during release|in release),
        version ... (alone|untouched|unchanged)`,
    ],
    about:
      "version, version-number, package, pr, bump, field, number, package.json, `package.json`, `pyproject.toml`, patch, `version`",
    needs: "version, `version`",
  },
  "place of publishing": {
    options: [
      "from CI: (publish|publishing|release|deploy|deployment) ... (in|from|by|through|via) (the)? (ci|pipeline|github actions|release workflow)",
      `from your machine: (publish|publishing|release|deploy|deployment) ... (from|on) (your|a|the) (own|local|developer)? (machine|laptop|workstation|terminal)`,
    ],
    about: "package, npm, tag",
  },
  "dependency versions": {
    options: [
      "exact pins, pin, exact version, `--save-exact`, `==`, (exact|fixed) (pin|number)",
      `ranges, caret, version range, \`^\`, semver range, tilde, lower bound, unpinned, \`>=\`,
        (compatible|flexible|loose|open) (range|version|constraint), minimum version, \`~=\`, \`~>\``,
    ],
    about: "dependency, version, package, package.json, `package.json`, range, requirement, specifier",
    needs:
      "dependency, dependencies, package, requirement, deps, package.json, `package.json`, `requirements.txt`, `pyproject.toml`, gem, crate, caret range",
  },
  "reporting vulnerabilities": {
    options: [
      "in public, public (issue|tracker|issue tracker|bug tracker), publicly, (regular|normal|ordinary) (github)? issue",
      "in private, privately, private (advisory|channel|report|email), security (list|advisory|mailing list)",
    ],
    about: "report, vulnerability, security, bug, issue, maintainer, disclose",
    needs: "vulnerability, security (bug|issue|problem|flaw|report)",
  },
  "order of documents and code": {
    options: [
      `documentation first, (docs|documentation|readme) (comes|come)? first,
        (docs|documentation|readme) ... before (the|any|writing|you write)? (code|implementation|implementing)`,
      "documentation last, (docs|documentation|readme) ... (last|after the code|after the implementation|once the code|once the implementation|afterwards)",
    ],
    about: "documentation, implementation, second, complete, finish",
    needs: "write, update",
  },
};
