import type { Topic } from "../topic.js";

/** What things are called. */
export const NAMING: Record<string, Topic> = {
  "CSS naming": { options: ["BEM", "SMACSS"], about: "css, class, name, naming" },
  "acronym case": {
    options: [
      "as words, like words, as a word, as ordinary words, as normal words",
      "uppercase, all caps, upper case, fully capitalized, in capitals",
    ],
    about: "acronym, identifier, name, abbreviation",
    needs: "acronym, initialism",
  },
  naming: {
    options: [
      "camelCase, (lower)? camel case, lowerCamelCase, camelcased, mixedCaps",
      "PascalCase, pascal case, UpperCamelCase, upper camel case, StudlyCase, CapWords, pascalcased",
      `snake_case, (lower)? snake case, lower_snake_case, lower_case, (lowercase|words)? with underscores,
        (use|by) underscores, separated by underscores, underscore-separated, underscores between`,
      `UPPER_SNAKE_CASE, SCREAMING_SNAKE_CASE, (screaming|upper) snake case, UPPER_CASE, UPPER_SNAKE, ALL_CAPS,
        all caps, CONSTANT_CASE, (uppercase|capitals) with underscores, SCREAMING_SNAKE, MACRO_CASE`,
      `kebab-case, (dash|spinal|lisp)-case, (lowercase|words)? with (hyphens|dashes), hyphenated,
        (hyphen|dash)-separated, use (hyphens|dashes), separated by (hyphens|dashes), (hyphens|dashes) between`,
      "BEM",
      "words run together, run (the)? words together, flatcase, all one word",
    ],
    about: `name, naming, casing, identifier, spell, word, api, response, send, wire, lowercase, multi, separate, json,
      speak, serialize, return, path, segment, join`,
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
      "enum members, enum value, enum case, enum variant, enum, enum constant, enum entry",
      "columns, column name",
      "tables",
      "fields, key, property, json, attribute, payload, on the wire, api response, json key, response key, response field",
      "URLs, url path, route, endpoint, path segment, slug, url segment, route path, url, uri",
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
    about: "name, noun, database, row, rest, api, endpoint, path, url, form, entity",
    facets: [
      "tables",
      "resources, endpoint, route, url, path, collection",
      "folders, directory",
      "models, class, entity",
      "packages",
    ],
  },
  "prefix of private members": {
    options: [
      `a leading underscore, underscore prefix, \`_\` prefix,
        (start|begin|prefix|prefixed|mark|marked) ... with (an|a|a single|a leading)? (underscore|\`_\`),
        \`_camelcase\`, \`_name\`, \`_field\`, leading \`_\``,
      "an m prefix, `m_`, m_ prefix, `m` prefix",
      "a trailing underscore, underscore suffix, `_` suffix, (end|suffix) ... (with|in) (an|a)? (underscore|`_`), trailing `_`",
      "bare names: (plain|bare) camelcase, unprefixed",
    ],
    about:
      "private, field, member, name, function, helper, internal, variable, data, class, instance, prefix, underscore",
    needs: "private, member, field, internal, helper",
    unless: "unused, ignored",
  },
  "prefix of interfaces": {
    options: [
      "an I prefix, `i` prefix, (with|leading) (a capital|an)? (`i`|I), i-prefixed, `iuser`, `ifoo`, `iname`, (no|any|a|without) prefix",
    ],
    about: "interface, name, type, prefix",
    needs: "interface",
  },
  "suffix of asynchronous methods": {
    options: ["an Async suffix, `async` suffix, (end|suffix|suffixed) ... (in|with) (`async`|Async), append `async`"],
    about: "async, function, name, task, return, `task`, suffix",
    needs: "method, function",
  },
  "prefix of booleans": {
    options: [
      `a verb prefix: (\`is\`|\`has\`|is / has) prefix,
        (start|begin|prefix|prefixed) ... with (\`is\`|\`has\`|\`is_\`|\`has_\`|is|a verb), auxiliary verb,
        as (a question|questions|predicates)`,
      "bare adjectives, adjective",
    ],
    about: "boolean, name, variable, flag, property, field, `has`, `can`, `should`, `has_`, prefix",
    needs: "boolean, bool",
  },
  "prefix of getters": {
    options: [
      "a get prefix, `get` prefix, (start|begin|prefix|prefixed) ... with (`get`|Get), `getx`, `getname`, `getfoo`",
    ],
    about: "getter, accessor, name, function, prefix",
    needs: "getter, accessor",
  },
  "receiver names": {
    options: [
      "short receivers: (one|two|single|1|2) letter, first letter, initial, abbreviation, short",
      "self: `self`, `this`",
      "whole words, (full|whole) (word|type name), descriptive",
    ],
    about: "receiver, name, function, go, type, letter, two, long",
    needs: "receiver",
  },
  "test names": {
    options: [
      'should, `should`, "should ..."',
      "the present tense, third person, plain statement",
      "sentences in backticks, backtick, backticked",
      `method_condition_result, \`method_condition_result\`, \`method_scenario_result\`,
        \`methodname_scenario_expectedresult\`, \`method_state_expected\`,
        \`methodname_stateundertest_expectedbehavior\``,
    ],
    about: "test, name, title, description, sentence, phrase, verb, prefix, function",
    needs: "test (name|title|description), name (the|each|every|kotlin|unit|all)? test, tests are named",
    lookalikes: `should (be|start|begin|describe|read|follow|use|state|say|not|never|include|have|explain|match|always|tell|make|express|clearly|reflect|mention|contain|indicate|end),
      (name|title|description|test) should`,
  },
  "YAML extension": {
    options: ["`.yaml`, `*.yaml`", "`.yml`, `*.yml`"],
    about: "yaml, extension, ext, name, suffix",
    needs: "extension, ext, end in, end with, suffix, always, never, yaml file, use",
  },
  "test file suffix": {
    options: [
      "`.test`, `*.test`, .test.ts, .test.js, `*.test.ts`, `*.test.tsx`, `*.test.js`",
      "`.spec`, `*.spec`, .spec.ts, .spec.js, `*.spec.ts`, `*.spec.tsx`, `*.spec.js`",
    ],
    about: "test, name, suffix, extension",
    needs: "name, suffix, end in, end with, extension",
    yields: true,
  },
  "Python test files": {
    options: [
      "a test_ prefix, `test_*.py`, test_*.py, `test_<module>.py`, `test_<name>.py`, `test_foo.py`, `test_` prefix",
      "a _test suffix, `*_test.py`, `<module>_test.py`, `<name>_test.py`, `foo_test.py`, `_test.py`",
    ],
    about: "test, name, module, python, pytest",
  },
  "primary key names": {
    options: [
      "a bare id, (named|called|just|plain|simply|is|always) `id`, name ... key `id`",
      "the table's name: `<table>_id`, `<entity>_id`, `{table}_id`, `table_id`, `tablename_id`, `<table_name>_id`, `<model>_id`",
    ],
    about: "primary, key, name, column, table",
    needs: "primary key",
  },
  "translation keys": {
    options: [
      "dotted keys, dotted, dot-separated, dot notation, (semantic|namespaced|hierarchical|symbolic) (key|id|ids)",
      "the source text: (english|source) (sentence|text|string|phrase|copy), natural language",
    ],
    about: "translate, localization, key, id, i18n, message",
    needs: "(translation|localization|localisation|i18n|message) (key|id|ids)",
  },
  "length of names": {
    options: [
      "whole words, (full|whole|complete) word, spell out, spelled out, unabbreviated",
      "abbreviations, abbreviate, (terse|abbreviated|single-letter|one-letter) (name|variable|identifier)",
    ],
    about: "name, variable, identifier",
    needs: "(variable|function|parameter) name, identifier, in names, name variable",
    yields: true,
  },
};
