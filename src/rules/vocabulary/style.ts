import type { Topic } from "./topic.js";

const INDENTING = "indent, indentation, width, character, wide, level";

/** Ways of writing that exclude each other. */
export const STYLES: Record<string, Topic> = {
  encoding: {
    options: [
      "UTF-8, utf8",
      "UTF-16",
      "latin-1, iso-8859-1",
      "Windows-1252, cp1252",
      "shift_jis, shift-jis, sjis",
      "euc-kr",
      "gbk",
    ],
    about: "encode, encoding, store, text",
  },
  "exception kind": {
    options: ["checked exceptions, checked", "unchecked exceptions, unchecked, runtime exception, runtimeexception"],
    about: "exception, error, custom, domain, extend, throw",
    needs: "exception",
  },
  "isolation level": {
    options: ["read committed", "repeatable read", "serializable", "read uncommitted"],
    about: "transaction, isolation, database",
    needs: "transaction, isolation",
  },
  "CSS naming": { options: ["BEM", "SMACSS"], about: "css, class, name, naming" },
  indentation: {
    options: ["tabs, hard tab", "spaces, soft tab"],
    about: INDENTING,
    needs:
      "indent, indentation, use tabs, use spaces, not tabs, not spaces, never tabs, never spaces, no tabs, tab character, tabs only, spaces only, formatting, tabs over, spaces over, tabs everywhere, spaces everywhere",
  },
  quotes: {
    options: ['single quotes, single, "single quotes"', 'double quotes, double, "double quotes"'],
    about: "string, literal, quote, format, wrap, delimit",
    needs: 'quote, "single quotes", "double quotes"',
  },
  "line endings": {
    options: ["lf, unix line ending", "crlf, windows line ending"],
    about: "line, ending, newline, store, text",
  },
  "brace placement": {
    options: [
      "own line, allman, next line, new line, line of its own, line by itself",
      "same line, k&r, 1tbs, end of the line, egyptian",
    ],
    about: "brace, open, curly, bracket, function, class, control, flow, declaration, line",
    needs: "brace, `{`, allman, k&r, curly",
  },
  naming: {
    options: [
      "camelCase, camel case, lowerCamelCase, lower camel case",
      "PascalCase, pascal case, UpperCamelCase, upper camel case, StudlyCase",
      "snake_case, snake case, lower_snake_case, lowercase with underscores, lower_case, words with underscores, with underscores, use underscores, underscore-separated, separated by underscores",
      "UPPER_SNAKE_CASE, SCREAMING_SNAKE_CASE, screaming snake case, upper snake case, UPPER_CASE, UPPER_SNAKE, ALL_CAPS, all caps, CONSTANT_CASE, uppercase with underscores, SCREAMING_SNAKE",
      "kebab-case, dash-case, lowercase with hyphens, lowercase with dashes, hyphenated, hyphen-separated, dash-separated, words with hyphens, with hyphens, use hyphens, with dashes, use dashes, words with dashes, separated by hyphens, separated by dashes",
    ],
    about:
      "name, naming, casing, identifier, spell, word, api, response, send, wire, lowercase, multi, separate, json, speak, serialize",
    unless: "prefix, suffix, leading, trailing, start with, begin with, end with",
    facets: [
      "files, filename",
      "folders, directory",
      "variables, local, identifier",
      "functions, method, identifier",
      "classes",
      "types, interface, struct",
      "constants, const",
      "components",
      "props",
      "parameters, argument",
      "members",
      "type parameters, generic",
      "enum members, enum value, enum case, enum variant, enum",
      "columns",
      "tables",
      "fields, key, property, json, attribute, payload, on the wire, api response",
      "URLs, url path, route, endpoint, path segment, slug",
      "query parameters, query param, query string",
      "CSS classes, css class name, selector",
      "branches",
      "packages, module",
      "events",
      "environment variables, env var",
      "flags, cli option",
      "tests",
      "hooks",
      "resources",
      "metrics",
    ],
  },
  "noun number": {
    options: ["plural, pluralize, pluralise", "singular"],
    about: "name, noun, database, row, rest, api, endpoint, path, url",
    facets: [
      "tables",
      "resources, endpoint, route, url, path, collection",
      "folders, directory",
      "models, class, entity",
      "packages",
    ],
  },
  exports: {
    options: [
      "named exports, export by name, exported by name",
      "default exports, `export default`, export default, default-export, as the default, as default",
    ],
    about: "export, module, import",
  },
  "module system": {
    options: [
      "ES modules, esm, ecmascript module, es6 module, es import, `import`/`export`",
      "CommonJS, `require`, `module.exports`",
    ],
    about: "module, import, export, load, system, format",
  },
  "import paths": {
    options: ["absolute, path alias, import alias, `@/`, `~/`", "relative, leading dot, `../`"],
    about: "import, path, module, package, internal, sibling, alias",
    needs: "import",
  },
  "component form": {
    options: [
      "function components, functional component, components as functions",
      "class components, class-based component, components as classes, `react.component`",
    ],
    about: "component, hook, extend",
  },
  "function form": {
    options: [
      "arrow functions, arrow syntax, fat arrow",
      "function declarations, function keyword, `function`, named function",
    ],
    about: "function, const, assign, top",
  },
  "object types": {
    options: ["interfaces, `interface`", "type aliases, `type`, `type` alias, types over, use types, prefer types"],
    about: "object, shape, type, describe, definition, data, structure",
    needs:
      "shape, alias, object type, to interfaces, over type, over interface, over `type`, over `interface`, not `type`, not `interface`, instead, rather, props, object",
  },
  "fixed sets": {
    options: ["enums, `enum`", "union types, literal union, string union, union of string, `as const`, const object"],
    about: "fixed, set, string, literal, constant, closed, status, object",
  },
  "asynchronous style": {
    options: [
      "async/await, `async`/`await`, `await`, async await",
      "promise chains, `.then`, then chain, .then()",
      "callbacks, completion handler",
    ],
    about: "async, flow, promise, chain, operation, logic",
    needs: "async, asynchronous, await, promise, `await`, `async`, `.then`",
  },
  "error signalling": {
    options: [
      "result values, `result`, result type, result object, `either`, error value, errors as values, error code, return an error, return errors",
      "exceptions, throw, raise",
    ],
    about: "error, return, report, signal, expected, function, handling, subclass, fail, typed, custom, domain",
    needs: "error, failure, fail, exception, throw",
  },
  "Vue API": { options: ["composition API, script setup, `<script setup`", "options API"], about: "component, api" },
  "Django views": { options: ["class-based views, cbv", "function-based views, fbv, function view"], about: "view" },
  "Angular modules": {
    options: ["standalone components, standalone", "NgModules, ngmodule"],
    about: "component, module",
    needs: "angular, component",
  },
  "Angular forms": { options: ["reactive forms", "template-driven forms, template-driven"], about: "form" },
  injection: {
    options: [
      "constructor injection, through the constructor, via the constructor, constructor parameter",
      "field injection, `@autowired`, autowired field",
      "setter injection",
    ],
    about: "dependency, inject, injection, spring, bean, field, collaborator",
  },
  "string formatting": {
    options: [
      "f-strings, template literal, use string interpolation, with string interpolation, prefer string interpolation, template string",
      "str.format, `.format`, `str.format`",
      "percent formatting, `%`, %-formatting, %-style",
      "concatenation, concatenate",
    ],
    about: "string, format, build, interpolate, interpolation",
    needs: "string, f-string, formatting, literal, interpolate, interpolation",
  },
  "optional types": {
    options: ["`X | None`, `| none`, `t | none`, `str | none`, pipe syntax", "`Optional`, `typing.optional`"],
    about: "type, optional, nullable, annotation, union, hint",
  },
  "absent values": {
    options: ["`null`", "`undefined`"],
    about: "absent, missing, empty, return, absence, optional",
    needs: "absent, missing, absence, no value",
  },
  equality: {
    options: ["`===`, strict equality, triple equals", "`==`, loose equality"],
    about: "compare, comparison, equality",
  },
  "local types": {
    options: [
      "`var`, type inference, `auto`",
      "explicit types, explicit type name, spell out the type, spell out their type, explicit type, explicitly typed",
    ],
    about: "local, variable, type, declaration",
    needs: "local, variable",
  },
  iteration: {
    options: [
      "array methods, `map`, `.map`, `foreach`, `.foreach`, stream api, linq, comprehension",
      "loops, for loop, `for...of`, `for`, for-of, explicit loop",
    ],
    about: "iterate, iteration, array, collection, transform, list, loop",
    mixes: true,
  },
  "header guards": {
    options: ["`#pragma once`, pragma once", "include guards, `#ifndef`, header guard"],
    about: "header, guard",
  },
  "docstring format": {
    options: [
      "google style, google, google format, google docstring, google convention",
      "NumPy style, numpy, numpydoc, numpy format, numpy docstring, numpy convention",
      "reST style, sphinx style, restructuredtext, `:param`, sphinx format, sphinx, rest docstring",
    ],
    about: "docstrings, document, function, section, format, parameter",
    needs: "docstring, numpydoc, document function, document every, document public, document all",
  },
  "heading case": {
    options: [
      "sentence case, only the first word",
      "title case, every major word, each word, every word, each major word",
    ],
    about: "heading, title, capitalize, documentation, header, word",
  },
  spelling: {
    options: [
      "american english, american spelling, us english, us spelling, en-us, american",
      "british english, british spelling, uk english, uk spelling, en-gb, british",
    ],
    about: "spell, english, documentation, text, prose, copy, comments",
  },
  voice: { options: ["active voice", "passive voice"], about: "documentation, prose, sentence" },
  "grammatical person": {
    options: ["second person", "first person", "third person"],
    about: "documentation, prose, reader, address",
  },
  "list markers": {
    options: ["dashes, hyphen, `-`", "asterisks, `*`"],
    about: "bullet, list, marker, unordered",
    needs: "bullet, list marker, unordered",
  },
  "SQL keyword case": {
    options: ["uppercase, upper case, capitals, all caps", "lowercase, lower case"],
    about: "sql, query",
    needs: "keyword",
  },
  "CSS units": {
    options: ["rem, rems", "px, pixel"],
    about: "unit, size, css, font, spacing, length, dimension",
    needs: "unit, sizing, use rem, use px, in rem, in px, in pixel, `rem`, `px`",
  },
  "responsive design": {
    options: ["mobile-first", "desktop-first"],
    about: "design, css, layout, responsive, breakpoint, media, query",
  },
  "time zone": {
    options: ["UTC", "local time, local timezone, local time zone, server time, kst, jst"],
    about: "timestamp, store, date, database, zone, timezone, column",
    unless: "display, show, render, present, convert, ui",
  },
  "timestamp format": {
    options: [
      "ISO 8601, iso-8601, rfc 3339, iso string, rfc3339, iso8601",
      "unix time, epoch, unix epoch, unix timestamp",
    ],
    about:
      "timestamp, date, format, string, second, millisecond, serialize, api, response, integer, send, return, json",
  },
  "money type": {
    options: ["integer cents, minor unit, cents, integer", "decimals, bigdecimal", "floats, floating point, double"],
    about: "money, store, type, unit, number, column",
    needs: "money, monetary, price, currency, amount",
  },
  "primary keys": {
    options: [
      "UUIDs, uuid, uuidv4, uuidv7, guid",
      "auto-increment integers, auto-increment, autoincrement, serial, bigserial, sequential, identity column, bigint",
      "ULIDs, ulid",
      "cuid, cuid2",
    ],
    about: "primary, key, id, table, column, integer, database, identifier, entity",
    needs: "primary key, id, ids, identifier",
  },
  deletion: {
    options: [
      "soft deletes, soft deletion, `deleted_at`, `deletedat`, tombstone, logical delete, `is_deleted`",
      "hard deletes, physically delete, permanently delete, hard deletion, physical delete, real `delete`",
    ],
    about: "delete, row, record, column, flag, database, table",
  },
  pagination: {
    options: ["cursors, cursor-based, keyset", "offsets, page number, offset-based, `offset`"],
    about: "paginate, pagination, list, endpoint, api, limit, page, parameter, result, opaque",
    needs: "paginate, pagination, paging",
  },
  "API versioning": {
    options: ["the URL, url path, path prefix", "a header, header"],
    about: "api, version, versioning, request, path",
    needs: "api version, versioning, version the api",
  },
  "token storage": {
    options: ["localStorage, local storage", "cookies, httponly", "sessionStorage, session storage", "in memory"],
    about: "token, session, store, authentication, jwt, access, secure, browser",
    needs: "token, jwt",
  },
  sessions: {
    options: ["JWTs, jwt, stateless token", "server-side sessions, session cookie, cookie session, session-based"],
    about: "authentication, authenticate, user, api, request, token, login, bearer",
    needs: "auth, authentication, authenticate, login",
  },
  "log format": {
    options: ["JSON, structured", "plain text, plaintext, human-readable, free-form", "logfmt"],
    about: "log, format, line, output, emit, object",
    needs: "log",
  },
  "configuration format": {
    options: ["yaml", "toml", "json", "ini"],
    about: "configuration, format, store",
    needs: "config file, configuration file, config format, configuration format",
  },
  "test placement": {
    options: [
      "next to the source, next to, colocate, co-locate, alongside, beside, same folder, same directory, side by side, right next to, sibling file, adjacent to",
      "a separate folder, `tests/`, `test/`, `__tests__`, `spec/`, separate directory, separate tree, top-level test, tests directory, tests folder, test directory",
    ],
    about: "test, module, cover, folder, top, tree, mirror, layout, root, unit, component, implementation, structure",
    needs:
      "test file, put test, place test, keep test, test go, test live, test belong, test sit, spec go, spec live, colocate, co-locate, test are, test next to, test beside, test in, test under, test location, spec file, tests mirror, test should live, test must live, test should be placed, test should go",
  },
  "test function": { options: ["`it`", "`test`"], about: "test, describe", needs: "`it`" },
  "test doubles": {
    options: ["mocks, mock, stub, fake", "the real thing, real"],
    about: "test, container, instance, against, connect, access",
    needs: "test",
    facets: [
      "the database, db, postgres, postgresql, mysql",
      "the network, http, api, external service, third-party service",
      "the file system, filesystem",
      "the clock, timer",
    ],
  },
  "folder layout": {
    options: [
      "by feature, feature-based, by domain, feature folder, vertical slice",
      "by layer, follow the layers, by type, by technical, layer-based, by kind",
    ],
    about: "organize, folder, group, structure, module, layer, role, package, top",
    needs: "organize, organise, group, structure, folder, directory, package",
  },
  reuse: { options: ["composition", "inheritance, base class"], about: "reuse, share, behaviour, class", mixes: true },
  language: {
    options: [
      "english",
      "spanish, castellano",
      "korean",
      "japanese",
      "chinese, mandarin",
      "french",
      "german",
      "portuguese",
      "russian",
      "italian",
      "dutch",
      "vietnamese",
      "turkish",
    ],
    about: "language, user, text, message, name, simplified, brazilian, speak, title, description",
    facets: [
      "replies, respond, answer, response, communicate, conversation, chat, talk, speak, explanation, communication",
      "commit messages, commit",
      "comments, docstring, javadoc",
      "documentation, docs, readme, document",
      "identifiers, variable, function name, naming",
      "pull requests, pr, prs",
      "interface text, ui, user-facing, label, copy",
      "logs",
      "error messages",
      "test names, test description, test title",
      "issues",
    ],
  },
};
