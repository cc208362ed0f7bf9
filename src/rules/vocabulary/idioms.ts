import type { Topic } from "./topic.js";

/** Ways of writing one construct of a language, or one kind of test. */
export const IDIOMS: Record<string, Topic> = {
  "variable declarations": {
    options: ["`const`, `let`", "`var`"],
    about: "variable, declaration, binding, local",
    needs: "`const`, `let`, javascript, typescript, js",
    yields: true,
  },
  "array types": {
    options: ["`t[]`, `string[]`", "`array<t>`, `array<string>`"],
    about: "array, type, generic, shorthand",
  },
  "generic collections": {
    options: [
      "built-in generics, builtin generics, `list[str]`, `list[int]`, `dict[str`",
      "`typing.list`, `typing.dict`",
    ],
    about: "type, annotation, hint, collection, generic, type hint",
  },
  "arrow parameters": {
    options: ["always parenthesize, with parentheses, in parentheses", "without parentheses, no parentheses"],
    about: "arrow, function, parameter",
    needs: "arrow",
  },
  "private members": {
    options: ["`#private`, hash private, `#` prefix", "`private` keyword, `private` modifier"],
    about: "private, field, member, class",
  },
  "default component kind": {
    options: ["server components, rsc", "client components"],
    about: "component, page, render",
    needs: "by default, default to, every component, all components",
    yields: true,
  },
  "form inputs": {
    options: [
      "controlled inputs, controlled components, controlled",
      "uncontrolled inputs, uncontrolled components, uncontrolled",
    ],
    about: "form, input, component, field",
    needs: "input, form",
    yields: true,
  },
  "mutations from the client": {
    options: ["server actions", "API routes, route handler"],
    about: "mutation, form, submission, submit, data",
    needs: "mutation, form submission",
    yields: true,
  },
  "Svelte reactivity": {
    options: ["runes, `$state`", "reactive statements, `$:`"],
    about: "svelte, state, reactivity, reactive, component",
  },
  "Angular control flow": {
    options: ["`@if`, `@for`, built-in control flow", "`*ngif`, `*ngfor`, ngif, ngfor, structural directive"],
    about: "template, control, flow, conditional, loop",
  },
  "Angular injection": {
    options: ["`inject`, inject function", "constructor injection, through the constructor, constructor parameter"],
    about: "dependency, inject, injection, service, angular",
    needs: "angular, inject, `inject`",
  },
  "change detection": {
    options: [
      "onpush, `changedetectionstrategy.onpush`",
      "default change detection, `changedetectionstrategy.default`",
    ],
    about: "edit, detection, component, strategy",
  },
  "Vue state": {
    options: ["`ref`", "`reactive`"],
    about: "state, reactive, component, vue",
    needs: "state, `reactive`",
    yields: true,
  },
  "C# namespaces": {
    options: ["file-scoped", "block-scoped, braced"],
    about: "namespace, declaration, type",
    needs: "namespace, `namespace`",
  },
  "Ruby hashes": {
    options: ["hash rockets, rocket, `=>`", "symbol shorthand, 1.9 syntax, json-style, colon syntax"],
    about: "hash, key, symbol, ruby, literal",
    needs: "hash, hashes",
  },
  "nested constants": {
    options: [
      "nested modules, nested `module`, nested definition, nested style",
      "compact style, compact namespacing, compact namespace, compact definition",
    ],
    about: "namespace, module, class, definition",
    needs: "namespace, namespacing, module, `module`",
  },
  "PHP arrays": {
    options: ["short array syntax, `[]`, short syntax", "`array`, long array syntax, long syntax"],
    about: "array, php, literal",
    needs: "php, short array, long array",
  },
  "Rust module files": {
    options: ["`mod.rs`, mod.rs", "`foo.rs`, named module file"],
    about: "module, rust, parent, child, folder",
  },
  "R assignment": { options: ["`<-`", "`=`"], about: "assign, assignment, operator, r", needs: "assign, assignment" },
  "const placement": {
    options: ["east const, after the type", "west const, before the type"],
    about: "const, type, `const`",
    needs: "const, `const`",
  },
  "pointer marks": {
    options: [
      "to the type, with the type, next to the type, by the type",
      "to the name, with the name, next to the name, by the name, to the variable, next to the variable",
    ],
    about: "pointer, asterisk, star, bind, reference",
    needs: "asterisk, star, pointer",
  },
  "comma placement": {
    options: ["leading commas, commas lead, comma first, start of the line", "trailing commas, end of the line"],
    about: "comma, line, sql, select, column",
    needs: "comma, commas",
  },
  "operator placement": {
    options: [
      "before the operator, before binary operators, leading dot, start of the next line, starts the next line",
      "after the operator, after binary operators, trailing dot, end of the previous line",
    ],
    about: "line, break, operator, dot, chain, multi, wrap",
    needs: "break, chain, wrap",
  },
  "acronym case": {
    options: [
      "as words, like words, as a word, as ordinary words, as normal words",
      "uppercase, all caps, upper case, fully capitalized, in capitals",
    ],
    about: "acronym, identifier, name, abbreviation",
    needs: "acronym, initialism",
  },
  "YAML extension": {
    options: ["`.yaml`, `*.yaml`", "`.yml`, `*.yml`"],
    about: "yaml, extension, ext, name, suffix",
    needs: "extension, ext, end in, end with, suffix",
  },
  "test file suffix": {
    options: ["`.test`, `*.test`, .test.ts, .test.js", "`.spec`, `*.spec`, .spec.ts, .spec.js"],
    about: "test, name, suffix, extension",
    needs: "name, suffix, end in, end with, extension",
    yields: true,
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
  "test cases": {
    options: [
      "table-driven, table tests, parametrize, parameterize, `it.each`, `test.each`",
      "one test per case, separate test for each, separate test function, func per case, function per case",
    ],
    about: "test, function, table",
    needs: "test",
    yields: true,
  },
  "assertions per test": {
    options: [
      "one assertion, single assertion, one assert, one expectation, one `expect`",
      "several assertions, multiple assertions, multiple asserts, multiple expectations",
    ],
    about: "test, assertion, per",
    needs: "test",
  },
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
  "element queries": {
    options: [
      "by role, `getbyrole`, getbyrole, accessible role, role-based, accessible name",
      "test ids, `data-testid`, data-testid, testid, `getbytestid`, getbytestid",
      "CSS selectors, by class name, by css class",
      "xpath",
    ],
    about: "element, select, query, locate, locator, selector, find, test, e2e, attribute, dom, target, label, text",
    needs: "select, query, locate, locator, selector, find",
    yields: true,
  },
  "user events in tests": {
    options: ["userevent, user-event", "fireevent"],
    about: "test, interaction, user, simulate, event, click",
  },
  "Go test package": {
    options: ["external test package, `_test` package, black-box", "same package, white-box, internal test package"],
    about: "test, package, go",
    needs: "package",
  },
  "RSpec set-up": {
    options: ["`let`, `let!`", "instance variables"],
    about: "test, setup, data, rspec",
    needs: "rspec, spec",
  },
  "log arguments": {
    options: [
      "lazy formatting, lazy `%s`, `%s` placeholders, parameterized logging, message templates",
      "f-strings, string interpolation, interpolated strings",
    ],
    about: "log, message, parameter, format",
    needs: "log, logging, logger",
  },
  "colour values": {
    options: [
      "design tokens, theme tokens, css variables, css custom properties, semantic tokens, theme variables",
      "hex codes, hex values, hex literals, hex colors, hex colours",
    ],
    about: "colour, css, component, theme",
    needs: "color, colour",
    yields: true,
  },
  "colour notation": {
    options: ["hex, hexadecimal", "hsl", "rgb, rgba", "oklch"],
    about: "colour, css, notation, format",
    needs: "color, colour",
    yields: true,
  },
  "Markdown headings": {
    options: ["ATX, atx", "setext, underlined"],
    about: "heading, markdown, header",
    needs: "heading, header",
  },
  "Markdown links": {
    options: ["inline links, inline-style", "reference links, reference-style"],
    about: "link, markdown, documentation",
    needs: "link",
  },
  "date order": {
    options: [
      "YYYY-MM-DD, `yyyy-mm-dd`, aaaa-mm-dd",
      "`dd/mm/yyyy`, `dd/mm/aaaa`, `dd.mm.yyyy`, `dd-mm-yyyy`, day first",
      "`mm/dd/yyyy`, `mm-dd-yyyy`, month first",
    ],
    about: "date, format, display",
    needs: "date",
    yields: true,
  },
  clock: { options: ["24-hour", "12-hour"], about: "clock, format, display", needs: "clock, format" },
  rounding: {
    options: [
      "half even, half_even, `half_even`, `roundingmode.half_even`, `round_half_even`, bankers rounding, banker rounding",
      "half up, half_up, `half_up`, `roundingmode.half_up`, `round_half_up`",
    ],
    about: "round, mode, money",
  },
};
