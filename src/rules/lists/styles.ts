import type { Topic } from "./topic.js";

/** Ways of writing and of working that exclude each other. */
export const STYLES: Record<string, Topic> = {
  indentation: {
    options: "tabs, hard tab | spaces, soft tab",
    about: "indent, indentation, width, character, level, format, 2, 4, 8, two, four, eight",
    needs: "indent, indentation, use, prefer, formatting",
  },
  quotes: {
    options: "single quotes, single-quoted | double quotes, double-quoted",
    about: "string, literal, quote, format",
  },
  "last commas": { options: "trailing commas", about: "multiline, multi-line, list, array, object, literal" },
  "line endings": { options: "lf | crlf", about: "line, ending, newline" },
  "brace placement": {
    options: "own line, allman, next line, new line | same line, 1tbs",
    about: "brace, opening, curly",
    needs: "brace",
  },
  naming: {
    options: `camelCase, camel case, lowerCamelCase | PascalCase, pascal case, UpperCamelCase | snake_case, snake case
      | UPPER_SNAKE_CASE, SCREAMING_SNAKE_CASE, UPPER_CASE, ALL_CAPS, upper snake case, screaming snake case | kebab-case`,
    about: "name, naming, casing, case, api, response",
    facets: `files, filename | folders, directory | variables | functions, method | classes | types, interface | constants
      | components | parameters, argument | enum members, enum value | columns | tables | fields, key, property, json
      | URLs, route, endpoint | CSS classes | branches | packages, module | events | environment variables | tests | hooks`,
  },
  "noun number": {
    options: "plural | singular",
    about: "name, noun, database",
    facets: "tables | resources, endpoint | folders",
  },
  language: {
    options: "english | spanish | korean | japanese | chinese | french | german | portuguese | russian | italian",
    about: "language, user, text",
    facets: `replies, reply, respond, response, answer, communicate | commit messages, commit | comments | documentation, docs
      | identifiers, variable, name | pull requests, pr, prs | logs | error messages`,
  },
  spelling: {
    options: "american english, american spelling, us english | british english, british spelling, uk english",
    about: "spelling, spell, prose, text",
  },
  "heading case": { options: "sentence case | title case", about: "heading, title, documentation" },
  "docstring format": {
    options: "google style, google | NumPy style, numpy, numpydoc | reST style, sphinx",
    about: "docstring, format, function, document",
    needs: "docstring, numpydoc",
  },
  "module system": {
    options: "ES modules, esm, es6 module | CommonJS, cjs, `module.exports`",
    about: "module, import, export, require, system",
  },
  exports: { options: "named exports | default exports, export default", about: "module, export" },
  "import paths": {
    options: "absolute, path alias | relative",
    about: "import, path, module",
    needs: "import",
  },
  "object types": {
    options: "interfaces, `interface` | type aliases, `type`",
    about: "object, shape, type, describe, definition",
    needs: "object shape, object type, type alias, over, instead of",
  },
  "function form": {
    options: "arrow functions | function declarations, function keyword",
    about: "function, const, assign",
  },
  "asynchronous style": {
    options: "async/await, async await | promise chains, `.then`, `.then()`",
    about: "async, asynchronous, chain, promise, operation, flow",
  },
  "string formatting": {
    options: "f-strings, template literal | str.format, `str.format()`, `.format()` | concatenation",
    about: "string, format, interpolation, build",
  },
  "component form": {
    options: "function components, functional component | class components, class-based component",
    about: "component, hook",
  },
  "Vue API": { options: "composition API | options API", about: "component, <script setup>" },
  "Django views": { options: "class-based views | function-based views", about: "view" },
  injection: {
    options: "constructor injection | field injection | setter injection",
    about: "dependency, inject, bean",
  },
  "CSS units": { options: "rem | px, pixel", about: "unit, size, css, spacing, font", needs: "unit, use" },
  "time zone": {
    options: "UTC | local time, local timezone",
    about: "time, timestamp, date, store, zone, timezone, database",
  },
  "primary keys": {
    options: "UUIDs, uuidv4, uuidv7 | auto-increment integers, auto-increment, bigserial | ULIDs",
    about: "primary, key, id, table, column",
    needs: "primary key",
  },
  deletion: { options: "soft deletes | hard deletes", about: "record, row, delete, data" },
  pagination: {
    options: "cursors, cursor-based, keyset | offsets, offset-based",
    about: "pagination, paginate, list, endpoint, api",
    needs: "pagination, paginate",
  },
  "test placement": {
    options:
      "next to the source, next to, colocate, co-locate, colocated, co-located, alongside, beside | a separate folder, `tests/`, `test/`, `__tests__`, `__tests__/`",
    about: "test, module, cover, folder, top-level, tree, mirror, live, separate, right",
    needs:
      "test file, test go, test live, test belong, put test, place test, keep test, colocate test, co-locate test, unit test",
  },
  "merge method": {
    options: "squash, squash-merge, squash and merge | merge commits | rebase-merge, rebase and merge",
    about: "merge, pr, branch, strategy, main, commit, land",
    needs: "merge, land, pr, prs, pull request, never squash, always squash",
  },
  "branch updates": {
    options: "rebase | merge",
    about: "branch, feature, main, update, date, sync, git",
    needs: "up to date, update your branch, update branch, update a branch, update feature branch, sync",
  },
  "base branch": {
    options: "main, origin/main | master, origin/master | develop, origin/develop | `dev` | trunk",
    about: "pr, branch, target, base, default, main",
    needs: `prs target, pr target, pull request target, prs against, pull request against, base branch, default branch, branch from,
      branch off, must target, should target, always target, target branch, branch default`,
  },
  "pull request state": { options: "draft | ready for review", about: "pr", needs: "pr, prs, pull request" },
  "commit message mood": {
    options: "imperative, present tense | past tense",
    about: "commit, commit message, commit subject, mood, subject",
    needs: "commit, subject",
  },
  "commit message format": {
    options: "conventional commits, type prefix | gitmoji",
    about: "commit, commit message, commit subject, subject, format, prefix, type",
  },
  "version scheme": { options: "SemVer, semantic versioning | CalVer, calendar versioning", about: "version, release" },
  "commit subject case": {
    options: "lowercase, lower case | capitalized, capitalize, capital letter, uppercase",
    about: "commit, commit message, commit subject, subject, first, letter, word",
    needs: "commit subject, subject line, commit title, commit message",
  },
  "case of error messages": {
    options: "lowercase, lower case | capitalized, capitalize, capital letter, uppercase",
    about: "error, message, string, first, letter, word",
    needs: "error message, error string",
  },
  "SQL keyword case": {
    options: "uppercase, upper case, all caps, capitalize | lowercase, lower case",
    about: "sql",
    needs: "sql keyword, sql style",
  },
  "follow-up commits": {
    options: "amending, amend, `--amend`, `git commit --amend` | new commits, fresh commit, follow-up commit",
    about: "review, feedback, comment, fix, address, reply, commit, existing, original",
    needs: "review",
  },
  "dependency versions": {
    options: "exact pins, exact version, `--save-exact` | ranges, caret, version range",
    about: "dependency, version, pin, package.json",
    needs: "dependency",
  },
  "folder layout": {
    options: "by feature, feature-based, by domain, vertical slice | by layer, layer-based, by technical layer",
    about: "organize, organise, group, folder, dependency, structure",
  },
  "order of tests and code": {
    options:
      "tests first, tdd, test-driven | tests last, implementation first, implement first, tests after the implementation",
    about: "test, failing, implementation, development",
  },
  "test file suffix": {
    options:
      "`.test`, `*.test`, `.test.ts`, `*.test.ts`, `*.test.js` | `.spec`, `*.spec`, `.spec.ts`, `*.spec.ts`, `*.spec.js`",
    about: "test, name, suffix, extension",
    needs: "name, suffix, end",
  },
  "YAML extension": { options: "`.yaml` | `.yml`", about: "yaml, extension, name", needs: "extension, end, name" },
  "header guards": { options: "`#pragma once`, pragma once | include guards, `#ifndef`", about: "header, guard" },
  "C# namespaces": { options: "file-scoped | block-scoped", about: "namespace, declaration", needs: "namespace" },
  "error signalling": {
    options: "result values, result type, result object, `result` | exceptions, throw, throwing",
    about: "error, failure, signal, report, return, expected",
    needs: "failure, error",
  },
  "money type": {
    options: "integer cents, minor unit, cents | decimals, bigdecimal | floats, floating point",
    about: "money, monetary, amount, price, store, represent, integer",
    needs: "money, monetary, price, amount",
  },
  "log format": {
    options: "JSON | plain text, plaintext | logfmt",
    about: "log, format, line, structured, emit, output",
    needs: "log format, log line, log as, log in, logs are",
  },
  "token storage": {
    options: "cookies | localStorage, local storage | sessionStorage",
    about: "token, session, auth, store, httponly, jwt",
    needs: "token, jwt",
  },
  "date order": { options: "YYYY-MM-DD | dd/mm/yyyy, dd.mm.yyyy | mm/dd/yyyy", about: "date, format, show, display" },
};
