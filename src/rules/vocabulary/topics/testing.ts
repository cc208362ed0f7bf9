import type { Topic } from "../topic.js";

/** How tests are written, placed and run. */
export const TESTING: Record<string, Topic> = {
  "test function": { options: ["`it`", "`test`"], about: "test, describe", needs: "`it`" },
  "assertion style": {
    options: [
      "plain `assert`, bare `assert`, plain assert, bare assert",
      "`self.assertequal`, `assertequal`, assertequal",
    ],
    about: "test, assertion, function",
  },
  "test structure": {
    options: ["arrange-act-assert, arrange / act / assert, aaa", "given-when-then, given / when / then"],
    about: "test, structure, section, comments",
    needs: "test",
    yields: true,
  },
  "user events in tests": {
    options: ["userevent, user-event", "fireevent"],
    about: "test, interaction, user, simulate, event, click",
  },
  "RSpec set-up": {
    options: ["`let`, `let!`", "instance variables"],
    about: "test, setup, data, rspec",
    needs: "rspec, spec",
  },
  "test fixtures": {
    options: ["factories, factory function, builders", "fixtures, fixture file"],
    about: "test, data, build, setup, record, object",
    needs: "test data",
    yields: true,
  },
  "test placement": {
    options: [
      `next to the source, next to, colocate, co-locate, alongside, beside, same folder, same directory,
        side by side, right next to, sibling file, adjacent to, same (package directory|dir) as,
        (with|by) the (code|source|file) (they|it) (test|cover)`,
      `a separate folder, \`tests/\`, \`test/\`, \`__tests__\`, \`spec/\`, separate directory, separate tree,
        top-level test, tests directory, tests folder, test directory,
        (separate|dedicated|parallel|mirrored|central) (test|tests)? (folder|directory|tree), mirror the source`,
    ],
    about:
      "test, module, cover, folder, top, tree, mirror, layout, root, unit, component, implementation, structure, source",
    needs: `test file, put test, place test, keep test, test go, test live, test belong, test sit, spec go, spec live,
      colocate, co-locate, test are, test next to, test beside, test in, test under, test location, spec file,
      tests mirror, test should live, test must live, test should be placed, test should go`,
    lookalikes: "top-level (`test`|`it`), top-level test (call|function)",
  },
  "test doubles": {
    options: ["mocks, mock, stub, fake", "the real thing, real, live, actual, testcontainers"],
    about: "test, container, instance, against, connect, access",
    needs: "test",
    facets: [
      "the database, db, postgres, postgresql, mysql",
      "the network, http, api, external service, third-party service",
      "the file system, filesystem",
      "the clock, timer",
    ],
  },
  "test grouping": {
    options: [
      "plain functions, plain test functions, as functions, standalone functions, module-level functions, function-based",
      "test classes, in classes, in a class, class-based, into classes",
    ],
    about: "test, group, organize, pytest, function",
    needs: "test",
    yields: true,
  },
  "nesting of tests": {
    options: [
      "describe blocks, `describe`, nested describe, nested (suite|context)",
      "flat tests: tests ... flat, top-level (`test`|`it`), flat (list|structure)",
    ],
    about: "test, group, nest, organize, wrap, top, `test`",
    needs: "test, spec",
  },
  "test cases": {
    options: [
      "table-driven, table tests, parametrize, parameterize, `it.each`, `test.each`, table of (cases|inputs), `pytest.mark.parametrize`, data-driven",
      `one test per case, separate test for each, separate test function, func per case, function per case,
        (separate|own|individual|one) (named)? test (function)? (per|for each|for every), case ... own test`,
    ],
    about: "test, function, table, input, scenario, separate",
    needs: "test",
    yields: true,
  },
  "assertions per test": {
    options: [
      "one assertion, single assertion, one assert, one expectation, one `expect`, assert (exactly|only)? one thing",
      "several assertions, multiple assertions, multiple asserts, multiple expectations, (as many|group related|several related|many) assertion",
    ],
    about: "test, assertion, per",
    needs: "test",
  },
  "element queries": {
    options: [
      "by role, `getbyrole`, getbyrole, accessible role, role-based, accessible name",
      "test ids, `data-testid`, data-testid, testid, `getbytestid`, getbytestid",
      "CSS selectors, by class name, by css class",
      "xpath",
    ],
    about:
      "element, select, query, locate, locator, selector, find, test, e2e, attribute, dom, target, label, text, spec, page",
    needs: "select, query, locate, locator, selector, find",
    yields: true,
  },
  "Go test package": {
    options: [
      "external test package, `_test` package, black-box, `foo_test`, `pkg_test`, `package foo_test`, `_test` suffix, `<pkg>_test`, `<name>_test`",
      "same package, white-box, internal test package",
    ],
    about: "test, package, go, external",
    needs: "test",
    unless: "import, dependency, next to, folder, directory, `_test.go`",
  },
  "reach of tests": {
    options: [
      `the public interface: (through|via|only|against) (the|their|its)? public (api|interface|method|surface|behavior|behaviour),
        only (test|exercise) (the)? public`,
      "private functions: test (the|every|each|all)? (private|internal|unexported) (helper|method|function), private ... (own test|tested directly)",
    ],
    about: "test, exercise, unit, function, helper",
    needs: "test, exercise",
  },
  "test data": {
    options: [
      "random data, random, randomly, randomized, faker",
      `fixed data: (data|inputs|values|fixtures) ... (fixed|literal|hard-coded|hardcoded|deterministic),
        (fixed|literal|hard-coded|hardcoded|deterministic) (test)? (data|values|inputs)`,
    ],
    about: "test, data, input, fixture, literal",
    needs: "test (data|input|value), fixture data",
    unless: "seed",
    yields: true,
  },
  "order of tests and code": {
    options: [
      `tests first, test first, tests come first, tdd, test-driven, failing test, test before the implementation,
        test before the code, test before writing, test before implementing, before implementing,
        test before you write, red-green,
        test ... before (the|any|you write|writing)? (the|any)? (implementation|code|fix|production code),
        start with a (failing)? test`,
      `tests last, after implementing, after implementation, after the implementation,
        test after the implementation, test afterwards, test afterward, implementation first, code first,
        implement first, test at the end, before you write any test, before writing test, before writing any test,
        test only after, test after the code, implementation working before, tests come after, tests come last,
        once the implementation, after the feature works,
        test ... (after|once) the (code|feature|implementation|fix), (write|add) ... tests (last|afterwards|later)`,
    ],
    about: "test, implementation, implement, feature, finish, development, step, first, last, fail",
    needs: `tdd, test-driven, red-green, test first, (a|the) failing test,
      (write|add|writing) (a|the|any|unit|your)? test, test (is|are) (written|added), tests come,
      (implementation|code|implement) first`,
  },
  "tests to run": {
    options: [
      `the whole suite, full test suite, full suite, whole suite, whole test suite, entire suite,
        entire test suite, complete suite, complete test suite, all tests, all the tests, every test,
        (full|whole|entire|complete) ... suite`,
      `only related tests, only the test, run only (the)? (affected|relevant|related),
        just the test, single test, targeted test, only run the test, only run test, only the related test,
        (only|just) ... (affected|relevant|related|impacted) test`,
    ],
    about: "test, suite, full-suite, edit, local, machine, commit, push, relevant, affected, related, cover",
    needs: "before, always, never, only, after, must, every, not, just",
  },
  "flaky tests": {
    options: [
      "retrying, retry, rerun, re-run, retries, run it again",
      "quarantine, mark it skipped, mark as skipped",
      "fixing the cause, root cause, fix it, fix them",
    ],
    about: "flaky, test, fail, ci, fix, find",
    needs: "flaky",
    yields: true,
  },
  "failing tests": {
    options: [
      "fixing them: keep (fixing|iterating|trying|going), fix ... (on your own|yourself), iterate, fix and (rerun|re-run|retry)",
      "stopping: stop and (report|tell|ask|wait|show|hand), (stop|halt) (immediately|at the first|on the first|there), report back",
    ],
    about: "fail, error, fix, report, stop, attempt, user, rerun, green, try, alternative, first, suite, pass",
    needs: "fail, failure, failing",
    unless: "unrelated, pre-existing, flaky, twice, two, three, times, attempts, still, repeatedly",
    facets: ["tests, suite", "commands, tool call", "builds, build"],
  },
  "snapshots that differ": {
    options: [
      "updating them: (update|regenerate|accept|refresh|re-record) (the|all|any|failing)? (snapshot|golden file|goldens)",
    ],
    about: "snapshot, fail, differ, test, golden, edit",
    unless: "blindly, review, intentional, intended, reading, just to, to make",
  },
};
