import type { Topic } from "../topic.js";

/** How source text is laid out. */
export const FORMATTING: Record<string, Topic> = {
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
  "line endings": {
    options: ["lf, unix line ending", "crlf, windows line ending"],
    about: "line, ending, newline, store, text",
  },
  "list markers": {
    options: ["dashes, hyphen, `-`", "asterisks, `*`"],
    about: "bullet, list, marker, unordered",
    needs: "bullet, list marker, unordered",
  },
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
  indentation: {
    options: ["tabs, hard tab", "spaces, soft tab"],
    about: "indent, indentation, width, character, wide, level",
    needs: `indent, indentation, use tabs, use spaces, not tabs, not spaces, never tabs, never spaces, no tabs,
      tab character, tabs only, spaces only, formatting, tabs over, spaces over, tabs everywhere,
      spaces everywhere, (indent|indented) with, (two|four|2|4|eight|8) spaces, hard tab, soft tab`,
    unless: "tab key, tab order, browser tab, new tab",
  },
  quotes: {
    options: [
      "single quotes, single, \"single quotes\", `'single'`, `'`, apostrophes, `singlequote`",
      'double quotes, double, "double quotes", `"double"`, `"`',
    ],
    about: "string, literal, quote, format, wrap, delimit, mark, quotation",
    needs: 'quote, "single quotes", "double quotes", `singlequote`, quotation mark',
  },
  "brace placement": {
    options: [
      "own line, allman, (next|new|following|separate) line, line (of its own|by itself|below)",
      "same line, k&r, 1tbs, otbs, end of the (declaration|signature|statement)? line, egyptian, cuddled",
    ],
    about: "brace, open, curly, bracket, function, class, control, flow, declaration, line, signature, method, opening",
    needs: "brace, `{`, allman, k&r, curly",
  },
  "SQL keyword case": {
    options: ["uppercase, upper case, capitals, all caps, capitalize, in caps", "lowercase, lower case"],
    about: "sql, query, reserved, select, `select`, `from`",
    needs: "keyword, sql is, sql in, all sql, reserved word",
    unless: "table, column, identifier, alias",
  },
  "comma placement": {
    options: [
      "leading commas, commas lead, comma first, comma ... (start|beginning|front) of (the|each|a|every)? (next)? line, line ... with a comma",
      "trailing commas, comma ... end of (the|each|a|every)? line, commas trail",
    ],
    about: "comma, line, sql, select, column, list, `select`, lead",
    needs: "leading comma, sql, select, `select`, commas lead, comma first, of the line, of each line",
  },
  "last commas": {
    options: [
      `trailing commas, dangling comma, final comma, \`trailingcomma\`,
        comma (after|on|behind|following) the (last|final),
        (last|final) (item|element|entry|argument|parameter|member|property) ... comma`,
    ],
    about:
      "multiline, multi, line, literal, list, array, object, element, last, final, span, collection, trailing commas",
    unless: "json, single-line, one-line, sql",
  },
  "operator placement": {
    options: [
      `before the operator, before (a|an)? (binary|the binary)? operator, leading (dot|operator),
        (start|beginning) of the (next|new|continuation|following) line,
        (start|begin|lead) the (next|new|continuation) line`,
      `after the operator, after (a|an)? (binary|the binary)? operator, trailing (dot|operator),
        end of the (previous|first|preceding|broken) line, (operator|dot) ... end of the line`,
    ],
    about: "line, break, operator, dot, chain, multi, wrap, expression, long, binary, method, continuation",
    needs: "break, chain, wrap, operator",
  },
  "line continuation": {
    options: [
      "backslashes, backslash continuation, `\\`",
      "parentheses, implicit continuation, implied line continuation",
    ],
    about: "wrap, long, line, continue, continuation, break, split",
    needs: "long line, continuation, wrap line, break line",
  },
  "comment marks": {
    options: [
      "line comments, `//`, `///`, double slash, triple slash, slash comment",
      "block comments, `/*`, `/**`, `/* */`, `/** */`, c-style comment",
    ],
    about: "comments, docstrings, block, multi, line",
    needs: "comment, `///`",
  },
  "comment placement": {
    options: [
      "above the code: comment ... (line above|own line|preceding line|line before|above the line)",
      "trailing comments, end-of-line comment, comment ... (end of the line|same line)",
    ],
    about: "comments, line, describe, explain",
  },
  "blank lines before a return": {
    options: ["a blank line, empty line"],
    about: "return, `return`, final",
    needs: "before (a|the|each|every|any)? (return|`return`)",
  },
  "operands of a comparison": {
    options: [
      "Yoda conditions, yoda, (constant|literal) ... (on the left|first), variable ... on the right",
      "the variable first: variable ... (on the left|first), (constant|literal) ... on the right",
    ],
    about: "comparison, compare, condition, conditional, side, hand, equality, check",
    needs: "yoda, comparison, compare, condition, equality",
  },
  "order of imports": {
    options: [
      `third-party first,
        (third-party|external|npm|vendor|library) ... (first|at the top|before local|before internal),
        (local|internal|relative|own|project) (imports|modules|ones|files) ... (last|at the bottom)`,
      `local first,
        (local|internal|relative|own|project|first-party) ... (first|at the top|before third-party|before external),
        (third-party|external|npm) ... (last|at the bottom)`,
    ],
    about: "import, order, module, package, group, sort, below, local, external",
    needs: "import, include",
    unless: "standard library, stdlib",
  },
  "order of members": {
    options: [
      `public first: (public|exported) ... (first|at the top|before private|above private),
        (private|helpers|unexported) ... (last|at the bottom|at the end|below the public|after the public)`,
      `private first: (private|helpers|unexported) ... (first|at the top|before public|above public|before the public|above the public),
        (public|exported) ... (last|at the bottom|at the end)`,
    ],
    about: "order, class, member, function, api, module, top, bottom",
    needs: "method, member, function, helper",
    unless: "field, constant, import",
  },
  "order of CSS properties": {
    options: [
      "alphabetical, alphabetically, alphabetize, a to z",
      "grouped by purpose: by (purpose|type|function|category|concern|kind), logical (group|order), logically, concentric",
    ],
    about: "css, property, declaration, order, sort, group",
    needs:
      "css (property|declaration|rule), (declarations|properties) (within|in|inside) a (rule|selector), style (property|declaration)",
  },
  "order of a component's blocks": {
    options: [
      `script first,
        (script|\`<script>\`|\`<script setup>\`) ... (first|at the top|before the template|above the template|before \`<template>\`|above \`<template>\`),
        script (then|/) template`,
      `template first,
        (template|\`<template>\`) ... (first|at the top|before the script|above the script|before \`<script>\`|above \`<script>\`),
        template (then|/) script`,
    ],
    about: "vue, sfc, block, order, component, section, `<style>`, style",
    needs: "vue, sfc, svelte, single-file, `<template>`",
  },
  "place of exports": {
    options: [
      "inline exports, (export|`export`) ... (inline|on each declaration|at the declaration|on the declaration|at the point of)",
      "one export list: (export|`export`) ... (at the bottom|at the end), export (list|block)",
    ],
    about: "export, `export`, `export { }`, declaration, collect, gather, group, module",
    needs: "exports, `export`",
  },
  "place of imports": {
    options: [
      "top-level imports, imports ... (at the top|at module level|at the module level|at module top)",
      "imports in functions: (inline|function-level|function-local) import, import ... (inside|within|in) (a|the|each)? function",
    ],
    about: "import, module, top, function, body",
    unless: "circular, cycle, heavy, optional, expensive, slow, third-party, external, local import",
  },
  "place of usings": {
    options: [
      "inside the namespace, within the namespace, (after|below) the namespace",
      "before the namespace, above the namespace, top of the file",
    ],
    about: "directive, `using`, declaration, namespace",
    needs: "usings, `using`, using directive",
  },
  "import granularity": {
    options: [
      "one import per line, (one|single|separate) ... per (imported)? (item|name|symbol), one (import|`use`) per line",
      "merged imports, (merge|combine|nest|group) (imports|`use`), nested (import|`use`)",
    ],
    about: "import, `use`, line, crate, module, nest, `use a::{b`",
    needs:
      "per item, per imported, per name, per symbol, per line, from a crate, same crate, same module, per crate, nested",
  },
  "Markdown wrapping": {
    options: [
      "hard wraps, hard-wrap, (wrap|break) (prose|paragraphs|markdown|text)",
      "one sentence per line, sentence ... (own|new|separate) line, semantic line break, sentence per line",
      "one line per paragraph, paragraph ... (one|a single) (long|unwrapped|continuous)? line, soft-wrap, line per paragraph",
    ],
    about: "markdown, paragraph, prose, line, column, character, documentation, text",
    needs: "markdown, prose, paragraph, docs, documentation, sentence",
  },
};
